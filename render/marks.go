package render

import (
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// having returns the nodes with a role.
func (s *Scene) having(role diagram.Role) (nodes []int) {
	for node, r := range s.d.Nodes {
		if r.Is(role) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// paintMarks picks out the dead ends and what is highlighted, over all else. A few among many dots are drawn large.
func (s *Scene) paintMarks(c canvas.Canvas, a *arrangement) {
	const few, largeEnough = 40, 5
	for _, role := range []diagram.Role{diagram.DeadEnd, diagram.Highlighted} {
		radius, marked := a.radius, s.having(role)
		if len(marked) <= few {
			radius = max(radius, largeEnough)
		}
		for _, node := range marked {
			if a.faces != nil {
				s.paintCardMarks(c, role, canvas.Around(a.at[node], a.size(node)))
			} else {
				c.Tooltip(func() string { return s.d.About(node) }, func() { s.paintMark(c, role, a.at[node], radius) })
			}
		}
	}
}

// paintMark draws the sign of one role on a dot: a ring round it, a cross, or a plain disc.
func (s *Scene) paintMark(c canvas.Canvas, role diagram.Role, centre r2.Vec, radius float64) {
	const leastCrossed = 3.5
	switch role {
	case diagram.Highlighted:
		c.Disc(centre, 1.35*radius, canvas.Style{Stroke: canvas.Stroke{Color: s.palette.highlight, Width: radius / 2}})
	case diagram.DeadEnd:
		c.Disc(centre, radius, canvas.Style{Fill: s.palette.deadEnd})
		for way := -1.0; way <= 1 && radius >= leastCrossed; way += 2 {
			arm := r2.Scale(0.38*radius, r2.Vec{X: 1, Y: way})
			c.Line(r2.Sub(centre, arm), r2.Add(centre, arm), canvas.Stroke{Color: s.palette.paper, Width: radius / 4})
		}
	default:
		ink, _ := s.emphasis(role)
		c.Disc(centre, radius, canvas.Style{Fill: ink})
	}
}

// paintCardMarks puts a cross at the corner of a dead end.
func (s *Scene) paintCardMarks(c canvas.Canvas, r diagram.Role, card r2.Box) {
	if r.Is(diagram.DeadEnd) {
		s.paintMark(c, diagram.DeadEnd, r2.Vec{X: card.Max.X - 1, Y: card.Min.Y + 1}, 6.5)
	}
}
