package layout

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/graphviz"
	"example.com/wend/puzzles/hanoi"
	"example.com/wend/stategraph"
)

func hanoiEdges(t testing.TB, disks int) (nodes int, edges []Edge) {
	t.Helper()
	p, _ := hanoi.New(hanoi.Options{Disks: disks})
	g, err := p.Graph(t.Context(), stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	for arc := range g.Links() {
		edges = append(edges, Edge{int32(arc.From), int32(arc.To)})
	}
	return g.Len(), edges
}

// normalisedStress is the mean of ((drawn - true) / true)² over all pairs, at the best scale.
func normalisedStress(points []r2.Vec, edges []Edge) float64 {
	n := newNetwork(len(points), edges)
	var sum, squares, pairs float64
	for from := range int32(len(points)) {
		distance := slices.Repeat([]int32{-1}, len(points))
		n.search(from, distance, nil)
		for to := range from {
			ratio := r2.Norm(r2.Sub(points[from], points[to])) / float64(distance[to])
			sum, squares, pairs = sum+ratio, squares+ratio*ratio, pairs+1
		}
	}
	return 1 - sum*sum/squares/pairs
}

func sfdp(t *testing.T, nodes int, edges []Edge) []r2.Vec {
	t.Helper()
	text := []byte(`graph { overlap=true; node [shape=point]`)
	for _, e := range edges {
		text = fmt.Appendf(text, "\n%d -- %d", e.From, e.To)
	}
	output, err := graphviz.Run(t.Context(), graphviz.Job{DOT: append(text, '}'), Engine: "sfdp", Format: "plain"})
	points, placed := make([]r2.Vec, nodes), 0
	for line := range strings.Lines(string(output)) {
		var node int
		var at r2.Vec
		if _, err := fmt.Sscanf(line, "node %d %g %g", &node, &at.X, &at.Y); err == nil {
			points[node] = at
			placed++
		}
	}
	if err != nil || placed != nodes {
		t.Fatalf("sfdp placed %d of %d nodes: %v", placed, nodes, err)
	}
	return points
}

func TestStressKeepsDistancesBetterThanSfdp(t *testing.T) {
	nodes, edges := hanoiEdges(t, 7)
	rival := normalisedStress(sfdp(t, nodes, edges), edges)
	for seed := range uint64(3) {
		points, _ := Stress(t.Context(), nodes, edges, seed)
		again, _ := Stress(t.Context(), nodes, edges, seed)
		stress := normalisedStress(points, edges)
		t.Logf("stress %.4f, and sfdp's %.4f", stress, rival)
		if stress >= min(rival, 0.018) || !slices.Equal(points, again) {
			t.Errorf("seed %d: stress is %.4f against sfdp's %.4f, or varies between runs", seed, stress, rival)
		}
	}
}

func TestStressStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	nodes, edges := hanoiEdges(t, 4)
	if _, err := Stress(ctx, nodes, edges, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func overlapping(points, sizes []r2.Vec) bool {
	for i := range points {
		for j := range i {
			apart, need := r2.Sub(points[i], points[j]), r2.Scale(0.4999, r2.Add(sizes[i], sizes[j]))
			if !(math.Abs(apart.X) >= need.X || math.Abs(apart.Y) >= need.Y) {
				return true
			}
		}
	}
	return false
}

func TestNothingOverlapsInRandomGraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		nodes := 2 + random.IntN(80)
		var edges []Edge
		for range random.IntN(2 * nodes) {
			edges = append(edges, Edge{random.Int32N(int32(nodes)), random.Int32N(int32(nodes))})
		}
		sizes := make([]r2.Vec, nodes)
		for i := range sizes {
			sizes[i] = r2.Vec{X: 0.2 + random.Float64(), Y: 0.4}
		}
		points, _ := Stress(t.Context(), nodes, edges, 1)
		scaled := slices.Clone(points)
		Scale(scaled, Clearance(scaled, sizes))
		if Separate(t.Context(), points, sizes); overlapping(points, sizes) || overlapping(scaled, sizes) {
			t.Fatalf("boxes overlap in %v", edges)
		}
	}
}

func TestRowsUntangleTwoChains(t *testing.T) {
	rows := Rows(t.Context(), []int{0, 0, 1, 1}, []Edge{{0, 3}, {1, 2}})
	if rows[0][0]+rows[1][0] != 3 {
		t.Errorf("the edges cross in %v", rows)
	}
}

func BenchmarkStress(b *testing.B) {
	nodes, edges := hanoiEdges(b, 8)
	for b.Loop() {
		_, _ = Stress(b.Context(), nodes, edges, 1)
	}
}
