package arrange

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// treePlacer draws a tidy tree, which spreads out if it has a frame to fill.
func (j *job) treePlacer(t *tree, flow picture.Flow) placer {
	return func(_ context.Context, a *Drawing, room r2.Vec) error {
		a.Layout, a.Flow = LayersLayout, flow
		j.placeTree(a, t, r2.Vec{})
		if size := a.bounds().Size(); j.isFramed() {
			a.Captions = nil
			j.placeTree(a, t, turned(flow, r2.Sub(r2.Scale(1/min(Fitting(size, room), j.largestScale()), room), size)))
		}
		return nil
	}
}

// placeTree sets a tree out tidily, a level to each row. One of cards spreads into some of the spare room.
func (j *job) placeTree(a *Drawing, t *tree, spare r2.Vec) {
	rises := func(e diagram.Edge) bool { return t.levels[e.From] > t.levels[e.To] }
	a.At, a.OneWay = make([]r2.Vec, len(t.levels)), j.d.Form == diagram.Tree && !slices.ContainsFunc(j.d.Edges, rises)
	if a.Cards == nil {
		j.placeTreeOfDots(a, t.levels, t.branches)
	} else {
		j.placeTreeOfCards(a, t.levels, t.branches, spare)
	}
	j.nameLayers(a)
}

// placeTreeOfDots stretches the tree over the frame. A level gets room by how much it branches, so that a bare trunk takes little.
func (j *job) placeTreeOfDots(a *Drawing, levels []int, branches []layout.Edge) {
	const widestPitch, longestGap, largestRadius = 110, 120, 7
	across := layout.Tree(slices.Repeat([]float64{1}, len(levels)), branches, a.Flow != picture.Rightwards)
	counts := make([]float64, slices.Max(levels)+1)
	for _, level := range levels {
		counts[level]++
	}
	down := make([]float64, len(counts))
	for level := 1; level < len(down); level++ {
		down[level] = down[level-1] + 1 + math.Sqrt(counts[level])/2
	}
	frame := turned(a.Flow, j.dotsFrame())
	scale := r2.Vec{X: min(widestPitch, frame.X/(slices.Max(across)-slices.Min(across)+1)), Y: min(longestGap/2, frame.Y/(down[len(down)-1]+1))}
	a.Radius = min(largestRadius, 0.45*scale.X, 0.62*scale.Y)
	for node, level := range levels {
		a.At[node] = turned(a.Flow, r2.Vec{X: scale.X * across[node], Y: scale.Y * down[level]})
	}
}

// placeTreeOfCards joins each card to its children by straight lines, with their words on them.
func (j *job) placeTreeOfCards(a *Drawing, levels []int, branches []layout.Edge, spare r2.Vec) {
	const leastGap, mostGap, strikeRoom = 34, 120, 9
	along := func(e diagram.Edge) float64 { // where its text lies
		if e.Role.Is(diagram.Cut) {
			return 0.45
		}
		return 0.66
	}
	gap := 12.0
	if j.d.Badge != nil {
		gap = 20
	}
	rows := slices.Max(levels) + 1
	widths, heights, gaps := make([]float64, len(levels)), make([]float64, rows), slices.Repeat([]float64{leastGap}, rows)
	for node, level := range levels {
		size := turned(a.Flow, a.Size(node))
		widths[node], heights[level] = size.X+gap, max(heights[level], size.Y)
	}
	downwards := func(e diagram.Edge) diagram.Edge {
		if levels[e.From] > levels[e.To] {
			e.From, e.To = e.To, e.From
		}
		return e
	}
	for i, size := range a.sizes {
		e, size := downwards(j.d.Edges[i]), r2.Add(turned(a.Flow, size), r2.Vec{X: 2, Y: 2})
		// Texts lie where the edges have spread only part of the way.
		widths[e.To], gaps[levels[e.To]] = max(widths[e.To], size.X/along(e)), max(gaps[levels[e.To]], leastGap+size.Y+8)
		if e.Role.Is(diagram.Cut) {
			gaps[levels[e.To]] = max(gaps[levels[e.To]], (size.Y/2+strikeRoom)/(StrikeAlong-along(e)))
		}
	}
	across := layout.Tree(widths, branches, true)
	breadth := slices.Max(across) - slices.Min(across)
	floats.Scale(1+min(0.9*spare.X/(breadth+1), 0.5), across)
	for _, e := range j.d.Edges { // edges that lie too flat run together
		e = downwards(e)
		if e.Role.Is(diagram.Cut) {
			gaps[levels[e.To]] = max(gaps[levels[e.To]], 1.5*leastGap)
		}
		gaps[levels[e.To]] = max(gaps[levels[e.To]], min(math.Abs(across[e.To]-across[e.From])/4, mostGap))
	}
	tops := make([]float64, rows)
	for level := 1; level < rows; level++ {
		tops[level] = tops[level-1] + heights[level-1] + gaps[level] + min(spare.Y/float64(rows-1), gaps[level]/3+breadth/12)
	}
	for node, level := range levels {
		a.At[node] = turned(a.Flow, r2.Vec{X: across[node], Y: tops[level] + turned(a.Flow, a.Size(node)).Y/2})
	}
	down := turned(a.Flow, r2.Vec{Y: 1})
	for i, e := range j.d.Edges {
		branch := downwards(e)
		from, to := a.rim(branch.From, r2.Add(a.At[branch.From], down)), a.rim(branch.To, r2.Sub(a.At[branch.To], down))
		if a.Routes[i] = []r2.Vec{from, to}; branch != e {
			slices.Reverse(a.Routes[i])
		}
		if a.texts[i] != "" {
			a.Spots[i] = r2.Add(from, r2.Scale(along(e), r2.Sub(to, from)))
		}
	}
}
