package sudoku

import (
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Set puzzle has exactly one solution.
type Set struct{ Grid, Solution string }

// Generate sets puzzles of a given side, whose givens look the same upside down.
// It repeats none, and returns fewer than were asked for only if it keeps
// finding the same ones.
func Generate(ctx context.Context, side, number int, seed uint64) (sets []Set, err error) {
	if _, err := blank(side); err != nil || number < 1 {
		return nil, err
	}
	for p, err := range Problems(ctx, side, seed) {
		if err != nil {
			return sets, err
		}
		sets = append(sets, Set{p.Solution.Start.Label(), p.Solution.End().Label()})
		if len(sets) == number {
			break
		}
	}
	return sets, nil
}

// Problems yields the puzzles of [Generate] one by one. An error comes last.
func Problems(ctx context.Context, side int, seed uint64) iter.Seq2[puzzles.Problem, error] {
	const mostRepeats = 2000
	return func(yield func(puzzles.Problem, error) bool) {
		p, err := blank(side)
		if err != nil {
			yield(puzzles.Problem{}, err)
			return
		}
		random, seen := rand.New(rand.NewPCG(seed, 0)), map[grid]bool{}
		for repeats := 0; repeats < mostRepeats; repeats++ {
			solved := p.randomSolution(ctx, random)
			givens := p.thin(ctx, solved, random)
			if ctx.Err() != nil {
				yield(puzzles.Problem{}, context.Cause(ctx))
				return
			}
			if seen[givens] {
				continue
			}
			seen[givens], repeats = true, 0
			if problem, err := p.problem(ctx, givens, solved); !yield(problem, err) || err != nil {
				return
			}
		}
	}
}

// blank returns a puzzle that has no givens yet.
func blank(side int) (puzzle, error) {
	p := puzzle{geometry: geometries[side*side], alphabet: usual}
	if p.geometry == nil || side != p.side {
		return p, fmt.Errorf("the side must be 4, 9 or 16, not %d", side)
	}
	return p, nil
}

func (p puzzle) problem(ctx context.Context, givens, solved grid) (puzzles.Problem, error) {
	p.givens = givens
	set := puzzles.New(p.rules())
	solution, err := set.Solve(ctx, stategraph.Limits{})
	return puzzles.Problem{About: set.Describe(), Solution: solution, Solutions: 1, Handout: p.handout(solved)}, err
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
