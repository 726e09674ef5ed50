package arrange

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/layout"
	"example.com/wend/render/internal/wiring"
)

// sketch returns positions for the nodes from a layout that knows no frame, turned to suit ours.
func (j *job) sketch(ctx context.Context, l Layout) (points []r2.Vec, err error) {
	if l == StressLayout {
		points, err = layout.Stress(ctx, len(j.d.Nodes), j.edges(), j.options.Seed)
	} else {
		a := j.newDrawing(j.newNodeStyle(nodeStyle{Detail: Dots}), edgeLabels{})
		a.Layout = l
		if err = j.placeByGraphviz(ctx, a); err != nil {
			return nil, err
		}
		points = a.At
		layout.Orient(points)
	}
	if frame := j.options.Frame(); j.options.Direction == Down || j.options.Direction == "" && frame.Y > frame.X {
		points = each.Of(points, func(p r2.Vec) r2.Vec { return turned(picture.Rightwards, p) })
	}
	return points, err
}

// freeLayouts returns the ways of drawing nodes at some points: true to scale, then widened or narrowed to suit the frame, and at last nudged.
func (j *job) freeLayouts(l Layout, points []r2.Vec) [][]placer {
	scaled := each.Of([]float64{1, 1.3, 1 / 1.3, 1.7, 1 / 1.7}, func(stretch float64) placer { return j.scalingPlacer(l, points, stretch) })
	if l != PuzzleLayout && j.isAutomatic() && !j.reflect(points) && !j.isRegular() { // so there is no shape to keep
		return [][]placer{append(scaled, j.nudgingPlacer(l, points))}
	}
	return [][]placer{scaled, {j.nudgingPlacer(l, points)}}
}

// scalingPlacer keeps the points' shape, and so any symmetry, and enlarges it until the cards and the labels have room.
func (j *job) scalingPlacer(l Layout, points []r2.Vec, stretch float64) placer {
	return func(ctx context.Context, a *Drawing, room r2.Vec) error {
		const arrowRoom = 26
		gap := r2.Vec{X: 14, Y: 18}
		if j.d.Directed || len(a.texts) > 0 {
			gap = r2.Vec{X: arrowRoom, Y: arrowRoom}
		}
		a.Layout, a.At = l, each.Of(points, func(p r2.Vec) r2.Vec { return r2.Vec{X: stretch * p.X, Y: p.Y} })
		least := layout.Clearance(a.At, padded(a.Cards, gap))
		roomy, typical := least, layout.TypicalLength(a.At, j.edges())
		for i, e := range j.d.Edges {
			if r2.Norm(r2.Sub(a.At[e.From], a.At[e.To])) > 2*typical { // which must find its way between the cards
				roomy = max(roomy, 1.4*least)
			}
			if apart := r2.Sub(a.At[e.From], a.At[e.To]); a.texts[i] != "" && apart != (r2.Vec{}) {
				need := r2.Add(r2.Scale(0.5, r2.Add(a.Size(e.From), a.Size(e.To))), r2.Add(a.sizes[i], gap))
				roomy = max(roomy, min(need.X/math.Abs(apart.X), need.Y/math.Abs(apart.Y)))
			}
		}
		// Labels can often dodge each other in less room than they would like.
		fitting := Fitting(layout.Bounds(a.At...).Size(), r2.Sub(r2.Scale(1/leastScale, room), r2.Add(a.LargestCard(), fringe)))
		layout.Scale(a.At, max(least, min(roomy, fitting)))
		layout.Separate(ctx, a.At, padded(a.Cards, r2.Scale(0.5, gap))) // some may share a place
		if j.scaleOf(a) >= 1 || stretch == 1 {
			j.routeEdges(ctx, a, r2.Sub(r2.Scale(1/min(j.scaleOf(a), j.largestScale()), room), fringe))
		}
		return nil
	}
}

// fringe is the room that a drawing of cards needs round it, for their tags.
var fringe = r2.Vec{X: TagSize.X / 2, Y: 2*tagRoom + 2}

// area returns about how much paper a variant's cards and names would cover, packed close.
func (l variant) area() (area float64) {
	const cardGap = 30
	for _, f := range l.Cards {
		area += (f.Size.X + cardGap) * (f.Size.Y + cardGap)
	}
	return area + l.edgeLabels.area()
}

// nudgingPlacer stretches the points over the room, and moves the cards out of each other's way. Unlike a diagram's own places, a sketch need not be kept to.
func (j *job) nudgingPlacer(l Layout, points []r2.Vec) placer {
	return func(ctx context.Context, a *Drawing, room r2.Vec) error {
		const clearance, unevenness, cover = 10, 1.9, 0.56
		loyalty := 12.0
		if l != PuzzleLayout && j.isAutomatic() {
			loyalty = 0.7
		}
		full := math.Sqrt(room.X * room.Y / variant{nodeStyle: a.nodeStyle, edgeLabels: a.edgeLabels}.area())
		scale := min(max(cover*full, min(leastScale, full/1.1)), j.largestScale())
		room = r2.Sub(r2.Scale(1/scale, room), fringe)
		edges, sizes := j.needs(a)
		a.Layout, a.At = l, slices.Clone(points)
		layout.Stretch(a.At, sizes.Reaches(edges), room, unevenness)
		layout.Untangle(ctx, a.At, edges, sizes, room, loyalty)
		layout.Separate(ctx, a.At, padded(a.Cards, r2.Vec{X: clearance, Y: clearance}))
		j.routeEdges(ctx, a, room)
		return nil
	}
}

// needs returns each way between two nodes once, and the room that it needs, with the labels of parallel edges side by side.
func (j *job) needs(a *Drawing) (edges []layout.Edge, sizes layout.Sizes) {
	const laneWidth = 8
	sizes.Cards = padded(a.Cards, r2.Vec{})
	places := map[layout.Edge]int{}
	for i, e := range j.edges() {
		if a.Merged[i] {
			continue
		}
		size := a.sizes[i]
		at, isParallel := places[e]
		if isParallel {
			size.X += laneWidth
		} else {
			at, places[e], edges, sizes.Labels = len(edges), len(edges), append(edges, e), append(sizes.Labels, r2.Vec{})
			if e.From == e.To {
				size.X += wiring.LoopReach + laneWidth/2
			}
		}
		sizes.Labels[at] = r2.Vec{X: sizes.Labels[at].X + size.X, Y: max(sizes.Labels[at].Y, size.Y)}
	}
	return edges, sizes
}

func padded(cards []Card, gap r2.Vec) []r2.Vec {
	sizes := make([]r2.Vec, len(cards))
	for node, f := range cards {
		sizes[node] = r2.Add(f.Size, gap)
	}
	return sizes
}

// places returns the positions that the diagram gives its nodes.
func (j *job) places() []r2.Vec {
	points := make([]r2.Vec, len(j.d.Nodes))
	for node := range points {
		points[node].X, points[node].Y = j.d.Place(node)
	}
	return points
}
