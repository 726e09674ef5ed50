package arrange

import (
	"cmp"
	"context"
	"math"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/layout"
)

// fit scales a drawing of points to make room for its nodes.
func (j *job) fit(ctx context.Context, a *Drawing) {
	if a.Cards == nil {
		j.fitDots(ctx, a)
		return
	}
	gap := r2.Vec{X: 14, Y: 18}
	if j.d.Directed {
		gap = r2.Vec{X: 26, Y: 26}
	}
	sizes := padded(a.Cards, gap)
	factor := layout.Clearance(a.At, sizes)
	if a.Layout != PuzzleLayout {
		// Enlarging until nothing overlaps would spoil the whole for a few close pairs.
		room := a.cardArea()/float64(len(sizes)) + gap.X*gap.Y
		extent := layout.Bounds(a.At...).Size()
		typical := cmp.Or(layout.TypicalLength(a.At, j.edges()), 1)
		crowded := math.Sqrt(2.5 * room * float64(len(sizes)) / ((extent.X + typical) * (extent.Y + typical)))
		if len(j.d.Edges) < 3*len(sizes) { // a sparse graph has edges worth following
			crowded = max(crowded, 1.7*math.Sqrt(room)/typical)
		}
		factor = min(factor, crowded)
	}
	layout.Scale(a.At, factor)
	layout.Separate(ctx, a.At, sizes)
}

func (j *job) fitDots(ctx context.Context, a *Drawing) {
	const longestEdge, largestRadius = 70, 6
	extent := layout.Bounds(a.At...).Size()
	typical := cmp.Or(layout.TypicalLength(a.At, j.edges()), 1)
	factor := min(Fitting(extent, j.dotsFrame()), longestEdge/typical)
	layout.Scale(a.At, factor)
	a.Radius = min(largestRadius, 0.3*typical*factor)
	if a.Layout != PuzzleLayout {
		a.Radius = min(a.Radius, 0.25*crowding(a.At))
		layout.Loosen(ctx, a.At, 2.3*a.Radius)
	}
}

// crowding returns the spacing of points in the busier parts of a drawing.
func crowding(points []r2.Vec) float64 {
	const side = 40
	counts := map[[2]int]float64{}
	for _, p := range points {
		counts[[2]int{int(math.Floor(p.X / side)), int(math.Floor(p.Y / side))}]++
	}
	company := 0.0 // the mean number of points in a point's cell
	for _, count := range counts {
		company += count * count
	}
	return side / math.Sqrt(company/float64(len(points)))
}
