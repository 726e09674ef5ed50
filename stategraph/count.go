package stategraph

import (
	"context"
	"errors"
	"math/big"
)

// Count returns the number of shortest solutions without listing them. If there
// is none, it returns zero and no error. Solutions that mirror each other are
// counted apart, even in a [Space.Reduced] space.
//
// It counts on the graph of [ShortestPaths] or, if the space is Graded or that
// search would not fit in memory, layer by layer as a [Census] does.
//
// Where moves that cost nothing form cycles, it counts the solutions that repeat
// no state. That means trying every way through each group of states that such
// cycles join, and each step counts as a state against the limits.
func Count[S comparable](ctx context.Context, sp Space[S], limits Limits) (*big.Int, error) {
	sp.reduced = false
	if sp.Kind != Graded || sp.Cost != nil || !sp.HasGoal() {
		g, _, err := shortestMoves(ctx, sp, sp.firstTry(limits))
		if _, unsolvable := errors.AsType[*UnsolvableError](err); unsolvable {
			return new(big.Int), nil
		} else if err == nil {
			count, _, err := g.countRoutes(newMeter(ctx, &sp, limits))
			return count, err
		} else if !sp.canEconomise(err) {
			return nil, err
		}
	}
	sp = sp.quotient()
	count, err := countByLayers(ctx, &sp, limits)
	return count, sp.failure(err)
}

// countByLayers carries the number of routes to each state from one layer to the next.
func countByLayers[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*big.Int, error) {
	w, isGoal := newSetWalker(ctx, sp, limits, true), sp.goalTest()
	for layer, visited := 0, int64(0); w.width > 0; layer++ {
		visited += int64(w.width)
		if err := limits.Check(visited, 0); err != nil {
			return nil, err
		}
		limits.report(Progress{Layer: layer, States: visited})
		total := new(big.Int)
		for s, routes := range w.layer() {
			if isGoal(s) {
				total.Add(total, new(big.Int).SetUint64(routes))
			}
		}
		if total.Sign() > 0 {
			return total, nil
		}
		if err := w.advance(func(int, []S) {}); errors.Is(err, errOverflow) {
			return countBeyondWords(ctx, w, visited)
		} else if err != nil {
			return nil, err
		}
	}
	return new(big.Int), nil
}

// countBeyondWords takes over from a walker whose counts have outgrown 64 bits.
func countBeyondWords[S comparable](ctx context.Context, w *setWalker[S], visited int64) (*big.Int, error) {
	const bytesPerCount = 64
	sp := w.space
	m, isGoal, total := newMeter(ctx, sp, w.limits), sp.goalTest(), new(big.Int)
	previous, current := newIndex[S](nil), newIndex[S](nil)
	var routes []*big.Int
	for s, count := range w.layer() {
		current.add(s)
		routes = append(routes, new(big.Int).SetUint64(count))
	}
	var successors []S
	for known := w.known(); current.len() > 0 && total.Sign() == 0; {
		next, sums := newIndex[S](nil), []*big.Int(nil)
		for i, s := range current.states.all() {
			if isGoal(s) {
				total.Add(total, routes[i])
			}
			successors = sp.Next(successors[:0], s)
			for _, to := range successors {
				if known != nil && (known(to) || previous.find(to) >= 0 || current.find(to) >= 0) {
					continue
				}
				id, added := next.add(to)
				if added {
					sums = append(sums, new(big.Int))
				}
				sums[id].Add(sums[id], routes[i])
			}
			if err := m.tick(visited+int64(next.len()), 3*next.bytes()+bytesPerCount*int64(len(sums)+len(routes))); err != nil {
				return nil, err
			}
		}
		previous, current, routes, visited = current, next, sums, visited+int64(next.len())
	}
	return total, nil
}
