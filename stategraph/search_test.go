package stategraph

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A roadMap is a small random graph with whole costs, and estimates that are never too high but may be inconsistent.
type roadMap struct {
	to    [][]int
	cost  [][]float64
	h     []float64
	goal  int
	least []float64 // to the goal
}

func newRoadMap(random *rand.Rand) (m roadMap) {
	n := 2 + random.IntN(9)
	m = roadMap{to: make([][]int, n), cost: make([][]float64, n), goal: random.IntN(n), least: slices.Repeat([]float64{math.Inf(1)}, n)}
	for range random.IntN(3 * n) {
		from := random.IntN(n)
		m.to[from], m.cost[from] = append(m.to[from], random.IntN(n)), append(m.cost[from], float64(random.IntN(6)))
	}
	m.least[m.goal] = 0
	for i := range n * n {
		for k, to := range m.to[i%n] {
			m.least[i%n] = min(m.least[i%n], m.cost[i%n][k]+m.least[to])
		}
	}
	for _, least := range m.least {
		m.h = append(m.h, math.Floor(random.Float64()*(min(least, 9)+1)))
	}
	return m
}

func (m roadMap) space() Space[int] {
	return Space[int]{
		Starts: []int{0}, Goals: []int{m.goal}, Kind: Directed,
		Next:         func(dst []int, s int) []int { return append(dst, m.to[s]...) },
		Cost:         func(move Transition[int]) float64 { return m.cost[move.From][move.Index] },
		CostEstimate: func(s int) float64 { return m.h[s] },
	}
}

// byTheBook returns the states that a method takes, by the plainest means.
func (m roadMap) byTheBook(method Method) (order []int) {
	var visit func(s int) bool
	visit = func(s int) bool {
		order = append(order, s)
		return s == m.goal || slices.ContainsFunc(m.to[s], func(to int) bool { return !slices.Contains(order, to) && visit(to) })
	}
	if method == DFS {
		visit(0)
		return order
	}
	g, waiting := map[int]float64{0: 0}, []int{0}
	key := func(s int) float64 {
		return map[Method]float64{UCS: g[s], Greedy: m.h[s], AStar: g[s] + m.h[s]}[method]
	}
	for len(waiting) > 0 && !slices.Contains(order, m.goal) {
		s := slices.MinFunc(waiting, func(a, b int) int { return int(key(a) - key(b)) })
		order, waiting = append(order, s), slices.DeleteFunc(waiting, func(other int) bool { return other == s })
		for k, to := range m.to[s] {
			if old, seen := g[to]; !seen || (method == UCS || method == AStar) && g[s]+m.cost[s][k] < old {
				g[to], waiting = g[s]+m.cost[s][k], append(slices.DeleteFunc(waiting, func(other int) bool { return other == to }), to)
			}
		}
	}
	return order
}

func TestSearchesGoByTheBook(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 1500 {
		m := newRoadMap(random)
		for _, method := range []Method{BFS, DFS, UCS, Greedy, AStar, IDAStar, Bidirectional} {
			var order []int
			var last Event[int]
			var err error
			for last, err = range Search(t.Context(), m.space(), Plan[int]{Method: method}, Limits{}) {
				if last.Kind == Taken {
					order = append(order, last.State)
				}
			}
			if method != IDAStar && method != Bidirectional && !slices.Equal(order, m.byTheBook(method)) {
				t.Fatalf("%s on %+v takes %v, not %v", method, m, order, m.byTheBook(method))
			}
			if _, unsolvable := errors.AsType[*UnsolvableError](err); unsolvable && math.IsInf(m.least[0], 1) {
				continue
			}
			route, isExact := last.Route, method != BFS && method != DFS && method != Greedy
			if err != nil || route.States[0] != 0 || route.States[len(route.Moves)] != m.goal || isExact && route.Cost != m.least[0] {
				t.Fatalf("%s on %+v gives %v, %v", method, m, route, err)
			}
			for i, move := range route.Moves {
				if m.to[route.States[i]][move] != route.States[i+1] {
					t.Fatalf("%s on %+v makes a false move in %v", method, m, route)
				}
			}
		}
	}
}

func TestASearchGoesOnlyAsFarAsItIsRead(t *testing.T) {
	for _, method := range []Method{BFS, DFS, UCS, Greedy, AStar, IDAStar} {
		calls, taken := 0, 0
		endless := Space[int]{
			Starts: []int{1}, Goals: []int{0}, Estimate: func(int) int { return 0 },
			Next: func(dst []int, n int) []int { calls++; return append(dst, n+1) },
		}
		for e, err := range Search(t.Context(), endless, Plan[int]{Method: method}, Limits{}) {
			if err != nil {
				t.Fatal(err)
			}
			if e.Kind == Taken {
				taken++
			}
			if taken == 5 {
				break
			}
		}
		var err error
		if calls != 4 {
			t.Errorf("%s expanded %d states before its fifth", method, calls)
		}
		for _, err = range Search(t.Context(), endless, Plan[int]{Method: method}, Limits{States: 100}) {
			continue
		}
		if !errors.Is(err, ErrLimit) {
			t.Errorf("%s ended with %v", method, err)
		}
	}
}

func TestPruningNeverChangesAValue(t *testing.T) {
	pruned := 0
	for seed := range uint64(200) {
		// A state is its path from the root, which seeds what it is like.
		draw := func(s string, n int) int {
			hash := seed
			for _, c := range s {
				hash = mix(hash + uint64(c))
			}
			return int(mix(hash+uint64(n)) >> 33 % uint64(n))
		}
		sp := Space[string]{
			Starts: []string{""},
			Next: func(dst []string, s string) []string {
				for i := 0; i < draw(s, 4)+min(1, 1-len(s)/3) && len(s) < 5; i++ {
					dst = append(dst, fmt.Sprint(s, i))
				}
				return dst
			},
			Game: &Game[string]{
				Turn:   func(s string) Player { return []Player{Max, Min, Max, Min, Chance}[draw(s, 5)] },
				Payoff: func(s string) float64 { return float64(draw(s, 9)) },
			},
		}
		want, _ := NewJudge(sp).Value(t.Context(), "", Limits{})
		for _, method := range []Method{Minimax, AlphaBeta} {
			for e, err := range Search(t.Context(), sp, Plan[string]{Method: method}, Limits{}) {
				if err != nil || e.Kind == Found && math.Abs(e.Value-want.Float) > 1e-9 || e.Kind == Cut && (method == Minimax || e.Alpha < e.Beta) {
					t.Fatalf("seed %d, %s: got %+v, %v; want %v", seed, method, e, err, want.Float)
				} else if e.Kind == Cut {
					pruned++
				}
			}
		}
	}
	if pruned == 0 {
		t.Error("nothing was ever pruned")
	}
}
