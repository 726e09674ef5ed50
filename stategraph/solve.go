package stategraph

import (
	"context"
	"errors"
)

// Solve returns a shortest solution, or an [*UnsolvableError]. It chooses its
// method by what the space offers:
//
//   - with a Cost, Dijkstra's algorithm on the explicit graph;
//   - if Graded, depth-first search that remembers failures;
//   - with an Estimate, iterative-deepening A*, unless the space proves small;
//   - otherwise breadth-first search, from both ends if moves can be undone.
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

// trialStates is how far a simple method may go before a cleverer one takes over.
const trialStates = 1 << 17

// findRoute returns the states of a shortest solution, up to symmetry.
func findRoute[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	simple, clever := breadthFirst[S], deepening[S]
	switch {
	case sp.Cost != nil:
		return cheapestRoute(ctx, sp, limits)
	case sp.Kind == Graded && sp.Guide == nil:
		return depthFirst(ctx, sp, limits)
	case sp.Kind == Graded:
		simple, clever = depthFirst[S], widening[S]
	case sp.Estimate == nil:
		return breadthFirst(ctx, sp, limits)
	}
	route, err := simple(ctx, sp, limits.Within(trialStates))
	if _, stopped := errors.AsType[*LimitError](err); stopped {
		return clever(ctx, sp, limits)
	}
	return route, err
}
