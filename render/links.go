package render

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
)

// mostDetailedLinks is the most edges that get their own curves, arrowheads and tooltips.
const mostDetailedLinks = 2000

// strikeAlong is the part of the way along an edge at which it is struck out.
const strikeAlong = 0.82

// rim returns where the line from a node's centre towards a point leaves the node.
func (a *arrangement) rim(node int, towards r2.Vec) r2.Vec {
	along, half := r2.Sub(towards, a.at[node]), r2.Scale(0.5, a.size(node))
	switch {
	case along == r2.Vec{}:
		return towards
	case a.faces == nil:
		return r2.Add(a.at[node], r2.Scale(a.radius, r2.Unit(along)))
	}
	return r2.Add(a.at[node], r2.Scale(min(half.X/math.Abs(along.X), half.Y/math.Abs(along.Y)), along))
}

// route returns the points of an edge, or nil if it is not drawn.
func (a *arrangement) route(i int, e diagram.Edge) []r2.Vec {
	if route, routed := a.routes[i]; routed {
		return route
	}
	return []r2.Vec{a.rim(e.From, a.at[e.To]), a.rim(e.To, a.at[e.From])}
}

// bendParallels gives routes to loops, and to the links that would hide each other.
func (s *Scene) bendParallels(a *arrangement) {
	if len(s.d.Edges) > mostDetailedLinks {
		return
	}
	bundles := map[[2]int][]int{}
	for i, e := range s.d.Edges {
		if _, routed := a.routes[i]; !routed {
			ends := [2]int{min(e.From, e.To), max(e.From, e.To)}
			bundles[ends] = append(bundles[ends], i)
		}
	}
	for ends, bundle := range bundles {
		p, q := a.at[ends[0]], a.at[ends[1]]
		for k, i := range bundle {
			if e := s.d.Edges[i]; e.From == e.To {
				a.routes[i] = a.loop(e.From, 22+10*float64(k))
			} else if len(bundle) > 1 && p != q {
				side := r2.Scale(min(26, 0.3*r2.Norm(r2.Sub(q, p))), r2.Unit(r2.Vec{X: p.Y - q.Y, Y: q.X - p.X}))
				control := r2.Add(r2.Scale(0.5, r2.Add(p, q)), r2.Scale(float64(k)-float64(len(bundle)-1)/2, side))
				a.routes[i] = canvas.Bend(a.rim(e.From, control), control, a.rim(e.To, control))
			}
		}
	}
}

func (a *arrangement) loop(node int, reach float64) []r2.Vec {
	side := r2.Add(a.at[node], r2.Vec{X: a.size(node).X / 2})
	spread := min(6, a.size(node).Y/4)
	return []r2.Vec{
		r2.Add(side, r2.Vec{Y: -spread}), r2.Add(side, r2.Vec{X: reach, Y: -0.7 * reach}),
		r2.Add(side, r2.Vec{X: reach, Y: 0.7 * reach}), r2.Add(side, r2.Vec{Y: spread}),
	}
}

// paintLinks draws the links whose roles pass a test.
func (s *Scene) paintLinks(ctx context.Context, c canvas.Canvas, a *arrangement, chosen func(diagram.Role) bool) {
	detailed := len(s.d.Edges) <= mostDetailedLinks
	for i, e := range s.d.Edges {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		route, routed := a.routes[i]
		switch {
		case !chosen(e.Role) || routed && route == nil:
		case !routed && a.faces == nil && !detailed:
			c.Line(a.at[e.From], a.at[e.To], s.linkStroke(a, e))
		default:
			route = a.route(i, e)
			draw := func() {
				stroke := s.linkStroke(a, e)
				if hue, ok := a.hues[i]; ok && !e.Role.Is(diagram.Route) {
					stroke = canvas.Stroke{Color: s.palette.tone(diagram.Hue(hue)), Width: max(stroke.Width, 1.3)}
				}
				if a.twoWay[i] || e.Role.Is(diagram.TwoWay) && !e.Role.Is(diagram.Route) && s.hasArrow(a, e) {
					route = slices.Clone(route)
					slices.Reverse(route)
					route = paintArrowhead(c, route, stroke)
					slices.Reverse(route)
				}
				paintStroke(c, route, stroke, s.hasArrow(a, e))
				if e.Role.Is(diagram.Cut) && a.faces != nil {
					last := route
					if len(route) > 2 {
						last = canvas.Flatten(route, 3)
						last = last[len(last)-2:]
					}
					s.paintStrike(c, last[0], last[1], strikeAlong)
				}
			}
			if detailed {
				c.Tooltip(func() string { return s.d.EdgeAbout(e) }, draw)
			} else {
				draw()
			}
		}
	}
}

func (s *Scene) hasArrow(a *arrangement, e diagram.Edge) bool {
	if a.faces == nil {
		return s.d.Directed && !a.oneWay && a.radius >= 3
	}
	return !a.oneWay && (s.d.Directed || e.Role.Is(diagram.Route) && a.layout != PuzzleLayout)
}

// paintStrike crosses out a straight edge with two short bars, a part of the way along it.
func (s *Scene) paintStrike(c canvas.Canvas, from, to r2.Vec, part float64) {
	along := r2.Unit(r2.Sub(to, from))
	centre, half := r2.Add(from, r2.Scale(part, r2.Sub(to, from))), r2.Scale(6.5, r2.Vec{X: -along.Y, Y: along.X})
	for _, offset := range []float64{-2.5, 2.5} {
		middle := r2.Add(centre, r2.Scale(offset, along))
		c.Line(r2.Sub(middle, half), r2.Add(middle, half), canvas.Stroke{Color: s.palette.ink, Width: 1.8})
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

// paintArrowhead draws the head at the end of a stroke, and returns the stroke cut short to meet it.
func paintArrowhead(c canvas.Canvas, points []r2.Vec, stroke canvas.Stroke) []r2.Vec {
	last, length := len(points)-1, 4.5+1.9*stroke.Width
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
