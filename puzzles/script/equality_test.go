package script

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles/attempt"
	"example.com/wend/stategraph"
)

// The routes and counts are those of the same rules under CPython.
func TestAScriptGetsBackTheStateThatItMade(t *testing.T) {
	for _, test := range []struct{ source, want string }{
		{`start = {"b": 0, "a": 0}
def moves(s):
    b, a = s.values()
    return [{"b": b + 1, "a": a}] if b < 2 else []
goal = {"a": 0, "b": 2}`, `3 states, to {"b": 2, "a": 0} in 2`},
		{`start = {"x": 0, "y": 5}
moves = lambda s: [{"y": 5, "x": s["x"] + 1}] if s["x"] < 2 else []
goal = lambda s: s.values()[0] == 5`, `3 states, to {"y": 5, "x": 1} in 1`},
		{`start = {}
moves = lambda s: [dict(s.items() + [(k, 0)]) for k in "abc".elems() if k not in s]
goal = lambda s: list(s) == ["c", "b", "a"]`, `16 states, to {"c": 0, "b": 0, "a": 0} in 3`},
		{`start = {}
moves = lambda s: [dict(s.items() + [(k, 0)]) for k in "abc".elems() if k not in s]
goal = lambda s: len(s) == 3`, `8 states, to {"a": 0, "b": 0, "c": 0} in 3`},
		{`start = {}
moves = lambda s: [dict(s, **{k: 0}) for k in "ab".elems() if k not in s]
goal = lambda s: list(s) == ["b", "a"]`, `5 states, to {"b": 0, "a": 0} in 2`},
		{`start = ([[0]], [])
moves = lambda s: [(s[0], s[1] + [p]) for p in [(1,), (2,)] if p not in s[1]]
goal = lambda s: len(s[1]) == 2`, `5 states, to ([[0]], [(1,), (2,)]) in 2`},
		{`start = ()
moves = lambda s: [s + ([len(s)],)] if len(s) < 2 else []
goal = ((0,), (1,))`, `3 states, to ([0], [1]) in 2`},
		{`start, goal = 8, 2
moves = lambda n: [n / 2] if n > 1 else []`, `4 states, to 2.0 in 2`},
		{`start, goal = (1.0, 0), (4, 0)
moves = lambda s: [(s[0] * 2 % 7, 0)]`, `3 states, to (4.0, 0) in 2`},
		{`start, goal = 0, 2.5
moves = lambda n: [0, 2.5, n - n]`, `2 states, to 2.5 in 1`},
	} {
		source := test.source
		p, err := Load(t.Context(), "a.star", strings.NewReader(source), Options{})
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		solution, err := p.Solve(t.Context(), stategraph.Limits{})
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		states, _ := explore(t, source, Options{})
		if got := fmt.Sprintf("%d states, to %s in %d", states, solution.End().Label(), solution.Len); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", source, got, test.want)
		}
	}
}

func TestSlipsOfTypeAreNamed(t *testing.T) {
	const walk = "start = [0, 0]\nmoves = lambda s: [(s[0] + 1, 0)] if s[0] < 3 else []\n"
	const flip = "start = (0,)\nmoves = lambda s: [(True,)]\n"
	for source, want := range map[string]string{
		walk + "goal = lambda s: s == (2, 0)":                "a.star:3: [2, 0] is not equal to (2, 0), since a list never equals a tuple",
		walk + "goal = lambda s: not s != (2, 0)":            "a.star:3: [2, 0] is not equal to (2, 0)",
		walk + "goal = lambda s: print() or s == (2, 0)":     "a.star:3: [2, 0] is not equal to (2, 0)",
		walk + "goal = lambda s: s in [(9, 9), (2, 0)]":      "a.star:3: [2, 0] is not equal to (2, 0)",
		walk + "goal = lambda s: s in [(2, 0), [2, 0]]":      "costs 2",
		walk + "goal = lambda s: s != (9, 9) and s[0] == 3":  "costs 3",
		walk + "goal = (2, 0)":                               "costs 2",
		walk + "goal = [(2, 0), (3, 0)]":                     "a.star: goal must be one state, and holds the state [2, 0]",
		walk + "goal = set([(3, 0)])":                        "a.star: goal must be one state, and holds the state [3, 0]",
		flip + "goal = (1,)":                                 "(True,) is not equal to (1,), since in Starlark True is not 1",
		flip + "goal = lambda s: s[0] == 1":                  "a.star:3: True is not equal to 1",
		flip + "goal = lambda s: s[0] != False":              "a.star:3: 0 is not equal to False",
		flip + "goal = lambda s: s[0] in (1, 2)":             "a.star:3: True is not equal to 1",
		flip + "goal = lambda s: s in set([(1,)])":           "a.star:3: (True,) is not equal to (1,)",
		"start, goal = 0, 9\nmoves = lambda s: [not s]":      "two states are nearly the same, but 0 is not equal to False",
		"start, goal = 0, [2, 3]\nmoves = lambda s: [s + 1]": "goal must be one state, and holds the state 2",

		flip + "goal = lambda s: set(s) == set([1])": "a.star:3: a boolean meets its number",
		flip + "goal = lambda s: {1: 2}.get(s[0])":   "a.star:3: a boolean meets its number",

		"start, goal = {}, {1: 0, 2: 0}\nmoves = lambda s: [s | {k: 0} for k in (1, 2) if k not in s]\ncost = lambda s, t: [0, 10, 1][list(t)[-1]]": "costs 11",

		// The float comes too late to be foreseen.
		"start, goal = 0, -1\nmoves = lambda n: [-1 if type(n) == 'float' else n + (1.0 if n == 2000 else 1)]": "2001.0 and 2001 are equal, and so one state, but their moves differ",
	} {
		if got := outcome(t, source, Options{}); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestStatesThatShareALabelStayApart(t *testing.T) {
	const source = `start, goal = (0, 0), (2, 2)
moves = lambda s: [(s[0] + 1, s[1] + k) for k in (0, 1)] if s[0] < 2 else []
label = lambda s: "step %d" % s[0]`
	p, err := Load(t.Context(), "a.star", strings.NewReader(source), Options{})
	if err != nil {
		t.Fatal(err)
	}
	solution, _ := p.Solve(t.Context(), stategraph.Limits{})
	if name := solution.Move(1).Name; name != "to (1, 1)" {
		t.Errorf("the first move is called %q", name)
	}
	for moves, want := range map[string]bool{"step 1, step 2": true, "to (1, 1), step 2": true, "to (1, 0), step 2": false, "step 1": false} {
		if v, err := attempt.Check(t.Context(), p, []string{moves}, stategraph.Limits{}); err != nil || v.Valid() != want || v.FirstBad != 0 {
			t.Errorf("%s: got %+v, %v", moves, v, err)
		}
	}
}
