package script

import (
	"errors"
	"strings"
	"testing"

	"example.com/wend/stategraph"
)

func explore(t *testing.T, source string, o Options) (states int, err error) {
	t.Helper()
	p, err := Load(t.Context(), "a.star", strings.NewReader(source), o)
	if err != nil {
		return 0, err
	}
	g, err := p.Graph(t.Context(), stategraph.Limits{States: 1000})
	if err != nil {
		return 0, err
	}
	g.State(0).Picture()
	return g.Len(), p.Err()
}

func TestEqualValuesAreOneState(t *testing.T) {
	for source, want := range map[string]int{
		"start = [1, [2]]\ndef moves(s): return [(1, (2,)), s[:1] + [[2.0]]]":         1,
		"start = set([1, (2, 3)])\ndef moves(s): return [set([(2, 3), 1])]":           1,
		"start = {'a': [1], 'b': None}\ndef moves(s): return [dict(s.items()[::-1])]": 1,
		"start = 1\ndef moves(s): return [None, '1', 1.5, 1 << 80, (1,), -1]":         7,
	} {
		if got, err := explore(t, source, Options{}); got != want || err != nil {
			t.Errorf("%q has %d states, %v; want %d", source, got, err, want)
		}
	}
}

func TestErrorsGiveFileLineAndState(t *testing.T) {
	for source, want := range map[string]string{
		"start = 3\ndef moves(n):\n  return [6 // n - 2]":                     "a.star:3: floored division by zero, in moves(0)",
		"start = 'a'\ndef moves(s):\n  pass":                                  `a.star:2: the result must be a list of states or a dict from names to states, not NoneType, in moves("a")`,
		"start = [1]\ndef moves(s):\n  s.append(2)":                           "a.star:3: append: cannot append to frozen list",
		"start = 1\ndef moves(s): return [len]":                               "a state cannot hold a builtin_function_or_method",
		"start = []\nstart.append(start)\nmoves = list":                       "nested at most",
		"start = 1\ndef moves(s) return":                                      "a.star:2: got return",
		"start = 1\ndef moves(s)\n  return []":                                "a.star:2: got newline",
		"start = nothing":                                                     "a.star:1: undefined: nothing",
		"load('x.star', 'y')":                                                 "a.star:1: cannot load x.star: a script cannot load other files",
		"start = 1":                                                           "a.star: a script must define start and moves(state)",
		"start = " + strings.Repeat("(", 600):                                 "a.star:1: brackets are nested more than",
		"start = 1\nmoves = lambda s: []\npicture = lambda s: [[(1, 'rde')]]": `a.star:3: unknown colour "rde": did you mean red?`,
	} {
		if _, err := explore(t, source, Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %s", source, err, want)
		}
	}
}

func TestPythonIsAnsweredWithWhatToWrite(t *testing.T) {
	for line, want := range map[string]string{
		"start = 0 <= 1 < 5":               "a < b and b < c",
		"start = [2**3]":                   "no powers",
		"start = tuple(x for x in [1])":    "square brackets",
		"start = {1, 2}":                   "set([a, b])",
		"start = {x for x in [1]}":         "set([a, b])",
		"start = 1 if 1 is None else 2":    "write ==",
		"start = {f'{1}': 2}":              "no f-strings",
		"start = [c for c in 'ab']":        "text.elems()",
		"start = list('ab')":               "text.elems()",
		"start = sum([1])":                 "define it",
		"start = frozenset([1])":           "write set",
		"start = True + 1":                 "int(x)",
		"start = (1,).count(1)":            "len([x",
		"start = {1: 2, 1: 3}":             "keep the last",
		"start = (1,) + [2]":               "tuple(x)",
		"import math":                      "cannot import",
		"from itertools import product":    "cannot import",
		"class State:":                     "lacks that statement",
		"start = 1 # f'' is not {in, use}": "must define start and moves",
	} {
		if _, err := explore(t, line+"\n", Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestEndlessLoopsMeetALimit(t *testing.T) {
	for _, source := range []string{"while True: pass", "start = 1\ndef moves(s):\n  while True: pass", "start = 1\nmoves = lambda n: [n + 1]"} {
		if _, err := explore(t, source, Options{MaxSteps: 50_000}); !errors.Is(err, stategraph.ErrLimit) {
			t.Errorf("%q: got %v", source, err)
		}
	}
}

func TestSettings(t *testing.T) {
	const source = "n, more = param('n', 2), param('more', (1,))\nstart = 0\nmoves = lambda s: [(s + 1) % (n + len(more))]"
	if got, err := explore(t, source, Options{Settings: map[string]string{"n": "010", "more": "[4, 5]"}}); got != 12 || err != nil {
		t.Errorf("got %d states, %v", got, err)
	}
	for name, want := range map[string]string{"n": "must be of type int", "mare": "did you mean more?"} {
		if _, err := explore(t, source, Options{Settings: map[string]string{name: "x"}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
