package stategraph

import (
	"context"
	"iter"
)

// Solutions yields every shortest solution that repeats no state, in order of
// Penalty. Two moves between the same states make different solutions. If it
// fails, or there is no solution, the last thing it yields is the error.
func Solutions[S comparable](ctx context.Context, sp Space[S], limits Limits) iter.Seq2[Path[S], error] {
	sp.reduced = false
	return func(yield func(Path[S], error) bool) {
		list := listRanked[S]
		if sp.Kind == Graded && sp.Penalty == nil && sp.Cost == nil && sp.HasGoal() {
			list = listDepthFirst[S]
		}
		err := list(ctx, sp, limits, func(path Path[S]) bool { return yield(path, nil) })
		if err != nil {
			yield(Path[S]{}, sp.failure(err))
		}
	}
}

func listDepthFirst[S comparable](ctx context.Context, sp Space[S], limits Limits, yield func(Path[S]) bool) error {
	d := newDescent(ctx, &sp, limits)
	for first := true; ; first = false {
		found, err := d.advance()
		if err == nil && !found && first {
			err = &UnsolvableError{States: d.lost.len()}
		}
		if err = sp.failure(err); err != nil || !found {
			return err
		}
		if !yield(d.path()) {
			return nil
		}
	}
}

func listRanked[S comparable](ctx context.Context, sp Space[S], limits Limits, yield func(Path[S]) bool) error {
	g, states, err := shortestMoves(ctx, sp, limits)
	if err != nil {
		return err
	}
	return rankRoutes(g, states, &sp, newMeter(ctx, &sp, limits), yield)
}
