package stategraph_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/flow"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"example.com/wend/stategraph"
)

// sparse returns a graph that is mostly a chain, with a few starts and goals, so that it often has bottlenecks.
func sparse(t *testing.T, seed uint64) *stategraph.Digraph {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 2))
	n := 2 + random.IntN(30)
	next, sp := make([][]int, n), stategraph.Space[int]{Starts: []int{0, random.IntN(n) / 4}, Goals: []int{n - 1, n - 1 - random.IntN(n)/3}}
	for from := range n {
		sp.Others = append(sp.Others, from)
		for range 1 + random.IntN(3) {
			next[from] = append(next[from], min(max(from-2+random.IntN(6), 0), n-1))
		}
	}
	sp.Next = func(dst []int, from int) []int { return append(dst, next[from]...) }
	g, _, err := stategraph.Explore(t.Context(), sp, unlimited)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestStrongComponentsAgreeWithGonum(t *testing.T) {
	for seed := range uint64(500) {
		g := sparse(t, seed)
		part, sizes := g.StrongComponents()
		want := topo.TarjanSCC(g)
		if len(sizes) != len(want) {
			t.Fatalf("seed %d: %d components, want %d", seed, len(sizes), len(want))
		}
		for _, component := range want {
			for _, node := range component {
				if p := part[node.ID()]; p != part[component[0].ID()] || sizes[p] != len(component) {
					t.Fatalf("seed %d: node %v is in the wrong component", seed, node)
				}
			}
		}
		for arc := range g.Links() {
			if part[arc.To] > part[arc.From] {
				t.Fatalf("seed %d: %v leads to a higher component", seed, arc)
			}
		}
	}
}

func TestBottlenecksAreTheGoalsDominators(t *testing.T) {
	const source, sink = simple.Node(-1), simple.Node(-2)
	found := 0
	for seed := range uint64(1000) {
		g, peer := sparse(t, seed), simple.NewDirectedGraph()
		for node := range g.Len() {
			if node < g.Starts() {
				peer.SetEdge(simple.Edge{F: source, T: simple.Node(node)})
			}
			if g.IsGoal(node) {
				peer.SetEdge(simple.Edge{F: simple.Node(node), T: sink})
			}
			for arc := range g.Arcs(node) {
				if arc.To != node {
					peer.SetEdge(simple.Edge{F: simple.Node(node), T: simple.Node(arc.To)})
				}
			}
		}
		var want []int
		tree := flow.Dominators(source, peer)
		for node := tree.DominatorOf(sink.ID()); node != nil && node != source; node = tree.DominatorOf(node.ID()) {
			if id := int(node.ID()); id >= g.Starts() && !g.IsGoal(id) {
				want = slices.Insert(want, 0, id)
			}
		}
		if got := g.Bottlenecks(); !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
		found += len(want)
	}
	if found < 500 {
		t.Errorf("only %d bottlenecks were compared", found)
	}
}

func TestStructureOfALongRing(t *testing.T) {
	const n = 1_000_000
	g, _, err := stategraph.Explore(t.Context(), stategraph.Space[int]{
		Starts: []int{0}, Goals: []int{n - 1},
		Next: func(dst []int, from int) []int { return append(dst, (from+1)%n) },
	}, unlimited)
	if err != nil {
		t.Fatal(err)
	}
	if _, sizes := g.StrongComponents(); !slices.Equal(sizes, []int{n}) || len(g.Bottlenecks()) != n-2 {
		t.Errorf("%d components and %d bottlenecks", len(sizes), len(g.Bottlenecks()))
	}
}
