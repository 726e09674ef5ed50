package render

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// How firmly nodes keep to the places that they were sketched in.
const loosely, firmly = 0.7, 12

// sketch returns positions for the nodes from a layout that knows no frame, turned to suit ours.
func (s *Scene) sketch(ctx context.Context, l Layout) (points []r2.Vec, err error) {
	if l == StressLayout {
		points, err = layout.Stress(ctx, len(s.d.Nodes), s.edges(), s.options.Seed)
	} else {
		a := newArrangement(s.newCast(cast{detail: Dots}), wording{})
		a.layout = l
		err = s.placeByGraphviz(ctx, a)
		points = a.at
	}
	if frame := s.frame(); s.options.Direction == Down || s.options.Direction == "" && frame.Y > frame.X {
		turnAll(diagram.Rightwards, points)
	}
	return points, err
}

// freePlan offers a sketch stretched over the frame, with its cards more and less crowded.
func (s *Scene) freePlan(st strands, l Layout, points []r2.Vec, loyalty float64) plan {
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
	return func(look look) (drafts []draft) {
		// A sketch of quite another shape than the room would have to be crumpled into it.
		card := look.largestCard()
		misfit := math.Abs(math.Log(extent.X * (card.X + 60) / look.room.X / (extent.Y * (card.Y + 60) / look.room.Y)))
		crumpling := 8 * max(misfit-math.Log(unevenness), 0)
		full := math.Sqrt(look.room.X * look.room.Y / look.area())
		for i, share := range []float64{0.56, 0.7} {
			d := draft{family: string(l), scale: min(full*share, s.largestScale()), crossings: crossings, bias: crumpling + float64(i)}
			if d.scale < leastScale && full > leastScale*1.1 {
				d.scale, d.bias = leastScale, crumpling+2
			}
			if i > 0 && d.scale == drafts[0].scale {
				break
			}
			d.make = func(ctx context.Context, a *arrangement) error {
				a.layout, a.at = l, slices.Clone(points)
				s.settle(ctx, a, st, r2.Scale(1/max(d.scale, full*0.42), look.room), unevenness, loyalty)
				return nil
			}
			drafts = append(drafts, d)
		}
		return drafts
	}
}

// area returns about how much paper a look's cards and names would cover, packed close.
func (l look) area() (area float64) {
	const cardGap = 30
	for _, f := range l.faces {
		area += (f.size.X + cardGap) * (f.size.Y + cardGap)
	}
	return area + l.wording.area()
}

// settle stretches the nodes' places over a room, moves them out of each other's way, and wires them.
func (s *Scene) settle(ctx context.Context, a *arrangement, st strands, room r2.Vec, unevenness, loyalty float64) {
	const clearance = 10
	sizes := look{cast: a.cast, wording: a.wording}.needs(st, diagram.Free)
	room = r2.Sub(room, s.fringe(diagram.Free))
	layout.Stretch(a.at, sizes.Reaches(st.edges), room, unevenness)
	sketched, pitch := slices.Clone(a.at), math.Sqrt(room.X*room.Y/float64(len(a.at)))
	layout.Untangle(ctx, a.at, st.edges, sizes, room, loyalty)
	for node, p := range sketched {
		a.strayed += r2.Norm(r2.Sub(a.at[node], p)) / pitch / float64(len(a.at))
	}
	if loyalty == firmly { // whose shape was the point
		a.strayed *= 8
	}
	layout.Separate(ctx, a.at, padded(a.faces, r2.Vec{X: clearance, Y: clearance}))
	s.wire(ctx, a, room, nil)
}

func padded(faces []face, gap r2.Vec) []r2.Vec {
	sizes := make([]r2.Vec, len(faces))
	for node, f := range faces {
		sizes[node] = r2.Add(f.size, gap)
	}
	return sizes
}

// places returns the positions that the diagram gives its nodes.
func (s *Scene) places() []r2.Vec {
	points := make([]r2.Vec, len(s.d.Nodes))
	for node := range points {
		points[node].X, points[node].Y = s.d.Place(node)
	}
	return points
}

// pinnedPlan offers the diagram's own positions: true to scale, widened or narrowed to suit the frame, and at last nudged.
func (s *Scene) pinnedPlan(st strands) plan {
	const widest = 1.7
	nudged := s.freePlan(st, PuzzleLayout, s.places(), firmly).biased(14)
	return func(l look) []draft {
		drafts := nudged(l)
		gap := r2.Vec{X: 14, Y: 18}
		if s.d.Directed || len(l.texts) > 0 {
			gap = r2.Vec{X: 26, Y: 26}
		}
		for _, stretch := range []float64{1, 1.3, 1 / 1.3, widest, 1 / widest} {
			for _, slack := range []float64{1, 1.25} {
				points, cards := s.places(), padded(l.faces, gap)
				for i := range points {
					points[i].X *= stretch
				}
				layout.Scale(points, slack*layout.Clearance(points, cards))
				size := r2.Add(r2.Add(layout.Bounds(points...).Size(), l.largestCard()), s.fringe(diagram.Free))
				d := draft{family: "pinned", scale: min(fitting(size, l.room), s.largestScale()), crossings: drafts[0].crossings, bias: 14 * math.Abs(math.Log(stretch))}
				d.make = func(ctx context.Context, a *arrangement) error {
					a.layout, a.at = PuzzleLayout, points
					layout.Separate(ctx, a.at, padded(a.faces, r2.Scale(0.5, gap))) // some may share a place
					s.wire(ctx, a, r2.Sub(r2.Scale(1/d.scale, l.room), s.fringe(diagram.Free)), nil)
					return nil
				}
				drafts = append(drafts, d)
			}
		}
		return drafts
	}
}
