package stategraph

import (
	"cmp"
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
func ShortestPaths[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Digraph, []S, error) {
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
func shortestMoves[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Digraph, []S, error) {
	if !sp.HasGoal() {
		return nil, nil, ErrNoGoal
	}
	type result struct {
		graph  *Digraph
		states []S
	}
	r, err := warily(sp, limits, func(sp *Space[S], limits Limits) (r result, err error) {
		if sp.Cost != nil {
			r.graph, r.states, err = cheapestMoves(ctx, sp, limits)
		} else {
			r.graph, r.states, err = fewestMoves(ctx, *sp, limits)
		}
		return r, err
	})
	return r.graph, r.states, err
}

func fewestMoves[S comparable](ctx context.Context, sp Space[S], limits Limits) (*Digraph, []S, error) {
	c, err := findShortestDAG(ctx, &sp, limits)
	if err = sp.failure(err); err != nil {
		return nil, nil, err
	}
	sp.Kind = Directed
	sp.Starts = slices.DeleteFunc(slices.Clone(sp.Starts), func(s S) bool { return !c.holds(s, 0) })
	b := newBuilder(ctx, &sp, limits)
	b.admit = func(m Transition[S], _ bool) bool { return c.holds(m.To, b.depth+1) }
	return b.build(nil)
}

// A shortestDAG is a finished search from both ends that knows which states of its forward
// search lie on a shortest solution.
type shortestDAG[S comparable] struct {
	*twoWaySearch[S]
	useful []bool
}

func findShortestDAG[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*shortestDAG[S], error) {
	m, err := meetEverywhere(ctx, sp, limits)
	if err != nil {
		return nil, err
	}
	t := m.forward
	c := &shortestDAG[S]{twoWaySearch: m, useful: make([]bool, t.len())}
	after := int32(t.len())
	for depth, first := range slices.Backward(t.layers) {
		width := int(after - first)
		t.pool.share(width, t.pool.parts(width), func(_, begin, end int) {
			var next []S
			for id := first + int32(begin); id < first+int32(end) && !m.meter.cancelled(); id++ {
				if depth == t.depth() {
					c.useful[id] = m.touches(t, t.state(id))
					continue
				}
				next = t.step(next[:0], t.state(id))
				c.useful[id] = slices.ContainsFunc(next, func(to S) bool { return c.holds(to, depth+1) })
			}
		})
		after = first
	}
	return c, m.meter.poll()
}

// meetEverywhere returns a search from both ends that has found every junction. With an
// Estimate it solves the space first, so as to leave out states that are too far.
func meetEverywhere[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*twoWaySearch[S], error) {
	m := newTwoWaySearch(ctx, sp, limits)
	m.finish = true
	if sp.Estimate == nil {
		return m, m.run(toTheEnd)
	}
	path, err := solve(ctx, sp, limits)
	if err != nil {
		return nil, err
	}
	m.forward.admit = func(move Transition[S], known bool) bool {
		return known || m.forward.depth()+sp.Estimate(move.To) <= len(path.Moves)
	}
	if err := m.run(toTheEnd); err != nil || sp.Hints == nil {
		return m, err
	}
	return m, m.checkHints(path)
}

// checkHints holds a search from both ends against a solution that was found apart, and the estimate against the ways back from the goals.
func (m *twoWaySearch[S]) checkHints(solution Path[S]) (err error) {
	if m.backward == nil {
		return nil
	}
	if len(m.route()) > len(solution.States) { // which only a one-way move explains
		return cmp.Or(m.space.findOneWay(solution.States, m.meter), errBadRules)
	}
	for id := int32(0); int(id) < m.backward.len() && err == nil && !m.meter.cancelled(); id++ {
		err = m.space.checkEstimate(m.backward.state(id), float64(m.backward.depthOf(id)))
	}
	return err
}

// holds reports whether a shortest solution can pass through s at the given
// depth, provided that it can pass through a predecessor of s just before.
func (c *shortestDAG[S]) holds(s S, depth int) bool {
	beyond := depth - c.forward.depth()
	if beyond <= 0 {
		id := c.forward.find(s)
		return id >= 0 && c.forward.depthOf(id) == depth && c.useful[id] // other layers may be in the making
	}
	if c.backward == nil {
		return false
	}
	id := c.backward.find(s)
	return id >= 0 && c.backward.depthOf(id) == c.backward.depth()-beyond
}
