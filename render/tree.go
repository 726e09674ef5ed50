package render

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// placeTree sets a tree out tidily, a level to each row.
func (s *Scene) placeTree(a *arrangement) {
	levels := s.layers()
	a.at, a.oneWay = make([]r2.Vec, len(levels)), true
	if a.faces == nil {
		s.placeTreeOfDots(a, levels)
	} else {
		s.placeTreeOfCards(a, levels)
	}
	s.nameLayers(a, levels)
}

// placeTreeOfDots stretches the tree over the frame. A level gets room by how much it branches, so that a bare trunk takes little.
func (s *Scene) placeTreeOfDots(a *arrangement, levels []int) {
	const widestPitch, longestGap, largestRadius = 110, 120, 7
	across := layout.Tree(slices.Repeat([]float64{1}, len(levels)), s.edges(), s.d.Flow != diagram.Rightwards)
	counts := make([]float64, slices.Max(levels)+1)
	for _, level := range levels {
		counts[level]++
	}
	down := make([]float64, len(counts))
	for level := 1; level < len(down); level++ {
		down[level] = down[level-1] + 1 + math.Sqrt(counts[level])/2
	}
	frame := s.turned(dotsFrame)
	scale := r2.Vec{X: min(widestPitch, frame.X/(slices.Max(across)-slices.Min(across)+1)), Y: min(longestGap/2, frame.Y/(down[len(down)-1]+1))}
	a.radius = min(largestRadius, 0.45*scale.X, 0.62*scale.Y)
	for node, level := range levels {
		a.at[node] = s.turned(r2.Vec{X: scale.X * across[node], Y: scale.Y * down[level]})
	}
}

// placeTreeOfCards joins each card to its children by straight lines, with their words on them.
func (s *Scene) placeTreeOfCards(a *arrangement, levels []int) {
	const textAlong, leastGap, mostGap = 0.66, 38, 120
	texts, gap := s.textToShow(a), 12.0
	if s.d.Badge != nil {
		gap = 20
	}
	rows := slices.Max(levels) + 1
	widths, heights, gaps := make([]float64, len(levels)), make([]float64, rows), slices.Repeat([]float64{leastGap}, rows)
	for node, level := range levels {
		size := s.turned(a.size(node))
		widths[node], heights[level] = size.X+gap, max(heights[level], size.Y)
	}
	var ruler canvas.Ruler
	for i, text := range texts {
		e := s.d.Edges[i]
		size := s.turned(r2.Vec{X: ruler.Width(text, s.nameFont(e)) + 8, Y: s.nameFont(e).Size + 6})
		// Texts lie where the edges have spread only part of the way.
		widths[e.To], gaps[levels[e.To]] = max(widths[e.To], size.X/textAlong), max(gaps[levels[e.To]], leastGap+size.Y+8)
	}
	across := layout.Tree(widths, s.edges(), true)
	for _, e := range s.d.Edges { // edges that lie too flat run together
		if e.Role.Is(diagram.Cut) {
			gaps[levels[e.To]] = max(gaps[levels[e.To]], 1.5*leastGap)
		}
		gaps[levels[e.To]] = max(gaps[levels[e.To]], min(math.Abs(across[e.To]-across[e.From])/4, mostGap))
	}
	tops := make([]float64, rows)
	for level := 1; level < rows; level++ {
		tops[level] = tops[level-1] + heights[level-1] + gaps[level]
	}
	for node, level := range levels {
		a.at[node] = s.turned(r2.Vec{X: across[node], Y: tops[level] + s.turned(a.size(node)).Y/2})
	}
	down := s.turned(r2.Vec{Y: 1})
	for i, e := range s.d.Edges {
		from, to := a.rim(e.From, r2.Add(a.at[e.From], down)), a.rim(e.To, r2.Sub(a.at[e.To], down))
		a.routes[i] = []r2.Vec{from, to}
		if text := texts[i]; text != "" {
			along := textAlong
			if e.Role.Is(diagram.Cut) { // whose strike is lower down
				along = 0.33
			}
			a.notes = append(a.notes, note{at: r2.Add(from, r2.Scale(along, r2.Sub(to, from))), text: text, font: s.nameFont(e), plate: true})
		}
	}
}
