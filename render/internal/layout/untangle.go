package layout

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// Stretch scales a drawing so that its cards fill a room about the origin,
// at most so many times more one way than the other.
func Stretch(points, cards []r2.Vec, room r2.Vec, unevenness float64) {
	box := Bounds(points...)
	factor := r2.Vec{X: 1e9, Y: 1e9}
	for i, p := range points {
		points[i] = r2.Sub(p, box.Center())
		spare := r2.Scale(0.5, r2.Sub(room, cards[i]))
		factor = r2.Vec{X: min(factor.X, max(spare.X, 1)/math.Abs(points[i].X)), Y: min(factor.Y, max(spare.Y, 1)/math.Abs(points[i].Y))}
	}
	for i, p := range points {
		points[i] = r2.Vec{X: p.X * min(factor.X, unevenness*factor.Y), Y: p.Y * min(factor.Y, unevenness*factor.X)}
	}
}

// Sizes is the room that a drawing's parts need.
type Sizes struct {
	// Cards is by node, and Labels by edge. That of a loop includes the loop.
	Cards, Labels []r2.Vec
}

// Reaches returns the sizes of the cards with some room for their loops, on whichever side those may lie.
func (s Sizes) Reaches(edges []Edge) []r2.Vec {
	const gap = 16
	reaches := slices.Clone(s.Cards)
	for i, e := range edges {
		if label := s.Labels[i]; e.From == e.To && label.X > 0 {
			reaches[e.From] = r2.Vec{X: max(reaches[e.From].X, 0.8*label.X), Y: reaches[e.From].Y + label.Y + gap}
		}
	}
	return reaches
}

// An untangler is a drawing with straight edges that is being improved.
type untangler struct {
	points, homes, cards []r2.Vec
	edges                []Edge
	neighbours           network
	// needs holds how far apart each two nodes should be, one way or the other.
	needs   [][]r2.Vec
	loyalty float64
	// sides is scratch: which side of an edge each node is on.
	sides []float64
}

// Untangle moves cards about a room centred on the origin, so that they keep
// apart, leave room for labels and stand clear of edges, and fewer edges cross.
// The more loyalty, the less they stray; with none of those faults, they stay where they are.
func Untangle(ctx context.Context, points []r2.Vec, edges []Edge, sizes Sizes, room r2.Vec, loyalty float64) {
	const work, leastRounds, mostRounds, tries = 4e6, 10, 90, 5
	n := newNetwork(len(points), edges)
	t := &untangler{points: points, homes: slices.Clone(points), cards: sizes.Cards, edges: n.edges(), neighbours: n, sides: make([]float64, len(points))}
	pitch := math.Sqrt(room.X * room.Y / float64(len(points)))
	t.loyalty = loyalty / pitch
	t.measure(edges, sizes, pitch)
	rounds := min(max(work/float64(2*tries*(len(t.edges)+len(points))*(len(t.edges)+len(points))), leastRounds), mostRounds)
	random := rand.New(rand.NewPCG(1, 0))
	for round := 0.0; round < rounds && ctx.Err() == nil; round++ {
		reach := 1.2 * pitch * math.Pow(0.04, round/rounds)
		for node := range int32(len(points)) {
			least, spare := t.strain(node, points[node], math.Inf(1)), r2.Scale(0.5, r2.Sub(room, t.cards[node]))
			for try := 0; try < tries && least > 0; try++ {
				p := r2.Add(points[node], r2.Scale(reach*random.Float64(), r2.Vec{X: random.NormFloat64(), Y: random.NormFloat64()}))
				p = r2.Vec{X: min(max(p.X, -spare.X), spare.X), Y: min(max(p.Y, -spare.Y), spare.Y)}
				if strain := t.strain(node, p, least); strain < least {
					points[node], least = p, strain
				}
			}
		}
	}
}

// measure works out what each two nodes need between them.
func (t *untangler) measure(edges []Edge, sizes Sizes, pitch float64) {
	const arrowRoom = 34
	gap := min(max(pitch/5, 16), 40)
	reaches := sizes.Reaches(edges)
	t.needs = make([][]r2.Vec, len(reaches))
	for a := range reaches {
		for b := range reaches {
			t.needs[a] = append(t.needs[a], r2.Add(r2.Scale(0.5, r2.Add(reaches[a], reaches[b])), r2.Vec{X: gap, Y: gap}))
		}
	}
	for i, e := range edges {
		need := r2.Add(r2.Scale(0.5, r2.Add(t.cards[e.From], t.cards[e.To])), r2.Add(sizes.Labels[i], r2.Vec{X: arrowRoom, Y: arrowRoom}))
		need = Bounds(need, t.needs[e.From][e.To]).Max
		t.needs[e.From][e.To], t.needs[e.To][e.From] = need, need
	}
}

// strain returns how bad a place is for a node, in crossings, or something over the limit.
func (t *untangler) strain(node int32, p r2.Vec, limit float64) float64 {
	const squeezeCost = 1.0 / 60
	strain := t.loyalty * math.Sqrt(r2.Norm2(r2.Sub(p, t.homes[node])))
	for other, q := range t.points {
		need := t.needs[node][other]
		if lack := min(need.X-math.Abs(p.X-q.X), need.Y-math.Abs(p.Y-q.Y)); lack > 0 && other != int(node) {
			strain += squeezeCost * lack * lack
		}
	}
	if strain >= limit {
		return strain
	}
	for _, e := range t.edges {
		if e.From != node && e.To != node {
			strain += graze(t.points[e.From], t.points[e.To], p, t.cards[node])
		}
	}
	for _, to := range t.neighbours.row(node) {
		if strain >= limit {
			break
		}
		q := t.points[to]
		for other, centre := range t.points {
			if other != int(node) && other != int(to) {
				strain += graze(p, q, centre, t.cards[other])
			}
			t.sides[other] = r2.Cross(r2.Sub(q, p), r2.Sub(centre, p))
		}
		t.sides[node] = 0
		for _, e := range t.edges {
			// Few edges have an end to each side, and that is quick to tell.
			if t.sides[e.From]*t.sides[e.To] < 0 && Cross(p, q, t.points[e.From], t.points[e.To]) {
				strain++
			}
		}
		strain += t.pinch(node, to, p, q)/2 + t.pinch(to, node, q, p)
	}
	return strain
}

// pinch returns how badly the edge from one node to another, at the given places, runs together with the first's others.
func (t *untangler) pinch(from, to int32, p, q r2.Vec) (pinch float64) {
	const narrow = 0.88 // the cosine of about 28°
	row, along := t.neighbours.row(from), r2.Sub(q, p)
	for _, other := range row {
		beside := r2.Sub(t.points[other], p)
		if dot := r2.Dot(along, beside); other != to && dot > 0 {
			pinch += max(dot/math.Sqrt(r2.Norm2(along)*r2.Norm2(beside))-narrow, 0) / (1 - narrow)
		}
	}
	return 4 * pinch / float64(len(row)) // at a hub it cannot be helped
}

// graze returns how badly a line runs over a card, or close by it.
func graze(from, to, centre, size r2.Vec) float64 {
	const margin, hitCost = 12, 3
	half, along, offset := r2.Vec{X: size.X/2 + margin, Y: size.Y/2 + margin}, r2.Sub(to, from), r2.Sub(centre, from)
	reach, aside := half.X*math.Abs(along.Y)+half.Y*math.Abs(along.X), math.Abs(r2.Cross(along, offset))
	if aside >= reach {
		return 0
	}
	if ahead := r2.Dot(along, offset); ahead < 0 || ahead > r2.Norm2(along) {
		return 0
	}
	return hitCost * (1.3 - aside/reach)
}

// Cross reports whether the lines from a to b and from c to d cross, other than at an end.
func Cross(a, b, c, d r2.Vec) bool {
	ab, cd := r2.Sub(b, a), r2.Sub(d, c)
	return r2.Cross(ab, r2.Sub(c, a))*r2.Cross(ab, r2.Sub(d, a)) < 0 && r2.Cross(cd, r2.Sub(a, c))*r2.Cross(cd, r2.Sub(b, c)) < 0
}
