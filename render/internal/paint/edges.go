package paint

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// paintEdges draws the links whose roles pass a test.
func (p *Painter) paintEdges(ctx context.Context, c canvas.Canvas, a *arrange.Drawing, chosen func(diagram.Role) bool) {
	detailed := len(p.d.Edges) <= arrange.MostDetailedEdges
	for i, e := range p.d.Edges {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		route, routed := a.Routes[i]
		switch {
		case !chosen(e.Role) || routed && route == nil:
		case !routed && a.Cards == nil && !detailed:
			c.Line(a.At[e.From], a.At[e.To], p.edgeStroke(a, e))
		default:
			route = a.Route(i, e)
			draw := func() {
				stroke := p.edgeStroke(a, e)
				if hue, ok := a.Hues[i]; ok && !e.Role.Is(diagram.Route|diagram.Attempt|diagram.Changed) {
					stroke = canvas.Stroke{Color: p.Tone(diagram.Hue(hue)), Width: max(stroke.Width, 1.3)}
				}
				if a.TwoWay[i] || e.Role.Is(diagram.TwoWay) && !e.Role.Is(diagram.Route) && p.hasArrow(a, e) {
					route = slices.Clone(route)
					slices.Reverse(route)
					route = paintArrowhead(c, route, stroke)
					slices.Reverse(route)
				}
				if e.Role.Is(diagram.Removed) {
					paintDashes(c, route, stroke, p.hasArrow(a, e))
					return
				}
				paintStroke(c, route, stroke, p.hasArrow(a, e))
				if e.Role.Is(diagram.Route) && e.Role.Is(diagram.Attempt) { // the one runs within the other
					paintStroke(c, route, canvas.Stroke{Color: p.Tone(diagram.Plain), Width: stroke.Width / 2}, p.hasArrow(a, e))
				}
				if e.Role.Is(diagram.Cut) && a.Cards != nil {
					last := route
					if len(route) > 2 {
						last = canvas.Flatten(route, 3)
						last = last[len(last)-2:]
					}
					p.paintStrike(c, last[0], last[1], arrange.StrikeAlong)
				}
			}
			if detailed {
				c.Tooltip(func() string { return p.d.EdgeAbout(e) }, draw)
			} else {
				draw()
			}
		}
	}
}

func (p *Painter) hasArrow(a *arrange.Drawing, e diagram.Edge) bool {
	if a.Cards == nil {
		return p.d.Directed && !a.OneWay && a.Radius >= 3
	}
	return !a.OneWay && (p.d.Directed || e.Role.Is(diagram.Route|diagram.Attempt) && a.Layout != arrange.PuzzleLayout)
}

// paintStrike crosses out a straight edge with two short bars, a part of the way along it.
func (p *Painter) paintStrike(c canvas.Canvas, from, to r2.Vec, part float64) {
	along := r2.Unit(r2.Sub(to, from))
	centre, half := r2.Add(from, r2.Scale(part, r2.Sub(to, from))), r2.Scale(6.5, r2.Vec{X: -along.Y, Y: along.X})
	for _, offset := range []float64{-2.5, 2.5} {
		middle := r2.Add(centre, r2.Scale(offset, along))
		c.Line(r2.Sub(middle, half), r2.Add(middle, half), canvas.Stroke{Color: p.Ink, Width: 1.8})
	}
}

// paintStroke draws a line of two points or a Bézier curve of more, with an arrowhead if asked.
func paintStroke(c canvas.Canvas, points []r2.Vec, stroke canvas.Stroke, arrow bool) {
	if arrow {
		points = paintArrowhead(c, points, stroke)
	}
	if len(points) == 2 {
		c.Line(points[0], points[1], stroke)
	} else {
		c.Curve(points, stroke)
	}
}

// paintDashes is paintStroke in dashes.
func paintDashes(c canvas.Canvas, points []r2.Vec, stroke canvas.Stroke, arrow bool) {
	if arrow {
		points = paintArrowhead(c, points, stroke)
	}
	canvas.DashCurve(c, points, stroke)
}

// paintArrowhead draws the head at the end of a stroke, and returns the stroke cut short to meet it.
func paintArrowhead(c canvas.Canvas, points []r2.Vec, stroke canvas.Stroke) []r2.Vec {
	last, length := len(points)-1, 5.5+1.7*stroke.Width
	tip := points[last]
	if tip == points[last-1] {
		return points
	}
	back := r2.Scale(length, r2.Unit(r2.Sub(points[last-1], tip)))
	base, wing := r2.Add(tip, back), r2.Scale(0.45, r2.Vec{X: -back.Y, Y: back.X})
	c.Polygon([]r2.Vec{tip, r2.Add(base, wing), r2.Sub(base, wing)}, stroke.Color)
	points = slices.Clone(points)
	if points[last] = base; last > 1 && r2.Norm(r2.Sub(points[last-1], tip)) < length {
		points[last-1] = base
	}
	return points
}

func (p *Painter) edgeStroke(a *arrange.Drawing, e diagram.Edge) canvas.Stroke {
	stroke, dots := p.usualStroke(a, e), a.Cards == nil
	ink, _ := p.EdgeEmphasis(e.Role)
	switch is := e.Role.Is; {
	case is(diagram.Added):
		stroke = canvas.Stroke{Color: ink, Width: 3}
	case is(diagram.Changed):
		stroke = canvas.Stroke{Color: ink, Width: 2}
	case p.d.Form == diagram.Chain && !dots:
		stroke = canvas.Stroke{Color: p.Muted, Width: 1.3}
	case is(diagram.Route|diagram.Attempt) && dots:
		stroke = canvas.Stroke{Color: ink, Width: min(2+a.Radius/2, 3.2)}
	case is(diagram.Route | diagram.Attempt):
		stroke = canvas.Stroke{Color: ink, Width: 3}
	case p.d.Form == diagram.Tree && is(diagram.Faded) && !dots:
		stroke = canvas.Stroke{Color: p.Lost, Width: 1.2}
	case p.d.Form == diagram.Tree && !dots:
		stroke = canvas.Stroke{Color: p.Muted, Width: 1.4}
	case p.d.Form == diagram.Tree:
		stroke = canvas.Stroke{Color: style.Mix(p.Muted, p.NodeColor(e.To), 0.45), Width: min(max(a.Radius/3, 1), 1.8)}
	case is(diagram.Minor):
		stroke.Color = style.Mix(p.Paper, p.Edge, 0.6)
	case is(diagram.Faded):
		stroke.Color = style.Mix(p.Paper, p.Lost, 0.6)
	case is(diagram.Best) && dots:
		stroke.Color = style.Mix(p.Paper, p.Ink, 0.5)
	case is(diagram.Best):
		stroke = canvas.Stroke{Color: ink, Width: 1.5 * stroke.Width}
	case is(diagram.Back) && !dots && a.Flow != picture.Free:
		stroke.Color = style.Mix(p.Paper, stroke.Color, 0.55)
	case dots && a.Layout == arrange.LayersLayout && is(diagram.Back):
		stroke.Color = style.Mix(p.Paper, p.Edge, 0.3)
	case p.d.Colouring != nil && p.d.Colouring.Categories != nil:
		stroke.Color = style.Mix(p.Paper, p.NodeColor(e.From), 0.6)
	}
	stroke.Width = p.EdgeWidth(e, stroke.Width)
	return stroke
}

// usualStroke returns the stroke of an edge with no role. The more edges there are to a node, the fainter each must be.
func (p *Painter) usualStroke(a *arrange.Drawing, e diagram.Edge) canvas.Stroke {
	edges := float64(len(p.d.Edges) - len(a.Merged))
	sparseness, thinnest := min(1, 2.5*float64(len(p.d.Nodes))/edges), 0.45
	if a.IsSmall { // whose every edge is there to be followed
		return canvas.Stroke{Color: style.Mix(p.Edge, p.Muted, 0.5*sparseness), Width: 0.6 + 0.6*sparseness}
	} else if a.Cards != nil {
		return canvas.Stroke{Color: style.Mix(p.Paper, p.Edge, 0.4+0.6*sparseness), Width: 0.5 + 0.8*sparseness}
	}
	if a.Layout == arrange.LayersLayout { // whose edges are long, and cross
		sparseness, thinnest = sparseness*min(1, 600/edges), 0.5
	}
	return canvas.Stroke{Color: style.Mix(p.Paper, p.NodeColor(e.To), 0.3+0.45*sparseness), Width: min(max(0.45*a.Radius*sparseness, thinnest), 1.4)}
}
