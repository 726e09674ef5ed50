package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/rand/v2"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// Problems yields puzzles of a given side that have one solution, and whose givens look the same upside down.
// It repeats none, and ends only if it keeps finding the same ones. The limit on states holds for
// all the searches that set one puzzle. An error comes last.
func Problems(ctx context.Context, side int, seed uint64, limits stategraph.Limits) iter.Seq2[puzzles.Problem, error] {
	const mostRepeats = 2000
	return func(yield func(puzzles.Problem, error) bool) {
		p, err := blank(side)
		if err != nil {
			yield(puzzles.Problem{}, err)
			return
		}
		random, seen := rand.New(rand.NewPCG(seed, 0)), map[grid]bool{}
		for repeats := 0; repeats < mostRepeats; repeats++ {
			s := setting{geometry: p.geometry, random: random, limits: limits}
			solved := s.randomSolution(ctx)
			givens := s.thin(ctx, solved)
			if s.err != nil {
				yield(puzzles.Problem{}, s.err)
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

// A setting is the making of one puzzle.
type setting struct {
	*geometry
	random  *rand.Rand
	limits  stategraph.Limits
	visited int64
	err     error
}

// try searches with so little effort that a grid of 16 is set in a moment. It finds nothing if that runs out.
func (s *setting) try(ctx context.Context, from grid, limit int) finding {
	const effort = 1536
	found, err := s.search(ctx, from, limit, stategraph.Limits{States: effort})
	s.visited += found.visited
	s.err = cmp.Or(context.Cause(ctx), s.limits.Check(s.visited, 0))
	if err != nil {
		return finding{}
	}
	return found
}

// randomSolution shuffles the boxes on the diagonal, which cannot clash, and solves the rest.
func (s *setting) randomSolution(ctx context.Context) (solved grid) {
	for solved == "" && s.err == nil {
		cells := make([]byte, s.side*s.side)
		for box := range s.box {
			for i, digit := range s.random.Perm(s.side) {
				cells[s.units[2*s.side+box*(s.box+1)][i]] = byte(digit + 1)
			}
		}
		solved = s.try(ctx, grid(cells), 1).first // if it fails, another shuffle will not
	}
	return solved
}

// thin blanks opposite cells in pairs, wherever the solution is proved to stay unique.
func (s *setting) thin(ctx context.Context, givens grid) grid {
	for _, cell := range s.random.Perm((len(givens) + 1) / 2) {
		fewer := givens.with(cell, 0).with(len(givens)-1-cell, 0)
		if s.err == nil && s.try(ctx, fewer, 2).count == 1 {
			givens = fewer
		}
	}
	return givens
}
