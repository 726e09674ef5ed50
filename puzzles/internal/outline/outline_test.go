package outline_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/puzzles/internal/outline"
	"example.com/wend/stategraph"
)

// graphOf returns the graph of the edges, on nodes numbered from 0 that keep their numbers.
func graphOf(t *testing.T, nodes int, edges [][2]int, twoWay bool) *stategraph.Digraph {
	t.Helper()
	next, sp := make([][]int, nodes), stategraph.Space[int]{}
	for node := range nodes {
		sp.Starts = append(sp.Starts, node)
	}
	for _, e := range edges {
		next[e[0]] = append(next[e[0]], e[1])
		if twoWay {
			next[e[1]] = append(next[e[1]], e[0])
		}
	}
	sp.Next = func(dst []int, from int) []int { return append(dst, next[from]...) }
	g, _, err := stategraph.Explore(t.Context(), sp, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTwoRoomsOffACorridorAreTwoBranches(t *testing.T) {
	const side = 30
	edges := [][2]int{{0, 1}, {0, 1 + side*side}}
	for cell := range 2 * side * side {
		if cell%side < side-1 {
			edges = append(edges, [2]int{1 + cell, 2 + cell})
		}
		if cell/side%side < side-1 {
			edges = append(edges, [2]int{1 + cell, 1 + cell + side})
		}
	}
	g := graphOf(t, 1+2*side*side, edges, true)
	o := outline.Of(g, outline.OriginOf(g).Depths)
	if want := 1 + 2*(2*side-1); len(o.Level) != want {
		t.Errorf("got %d parts, want one for the corridor and for each diagonal of a room: %d", len(o.Level), want)
	}
	for cell := 1; cell <= side*side; cell++ {
		if o.Part[cell] == o.Part[cell+side*side] {
			t.Fatalf("cell %d of both rooms is in one part", cell)
		}
	}
}

func TestAnyOutlineIsLevelJoinedAndSimple(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		nodes, reach := 2+random.IntN(3000), 1+random.IntN(200)
		var edges [][2]int
		for node := 1; node < nodes; node++ {
			for range 1 + random.IntN(4)/3 {
				edges = append(edges, [2]int{max(node-1-random.IntN(reach), 0), node})
			}
		}
		g := graphOf(t, nodes, edges, seed%2 == 0)
		depths := outline.OriginOf(g).Depths
		o := outline.Of(g, depths)
		links, parents, children := map[[2]int32]bool{}, map[int32]bool{}, map[int32]bool{}
		for node, part := range o.Part {
			if o.Level[part] != depths[node]/o.Span {
				t.Fatalf("seed %d: node %d at depth %d is on level %d", seed, node, depths[node], o.Level[part])
			}
		}
		for arc := range g.Links() {
			near, far := min(o.Part[arc.From], o.Part[arc.To]), max(o.Part[arc.From], o.Part[arc.To])
			if o.Level[far] == o.Level[near]+1 {
				links[[2]int32{near, far}], parents[near], children[far] = true, true, true
			} else if near != far && o.Level[far] == o.Level[near] {
				t.Fatalf("seed %d: %v joins two parts of one level", seed, arc)
			}
		}
		loops, ends := len(links)-len(children), len(o.Level)-len(parents)
		if len(children) != len(o.Level)-1 || loops > 8 || ends > 24 || !slices.IsSorted(o.Level) {
			t.Fatalf("seed %d: of %d parts, %d have parents; %d loops and %d ends", seed, len(o.Level), len(children), loops, ends)
		}
	}
}

func TestAGraphWithoutAStartGetsAnOrigin(t *testing.T) {
	for _, c := range []struct {
		edges      [][2]int
		depths     []int
		undirected bool
	}{
		{[][2]int{{1, 2}, {2, 3}}, []int{-1, 0, 1, 2}, false},
		{[][2]int{{1, 0}, {2, 0}, {0, 3}}, []int{1, 0, 0, 2}, false},
		{[][2]int{{1, 0}, {1, 2}, {2, 3}, {3, 1}}, []int{0, 1, 2, 2}, true},
	} {
		if o := outline.OriginOf(graphOf(t, 4, c.edges, false)); !slices.Equal(o.Depths, c.depths) || o.Undirected != c.undirected {
			t.Errorf("%v: got %+v", c.edges, o)
		}
	}
}
