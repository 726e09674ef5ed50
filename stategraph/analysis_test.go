package stategraph_test

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/topo"

	"example.com/wend/stategraph"
)

func moves(weight float64) int {
	if math.IsInf(weight, 1) {
		return stategraph.Unreachable
	}
	return int(weight)
}

func TestAnalysisAgreesWithGonum(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		for node := range s.next {
			s.space.Others = append(s.space.Others, node)
		}
		g, states, err := stategraph.Explore(t.Context(), s.space, unlimited)
		if err != nil {
			t.Fatal(err)
		}
		all := path.DijkstraAllPaths(struct{ graph.Directed }{s.peer}) // without its weights
		depths, toGoal, diameter := g.Depths(), g.GoalDistances(), 0
		for node, state := range states {
			if depths[node] != moves(all.Weight(0, int64(state))) || toGoal[node] != moves(all.Weight(int64(state), int64(s.goal))) {
				t.Errorf("state %d is %d from the start and %d from the goal", state, depths[node], toGoal[node])
			}
			if slices.Contains(g.DeadEnds(), node) != (len(s.next[state]) == 0 && state != s.goal) {
				t.Errorf("dead ends %v are wrong about node %d", g.DeadEnds(), node)
			}
			for other := range states {
				diameter = max(diameter, moves(all.Weight(int64(state), int64(other))))
			}
		}
		span, err := g.Diameter(t.Context(), unlimited)
		if err != nil || span.Moves != diameter || moves(all.Weight(int64(states[span.From]), int64(states[span.To]))) != diameter {
			t.Errorf("Diameter = %v, %v; want %d", span, err, diameter)
		}
		want := len(topo.ConnectedComponents(graph.Undirect{G: s.peer}))
		if _, sizes := g.Components(); len(sizes) != want || len(topo.ConnectedComponents(g.Undirected())) != want {
			t.Errorf("components = %v, want %d", sizes, want)
		}
	})
}

func TestExploreDetectsReversibleMoves(t *testing.T) {
	for _, test := range []struct {
		space      stategraph.Space[[2]int]
		reversible bool
	}{{grid(3), true}, {downhill(3), false}} {
		test.space.Kind = stategraph.Unknown
		g, _, err := stategraph.Explore(t.Context(), test.space, unlimited)
		if err != nil || g.Reversible() != test.reversible || g.LinkCount() != 12 || !slices.Equal(g.Layers(), []int{1, 2, 3, 2, 1}) {
			t.Errorf("reversible = %v, edges = %d, layers = %v, %v", g.Reversible(), g.LinkCount(), g.Layers(), err)
		}
	}
}

func TestPartsOfAGraph(t *testing.T) {
	reduced, _, _ := stategraph.Explore(t.Context(), grid(4).Reduced(), unlimited)
	near, _, _ := stategraph.Around(t.Context(), grid(4), 2, unlimited)
	whole, states, _ := stategraph.Explore(t.Context(), grid(4), unlimited)
	edge, _ := whole.Subgraph(func(node int) bool { return states[node][0] == 0 })
	for name, test := range map[string]struct {
		g            *stategraph.Digraph
		nodes, edges int
	}{"reduced": {reduced, 10, 12}, "near": {near, 6, 6}, "subgraph": {edge, 4, 3}} {
		if test.g.Len() != test.nodes || test.g.LinkCount() != test.edges {
			t.Errorf("%s has %d nodes and %d edges", name, test.g.Len(), test.g.LinkCount())
		}
	}
}
