package render

import (
	"image/color"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// nodeColor returns the colour that tells what the diagram's colouring has to say of a node, or that it is a dead end.
func (s *Scene) nodeColor(node int) color.NRGBA {
	if s.d.Nodes[node].Is(diagram.DeadEnd) && !s.isColourChosen() {
		return s.palette.tone(diagram.Heavy)
	}
	return s.valueColor(node)
}

// isColourChosen reports whether a user has said what colour is to show, so that nothing else may use it.
func (s *Scene) isColourChosen() bool {
	return s.d.Colouring != nil && s.d.Colouring.Name == diagram.Colour
}

func (s *Scene) valueColor(node int) color.NRGBA {
	c := s.d.Colouring
	if c == nil {
		return s.palette.tone(diagram.Plain)
	}
	switch x, ok := c.Of(node); {
	case !ok:
		return s.palette.tone(diagram.Grey)
	case c.Categories != nil:
		return s.palette.tone(c.Categories[int(x)])
	default:
		return shade(s.ramp(), (x-c.Least)/max(c.Most-c.Least, 1e-9))
	}
}

func (s *Scene) ramp() []color.NRGBA {
	if s.d.Colouring.Balanced {
		return s.palette.values
	}
	return s.palette.ramp
}

// emphasis returns the colour that picks out a start, a goal or a node of the route, if the role has one.
func (s *Scene) emphasis(r diagram.Role) (color.NRGBA, bool) {
	switch {
	case r.Is(diagram.Start):
		return s.palette.start, true
	case r.Is(diagram.Goal):
		return s.palette.goal, true
	}
	return s.palette.solution, r.Is(diagram.Route) && s.d.Form != diagram.Chain && !s.d.RouteIsAside
}

// dotStyle returns how to draw a dot with a role and a colour. One that waits its turn is a ring.
func (s *Scene) dotStyle(r diagram.Role, own color.NRGBA, radius float64) canvas.Style {
	switch ink, emphasised := s.emphasis(r); {
	case emphasised && s.isColourChosen() && !r.Is(diagram.Start|diagram.Goal):
		return canvas.Style{Fill: own, Stroke: canvas.Stroke{Color: ink, Width: radius / 3}}
	case emphasised:
		return canvas.Style{Fill: ink}
	case r.Is(diagram.Frontier):
		return canvas.Style{Fill: s.palette.paper, Stroke: canvas.Stroke{Color: own, Width: radius / 3}}
	}
	return canvas.Style{Fill: own}
}

// cardStyle returns the fill and outline of a card with a role and a colour.
func (s *Scene) cardStyle(r diagram.Role, own color.NRGBA) canvas.Style {
	paper := s.palette.paper
	style := canvas.Style{Fill: mix(paper, own, s.palette.tint), Stroke: canvas.Stroke{Color: mix(paper, own, 0.6), Width: 1}}
	switch c := s.d.Colouring; {
	case r.Is(diagram.DeadEnd) && !s.isColourChosen():
		style.Fill, style.Color = mix(paper, own, 0.14), own
	case c == nil || s.d.Form == diagram.River:
		style.Fill = mix(paper, own, s.palette.tint/2)
	case r.Is(diagram.Frontier):
		style = canvas.Style{Fill: paper, Stroke: canvas.Stroke{Color: own, Width: 1.5}}
	case s.d.NotesMatter && !r.Is(diagram.Faded):
		style = canvas.Style{Fill: mix(paper, own, 0.17), Stroke: canvas.Stroke{Color: own, Width: 1.3}}
	case c.Balanced:
		style.Fill, style.Color = mix(paper, own, 0.2), own
	case r.Is(diagram.Faded):
		style.Fill = paper
	case c.Categories == nil || s.isColourChosen(): // tints that must be told apart
		style = canvas.Style{Fill: mix(paper, own, 2.4*s.palette.tint), Stroke: canvas.Stroke{Color: own, Width: 1.3}}
	}
	if ink, ok := s.emphasis(r); ok {
		style.Stroke = canvas.Stroke{Color: ink, Width: 2.4}
	}
	return style
}

// edgeEmphasis returns the colour that picks out an edge of the route, or a best one, if the role has one.
func (s *Scene) edgeEmphasis(r diagram.Role) (color.NRGBA, bool) {
	if r.Is(diagram.Route) {
		return s.palette.solution, true
	}
	return mix(s.palette.paper, s.palette.ink, 0.75), r.Is(diagram.Best)
}

func (s *Scene) linkStroke(a *arrangement, e diagram.Edge) canvas.Stroke {
	p, stroke, dots := s.palette, s.usualStroke(a, e), a.faces == nil
	ink, _ := s.edgeEmphasis(e.Role)
	switch is := e.Role.Is; {
	case s.d.Form == diagram.Chain && !dots:
		stroke = canvas.Stroke{Color: p.muted, Width: 1.3}
	case is(diagram.Route) && dots:
		stroke = canvas.Stroke{Color: ink, Width: min(2+a.radius/2, 3.2)}
	case is(diagram.Route):
		stroke = canvas.Stroke{Color: ink, Width: 3}
	case s.d.Form == diagram.Tree && is(diagram.Faded) && !dots:
		stroke = canvas.Stroke{Color: p.lost, Width: 1.2}
	case s.d.Form == diagram.Tree && !dots:
		stroke = canvas.Stroke{Color: p.muted, Width: 1.4}
	case s.d.Form == diagram.Tree:
		stroke = canvas.Stroke{Color: mix(p.muted, s.nodeColor(e.To), 0.45), Width: min(max(a.radius/3, 1), 1.8)}
	case is(diagram.Minor):
		stroke.Color = mix(p.paper, p.edge, 0.6)
	case is(diagram.Faded):
		stroke.Color = mix(p.paper, p.lost, 0.6)
	case is(diagram.Best) && dots:
		stroke.Color = mix(p.paper, p.ink, 0.5)
	case is(diagram.Best):
		stroke = canvas.Stroke{Color: ink, Width: 1.5 * stroke.Width}
	case is(diagram.Back) && !dots && a.flow != diagram.Free:
		stroke.Color = mix(p.paper, stroke.Color, 0.55)
	case s.d.Colouring != nil && s.d.Colouring.Categories != nil:
		stroke.Color = mix(p.paper, s.nodeColor(e.From), 0.6)
	}
	stroke.Width = s.weightedWidth(e, stroke.Width)
	return stroke
}

// usualStroke returns the stroke of an edge with no role. The more edges there are to a node, the fainter each must be.
func (s *Scene) usualStroke(a *arrangement, e diagram.Edge) canvas.Stroke {
	p, edges := s.palette, float64(len(s.d.Edges)-len(a.merged))
	sparseness, thinnest := min(1, 2.5*float64(len(s.d.Nodes))/edges), 0.45
	if a.composed { // whose every edge is there to be followed
		return canvas.Stroke{Color: mix(p.edge, p.muted, 0.5*sparseness), Width: 0.6 + 0.6*sparseness}
	} else if a.faces != nil {
		return canvas.Stroke{Color: mix(p.paper, p.edge, 0.4+0.6*sparseness), Width: 0.5 + 0.8*sparseness}
	}
	if a.layout == LayersLayout { // whose edges are long, and cross
		sparseness, thinnest = sparseness*min(1, 600/edges), 0.5
	}
	return canvas.Stroke{Color: mix(p.paper, s.nodeColor(e.To), 0.3+0.45*sparseness), Width: min(max(0.45*a.radius*sparseness, thinnest), 1.4)}
}
