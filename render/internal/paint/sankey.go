package paint

import (
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

func (p *Painter) paintSankey(c canvas.Canvas, r *arrange.Sankey) {
	p.paintAxis(c, r)
	colouring := p.d.Colouring
	if colouring == nil || colouring.Shares == nil {
		p.paintBands(c, r, r.States, p.ownColor)
	} else { // each category lies within the next, and all within those that have none
		p.paintBands(c, r, r.States, func(int) color.NRGBA { return p.BandColor(p.Tone(diagram.Grey)) })
		for category := len(colouring.Shares(0)) - 1; category >= 0; category-- {
			states := make([]float64, len(r.States))
			for node := range states {
				states[node] = r.States[node] * floats.Sum(colouring.Shares(node)[:category+1])
			}
			p.paintBands(c, r, states, func(int) color.NRGBA { return p.BandColor(p.Tone(colouring.Categories[category])) })
		}
	}
	p.paintRoute(c, r)
	p.paintSamples(c, r)
}

func (p *Painter) paintRoute(c canvas.Canvas, r *arrange.Sankey) {
	curve := r.Route()
	if curve == nil {
		return
	}
	c.Curve(curve, canvas.Stroke{Color: p.Paper, Width: 4.2})
	c.Curve(curve, canvas.Stroke{Color: p.Solution, Width: 2.6})
}

// paintBands draws the outline as if its nodes had so many states.
func (p *Painter) paintBands(c canvas.Canvas, r *arrange.Sankey, states []float64, colorOf func(node int) color.NRGBA) {
	r.EachBand(states, func(nodes [2]int, corners []r2.Vec) {
		p.fill(c, r, nodes[1], corners, style.Mix(colorOf(nodes[0]), colorOf(nodes[1]), 0.5))
	})
}

func (p *Painter) fill(c canvas.Canvas, r *arrange.Sankey, node int, corners []r2.Vec, ink color.NRGBA) {
	for i := range corners {
		corners[i] = r.Turn(corners[i])
	}
	c.Tooltip(func() string { return p.d.About(node) }, func() { c.Polygon(corners, ink) })
}

// ownColor returns a node's colour, which a dead end among its states does not change.
func (p *Painter) ownColor(node int) color.NRGBA { return p.BandColor(p.ValueColor(node)) }

func (p *Painter) paintSamples(c canvas.Canvas, r *arrange.Sankey) {
	const mostMarked = 12
	for _, sample := range r.Samples {
		ink, emphasised := p.Emphasis(sample.Role)
		if !emphasised {
			ink = p.Muted
		}
		spot := r.Turn(r.Spot(sample.Node, sample.Role))
		c.Line(spot, r.Turn(sample.Edge), canvas.Stroke{Color: ink, Width: 1.2})
		c.Disc(spot, 3, canvas.Style{Fill: ink})
	}
	for _, role := range []diagram.Role{diagram.Goal, diagram.DeadEnd, diagram.Highlighted, diagram.Start} {
		radius, marked := 5.5, p.d.Having(role)
		if len(marked) > mostMarked {
			radius = min(max(0.45*r.Pitch, 2), radius)
		}
		for _, node := range marked {
			c.Tooltip(func() string { return p.d.About(node) }, func() { p.paintMark(c, role, r.Turn(r.Spot(node, role)), radius) })
		}
	}
	for _, sample := range r.Samples {
		p.paintTintedCard(c, sample.Node, sample.Role, sample.Card, r.Turn(sample.At), p.Faint) // the band's colour may not be its own
		p.paintCardMarks(c, sample.Role, canvas.Around(r.Turn(sample.At), sample.Card.Size))
	}
}

// paintAxis numbers the levels.
func (p *Painter) paintAxis(c canvas.Canvas, r *arrange.Sankey) {
	const mostTicks = 12
	font := canvas.Font{Size: arrange.LabelSize, Color: p.Muted, Align: canvas.Centre}
	line, y := canvas.Stroke{Color: p.Faint, Width: 1}, r.Box.Max.Y-arrange.AxisRoom+8
	farthest, _ := p.d.NodeChannels.Get(diagram.Distance, len(r.At)-1)
	c.Line(r.Turn(r2.Vec{Y: y}), r.Turn(r2.Vec{X: r.Size.X, Y: y}), line)
	for distance := 0.0; distance <= farthest; distance += roundUp(farthest / mostTicks) {
		x := r.Size.X * distance / max(farthest, 1)
		c.Line(r.Turn(r2.Vec{X: x, Y: y}), r.Turn(r2.Vec{X: x, Y: y + 4}), line)
		c.Text(r.Turn(r2.Vec{X: x, Y: y + 16}), english.Number(int(distance)), font)
	}
	if p.d.Flow != picture.Downwards {
		c.Text(r2.Vec{X: r.Size.X / 2, Y: y + 34}, p.d.Axis, font)
	}
}

// roundUp returns the first of 1, 2, 5, 10, 20 and so on that is at least x.
func roundUp(x float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(max(x, 1))))
	steps := []float64{power, 2 * power, 5 * power, 10 * power}
	return steps[slices.IndexFunc(steps, func(step float64) bool { return step >= x })]
}
