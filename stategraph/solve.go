package stategraph

import (
	"context"
	"errors"
)

// Solve returns a shortest solution, or an [*UnsolvableError]. It chooses its
// method by what the space offers:
//
//   - with a Cost, A* on the CostEstimate, or by uniform cost if there is none;
//   - if Graded, depth-first search that remembers failures;
//   - with an Estimate, A* while memory lasts and then iterative deepening,
//     unless the space proves small or the estimate weak;
//   - otherwise breadth-first search, from both ends if the space says how to undo moves.
//     If a Reversible space does not fit in memory, it is walked as by [Census].
func Solve[S comparable](ctx context.Context, sp Space[S], limits Limits) (Path[S], error) {
	if !sp.HasGoal() {
		return Path[S]{}, ErrNoGoal
	}
	if sp.Penalty != nil && sp.Cost == nil {
		for path, err := range Solutions(ctx, sp, limits) {
			return path, err
		}
	}
	return warily(sp, limits, func(sp *Space[S], limits Limits) (Path[S], error) { return solve(ctx, sp, limits) })
}

func solve[S comparable](ctx context.Context, sp *Space[S], limits Limits) (Path[S], error) {
	route, err := findRoute(ctx, sp, limits)
	if err = sp.failure(err); err != nil {
		return Path[S]{}, err
	}
	path, ok := sp.lift(route)
	if !ok {
		return Path[S]{}, sp.failure(errBadRules)
	}
	return path, sp.checkRoute(path)
}

// findRoute returns the states of a shortest solution, up to symmetry.
func findRoute[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	switch {
	case sp.Cost != nil:
		return newBestFirst(ctx, sp, limits).resume(toTheEnd)
	case sp.Kind == Graded && sp.Guide == nil:
		return depthFirst(ctx, sp, limits)
	case sp.Kind == Graded:
		const trial = 1 << 13
		route, err := depthFirst(ctx, sp, limits.Within(trial))
		if _, stopped := errors.AsType[*LimitError](err); stopped {
			return widening(ctx, sp, limits)
		}
		return route, err
	case sp.Estimate != nil:
		return guided(ctx, sp, limits)
	}
	return thrifty(ctx, sp, limits)
}
