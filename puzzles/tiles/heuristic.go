package tiles

import "example.com/wend/puzzles"

// An Estimate is a way of judging how far a board is from the goal. None is ever too high.
type Estimate string

// The estimates, from the weakest to the strongest. None counts the blank.
const (
	Misplaced Estimate = "misplaced" // the tiles that are not in their places
	Manhattan Estimate = "manhattan" // the rows and columns between each tile and its place
	Patterns  Estimate = "patterns"  // a pattern database or, above 16 cells, Manhattan with linear conflicts
)

// heuristic returns the frame's chosen estimate, given the strongest.
func heuristic[S comparable](f *frame, p packing[S], strongest func(S) int) puzzles.Heuristic[S] {
	home := f.homes()
	// sum adds up the tiles' distances from home, each counted only so far.
	sum := func(farthest int) func(S) int {
		return func(s S) (moves int) {
			for cell, tile := range p.unpack(s) {
				if tile != 0 {
					moves += min(f.distance(cell, home[tile]), farthest)
				}
			}
			return moves
		}
	}
	name, moves := "the sum of the tiles' Manhattan distances", sum(len(home))
	switch {
	case f.guide == Misplaced:
		name, moves = "the number of misplaced tiles", sum(1)
	case f.guide == Patterns && len(home) <= mostPacked:
		name, moves = "the sum from an additive pattern database", strongest
	case f.guide == Patterns:
		name, moves = name+", with linear conflicts", strongest
	}
	return puzzles.Heuristic[S]{Name: name, Of: func(s S) float64 { return float64(moves(s)) }}
}

// homes returns the cell in which the goal has each tile.
func (f *frame) homes() []int {
	home := make([]int, len(f.goal))
	for cell, tile := range f.goal {
		home[tile] = cell
	}
	return home
}
