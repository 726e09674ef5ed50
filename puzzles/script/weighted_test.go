package script

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/stategraph"
)

func TestWeightedMoves(t *testing.T) {
	const head = "start, goal = 1, 100\ndef weighted_moves(n):\n"
	const tolls = "  return [(n + 1, 2), (2 * n, 3)]\n"
	for body, want := range map[string]string{
		tolls: "costs 21",
		"  return {'add': (n + 1, 2), 'double': [2 * n, 3.0]}": "costs 21",
		"  return [(n + 1, 9), (n + 1, 2), (2 * n, 3)]":        "costs 21",
		"  return {'dear': (100, 7), 'cheap': (100, 0.5)}":     "costs 0.5",
		"  return [(n + 1.0, 5), (n + 1, True), (n + 2, 3)]":   "costs 99",
		tolls + "def estimate(n): return 2 * int(n != 100)":    "costs 21",
		"  return [n + 1]":                "a move must be a pair (state, cost), not 2, in weighted_moves(1)",
		"  return [(2, -1)]":              "the cost in the pair (2, -1) must come second, and be a number from 0 to below 1e+100, in weighted_moves(1)",
		"  return 3":                      "a list of pairs (state, cost) or a dict from names to such pairs, not int, in weighted_moves(1)",
		tolls + "moves = list":            "a.star:2: weighted_moves takes the place of moves and cost: remove moves, or give it another name",
		tolls + "cost = max":              "remove cost, or give it another name",
		tolls + "turn, payoff = str, int": "has no meaning in a game: write moves, and count the costs in the payoff",
	} {
		for _, interpreted := range []string{"", "  getattr('', 'join')\n"} {
			if got := outcome(t, head+interpreted+body, Options{}); !strings.HasSuffix(got, want) {
				t.Errorf("%q:\n got %s\nwant %s", interpreted+body, got, want)
			}
		}
	}
}

func TestWeightedMovesAreCompiled(t *testing.T) {
	r, rules := mustLoad(t, "start, goal = 1, 100\nweighted_moves = lambda n: [(n + 1, 2), (2 * n, 3)]", Options{})
	if path, err := stategraph.Solve(t.Context(), rules.Space, stategraph.Limits{}); path.Cost != 21 || err != nil || r.slowSteps.Load() > 0 {
		t.Errorf("got %v, %v, after %d interpreted steps", path.Cost, err, r.slowSteps.Load())
	}
}

func TestWeightedMovesAgreeWithCost(t *testing.T) {
	for seed := range uint64(60) {
		m := newMaze(seed)
		source := strings.Replace(m.source, "def moves(s): return [t ", "def weighted_moves(s): return [(t, C[s][t]) ", 1)
		if !strings.Contains(source, "def cost") {
			continue
		}
		got, want := outcome(t, strings.Replace(source, "def cost(a, b): return C[a][b]", "", 1), Options{}), outcome(t, m.source, Options{})
		if got != want {
			t.Errorf("seed %d: got %s, want %s", seed, got, want)
		}
	}
}

func TestMovesInAnotherFormAreRefused(t *testing.T) {
	const source = "start, goal = 'a', 'c'\ndef moves(s): return %s.get(s, [])"
	const refusal = "a.star:2: moves must return states, and "
	for table, want := range map[string]string{
		"{'a': {'b': 7}, 'b': {'c': 1}}":           refusal + "7 is none: for moves as {state: cost}, define weighted_moves",
		"{'a': [('b', 7)], 'b': [('c', 1)]}":       refusal + `("b", 7) is none: for moves as [(state, cost)], name it weighted_moves`,
		"{'a': [('go', 'c')]}":                     refusal + `("go", "c") is none: for moves as [(name, state)], return dict(pairs)`,
		"{'a': {'b': 7}, 'b': ['c'], 7: ['b']}":    "costs 3",
		"{'a': [('go', 'c')], ('go', 'c'): ['c']}": "costs 2",
		"{'a': {'one': 1}}":                        "no solution",
	} {
		if got := outcome(t, fmt.Sprintf(source, table), Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("%s:\n got %s\nwant %s", table, got, want)
		}
	}
}
