package setter_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/puzzles/internal/setter"
	"example.com/wend/stategraph"
)

// A maze is a random graph from node 0 to its last two, small enough that every route can be tried.
type maze struct {
	next  [][]int
	costs [][]float64
}

const nodes = 12

func isGoal(node int) bool { return node >= nodes-2 }

func newMaze(kind string, seed uint64) (m maze, sp stategraph.Space[int]) {
	random := rand.New(rand.NewPCG(seed, 1))
	m = maze{make([][]int, nodes), make([][]float64, nodes)}
	prev := make([][]int, nodes)
	join := func(from, to int, cost float64) {
		m.next[from], m.costs[from], prev[to] = append(m.next[from], to), append(m.costs[from], cost), append(prev[to], from)
	}
	for range nodes + random.IntN(nodes) {
		from, to, cost := random.IntN(nodes), random.IntN(nodes), 1.0
		switch kind {
		case "graded":
			from %= nodes - 2
			to = from/2*2 + 2 + to%2
		case "reversible", "undeclared", "goal test":
			join(to, from, cost)
		case "costs":
			cost = float64(random.IntN(4))
		}
		join(from, to, cost)
	}
	sp = stategraph.Space[int]{Starts: []int{0}, Goals: []int{nodes - 2, nodes - 1}, Next: func(dst []int, at int) []int { return append(dst, m.next[at]...) }}
	switch kind {
	case "reversible":
		sp.Kind = stategraph.Reversible
	case "graded":
		sp.Kind = stategraph.Graded
	case "goal test":
		sp.Goal, sp.Goals = isGoal, nil
	case "two-ended":
		sp.Kind, sp.Prev = stategraph.Directed, func(dst []int, at int) []int { return append(dst, prev[at]...) }
	case "costs":
		sp.Cost = func(move stategraph.Transition[int]) float64 { return m.costs[move.From][move.Index] }
	}
	return m, sp
}

// best returns the length of each cheapest route from a node, by trying all that repeat none.
func (m maze) best(start int) (lengths []int) {
	least := math.Inf(1)
	var walk func(route []int, cost float64)
	walk = func(route []int, cost float64) {
		at := route[len(route)-1]
		if isGoal(at) && cost < least {
			least, lengths = cost, nil
		}
		if isGoal(at) && cost == least {
			lengths = append(lengths, len(route)-1)
		}
		for i, to := range m.next[at] {
			if !isGoal(at) && !slices.Contains(route, to) {
				walk(append(route, to), cost+m.costs[at][i])
			}
		}
	}
	walk([]int{start}, 0)
	return lengths
}

func (m maze) reachable() []int {
	found := []int{0}
	for i := 0; i < len(found); i++ {
		for _, to := range m.next[found[i]] {
			if !slices.Contains(found, to) {
				found = append(found, to)
			}
		}
	}
	return found
}

func newSetter(sp stategraph.Space[int], unique bool, small int64) *setter.Setter[int] {
	return &setter.Setter[int]{
		Space: sp, Solve: stategraph.Solve[int], Count: stategraph.Count[int],
		Unique: unique, Small: small, Random: rand.New(rand.NewPCG(1, 2)),
	}
}

// With little room for a chart, the same mazes are set by working back and by walking.
func TestSetsAgreeWithTryingEveryRoute(t *testing.T) {
	for _, kind := range []string{"reversible", "undeclared", "goal test", "one-way", "two-ended", "graded", "costs"} {
		for _, small := range []int64{1000, 6, 1} {
			t.Run(fmt.Sprint(kind, " within ", small), func(t *testing.T) {
				set := 0
				for seed := range uint64(30) {
					m, sp := newMaze(kind, seed)
					for _, unique := range []bool{false, true} {
						s := newSetter(sp, unique, small)
						for par := 1; par <= 6; par++ {
							set += m.check(t, s, par)
						}
					}
					if t.Failed() {
						t.Fatalf("seed %d", seed)
					}
				}
				if set < 30 {
					t.Errorf("only %d puzzles were set", set)
				}
			})
		}
	}
}

// check holds one par's puzzles against the maze, and returns how many there were.
func (m maze) check(t *testing.T, s *setter.Setter[int], par int) int {
	t.Helper()
	var starts []int
	for set, err := range s.Sets(t.Context(), par) {
		if err != nil {
			t.Fatal(err)
		}
		start := set.States[0]
		lengths := m.best(start)
		if len(set.Moves) != par || !slices.Contains(lengths, par) || s.Unique && len(lengths) > 1 || slices.Contains(starts, start) ||
			set.Solutions != nil && set.Solutions.Int64() != int64(len(lengths)) {
			t.Errorf("set %+v after %v for par %d, but its best routes have lengths %v", set, starts, par, lengths)
		}
		starts = append(starts, start)
	}
	for _, node := range m.reachable() {
		lengths := m.best(node)
		if lengths == nil || slices.Min(lengths) != par || slices.Max(lengths) != par || s.Unique && len(lengths) > 1 {
			continue
		}
		if ceiling, err := s.Ceiling(t.Context()); !slices.Contains(starts, node) || ceiling < par || err != nil {
			t.Errorf("node %d has par %d, but %v were set, under a ceiling of %d (%v)", node, par, starts, ceiling, err)
		}
	}
	return len(starts)
}

// On the endless plane, par is the distance along the axes, and only the axes have one best route.
func plane(kind stategraph.Kind) stategraph.Space[[2]int] {
	return stategraph.Space[[2]int]{Starts: [][2]int{{1, 1}}, Goals: [][2]int{{}}, Kind: kind, Next: func(dst [][2]int, p [2]int) [][2]int {
		return append(dst, [2]int{p[0] + 1, p[1]}, [2]int{p[0] - 1, p[1]}, [2]int{p[0], p[1] + 1}, [2]int{p[0], p[1] - 1})
	}}
}

func TestWalksSetPuzzlesInAnEndlessSpace(t *testing.T) {
	const par = 30
	for _, kind := range []stategraph.Kind{stategraph.Reversible, stategraph.Unknown, stategraph.Directed} {
		s := &setter.Setter[[2]int]{
			Space: plane(kind), Solve: stategraph.Solve[[2]int], Count: stategraph.Count[[2]int], Small: 100, Random: rand.New(rand.NewPCG(1, 2)),
		}
		seen := map[[2]int]bool{}
		for set, err := range s.Sets(t.Context(), par) {
			if err != nil {
				t.Fatal(err)
			}
			p := set.States[0]
			if seen[p] || max(p[0], -p[0])+max(p[1], -p[1]) != par {
				t.Errorf("set %v after %v", p, seen)
			}
			seen[p] = true
			if len(seen) == 5 {
				break
			}
		}
		if len(seen) != 5 {
			t.Errorf("kind %d gave only %v", kind, seen)
		}
	}
}

func TestWhatCannotBeRuledOutIsALimit(t *testing.T) {
	counting := stategraph.Space[int]{Starts: []int{0}, Goals: []int{3}, Next: func(dst []int, n int) []int { return append(dst, n+1) }}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for ctx, want := range map[context.Context]error{t.Context(): stategraph.ErrLimit, cancelled: context.Canceled} {
		var last error
		for _, last = range newSetter(counting, false, 10).Sets(ctx, 4) {
			if last == nil {
				t.Error("a puzzle was set where there is none")
			}
		}
		if !errors.Is(last, want) {
			t.Errorf("got %v, want %v", last, want)
		}
	}
}
