package stategraph

import (
	"context"
	"math"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
)

// Best returns the k cheapest solutions that repeat no state, cheapest first,
// or as many as there are. It runs Yen's algorithm on the explicit graph.
func Best[S comparable](ctx context.Context, sp Space[S], k int, limits Limits) ([]Path[S], error) {
	if !sp.HasGoal() {
		return nil, ErrNoGoal
	}
	weighed := sp
	if sp.Cost == nil && sp.Penalty != nil {
		// Too little to outweigh a move, so penalties only break ties.
		const perPoint = 1e-12
		weighed.Cost = func(m Move[S]) float64 { return 1 + perPoint*float64(sp.Penalty(m.To)) }
	}
	n, states, err := newNetwork(ctx, weighed, limits)
	if err != nil {
		return nil, err
	}
	var paths []Path[S]
	for _, nodes := range path.YenKShortestPaths(n, k, math.Inf(1), n.source(), n.sink()) {
		found, _ := sp.Follow(statesAlong(nodes, states))
		paths = append(paths, found)
	}
	if len(paths) == 0 && ctx.Err() == nil {
		return nil, &UnsolvableError{States: len(states)}
	}
	return paths, context.Cause(ctx)
}

func cheapestRoute[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	n, states, err := newNetwork(ctx, *sp, limits)
	if err != nil {
		return nil, err
	}
	nodes, _ := path.DijkstraFromTo(n.source(), n.sink(), n)
	if err := context.Cause(ctx); err != nil {
		return nil, err
	}
	if nodes == nil {
		return nil, &UnsolvableError{States: len(states)}
	}
	return statesAlong(nodes, states), nil
}

// cheapestPaths keeps the moves that waste nothing and lead on to a cheapest goal.
func cheapestPaths[S comparable](ctx context.Context, sp *Space[S], limits Limits) (*Graph, []S, error) {
	n, states, err := newNetwork(ctx, *sp, limits)
	if err != nil {
		return nil, nil, err
	}
	costs := path.DijkstraFrom(n.source(), n)
	if err := context.Cause(ctx); err != nil {
		return nil, nil, err
	}
	least := costs.WeightTo(n.sink().ID())
	if math.IsInf(least, 1) {
		return nil, nil, &UnsolvableError{States: len(states)}
	}
	costTo := func(node int) float64 { return costs.WeightTo(int64(node)) }
	slack := least * 1e-12 // sums in different orders round differently
	tight, nodes := n.filter(
		func(node int) bool { return costTo(node) <= least+slack },
		func(a Arc) bool {
			return a.From != a.To && !n.goal[a.From] && costTo(a.From)+a.Cost <= costTo(a.To)+slack
		})
	toGoal := tight.GoalDistances()
	g, kept := tight.Subgraph(func(node int) bool { return toGoal[node] != Unreachable })
	return g, pick(pick(states, nodes), kept), nil
}

// A network is a graph as gonum's route finders need it: with one source before
// all the starts and one sink after all the goals. They take no context, so it
// ends their search by running out of edges.
type network struct {
	*Graph
	cancelled func() bool
}

func newNetwork[S comparable](ctx context.Context, sp Space[S], limits Limits) (network, []S, error) {
	sp.reduced, sp.Others = false, nil
	g, states, err := Explore(ctx, sp, limits)
	return network{g, func() bool { return ctx.Err() != nil }}, states, err
}

func (n network) source() graph.Node { return simple.Node(n.Len()) }
func (n network) sink() graph.Node   { return simple.Node(n.Len() + 1) }

func (n network) Node(id int64) graph.Node { return simple.Node(id) }

func (n network) Nodes() graph.Nodes { return firstNodes(n.Len() + 2) }

func (n network) From(id int64) graph.Nodes {
	switch {
	case n.cancelled():
		return graph.Empty
	case id == n.source().ID():
		return firstNodes(n.starts)
	case n.has(id) && n.goal[id]:
		return nodesOf([]int32{int32(n.sink().ID())})
	}
	return n.Graph.From(id)
}

func (n network) Weight(xid, yid int64) (float64, bool) {
	if !n.has(xid) || !n.has(yid) {
		return 0, true
	}
	return n.Graph.Weight(xid, yid)
}

// statesAlong returns the states of a route from the source to the sink.
func statesAlong[S comparable](nodes []graph.Node, states []S) []S {
	route := make([]S, len(nodes)-2)
	for i := range route {
		route[i] = states[nodes[i+1].ID()]
	}
	return route
}
