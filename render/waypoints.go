package render

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// placeWaypoints calls out the states along the route: all of them, or every
// so many with its move's number if all would hide too much of the drawing.
func (s *Scene) placeWaypoints(a *arrangement, g ground) {
	const share = 0.085
	var route []int
	var ruler canvas.Ruler
	for step := range s.d.Route {
		route = append(route, step.To)
	}
	if len(route) < 2 {
		return
	}
	frame, sample := layout.Bounds(g.bounds.Size(), r2.Scale(0.5, s.dotsFrame())).Max, s.waypoint(&ruler, route[len(route)/2]).size
	every := 1
	for i := 0; float64(len(route)/every)*sample.X*(sample.Y+20*float64(min(every-1, 2))) > share*frame.X*frame.Y; i++ {
		every = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	taken := ground{inked: map[[2]int]bool{}}
	for _, callout := range a.callouts {
		taken.fill(callout.box)
	}
	for _, n := range a.notes {
		taken.fill(n.box(&ruler))
	}
	for step := range s.d.Route {
		taken.trace(a.at[step.From], a.at[step.To])
	}
	for move := every; move <= len(route)-(every+1)/2; move += every {
		node := route[move-1]
		if slices.ContainsFunc(a.callouts, func(c callout) bool { return c.node == node }) {
			continue
		}
		f := s.waypoint(&ruler, node)
		if every > 1 {
			f = f.over(&ruler, fmt.Sprint("move ", move), false)
		}
		box := g.nook(a.at[node], r2.Scale(waypointZoom, f.size), taken)
		a.callouts = append(a.callouts, callout{node, f, box, waypointZoom})
		taken.fill(box)
		taken.trace(a.at[node], box.Center())
	}
}

// waypoint returns the face of a state on the route: its picture, unless its label says as much in less room.
func (s *Scene) waypoint(ruler *canvas.Ruler, node int) face {
	const longestName = 8
	if text := s.d.Text(node); !s.hasPictures() || len([]rune(text)) <= longestName && s.d.Place == nil {
		return labelFace(ruler, text, textColumn{150, 3})
	}
	p := s.d.Picture(node)
	return newFace(zoomed(p, max(0.7, leastType/smallestText(p))))
}

// nook returns a box of the given size that is near a point, covers little ink, and is clear of what is taken.
func (g ground) nook(near, size r2.Vec, taken ground) (best r2.Box) {
	const directions, inkCost = 16, 4
	least := math.Inf(1)
	for distance := 10 + min(size.X, size.Y)/2; distance < least; distance += squareSide {
		for k := range directions {
			sin, cos := math.Sincos(2 * math.Pi * float64(k) / directions)
			box := canvas.Around(r2.Add(near, r2.Vec{X: distance * cos, Y: distance * sin}), size)
			growth := r2.Sub(layout.Bounds(g.bounds.Min, g.bounds.Max, box.Min, box.Max).Size(), g.bounds.Size())
			cost := distance + 2*growth.X + 6*growth.Y
			isClear := squares(box, func(square [2]int) bool {
				if g.inked[square] {
					cost += inkCost
				}
				return !taken.inked[square] && cost < least-1e-6
			})
			if isClear {
				best, least = box, cost
			}
		}
	}
	return best
}
