package catalog

import (
	"context"
	"errors"
	"iter"

	"example.com/wend/stategraph"
)

// A Problem is a newly set puzzle.
type Problem struct {
	Spec Spec
	// Solution is the intended answer, as the Steps of an [Attempt]: a ladder's
	// words, or a Sudoku's filled grid.
	Solution []string
	// Unique says that no other solution is as short.
	Unique bool
}

// ErrNoMore matches the error that ends a [Generate] that has found too few. That error says why.
var ErrNoMore = errors.New("no more puzzles")

// A setter sets up to a number of puzzles. It may return some along with an error.
type setter func(ctx context.Context, number int, seed uint64, limits stategraph.Limits) ([]Problem, error)

// Generate yields a number of new puzzles of the kind that a Spec describes, which
// the seed chooses. Its purpose is taken to be [Generating]. An error comes last.
func Generate(ctx context.Context, s Spec, env Env, number int, seed uint64, limits stategraph.Limits) iter.Seq2[Problem, error] {
	s.Purpose = Generating
	return func(yield func(Problem, error) bool) {
		problems, err := generate(ctx, s, env, number, seed, limits)
		for _, p := range problems {
			if !yield(p, nil) {
				return
			}
		}
		if err != nil {
			yield(Problem{}, err)
		}
	}
}

func generate(ctx context.Context, s Spec, env Env, number int, seed uint64, limits stategraph.Limits) ([]Problem, error) {
	r, err := newRequest(s, env)
	if err != nil {
		return nil, err
	}
	if err := r.wantArgs(0, 0); err != nil {
		return nil, err
	}
	set, err := r.generate(r)
	if err != nil {
		return nil, err
	}
	problems, err := set(ctx, number, seed, limits)
	if err == nil && len(problems) < number {
		err = &kindError{ErrNoMore, r.shortage}
	}
	return problems, err
}
