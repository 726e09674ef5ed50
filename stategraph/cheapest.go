package stategraph

import (
	"cmp"
	"context"
	"slices"
)

// Best returns the k cheapest solutions that repeat no state, or as many as
// there are: cheapest first, and then in order of Penalty. Two moves between the
// same states make different solutions. It runs Yen's algorithm on the explicit graph.
func Best[S comparable](ctx context.Context, sp Space[S], k int, limits Limits) ([]Path[S], error) {
	if !sp.HasGoal() {
		return nil, ErrNoGoal
	}
	sp.reduced, sp.Others = false, nil
	g, states, err := Explore(ctx, sp, limits)
	if err != nil {
		return nil, err
	}
	var paths []Path[S]
	var bytes int64
	var full error
	err = rankRoutes(g, states, &sp, newMeter(ctx, &sp, limits), func(path Path[S]) bool {
		paths = append(paths, path)
		bytes += sizeOf[Path[S]]() + int64(len(path.States))*(sizeOf[S]()+sizeOf[int]())
		full = limits.Check(0, bytes)
		return (len(paths) < k || k < 0) && full == nil
	})
	if err = sp.failure(cmp.Or(err, full)); err == nil && paths == nil {
		err = &UnsolvableError{States: len(states)}
	}
	return paths, err
}

// cheapestMoves keeps the moves that waste nothing and lead on to a cheapest goal.
func cheapestMoves[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*Graph, []S, error) {
	sp.reduced, sp.Others = false, nil
	g, states, err := Explore(ctx, *sp, limits)
	if err != nil {
		return nil, nil, err
	}
	toGoal, err := g.pricesToGoal(noPenalty, newMeter(ctx, sp, limits))
	if err != nil {
		return nil, nil, err
	}
	least := slices.MinFunc(append([]price{noWay}, toGoal[:g.starts]...), price.compare)
	if !least.isFinite() {
		return nil, nil, &UnsolvableError{States: len(states)}
	}
	tight, nodes := g.reach(
		func(start int) bool { return toGoal[start].compare(least) <= 0 },
		func(_ int32, a Arc) bool {
			via := toGoal[a.To].cost.plus(sumOf(a.Cost))
			return a.From != a.To && !g.goal[a.From] && via.compare(toGoal[a.From].cost) <= 0
		})
	return tight, pick(states, nodes), nil
}
