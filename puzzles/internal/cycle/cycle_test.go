package cycle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/topo"

	"example.com/wend/puzzles/internal/cycle"
	"example.com/wend/stategraph"
)

func TestShortestAgreesWithListingEveryCycle(t *testing.T) {
	for seed := range uint64(1000) {
		random, kind, shortestCounted := rand.New(rand.NewPCG(seed, 0)), stategraph.Directed, 2
		if seed%2 == 0 {
			kind, shortestCounted = stategraph.Reversible, 3
		}
		n, peer := 2+random.IntN(14), simple.NewDirectedGraph()
		next, all := make([][]int, n), random.Perm(n)
		join := func(from, to int) {
			next[from] = append(next[from], to)
			if from != to {
				peer.SetEdge(simple.Edge{F: simple.Node(from), T: simple.Node(to)})
			}
		}
		for range n + random.IntN(3) {
			from, to := random.IntN(n), random.IntN(n)
			join(from, to)
			if kind == stategraph.Reversible {
				join(to, from)
			}
		}
		want := 0
		for _, nodes := range topo.DirectedCyclesIn(peer) {
			if length := len(nodes) - 1; length >= shortestCounted && (want == 0 || length < want) {
				want = length
			}
		}
		sp := stategraph.Space[int]{Starts: all, Kind: kind, Next: func(dst []int, from int) []int { return append(dst, next[from]...) }}
		g, _, err := stategraph.Explore(t.Context(), sp, stategraph.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		part, _ := g.StrongComponents()
		got, proved := cycle.Shortest(g, part, 1<<20)
		hasty, _ := cycle.Shortest(g, part, 0)
		if len(got) != want || !proved || len(hasty) < want || want == 0 && hasty != nil {
			t.Fatalf("seed %d: got %v and in haste %v, want %d moves", seed, got, hasty, want)
		}
		for _, arcs := range [][]stategraph.Arc{got, hasty} {
			for i, arc := range arcs {
				if arc.To != arcs[(i+1)%len(arcs)].From || !slices.Contains(slices.Collect(g.Arcs(arc.From)), arc) {
					t.Fatalf("seed %d: %v is no cycle", seed, arcs)
				}
			}
		}
	}
}
