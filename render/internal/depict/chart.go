package depict

import (
	"cmp"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// chartOf gives each layer a bar, in which the states that can still be won stand out.
func chartOf(layers []puzzles.Layer) (*diagram.Chart, []diagram.Key) {
	chart := &diagram.Chart{}
	if layers[0].Name == "0" {
		chart.Axis = "moves from the start"
	}
	var keys []diagram.Key
	for _, layer := range layers {
		bar := diagram.Bar{Name: layer.Name, Count: float64(layer.States), Part: float64(layer.States)}
		if 0 <= layer.Winnable && layer.Winnable < layer.States {
			bar.Part = float64(layer.Winnable)
			keys = partKeys("can still be won", "cannot be won")
		}
		chart.Bars = append(chart.Bars, bar)
	}
	return chart, keys
}

func partKeys(part, rest string) []diagram.Key {
	return []diagram.Key{{Mark: diagram.NodeMark, Text: part, Tone: diagram.Plain}, {Mark: diagram.NodeMark, Text: rest, Tone: diagram.Grey}}
}

// distributionOf gives each length a bar or, if there are many, each round number of them. The plays that are won stand out.
func distributionOf(d *puzzles.Distribution) (*diagram.Chart, []diagram.Key) {
	const mostBars = 200
	chart, lengths := &diagram.Chart{Axis: "moves", Span: 1}, len(d.Stopped)
	if d.Mean >= float64(lengths) && d.Mean < 4*float64(lengths) { // rare long plays have drawn it out
		lengths = int(d.Mean) + 2
	}
	for i := 0; lengths > mostBars*chart.Span; i++ {
		chart.Span = chart.Span * []int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10 and so on
	}
	if chart.Span > 1 {
		chart.Axis = "moves, in bars of " + english.Number(chart.Span)
	}
	var keys []diagram.Key
	chart.Bars = make([]diagram.Bar, (lengths+chart.Span-1)/chart.Span)
	for length, chance := range d.Stopped {
		bar := &chart.Bars[length/chart.Span]
		if bar.Count, bar.Part = bar.Count+100*chance, bar.Part+100*d.Won[length]; d.Won[length] < chance {
			keys = partKeys("won", "not won")
		}
	}
	if last := len(d.Stopped) / chart.Span; d.Longer > 1e-9 && last == len(chart.Bars)-1 && last > 0 && len(d.Stopped)%chart.Span > 0 {
		chart.Bars = chart.Bars[:last] // it is only part of a bar
	}
	if d.Median >= 0 {
		chart.Rules = append(chart.Rules, diagram.Rule{At: float64(d.Median), Text: "median " + english.Number(d.Median)})
	}
	if d.Mean < float64(lengths) {
		chart.Rules = append(chart.Rules, diagram.Rule{At: d.Mean, Text: "mean " + english.Rounded(d.Mean)})
	} else if !math.IsNaN(d.Mean) {
		keys = append(keys, diagram.Key{Mark: diagram.TextMark, Text: "the mean is " + english.Rounded(d.Mean)})
	}
	slices.SortStableFunc(chart.Rules, func(a, b diagram.Rule) int { return cmp.Compare(a.At, b.At) })
	return chart, keys
}
