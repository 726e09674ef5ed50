package script

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A maze is a random graph, with a mirror that exchanges each even node with the next.
// Its script has hints that are true but for a few changes.
type maze struct {
	costs  [][]float64 // 0 for no move
	goals  []int
	source string
}

func newMaze(seed uint64) maze {
	random := rand.New(rand.NewPCG(seed, 26))
	n, weighted := 2*(3+random.IntN(10)), random.IntN(3) == 0
	m := maze{costs: make([][]float64, n), goals: [][]int{{n - 1}, {n - 1, n - 2}}[random.IntN(2)]}
	for i := range m.costs {
		m.costs[i] = make([]float64, n)
	}
	for range n/2 + random.IntN(n) {
		a, b, cost := random.IntN(n), random.IntN(n), 1.0
		if weighted {
			cost += float64(random.IntN(4))
		}
		m.costs[a][b], m.costs[b][a], m.costs[a^1][b^1], m.costs[b^1][a^1] = cost, cost, cost, cost
	}
	for range random.IntN(3) {
		m.costs[random.IntN(n)][random.IntN(n)] = float64(random.IntN(2))
	}
	estimates := m.toGoal()
	for i := range estimates {
		estimates[i] = min(estimates[i], 9) + float64(random.IntN(2)*random.IntN(2)*random.IntN(6))
	}
	list := func(v any) string { return strings.ReplaceAll(fmt.Sprint(v), " ", ",") }
	m.source = fmt.Sprintf("C, H, start = %s, %s, 0\ndef moves(s): return [t for t in range(len(C)) if C[s][t]]\n", list(m.costs), list(estimates))
	m.source += []string{fmt.Sprintln("goal =", n-1), fmt.Sprintln("def goal(s): return s in", list(m.goals))}[len(m.goals)-1]
	if weighted {
		m.source += "def cost(a, b): return C[a][b]\n"
	}
	for _, hint := range []string{"reversible = True\n", "def estimate(s): return H[s]\n", "def canonical(s): return s & ~1\n"} {
		if random.IntN(3) > 0 {
			m.source += hint
		}
	}
	return m
}

// toGoal is Bellman and Ford's method.
func (m maze) toGoal() []float64 {
	least := slices.Repeat([]float64{math.Inf(1)}, len(m.costs))
	for _, goal := range m.goals {
		least[goal] = 0
	}
	for range m.costs {
		for from, row := range m.costs {
			for to, cost := range row {
				if cost > 0 {
					least[from] = min(least[from], cost+least[to])
				}
			}
		}
	}
	return least
}

// routes counts the best solutions from a node, one by one.
func (m maze) routes(from int, least []float64) (count int) {
	if least[from] == 0 {
		return 1
	}
	for to, cost := range m.costs[from] {
		if cost > 0 && !math.IsInf(least[to], 1) && cost+least[to] == least[from] {
			count += m.routes(to, least)
		}
	}
	return count
}

// layers counts the nodes at each depth, taking those with one key for one.
func (m maze) layers(key func(int) int) (widths []int64) {
	seen, counted := map[int]bool{0: true}, map[int]bool{}
	for layer := []int{0}; len(layer) > 0; {
		var next []int
		widths = append(widths, 0)
		for _, from := range layer {
			if !counted[key(from)] {
				counted[key(from)] = true
				widths[len(widths)-1]++
			}
			for to, cost := range m.costs[from] {
				if cost > 0 && !seen[to] {
					seen[to], next = true, append(next, to)
				}
			}
		}
		layer = next
	}
	return slices.DeleteFunc(widths, func(width int64) bool { return width == 0 })
}

// ask puts every question that a hint bears on, and returns each answer beside the right one.
func (m maze) ask(t *testing.T, p *puzzles.Puzzle, reduced bool, limits stategraph.Limits) map[string]func() (got, want any, err error) {
	t.Helper()
	ctx, least := t.Context(), m.toGoal()
	layers := m.layers(func(node int) int {
		if reduced {
			return node &^ 1
		}
		return node
	})
	cost := func(s *puzzles.Solution, err error) (got, want any, _ error) {
		if _, unsolvable := errors.AsType[*puzzles.UnsolvableError](err); unsolvable {
			return math.Inf(1), least[0], nil
		} else if err != nil {
			return nil, nil, err
		}
		return s.Cost, least[0], nil
	}
	return map[string]func() (any, any, error){
		"solve": func() (any, any, error) { return cost(p.Solve(ctx, limits)) },
		"best": func() (any, any, error) {
			best, err := p.Best(ctx, 2, limits)
			return cost(append(best, nil)[0], err)
		},
		"count": func() (any, any, error) {
			tally, err := p.Count(ctx, limits)
			return tally.Count, m.routes(0, least), err
		},
		"census": func() (any, any, error) {
			got, err := p.Census(ctx, limits)
			return got, layers, err
		},
		"explore": func() (any, any, error) {
			g, err := p.Graph(ctx, limits)
			if err != nil {
				return nil, nil, err
			}
			return []any{g.Layers(), g.Stats().Winnable > 0}, []any{layers, !math.IsInf(least[0], 1)}, nil
		},
		"bidirectional": func() (any, any, error) {
			f, err := p.Search(ctx, puzzles.Lesson{Method: stategraph.Bidirectional}, limits)
			if err != nil {
				return nil, nil, err
			} else if f.Unsolvable != nil {
				return cost(nil, f.Unsolvable)
			}
			return cost(f.Solution, nil)
		},
		"generate": func() (any, any, error) {
			setter, _ := p.Setter(false, 1, limits)
			for problem, err := range setter.Problems(ctx, 2) {
				if err != nil {
					return nil, nil, err
				}
				var start int
				_, err = fmt.Sscan(problem.Solution.Start.Label(), &start)
				return problem.Solution.Cost, least[start], err
			}
			return nil, nil, nil
		},
	}
}

func TestNoAnswerDependsOnAFalseHint(t *testing.T) {
	answered, refused := 0, map[string]int{}
	for seed := range uint64(400) {
		m := newMaze(seed)
		p, err := Load(t.Context(), "a.star", strings.NewReader(m.source), Options{})
		if err != nil {
			t.Fatal(err)
		}
		reduced := seed%2 == 1 && p.Describe().HasSymmetry
		if reduced {
			p = p.Reduced()
		}
		limits := stategraph.Limits{States: []int64{0, 0, 4, 9}[seed/2%4]}
		for question, ask := range m.ask(t, p, reduced, limits) {
			got, want, err := ask()
			hint := slices.IndexFunc([]string{"reversible is True", "the estimate is too high at", "canonical calls"}, func(words string) bool {
				return err != nil && strings.Contains(err.Error(), words)
			})
			switch {
			case hint == 2 && !reduced:
				t.Fatalf("seed %d: %s used canonical unasked", seed, question)
			case hint >= 0:
				refused[fmt.Sprint(hint)]++
			case limits.States > 0 && errors.Is(err, stategraph.ErrLimit):
			case err != nil || fmt.Sprint(got) != fmt.Sprint(want):
				t.Fatalf("seed %d: %s gave %v, %v; want %v, of\n%s", seed, question, got, err, want, m.source)
			default:
				answered++
			}
		}
	}
	if answered < 1000 || len(refused) < 3 {
		t.Errorf("%d questions were answered, and %v refused", answered, refused)
	}
}

func TestHintsAreCheckedInALargeGraph(t *testing.T) {
	if testing.Short() {
		t.Skip("the graphs must be large")
	}
	const corridor = "start, goal = 0, 500000\ndef moves(s): return [t for t in (s + 1, s - 1) if t >= 0]"
	for hint, want := range map[string]string{
		" + ([7] if s == 240000 else [])\nreversible = True":      "no move leads back from 7 to 240000",
		"\ndef estimate(s): return 2 * abs(goal - s)":             "a.star:3: the estimate is too high at 499999",
		"\ndef canonical(s): return 250000 if s == 250002 else s": "a.star:3: canonical calls 250002 and 250000 alike, but their moves differ",
	} {
		p, err := Load(t.Context(), "a.star", strings.NewReader(corridor+hint), Options{})
		if err == nil {
			_, err = p.Reduced().Count(t.Context(), stategraph.Limits{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", hint, err)
		}
	}
}
