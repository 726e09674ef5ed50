package arrange

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/layout"
)

// How firmly nodes keep to the places that they were sketched in.
const loosely, firmly = 0.7, 12

// sketch returns positions for the nodes from a layout that knows no frame, turned to suit ours.
func (j *job) sketch(ctx context.Context, l Layout) (points []r2.Vec, err error) {
	if l == StressLayout {
		points, err = layout.Stress(ctx, len(j.d.Nodes), j.edges(), j.options.Seed)
	} else {
		a := j.newDrawing(j.newNodeStyle(nodeStyle{Detail: Dots}), edgeLabels{})
		a.Layout = l
		err = j.placeByGraphviz(ctx, a)
		points = a.At
	}
	if frame := j.options.Frame(); j.options.Direction == Down || j.options.Direction == "" && frame.Y > frame.X {
		turnAll(picture.Rightwards, points)
	}
	return points, err
}

// freeStrategy offers a sketch stretched over the frame, with its cards more and less crowded.
func (j *job) freeStrategy(st bundles, l Layout, points []r2.Vec, loyalty float64) strategy {
	const unevenness = 1.9
	crossings := 0.0
	for i, e := range st.edges {
		for _, f := range st.edges[:i] {
			if layout.Cross(points[e.From], points[e.To], points[f.From], points[f.To]) {
				crossings++
			}
		}
	}
	if loyalty == loosely {
		crossings *= 0.6
	}
	extent := r2.Add(layout.Bounds(points...).Size(), r2.Scale(layout.TypicalLength(points, st.edges)+1e-9, r2.Vec{X: 1, Y: 1}))
	return func(v variant) (candidates []candidate) {
		// A sketch of quite another shape than the room would have to be crumpled into it.
		card := v.LargestCard()
		misfit := math.Abs(math.Log(extent.X * (card.X + 60) / v.room.X / (extent.Y * (card.Y + 60) / v.room.Y)))
		crumpling := 8 * max(misfit-math.Log(unevenness), 0)
		full := math.Sqrt(v.room.X * v.room.Y / v.area())
		for i, share := range []float64{0.56, 0.7} {
			d := candidate{family: string(l), scale: min(full*share, j.largestScale()), crossings: crossings, bias: crumpling + float64(i)}
			if d.scale < leastScale && full > leastScale*1.1 {
				d.scale, d.bias = leastScale, crumpling+2
			}
			if i > 0 && d.scale == candidates[0].scale {
				break
			}
			d.make = func(ctx context.Context, a *Drawing) error {
				a.Layout, a.At = l, slices.Clone(points)
				j.settle(ctx, a, st, r2.Scale(1/max(d.scale, full*0.42), v.room), unevenness, loyalty)
				return nil
			}
			candidates = append(candidates, d)
		}
		return candidates
	}
}

// area returns about how much paper a variant's cards and names would cover, packed close.
func (l variant) area() (area float64) {
	const cardGap = 30
	for _, f := range l.Cards {
		area += (f.Size.X + cardGap) * (f.Size.Y + cardGap)
	}
	return area + l.edgeLabels.area()
}

// settle stretches the nodes' places over a room, moves them out of each other's way, and wires them.
func (j *job) settle(ctx context.Context, a *Drawing, st bundles, room r2.Vec, unevenness, loyalty float64) {
	const clearance = 10
	sizes := variant{nodeStyle: a.nodeStyle, edgeLabels: a.edgeLabels}.needs(st, picture.Free)
	room = r2.Sub(room, j.fringe(picture.Free))
	layout.Stretch(a.At, sizes.Reaches(st.edges), room, unevenness)
	sketched, pitch := slices.Clone(a.At), math.Sqrt(room.X*room.Y/float64(len(a.At)))
	layout.Untangle(ctx, a.At, st.edges, sizes, room, loyalty)
	for node, p := range sketched {
		a.strayed += r2.Norm(r2.Sub(a.At[node], p)) / pitch / float64(len(a.At))
	}
	if loyalty == firmly { // whose shape was the point
		a.strayed *= 8
	}
	layout.Separate(ctx, a.At, padded(a.Cards, r2.Vec{X: clearance, Y: clearance}))
	j.routeEdges(ctx, a, room, nil)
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

// pinnedStrategy offers the diagram's own positions: true to scale, widened or narrowed to suit the frame, and at last nudged.
func (j *job) pinnedStrategy(st bundles) strategy {
	const widest = 1.7
	nudged := j.freeStrategy(st, PuzzleLayout, j.places(), firmly).biased(14)
	return func(l variant) []candidate {
		candidates := nudged(l)
		gap := r2.Vec{X: 14, Y: 18}
		if j.d.Directed || len(l.texts) > 0 {
			gap = r2.Vec{X: 26, Y: 26}
		}
		for _, stretch := range []float64{1, 1.3, 1 / 1.3, widest, 1 / widest} {
			for _, slack := range []float64{1, 1.25} {
				points, cards := j.places(), padded(l.Cards, gap)
				for i := range points {
					points[i].X *= stretch
				}
				layout.Scale(points, slack*layout.Clearance(points, cards))
				size := r2.Add(r2.Add(layout.Bounds(points...).Size(), l.LargestCard()), j.fringe(picture.Free))
				d := candidate{family: "pinned", scale: min(Fitting(size, l.room), j.largestScale()), crossings: candidates[0].crossings, bias: 14 * math.Abs(math.Log(stretch))}
				d.make = func(ctx context.Context, a *Drawing) error {
					a.Layout, a.At = PuzzleLayout, points
					layout.Separate(ctx, a.At, padded(a.Cards, r2.Scale(0.5, gap))) // some may share a place
					j.routeEdges(ctx, a, r2.Sub(r2.Scale(1/d.scale, l.room), j.fringe(picture.Free)), nil)
					return nil
				}
				candidates = append(candidates, d)
			}
		}
		return candidates
	}
}
