package puzzles

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// errRuledOut stands for a proof, other than by a generic search, that there is no solution.
var errRuledOut error = &stategraph.UnsolvableError{}

// obstacle returns the error of rules that have failed, or that rule out every start.
func (t typed[S]) obstacle() error {
	isOpen := func(s S) bool { return t.Obstacle(s) == "" }
	if err := t.err(); err != nil || t.Obstacle == nil || len(t.space.Starts) == 0 || slices.ContainsFunc(t.space.Starts, isOpen) {
		return err
	}
	return errRuledOut
}

// shortest finds a solution by the puzzle's own method, if it has one.
func (t typed[S]) shortest(ctx context.Context, limits stategraph.Limits) (none stategraph.Path[S], err error) {
	if err := t.obstacle(); err != nil {
		return none, err
	}
	if t.Solve == nil {
		return stategraph.Solve(ctx, t.space, limits)
	}
	for _, start := range t.space.Starts {
		if path, err := t.Solve(ctx, start, limits); err != nil || path.States != nil {
			return path, err
		}
	}
	return none, errRuledOut
}

func (t typed[S]) solve(ctx context.Context, limits stategraph.Limits) (*Solution, error) {
	path, err := t.shortest(ctx, limits)
	if err != nil {
		return nil, t.translate(err, limits)
	}
	return t.solution(path), nil
}

func (t typed[S]) solutions(ctx context.Context, limits stategraph.Limits) iter.Seq2[*Solution, error] {
	return func(yield func(*Solution, error) bool) {
		if err := t.obstacle(); err != nil {
			yield(nil, t.translate(err, limits))
			return
		}
		paths, failure := stategraph.Solutions(ctx, t.space, limits), errRuledOut
		if t.Solutions != nil && len(t.space.Starts) == 1 {
			paths = t.Solutions(ctx, t.space.Starts[0], limits)
		}
		for path, err := range paths {
			if failure = err; err != nil {
				break
			}
			if !yield(t.solution(path), nil) {
				return
			}
		}
		if failure != nil {
			yield(nil, t.translate(failure, limits))
		}
	}
}

func (t typed[S]) best(ctx context.Context, k int, limits stategraph.Limits) ([]*Solution, error) {
	if err := t.obstacle(); err != nil {
		return nil, t.translate(err, limits)
	}
	paths, err := stategraph.Best(ctx, t.space, k, limits)
	solutions := make([]*Solution, len(paths))
	for i, path := range paths {
		solutions[i] = t.solution(path)
	}
	return solutions, t.translate(err, limits)
}

func (t typed[S]) count(ctx context.Context, limits stategraph.Limits) (Tally, error) {
	switch err := t.obstacle(); {
	case errors.Is(err, errRuledOut):
		return Tally{Count: new(big.Int)}, nil
	case err != nil:
		return Tally{}, err
	case t.game != nil:
		return tallyPlays(ctx, t.game, t.space.Starts, limits)
	case t.Count != nil && len(t.space.Starts) == 1:
		return t.Count(ctx, t.space.Starts[0], limits)
	}
	count, err := stategraph.Count(ctx, t.space, limits)
	return Tally{Count: count}, err
}

// translate puts a proof that there is no solution in the puzzle's words, and leaves any other error as it is.
func (t typed[S]) translate(err error, limits stategraph.Limits) error {
	proof, ok := errors.AsType[*stategraph.UnsolvableError](err)
	if !ok {
		return err
	}
	u := &UnsolvableError{Reason: note.Note{Text: t.reason(proof)}}
	if t.Explain != nil && len(t.space.Starts) > 0 {
		u.explain = func(ctx context.Context, u *UnsolvableError) { t.Explain(ctx, t.space.Starts[0], limits, u) }
	}
	return u
}

func (t typed[S]) reason(proof *stategraph.UnsolvableError) string {
	searched := english.Count(proof.States, t.Noun)
	if t.space.Canonical != nil && t.space.Cost == nil {
		searched += " up to symmetry"
	}
	switch {
	case errors.Is(proof, errRuledOut) && errors.Is(t.obstacle(), errRuledOut):
		return t.Obstacle(t.space.Starts[0])
	case errors.Is(proof, errRuledOut):
		return "every choice leads to a dead end"
	case proof.Backward && proof.States == len(t.space.Goals):
		return "no move leads to the goal"
	case proof.Backward:
		return fmt.Sprintf("the goal can be reached from only %s, and the start is not among them", searched)
	case proof.States == 1:
		return "no move leads on from the start"
	}
	return fmt.Sprintf("the start leads to only %s, and no goal is among them", searched)
}
