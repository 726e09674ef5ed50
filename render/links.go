package render

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/canvas"
)

// mostDetailedLinks is the most edges that get their own curves, arrowheads and tooltips.
const mostDetailedLinks = 2000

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

// bendParallels gives routes to loops, and to the links that would hide each other.
func (s *Scene) bendParallels(a *arrangement) {
	if len(s.links) > mostDetailedLinks {
		return
	}
	bundles := map[[2]int][]int{}
	for i, l := range s.links {
		if _, routed := a.routes[i]; !routed {
			ends := [2]int{min(l.From, l.To), max(l.From, l.To)}
			bundles[ends] = append(bundles[ends], i)
		}
	}
	for ends, bundle := range bundles {
		p, q := a.at[ends[0]], a.at[ends[1]]
		for k, i := range bundle {
			if l := s.links[i]; l.From == l.To {
				a.routes[i] = a.loop(l.From, 22+10*float64(k))
			} else if len(bundle) > 1 && p != q {
				side := r2.Scale(min(26, 0.3*r2.Norm(r2.Sub(q, p))), r2.Unit(r2.Vec{X: p.Y - q.Y, Y: q.X - p.X}))
				control := r2.Add(r2.Scale(0.5, r2.Add(p, q)), r2.Scale(float64(k)-float64(len(bundle)-1)/2, side))
				a.routes[i] = canvas.Bend(a.rim(l.From, control), control, a.rim(l.To, control))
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
func (s *Scene) paintLinks(ctx context.Context, c canvas.Canvas, a *arrangement, chosen func(role) bool) {
	detailed := len(s.links) <= mostDetailedLinks
	for i, l := range s.links {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return
		}
		route, routed := a.routes[i]
		switch {
		case !chosen(l.role) || routed && route == nil:
		case !routed && a.faces == nil && !detailed:
			c.Line(a.at[l.From], a.at[l.To], s.linkStroke(a, l))
		default:
			if !routed {
				route = []r2.Vec{a.rim(l.From, a.at[l.To]), a.rim(l.To, a.at[l.From])}
			}
			draw := func() {
				stroke := s.linkStroke(a, l)
				if a.twoWay[i] || l.twoWay && !l.role.is(solution) && s.hasArrow(a, l) {
					route = slices.Clone(route)
					slices.Reverse(route)
					route = paintArrowhead(c, route, stroke)
					slices.Reverse(route)
				}
				paintStroke(c, route, stroke, s.hasArrow(a, l))
			}
			if detailed {
				c.Tooltip(func() string { return s.linkTooltip(l) }, draw)
			} else {
				draw()
			}
		}
	}
}

func (s *Scene) hasArrow(a *arrangement, l link) bool {
	if a.faces == nil {
		return !s.graph.Reversible() && !a.oneWay && a.radius >= 3
	}
	return !a.oneWay && (!s.graph.Reversible() || l.role.is(solution) && a.layout != PuzzleLayout)
}

func (s *Scene) linkStroke(a *arrangement, l link) canvas.Stroke {
	p := s.palette
	// The more edges there are to a node, the fainter each must be.
	sparseness := min(1, 2.5*float64(s.graph.Len())/float64(len(s.links)))
	if a.layout == LayersLayout && a.faces == nil {
		sparseness *= min(1, 600/float64(len(s.links))) // its edges are long, and cross
	}
	stroke := canvas.Stroke{Color: mix(p.paper, p.edge, 0.4+0.6*sparseness), Width: 0.5 + 0.8*sparseness}
	if a.faces == nil {
		stroke = canvas.Stroke{Color: mix(p.paper, s.tone(l.To), 0.3+0.45*sparseness), Width: min(max(0.45*a.radius*sparseness, 0.45), 1.4)}
		if a.layout == LayersLayout {
			stroke.Width = max(stroke.Width, 0.5)
		}
	}
	switch {
	case s.graph.View == puzzles.SolutionView && a.faces != nil:
		stroke = canvas.Stroke{Color: p.muted, Width: 1.3}
	case l.role.is(solution) && a.faces == nil:
		stroke = canvas.Stroke{Color: p.solution, Width: min(2+a.radius/2, 3.2)}
	case l.role.is(solution):
		stroke = canvas.Stroke{Color: p.solution, Width: 3}
	case s.graph.View == puzzles.SearchView:
		stroke = canvas.Stroke{Color: mix(p.edge, s.tone(l.To), 0.3), Width: 1.2}
	case s.colouring == byValue && !l.role.is(best):
		stroke.Color = mix(p.paper, p.edge, 0.6)
	case l.role.is(lost):
		stroke.Color = mix(p.paper, p.lost, 0.6)
	case l.role.is(best) && a.faces == nil:
		stroke.Color = mix(p.paper, p.ink, 0.5)
	case l.role.is(best):
		stroke = canvas.Stroke{Color: mix(p.paper, p.ink, 0.75), Width: 1.5 * stroke.Width}
	case a.layout == "dot" && s.depth(l.To) < s.depth(l.From) && !s.graph.Imported:
		stroke.Color = mix(p.paper, stroke.Color, 0.55) // a step back matters less
	case s.colouring == byOutcome:
		stroke.Color = mix(p.paper, p.plain, 0.6)
	}
	return stroke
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
