package arrange

import (
	"math"
	"slices"
	"unicode/utf8"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// placeWaypoints calls out the states along the route, as far as there is room.
func (j *job) placeWaypoints(b *board) {
	const inkCost = 12
	var route []int
	for step := range j.d.Route {
		route = append(route, step.To)
	}
	if len(route) < 2 {
		return
	}
	for _, node := range route {
		b.taken.fill(canvas.Around(b.a.At[node], r2.Vec{X: squareSide, Y: squareSide}))
	}
	var ruler canvas.Ruler
	detail, every := j.waypointsFor(&ruler, route, b.ink.bounds.Size())
	for move := every; move <= len(route)-every/2; move += every {
		if node := route[move-1]; !slices.ContainsFunc(b.a.Callouts, func(c Callout) bool { return c.Node == node }) {
			b.place(Callout{Node: node, Card: j.waypoint(&ruler, node, detail), Zoom: waypointZoom, Number: move}, inkCost)
		}
	}
}

// nameSome writes the names of the best connected nodes, well apart, in a drawing that has no route to read.
func (j *job) nameSome(b *board) {
	const most, longest, tried = 40, 12, 5000
	hasRoute := slices.ContainsFunc(j.d.Nodes, func(r diagram.Role) bool { return r.Is(diagram.Route) })
	if hasRoute || !j.d.NodeWordsMatter || j.d.Form != diagram.General || j.options.Detail == Dots || j.options.Bare {
		return
	}
	degrees, order := j.degrees(), make([]int, len(j.d.Nodes))
	for node := range order {
		order[node] = node
	}
	slices.SortStableFunc(order, func(p, q int) int { return degrees[q] - degrees[p] })
	var ruler canvas.Ruler
	for _, node := range order[:min(len(order), tried)] {
		name := Text{At: r2.Sub(b.a.At[node], r2.Vec{Y: b.a.Radius + LabelSize}), Text: j.d.Text(node), Font: canvas.Font{Size: LabelSize + 2, Align: canvas.Centre}, Backed: true}
		room := canvas.Around(name.At, r2.Add(name.Box(&ruler).Size(), r2.Vec{X: 44, Y: 44}))
		if utf8.RuneCountInString(name.Text) > longest || len(b.a.Named) == most {
			return
		}
		if squares(room, func(square [2]int) bool { return !b.taken.inked[square] }) {
			b.a.Captions, b.a.Named = append(slices.Clip(b.a.Captions), name), append(b.a.Named, node)
			b.taken.fill(name.Box(&ruler))
		}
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
		return labelCard(ruler, j.d.Text(node), textColumn{width: 150})
	}
	p := j.d.Picture(node)
	return newCard(zoomed(p, max(0.7, LeastType/smallestText(p))))
}
