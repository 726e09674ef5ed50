package stategraph

import (
	"context"
	"errors"
	"slices"
)

// ShortestPaths builds the directed graph of all shortest solutions: the states
// and moves that lie on at least one. It returns the graph and the state of
// each node, or an [*UnsolvableError].
//
// A solution repeats no state. But if moves that cost nothing form cycles with
// millions of ways through them, the graph keeps all of those moves.
func ShortestPaths[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Graph, []S, error) {
	g, states, err := shortestMoves(ctx, sp, limits)
	if err != nil || sp.Cost == nil {
		return g, states, err
	}
	const mostSteps = 1 << 22
	_, used, err := g.countRoutes(newMeter(ctx, &sp, Limits{States: mostSteps}))
	if errors.Is(err, ErrLimit) {
		return g, states, nil
	} else if err != nil {
		return nil, nil, err
	}
	g, nodes := g.reach(func(int) bool { return true }, func(i int32, _ Arc) bool { return used[i] })
	return g, pick(states, nodes), nil
}

// shortestMoves builds the graph of the moves that waste nothing on the way from
// a start to a goal. It has cycles only where moves are free.
func shortestMoves[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Graph, []S, error) {
	switch {
	case !sp.HasGoal():
		return nil, nil, ErrNoGoal
	case sp.Cost != nil:
		return cheapestMoves(ctx, &sp, limits)
	}
	c, err := findCorridor(ctx, &sp, limits)
	if err = sp.failure(err); err != nil {
		return nil, nil, err
	}
	sp.Kind = Directed
	sp.Starts = slices.DeleteFunc(slices.Clone(sp.Starts), func(s S) bool { return !c.holds(s, 0) })
	b := newBuilder(ctx, &sp, limits)
	b.allow = func(depth int, m Move[S]) bool { return c.holds(m.To, depth+1) }
	return b.build(nil)
}

// A corridor is a finished meeting that knows which states of its forward
// search lie on a shortest solution.
type corridor[S comparable] struct {
	*meeting[S]
	useful []bool
}

func findCorridor[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*corridor[S], error) {
	c := &corridor[S]{meeting: newMeeting(ctx, sp, limits)}
	if sp.Estimate != nil {
		route, err := findRoute(ctx, sp, limits)
		if err != nil {
			return nil, err
		}
		c.backward = nil
		c.prune = func(s S, depth int) bool { return depth+sp.Estimate(s) >= len(route) }
	}
	if _, err := c.run(true); err != nil {
		return nil, err
	}
	t := c.forward
	c.useful = make([]bool, t.len())
	for id, s := range slices.Backward(t.states) {
		depth := t.depthOf(int32(id))
		if depth == t.depth() {
			c.useful[id] = c.touches(t, s)
			continue
		}
		c.next = t.step(c.next[:0], s)
		c.useful[id] = slices.ContainsFunc(c.next, func(to S) bool { return c.holds(to, depth+1) })
		if err := c.hold(); err != nil {
			return nil, err
		}
	}
	return c, nil
}

// holds reports whether a shortest solution can pass through s at the given
// depth, provided that it can pass through a predecessor of s just before.
func (c *corridor[S]) holds(s S, depth int) bool {
	beyond := depth - c.forward.depth()
	if beyond <= 0 {
		id := c.forward.find(s)
		return id >= 0 && c.useful[id] && c.forward.depthOf(id) == depth
	}
	if c.backward == nil {
		return false
	}
	id := c.backward.find(s)
	return id >= 0 && c.backward.depthOf(id) == c.backward.depth()-beyond
}
