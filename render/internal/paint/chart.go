package paint

import (
	"cmp"
	"image/color"
	"iter"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// A barChart is a chart's bars, and the part of the figure that they stand in.
// gonum/plot could draw it, but would link 3 MB of fonts that are never used.
type barChart struct {
	*diagram.Chart
	area    r2.Box
	tallest diagram.Bar
}

// paintChart draws the bars, each with the part of it that stands out.
func (p *Painter) paintChart(c canvas.Canvas, chart *diagram.Chart) {
	b := barChart{Chart: chart}
	b.tallest = slices.MaxFunc(b.Bars, func(a, b diagram.Bar) int { return cmp.Compare(a.Count, b.Count) })
	var ruler canvas.Ruler
	font := canvas.Font{Size: arrange.LabelSize, Color: p.Ink, Align: canvas.Centre}
	widest := ruler.Width(b.height(b.tallest.Count), font)
	overhang := max(widest, ruler.Width(b.name(len(b.Bars)-1), font)) / 2
	b.area = r2.NewBox(widest+arrange.LabelSize/2, 2*arrange.LabelSize, arrange.ChartSize.X-overhang, arrange.ChartSize.Y-1.5*arrange.LabelSize)
	if b.Axis != "" {
		b.area.Max.Y -= 1.5 * arrange.LabelSize
	}
	if b.Rules != nil {
		b.area.Min.Y += 0.5 * arrange.LabelSize
	}
	b.paintAxes(c, p.Palette)
	if slices.ContainsFunc(b.Bars, func(bar diagram.Bar) bool { return bar.Part < bar.Count }) {
		b.paintBars(c, func(bar diagram.Bar) float64 { return bar.Count }, p.Lost)
	}
	b.paintBars(c, func(bar diagram.Bar) float64 { return bar.Part }, p.Plain)
	if b.Span == 0 {
		b.paintCounts(c, font, widest)
	}
	b.paintRules(c, p.Palette)
}

// height writes one.
func (b barChart) height(count float64) string {
	if b.Span > 0 {
		return english.Rounded(count) + "%"
	}
	return english.Number(int64(count))
}

func (b barChart) name(place int) string {
	if b.Span > 0 {
		return english.Number(place * b.Span)
	}
	return b.Bars[place].Name
}

// along returns how many bars along a number of a distribution lies. A bar of one number is centred on it.
func (b barChart) along(number float64) float64 { return (number + 0.5) / float64(max(b.Span, 1)) }

// paintRules names the first of two on its left, so that the names never meet.
func (b barChart) paintRules(c canvas.Canvas, colours *style.Palette) {
	const rise, gap = 2.4 * arrange.LabelSize, 5
	for i, rule := range b.Rules {
		foot, font := b.at(b.along(rule.At), 0), canvas.Font{Size: arrange.LabelSize, Color: colours.Solution, Bold: true}
		top, side := r2.Vec{X: foot.X, Y: b.area.Min.Y - rise}, 1.0
		if width := new(canvas.Ruler).Width(rule.Text, font) + gap; foot.X+width > arrange.ChartSize.X || i < len(b.Rules)-1 && foot.X > width {
			font.Align, side = canvas.Right, -1
		}
		if i > 0 { // a line lower, in case both are on one side
			top.Y += arrange.LabelSize + 2
		}
		c.Line(foot, top, canvas.Stroke{Color: colours.Solution, Width: 1.5})
		c.Text(r2.Add(top, r2.Vec{X: side * gap, Y: arrange.LabelSize / 2}), rule.Text, font)
	}
}

// at returns the point so many bars along, at the height of a count.
func (b barChart) at(bars, count float64) r2.Vec {
	size := b.area.Size()
	return r2.Vec{
		X: b.area.Min.X + size.X*bars/float64(len(b.Bars)),
		Y: b.area.Max.Y - size.Y*count/cmp.Or(b.tallest.Count, 1),
	}
}

func (b barChart) paintAxes(c canvas.Canvas, colours *style.Palette) {
	const mostRules, mostNames, tick = 6, 16, 5
	font := canvas.Font{Size: arrange.LabelSize, Color: colours.Muted, Align: canvas.Right}
	for count := range roundNumbers(b.tallest.Count, mostRules, b.Span == 0) {
		left, rule := b.at(0, count), canvas.Stroke{Color: colours.Faint, Width: 0.5}
		if count == 0 {
			rule.Color = colours.Edge
		}
		c.Line(left, b.at(float64(len(b.Bars)), count), rule)
		c.Text(r2.Sub(left, r2.Vec{X: arrange.LabelSize / 2}), b.height(count), font)
	}
	font.Align = canvas.Centre
	names := min(mostNames, b.area.Size().X/(new(canvas.Ruler).Width(b.name(len(b.Bars)-1), font)+arrange.LabelSize))
	for place := range roundNumbers(float64(len(b.Bars)-1), names, true) {
		foot := b.at(place+b.along(0), 0)
		c.Line(foot, r2.Add(foot, r2.Vec{Y: tick}), canvas.Stroke{Color: colours.Edge, Width: 0.5})
		c.Text(r2.Add(foot, r2.Vec{Y: tick + 0.8*arrange.LabelSize}), b.name(int(place)), font)
	}
	if b.Axis != "" {
		c.Text(r2.Vec{X: b.area.Center().X, Y: arrange.ChartSize.Y - arrange.LabelSize/2}, b.Axis, font)
	}
}

// paintBars draws each bar or, if there are very many, the tallest of each few.
func (b barChart) paintBars(c canvas.Canvas, height func(diagram.Bar) float64, fill color.NRGBA) {
	const mostBars, mostSpaced = 500, 140
	gap, first := 0.0, 0.0
	if len(b.Bars) <= mostSpaced {
		gap = 0.1
	}
	for few := range slices.Chunk(b.Bars, 1+len(b.Bars)/mostBars) {
		var count float64
		for _, bar := range few {
			count = max(count, height(bar))
		}
		last := first + float64(len(few))
		if count > 0 {
			c.Box(r2.Box{Min: b.at(first+gap, count), Max: b.at(last-gap, 0)}, 0, canvas.Style{Fill: fill})
		}
		first = last
	}
}

// paintCounts writes each bar's count over it or, if there is no room, only the tallest's.
func (b barChart) paintCounts(c canvas.Canvas, font canvas.Font, widest float64) {
	roomy := (widest+2)*float64(len(b.Bars)) < b.area.Size().X
	for place, bar := range b.Bars {
		if roomy || bar == b.tallest {
			c.Text(r2.Sub(b.at(float64(place)+0.5, bar.Count), r2.Vec{Y: 0.8 * arrange.LabelSize}), b.height(bar.Count), font)
		}
	}
}

// roundNumbers yields about so many round numbers, or fewer, from 0 up to end.
func roundNumbers(end, most float64, areWhole bool) iter.Seq[float64] {
	step := math.Pow(10, math.Floor(math.Log10(cmp.Or(end, most)/most)))
	if areWhole {
		step = max(step, 1)
	}
	for _, factor := range []float64{2, 2.5, 2} {
		if end/step > most {
			step *= factor
		}
	}
	return func(yield func(float64) bool) {
		for i := range int(end/step) + 1 {
			if !yield(float64(i) * step) {
				return
			}
		}
	}
}
