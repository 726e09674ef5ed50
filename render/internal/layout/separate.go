package layout

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// Clearance returns the least factor by which a drawing must be scaled for no
// two boxes of the given sizes to overlap. Nodes in the same place are ignored.
func Clearance(points, sizes []r2.Vec) float64 {
	factor := 0.0
	order := make([]int, len(points))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(points[a].X, points[b].X) })
	widest := Bounds(sizes...).Max.X
	for at, i := range order {
		for _, j := range order[at+1:] {
			apart, need := r2.Sub(points[j], points[i]), r2.Scale(0.5, r2.Add(sizes[i], sizes[j]))
			if apart.X*factor >= widest {
				break
			}
			if r2.Norm(apart) > 1e-9 {
				factor = max(factor, min(need.X/math.Abs(apart.X), need.Y/math.Abs(apart.Y)))
			}
		}
	}
	return factor
}

// Separate nudges apart the boxes of the given sizes until none overlap, and
// enlarges the whole drawing where nudging is not enough.
func Separate(ctx context.Context, points, sizes []r2.Vec) {
	const patience, growth = 20, 1.04
	for round := 1; ctx.Err() == nil && nudge(points, sizes, false); round++ {
		if round%patience == 0 {
			Scale(points, growth)
		}
	}
}

// Loosen nudges apart discs of one diameter, for a few rounds at most.
func Loosen(ctx context.Context, points []r2.Vec, diameter float64) {
	const work = 600_000
	sizes := slices.Repeat([]r2.Vec{{X: diameter, Y: diameter}}, len(points))
	for range min(200, work/len(points)) {
		if ctx.Err() != nil || !nudge(points, sizes, true) {
			return
		}
	}
}

// nudge pushes each overlapping pair apart once, and reports whether there was one.
// It finds them in a grid whose cells are as large as the largest node.
func nudge(points, sizes []r2.Vec, discs bool) (moved bool) {
	const scatter = 0x9e3779b1
	cell := Bounds(sizes...).Max
	heads, next := slices.Repeat([]int32{-1}, 2*len(points)+1), make([]int32, len(points))
	bucket := func(p r2.Vec, dx, dy int) *int32 {
		x, y := int(math.Floor(p.X/cell.X))+dx, int(math.Floor(p.Y/cell.Y))+dy
		return &heads[(uint32(x)*scatter+uint32(y))%uint32(len(heads))]
	}
	for i, home := range points {
		for near := range 9 {
			for j := *bucket(home, near%3-1, near/3-1); j >= 0; j = next[j] {
				apart := r2.Sub(points[i], points[j])
				if apart == (r2.Vec{}) {
					apart = r2.Vec{X: math.Cos(float64(i)) / 100, Y: math.Sin(float64(i)) / 100}
				}
				if shift, overlap := parting(apart, r2.Scale(0.5, r2.Add(sizes[i], sizes[j])), discs); overlap {
					points[i], points[j], moved = r2.Add(points[i], shift), r2.Sub(points[j], shift), true
				}
			}
		}
		head := bucket(points[i], 0, 0)
		next[i], *head = *head, int32(i)
	}
	return moved
}

// parting returns how far to move each of two nodes, along the line between
// them, for them to be clear of each other.
func parting(apart, need r2.Vec, discs bool) (shift r2.Vec, overlap bool) {
	const overshoot = 1.02
	if math.Abs(apart.X) >= need.X || math.Abs(apart.Y) >= need.Y {
		return shift, false
	}
	stretch := min(need.X/math.Abs(apart.X), need.Y/math.Abs(apart.Y))
	if discs {
		stretch = need.X / math.Sqrt(r2.Norm2(apart))
	}
	return r2.Scale((overshoot*stretch-1)/2, apart), stretch > 1
}
