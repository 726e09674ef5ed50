package paint

import (
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// paintMarks picks out the dead ends and what is highlighted, over all else. A few among many dots are drawn large.
func (p *Painter) paintMarks(c canvas.Canvas, a *arrange.Drawing) {
	const few, largeEnough = 40, 5
	for _, role := range []diagram.Role{diagram.DeadEnd, diagram.Highlighted} {
		radius, marked := a.Radius, p.d.Having(role)
		if len(marked) <= few && (!a.IsPanel || role == diagram.Highlighted) {
			radius = max(radius, largeEnough)
		}
		for _, node := range marked {
			if a.Cards != nil {
				p.paintCardMarks(c, role, canvas.Around(a.At[node], a.Size(node)))
			} else {
				c.Tooltip(func() string { return p.d.About(node) }, func() { p.paintMark(c, role, a.At[node], radius) })
			}
		}
	}
}

// paintMark draws the sign of one role on a dot: a ring round it, a cross, or a plain disc.
func (p *Painter) paintMark(c canvas.Canvas, role diagram.Role, centre r2.Vec, radius float64) {
	const leastCrossed = 3.5
	switch role {
	case diagram.Highlighted:
		c.Disc(centre, 1.35*radius, canvas.Style{Stroke: canvas.Stroke{Color: p.Highlight, Width: radius / 2}})
	case diagram.DeadEnd:
		c.Disc(centre, radius, canvas.Style{Fill: p.DeadEnd})
		for way := -1.0; way <= 1 && radius >= leastCrossed; way += 2 {
			arm := r2.Scale(0.38*radius, r2.Vec{X: 1, Y: way})
			c.Line(r2.Sub(centre, arm), r2.Add(centre, arm), canvas.Stroke{Color: p.Paper, Width: radius / 4})
		}
	default:
		ink, _ := p.Emphasis(role)
		c.Disc(centre, radius, canvas.Style{Fill: ink})
	}
}

// paintCardMarks puts a cross at the corner of a dead end.
func (p *Painter) paintCardMarks(c canvas.Canvas, r diagram.Role, card r2.Box) {
	if r.Is(diagram.DeadEnd) {
		p.paintMark(c, diagram.DeadEnd, r2.Vec{X: card.Max.X - 1, Y: card.Min.Y + 1}, 6.5)
	}
}
