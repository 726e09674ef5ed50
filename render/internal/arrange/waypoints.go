package arrange

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// placeWaypoints calls out the states along the route, as far as there is room.
func (j *job) placeWaypoints(a *Drawing, g occupancy) {
	var route []int
	var ruler canvas.Ruler
	for step := range j.d.Route {
		route = append(route, step.To)
	}
	if len(route) < 2 {
		return
	}
	detail, every := j.waypointsFor(&ruler, route, g.bounds.Size())
	taken := occupancy{inked: map[[2]int]bool{}}
	for _, callout := range a.Callouts {
		taken.fill(callout.Box)
	}
	for _, n := range a.Captions {
		taken.fill(n.Box(&ruler))
	}
	for step := range j.d.Route {
		taken.trace(a.At[step.From], a.At[step.To])
	}
	for move := every; move <= len(route)-every/2; move += every {
		node := route[move-1]
		if slices.ContainsFunc(a.Callouts, func(c Callout) bool { return c.Node == node }) {
			continue
		}
		f := j.waypoint(&ruler, node, detail)
		if every > 1 {
			f = f.withNote(&ruler, fmt.Sprint("move ", move), false)
		}
		box := g.nearestSparse(a.At[node], r2.Scale(waypointZoom, f.Size), taken)
		a.Callouts = append(a.Callouts, Callout{node, f, box, waypointZoom})
		taken.fill(box)
		taken.trace(a.At[node], box.Center())
	}
}

// waypointsFor chooses how to show a route's states beside a drawing of some size: all of them,
// by their labels if those are short, or only every so many if all would crowd it.
func (j *job) waypointsFor(ruler *canvas.Ruler, route []int, drawing r2.Vec) (detail Detail, every int) {
	const longestName, mostNamed, shareForAll, shareForSome = 8, 24, 0.15, 0.075
	frame, sample := layout.Bounds(drawing, r2.Scale(0.6, j.dotsFrame())).Max, route[len(route)/2]
	share := func(detail Detail, every int) float64 {
		size := j.waypoint(ruler, sample, detail).Size
		return float64(len(route)/every) * (size.X + 12) * (size.Y + 12*float64(min(every, 3))) / (frame.X * frame.Y)
	}
	switch {
	case len(route) > mostNamed:
	case len([]rune(j.d.Text(sample))) <= longestName && share(Labels, 1) <= shareForAll:
		return Labels, 1
	case share(Pictures, 1) <= shareForAll:
		return Pictures, 1
	}
	for i := 0; ; i++ {
		if every = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3)); share(Pictures, every) <= shareForSome {
			return Pictures, every
		}
	}
}

// waypoint returns the card of a state on the route.
func (j *job) waypoint(ruler *canvas.Ruler, node int, detail Detail) Card {
	if detail == Labels || !j.d.HasPictures() {
		return labelCard(ruler, j.d.Text(node), textColumn{150, 3})
	}
	p := j.d.Picture(node)
	return newCard(zoomed(p, max(0.7, LeastType/smallestText(p))))
}

// nearestSparse returns a box of the given size that is near a point, covers little ink, and is clear of what is taken.
func (g occupancy) nearestSparse(near, size r2.Vec, taken occupancy) (best r2.Box) {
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
