package arrange

import (
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// MostDetailedEdges is the most edges that get their own curves, arrowheads and tooltips.
const MostDetailedEdges = 2000

// StrikeAlong is the part of the way along an edge at which it is struck out.
const StrikeAlong = 0.82

// rim returns where the line from a node's centre towards a point leaves the node.
func (a *Drawing) rim(node int, towards r2.Vec) r2.Vec {
	along, half := r2.Sub(towards, a.At[node]), r2.Scale(0.5, a.Size(node))
	switch {
	case along == r2.Vec{}:
		return towards
	case a.Cards == nil:
		return r2.Add(a.At[node], r2.Scale(a.Radius, r2.Unit(along)))
	}
	return r2.Add(a.At[node], r2.Scale(min(half.X/math.Abs(along.X), half.Y/math.Abs(along.Y)), along))
}

// Route returns the points of an edge, or nil if it is not drawn.
func (a *Drawing) Route(i int, e diagram.Edge) []r2.Vec {
	if route, routed := a.Routes[i]; routed {
		return route
	}
	return []r2.Vec{a.rim(e.From, a.At[e.To]), a.rim(e.To, a.At[e.From])}
}

// bendParallels gives routes to loops, and to the links that would hide each other.
func (j *job) bendParallels(a *Drawing) {
	if len(j.d.Edges) > MostDetailedEdges {
		return
	}
	bundles := map[[2]int][]int{}
	for i, e := range j.d.Edges {
		if _, routed := a.Routes[i]; !routed {
			ends := [2]int{min(e.From, e.To), max(e.From, e.To)}
			bundles[ends] = append(bundles[ends], i)
		}
	}
	for ends, bundle := range bundles {
		p, q := a.At[ends[0]], a.At[ends[1]]
		for k, i := range bundle {
			if e := j.d.Edges[i]; e.From == e.To {
				a.Routes[i] = a.loop(e.From, 22+10*float64(k))
			} else if len(bundle) > 1 && p != q {
				side := r2.Scale(min(26, 0.3*r2.Norm(r2.Sub(q, p))), r2.Unit(r2.Vec{X: p.Y - q.Y, Y: q.X - p.X}))
				control := r2.Add(r2.Scale(0.5, r2.Add(p, q)), r2.Scale(float64(k)-float64(len(bundle)-1)/2, side))
				a.Routes[i] = canvas.Bend(a.rim(e.From, control), control, a.rim(e.To, control))
			}
		}
	}
}

func (a *Drawing) loop(node int, reach float64) []r2.Vec {
	side := r2.Add(a.At[node], r2.Vec{X: a.Size(node).X / 2})
	spread := min(6, a.Size(node).Y/4)
	return []r2.Vec{
		r2.Add(side, r2.Vec{Y: -spread}), r2.Add(side, r2.Vec{X: reach, Y: -0.7 * reach}),
		r2.Add(side, r2.Vec{X: reach, Y: 0.7 * reach}), r2.Add(side, r2.Vec{Y: spread}),
	}
}
