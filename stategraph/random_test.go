package stategraph_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

// A sample is a random space on the integers, beside the same graph in gonum's
// own type, whose algorithms serve as the independent method.
type sample struct {
	space stategraph.Space[int]
	peer  *simple.WeightedDirectedGraph
	next  [][]int
	goal  int
}

// eachSample runs test on seeded spaces of every kind.
func eachSample(t *testing.T, test func(t *testing.T, s sample)) {
	t.Helper()
	for _, kind := range []string{"one-way", "two-ended", "reversible", "graded", "guided", "estimated", "weighted"} {
		t.Run(kind, func(t *testing.T) {
			for seed := range uint64(60) {
				if test(t, newSample(kind, seed)); t.Failed() {
					t.Fatalf("seed %d", seed)
				}
			}
		})
	}
}

func newSample(kind string, seed uint64) sample {
	const width = 4
	random := rand.New(rand.NewPCG(seed, 1))
	n := width * (2 + random.IntN(6))
	s := sample{peer: simple.NewWeightedDirectedGraph(0, 0), next: make([][]int, n), goal: n - 1}
	prev := make([][]int, n)
	join := func(from, to int, cost float64) {
		if from != to && to < n && !slices.Contains(s.next[from], to) {
			s.next[from], prev[to] = append(s.next[from], to), append(prev[to], from)
			s.peer.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(from), T: simple.Node(to), W: cost})
		}
	}
	for node := range n {
		s.peer.AddNode(simple.Node(node))
	}
	for range n + random.IntN(2*n) {
		from, to, cost := random.IntN(n), random.IntN(n), 1.0
		switch kind {
		case "graded", "guided":
			to = (from/width+1)*width + to%width
		case "reversible":
			join(to, from, cost)
		case "weighted":
			cost += float64(random.IntN(3))
		}
		join(from, to, cost)
	}
	s.space = stategraph.Space[int]{
		Starts: []int{0},
		Goals:  []int{s.goal},
		Next:   func(dst []int, from int) []int { return append(dst, s.next[from]...) },
	}
	switch kind {
	case "two-ended":
		s.space.Prev = func(dst []int, to int) []int { return append(dst, prev[to]...) }
	case "reversible":
		s.space.Kind = stategraph.Reversible
	case "graded":
		s.space.Kind = stategraph.Graded
	case "guided":
		s.space.Kind, s.space.Guide = stategraph.Graded, func(node int) int { return -node % 3 }
	case "estimated":
		all := path.DijkstraAllPaths(s.peer)
		s.space.Estimate = func(node int) int { return int(min(all.Weight(int64(node), int64(s.goal)), 4)) / (1 + node%2) }
	case "weighted":
		s.space.Cost = func(m stategraph.Transition[int]) float64 {
			cost, _ := s.peer.Weight(int64(m.From), int64(m.To))
			return cost
		}
	}
	return s
}

// shortest returns all the sample's shortest solutions, and their cost.
func (s sample) shortest() ([][]int, float64) {
	found, cost := path.DijkstraAllFrom(simple.Node(0), s.peer).AllTo(int64(s.goal))
	routes := make([][]int, len(found))
	for i, nodes := range found {
		for _, node := range nodes {
			routes[i] = append(routes[i], int(node.ID()))
		}
	}
	slices.SortFunc(routes, slices.Compare)
	return routes, cost
}

// legal reports whether the path's move indices lead through its states.
func (s sample) legal(p stategraph.Path[int]) bool {
	for i, move := range p.Moves {
		if s.next[p.States[i]][move] != p.States[i+1] {
			return false
		}
	}
	return len(p.States) == len(p.Moves)+1
}

// grid is the space of a walk on a square of the given side, from one corner to the other.
func grid(side int) stategraph.Space[[2]int] {
	return stategraph.Space[[2]int]{
		Starts: [][2]int{{0, 0}},
		Goals:  [][2]int{{side - 1, side - 1}},
		Kind:   stategraph.Reversible,
		Next: func(dst [][2]int, s [2]int) [][2]int {
			for _, to := range [][2]int{{s[0] + 1, s[1]}, {s[0], s[1] + 1}, {s[0] - 1, s[1]}, {s[0], s[1] - 1}} {
				if min(to[0], to[1]) >= 0 && max(to[0], to[1]) < side {
					dst = append(dst, to)
				}
			}
			return dst
		},
		Canonical: func(s [2]int) [2]int { return [2]int{min(s[0], s[1]), max(s[0], s[1])} },
	}
}

// downhill is grid with only the moves towards the goal.
func downhill(side int) stategraph.Space[[2]int] {
	sp := grid(side)
	all := sp.Next
	sp.Kind = stategraph.Graded
	sp.Next = func(dst [][2]int, s [2]int) [][2]int {
		return append(dst, slices.DeleteFunc(all(nil, s), func(to [2]int) bool { return to[0] < s[0] || to[1] < s[1] })...)
	}
	return sp
}
