package stategraph_test

import (
	"math/rand/v2"
	"testing"

	"example.com/wend/stategraph"
)

// These graphs take several waves, whose fronts are narrow and wide.
func TestDiameterAgreesWithASearchFromEveryNode(t *testing.T) {
	const nodes = 600
	for seed := range uint64(12) {
		random, next := rand.New(rand.NewPCG(seed, 0)), make([][]int, nodes)
		sp := stategraph.Space[int]{Next: func(dst []int, at int) []int { return append(dst, next[at]...) }}
		for range nodes * (1 + seed/2%3) {
			from, to := random.IntN(nodes), random.IntN(nodes)
			next[from] = append(next[from], to)
			if seed%2 == 0 {
				next[to] = append(next[to], from)
			}
		}
		want := 0
		for node := range nodes {
			sp.Starts, sp.Others = []int{node}, append(sp.Others, node)
			layers, _ := stategraph.Census(t.Context(), stategraph.Space[int]{Starts: sp.Starts, Next: sp.Next, Kind: stategraph.Directed}, unlimited)
			want = max(want, len(layers)-1)
		}
		g, states, _ := stategraph.Explore(t.Context(), sp, unlimited)
		var done int64
		span, err := g.Diameter(t.Context(), stategraph.Limits{Progress: func(p stategraph.Progress) { done = p.States }})
		sp.Starts, sp.Goals = []int{states[span.From]}, []int{states[span.To]}
		if path, _ := stategraph.Solve(t.Context(), sp, unlimited); err != nil || span.Moves != want || len(path.Moves) != want {
			t.Errorf("seed %d: got %+v and %v, want %d moves", seed, span, err, want)
		}
		if done != 0 && done != nodes {
			t.Errorf("seed %d: progress ended at %d", seed, done)
		}
	}
}
