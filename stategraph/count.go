package stategraph

import (
	"context"
	"errors"
	"math/big"
)

// Count returns the number of shortest solutions without listing them. If there
// is none, it returns zero and no error. Solutions that mirror each other are
// counted apart, even in a [Space.Reduced] space.
func Count[S comparable](ctx context.Context, sp Space[S], limits Limits) (*big.Int, error) {
	sp.reduced = false
	if sp.Kind == Graded && sp.Cost == nil && sp.HasGoal() {
		count, err := countGraded(ctx, &sp, limits)
		return count, sp.failure(err)
	}
	g, _, err := ShortestPaths(ctx, sp, limits)
	if _, unsolvable := errors.AsType[*UnsolvableError](err); unsolvable {
		return new(big.Int), nil
	} else if err != nil {
		return nil, err
	}
	return g.countPaths()
}

// countGraded carries the number of routes to each state from one layer to the
// next, and keeps no other.
func countGraded[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*big.Int, error) {
	m, isGoal, total := newMeter(ctx, sp, limits), sp.goalTest(), new(big.Int)
	var states, next []S
	var routes []*big.Int
	for _, s := range sp.Starts {
		states, routes = append(states, s), append(routes, big.NewInt(1))
	}
	for visited := 0; len(states) > 0; {
		layer := newIndex[S](nil)
		var sums []*big.Int
		visited += len(states)
		for i, s := range states {
			if isGoal(s) {
				total.Add(total, routes[i])
				continue
			}
			next = sp.Next(next[:0], s)
			for _, to := range next {
				id, added := layer.add(sp.key(to))
				if added {
					sums = append(sums, new(big.Int))
				}
				sums[id].Add(sums[id], routes[i])
			}
			if err := m.tick(int64(visited+layer.len()), layer.bytes()+64*int64(len(sums)+len(routes))); err != nil {
				return nil, err
			}
		}
		states, routes = layer.states, sums
	}
	return total, nil
}
