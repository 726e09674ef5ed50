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
//   - with an Estimate, iterative-deepening A*, unless the space proves small;
//   - otherwise breadth-first search, from both ends if moves can be undone.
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
	route, err := findRoute(ctx, &sp, limits)
	if err = sp.failure(err); err != nil {
		return Path[S]{}, err
	}
	path, ok := sp.lift(route)
	if !ok {
		return Path[S]{}, sp.failure(errBadRules)
	}
	return path, nil
}

// findRoute returns the states of a shortest solution, up to symmetry.
func findRoute[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	// A simple method gets a trial of so many states before a cleverer one takes over.
	simple, trial, clever := breadthFirst[S], int64(1<<17), deepening[S]
	switch {
	case sp.Cost != nil:
		return newBestFirst(ctx, sp, limits).solve()
	case sp.Kind == Graded && sp.Guide == nil:
		return depthFirst(ctx, sp, limits)
	case sp.Kind == Graded:
		simple, trial, clever = depthFirst[S], 1<<13, widening[S]
	case sp.Estimate == nil:
		return thrifty(ctx, sp, limits)
	}
	route, err := simple(ctx, sp, limits.Within(trial))
	if _, stopped := errors.AsType[*LimitError](err); stopped {
		return clever(ctx, sp, limits)
	}
	return route, err
}
