package sudoku

import (
	"context"
	"fmt"
	"math/rand/v2"

	"example.com/wend/stategraph"
)

// A Set puzzle has exactly one solution.
type Set struct{ Grid, Solution string }

// Generate sets puzzles of a given side, whose givens look the same upside down.
// It repeats none, and returns fewer than were asked for only if it keeps
// finding the same ones.
func Generate(ctx context.Context, side, number int, seed uint64) ([]Set, error) {
	const mostRepeats = 2000
	p := &puzzle{geometry: geometries[side*side], alphabet: usual}
	if p.geometry == nil || side != p.side {
		return nil, fmt.Errorf("the side must be 4, 9 or 16, not %d", side)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	var sets []Set
	seen := map[grid]bool{}
	for repeats := 0; len(sets) < number && repeats < mostRepeats; {
		solved := p.randomSolution(ctx, random)
		givens := p.thin(ctx, solved, random)
		if ctx.Err() != nil {
			return sets, context.Cause(ctx)
		}
		if repeats++; !seen[givens] {
			seen[givens], repeats, sets = true, 0, append(sets, Set{p.label(givens), p.label(solved)})
		}
	}
	return sets, nil
}

// effort bounds each search, so that a grid of 16 is set in a moment.
var effort = stategraph.Limits{States: 1500}

// randomSolution shuffles the boxes on the diagonal, which cannot clash, and solves the rest.
func (g *geometry) randomSolution(ctx context.Context, random *rand.Rand) (solved grid) {
	for solved == "" && ctx.Err() == nil {
		cells := make([]byte, g.side*g.side)
		for box := range g.box {
			for i, digit := range random.Perm(g.side) {
				cells[g.units[2*g.side+box*(g.box+1)][i]] = byte(digit + 1)
			}
		}
		_, solved, _ = g.search(ctx, grid(cells), 1, effort) // if it fails, another shuffle will not
	}
	return solved
}

// thin blanks opposite cells in pairs, wherever the solution is proved to stay unique.
func (g *geometry) thin(ctx context.Context, givens grid, random *rand.Rand) grid {
	for _, cell := range random.Perm((len(givens) + 1) / 2) {
		fewer := givens.with(cell, 0).with(len(givens)-1-cell, 0)
		if count, _, err := g.search(ctx, fewer, 2, effort); count == 1 && err == nil {
			givens = fewer
		}
	}
	return givens
}
