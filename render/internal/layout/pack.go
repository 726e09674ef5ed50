package layout

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// Orient turns a drawing to lie in its smallest upright box, wider than it is
// tall, with its first node towards the top left.
func Orient(points []r2.Vec) {
	const angles, sampled = 180, 2000
	var sample []r2.Vec
	for i := 0; i < len(points); i += 1 + len(points)/sampled {
		sample = append(sample, points[i])
	}
	best, least := r2.NewRotation(0, r2.Vec{}), math.Inf(1)
	turned := make([]r2.Vec, len(sample))
	for step := 0; step < angles && len(points) > 2; step++ {
		turn := r2.NewRotation(math.Pi*float64(step)/angles, r2.Vec{})
		for i, p := range sample {
			turned[i] = turn.Rotate(p)
		}
		if size := Bounds(turned...).Size(); size.X >= size.Y && (size.X+1)*(size.Y+1) < least {
			best, least = turn, (size.X+1)*(size.Y+1)
		}
	}
	for i, p := range points {
		points[i] = best.Rotate(p)
	}
	offset := r2.Sub(points[0], Bounds(points...).Center())
	for i, p := range points {
		points[i] = r2.Vec{X: p.X * math.Copysign(1, -offset.X), Y: p.Y * math.Copysign(1, -offset.Y)}
	}
}

// pack moves drawings side by side. The tallest goes first, and the others
// fill rows beside it and then below.
func pack(drawings [][]r2.Vec) {
	const aspect = 1.6
	type piece struct {
		points []r2.Vec
		box    r2.Box
	}
	pieces := make([]piece, len(drawings))
	for i, points := range drawings {
		pieces[i] = piece{points, Bounds(points...)}
	}
	slices.SortStableFunc(pieces, func(a, b piece) int { return cmp.Compare(b.box.Size().Y, a.box.Size().Y) })
	// Small pieces need less room than an edge's length where edges are long for the page.
	gap := min(1, max(0.25, pieces[0].box.Size().Y/15))
	if len(pieces[0].points) < 100 {
		gap = 1
	}
	padded := func(p piece) r2.Vec { return r2.Add(p.box.Size(), r2.Vec{X: gap, Y: gap}) }
	first, area, widest := padded(pieces[0]), 0.0, 0.0
	for _, p := range pieces[1:] {
		area, widest = area+padded(p).X*padded(p).Y, max(widest, padded(p).X)
	}
	width := max(first.X+widest, min(first.X+1.2*area/first.Y, math.Sqrt(aspect*(area+first.X*first.Y))))
	var at r2.Vec
	rowHeight := 0.0
	for i, p := range pieces {
		size := padded(p)
		if at.X+size.X > width+1e-9 {
			if at, rowHeight = (r2.Vec{X: first.X, Y: at.Y + rowHeight}), 0; at.Y >= first.Y-1e-9 {
				at.X = 0
			}
		}
		for j := range p.points {
			p.points[j] = r2.Add(r2.Sub(p.points[j], p.box.Min), at)
		}
		if at.X += size.X; i > 0 {
			rowHeight = max(rowHeight, size.Y)
		}
	}
}
