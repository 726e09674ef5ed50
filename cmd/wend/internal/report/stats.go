package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

// Stats reports a graph's figures, and then any more that were asked for.
func Stats(g *puzzles.Graph, more Record, facts []puzzles.Fact) Report {
	s := g.Stats()
	data := append(statsData(s), more...)
	return Report{
		Data: func() Record { return data.withFacts(facts) },
		Text: func(out console.Printer) {
			if g.Title != "" {
				out.Line("%s", g.Title)
				out.Line("")
			}
			out.Table(statsRows(g, data))
			writeRemarks(out, facts)
			if len(s.Layers) > 1 && g.HasStart() {
				out.Line("")
				barChart(out, s.Layers)
			}
		},
		Brief: func() string { return english.Count(s.States, g.Noun) + ", " + english.Count(s.Edges, "edge") },
	}
}

func statsData(s puzzles.Stats) Record {
	data := Record{
		{"states", s.States}, {"edges", s.Edges}, {"directed", s.Directed}, {"components", s.Components},
		{"depth", s.Depth}, {"layers", append([]int{}, s.Layers...)},
		{"goals", s.Goals}, {"dead_ends", s.DeadEnds},
	}
	return data.withIf(s.Winnable >= 0, "winnable", s.Winnable).withIf(s.Par >= 0, "par", s.Par)
}

// statsRows leaves out the figures that mean nothing for the graph.
func statsRows(g *puzzles.Graph, data Record) (rows [][]string) {
	names := map[string]string{"states": g.Noun + "s", "dead_ends": "dead ends", "winnable": "can be won"}
	if g.IsGame() {
		names["goals"] = "endings"
	}
	for _, f := range data {
		var value string
		switch {
		case f.key == "layers", f.key == "goals" && !g.HasGoal && !g.IsGame(), f.key == "dead_ends" && g.IsGame(),
			f.key == "depth" && (!g.HasStart() || g.Starts() == g.Len()):
			continue
		case f.key == "directed":
			value = map[any]string{true: "yes", false: "no"}[f.value]
		default:
			value = english.Number(f.value)
		}
		rows = append(rows, []string{"  " + cmp.Or(names[f.key], f.key), value})
	}
	return rows
}

// barChart draws the size of each layer or, if there are many, of each run of layers.
func barChart[N int | int64](out console.Printer, layers []N) {
	const mostRows, longest = 40, 50
	each := (len(layers) + mostRows - 1) / mostRows
	names, sums := []string{}, []N{}
	for run := range slices.Chunk(layers, each) {
		first, sum := len(sums)*each, N(0)
		for _, size := range run {
			sum += size
		}
		name := strconv.Itoa(first)
		if len(run) > 1 {
			name += "-" + strconv.Itoa(first+len(run)-1)
		}
		names, sums = append(names, name), append(sums, sum)
	}
	widest := slices.Max(sums)
	nameWidth, sumWidth := max(7, 2*len(strconv.Itoa(len(layers)))+3), max(6, len(english.Number(widest)))
	out.Line("%*s  %*s", nameWidth, "moves", sumWidth, "states")
	for i, sum := range sums {
		eighths := int(math.Ceil(8 * longest * float64(sum) / float64(widest)))
		bar := strings.Repeat("█", eighths/8) + []string{"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"}[eighths%8]
		fmt.Fprintf(out, "%*s  %*s  %s\n", nameWidth, names[i], sumWidth, english.Number(sum), out.Paint(bar, picture.Piece(0)))
	}
}
