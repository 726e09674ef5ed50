package stategraph

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
)

// Best returns the k cheapest solutions that repeat no state, or as many as
// there are: cheapest first, and then in order of Penalty. Two moves between the
// same states make different solutions.
//
// It runs Yen's algorithm on the states that A* takes, and takes more until no
// solution through any other could be among the k. So the space may be endless,
// if it has k solutions.
func Best[S comparable](ctx context.Context, sp Space[S], k int, limits Limits) ([]Path[S], error) {
	if !sp.HasGoal() {
		return nil, ErrNoGoal
	}
	search := func(sp *Space[S], limits Limits) ([]Path[S], error) { return best(ctx, sp, k, limits) }
	tooLarge := sp.checkFits(limits)
	if tooLarge == nil || sp.Estimate != nil || sp.CostEstimate != nil || limits.States > 0 {
		return warily(sp, limits, search)
	}
	// With nothing to guide it through a space that cannot fit, it looks only for goals that are near.
	const trial = 1 << 19
	paths, err := search(&sp, limits.Within(trial))
	if errors.Is(err, ErrLimit) {
		return nil, sp.failure(tooLarge)
	}
	return paths, err
}

func best[S comparable](ctx context.Context, sp *Space[S], k int, limits Limits) ([]Path[S], error) {
	search, err := coverCheapest(ctx, sp, limits)
	for err == nil {
		var paths []Path[S]
		if paths, err = bestTaken(ctx, search, k, limits); err != nil {
			break
		}
		dearest := math.Inf(1)
		if 0 <= k && k <= len(paths) {
			dearest = paths[len(paths)-1].Cost
		}
		if search.covers(dearest) {
			return paths, nil
		}
		twice := 2 * search.len()
		err = search.run(func() bool { return search.len() < twice && !search.covers(dearest) })
	}
	return nil, err
}

// bestTaken returns the k best solutions among the states that a search has taken.
func bestTaken[S comparable](ctx context.Context, search *bestFirst[S], k int, limits Limits) (paths []Path[S], err error) {
	g, states, err := search.graph(ctx, limits)
	if err != nil {
		return nil, err
	}
	var bytes int64
	var full error
	err = rankRoutes(g, states, search.space, search.meter, func(path Path[S]) bool {
		paths = append(paths, path)
		bytes += sizeOf[Path[S]]() + int64(len(path.States))*(sizeOf[S]()+sizeOf[int]())
		full = limits.Check(0, bytes)
		return (len(paths) < k || k < 0) && full == nil
	})
	if err == nil && paths == nil {
		err = errBadRules
	}
	return paths, search.space.failure(cmp.Or(err, full))
}

// coverCheapest returns a search that has taken every state of every cheapest solution.
func coverCheapest[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*bestFirst[S], error) {
	search := newBestFirst(ctx, sp, limits)
	if _, err := search.resume(toTheEnd); err != nil {
		return nil, err
	}
	least := search.ways.at(search.goal).cost.value
	return search, search.run(func() bool { return !search.covers(least) })
}

// cheapestMoves keeps the moves that waste nothing and lead on to a cheapest goal.
func cheapestMoves[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*Digraph, []S, error) {
	search, err := coverCheapest(ctx, sp, limits)
	if err != nil {
		return nil, nil, err
	}
	g, states, err := search.graph(ctx, limits)
	if err != nil {
		return nil, nil, err
	}
	toGoal, err := g.pricesToGoal(noPenalty, search.meter)
	if err != nil {
		return nil, nil, err
	}
	least := slices.MinFunc(toGoal[:g.starts], price.compare)
	tight, nodes := g.reach(
		func(start int) bool { return toGoal[start].compare(least) <= 0 },
		func(_ int32, a Arc) bool {
			via := toGoal[a.To].cost.plus(sumOf(a.Cost))
			return a.From != a.To && !g.goal[a.From] && via.compare(toGoal[a.From].cost) <= 0
		})
	return tight, pick(states, nodes), nil
}
