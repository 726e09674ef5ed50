package script

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

func graphOf(t *testing.T, source string) *puzzles.Graph {
	t.Helper()
	p, err := Load(t.Context(), "a.star", strings.NewReader(source), Options{})
	if err != nil {
		t.Fatal(err)
	}
	g, err := p.Graph(t.Context(), stategraph.Limits{States: 10_000})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func partsText(s puzzles.State) string {
	var rows []string
	for _, part := range s.Parts() {
		rows = append(rows, part.Name+"="+strings.Join(part.Cells, "|"))
	}
	return strings.Join(rows, "; ")
}

func TestParts(t *testing.T) {
	const still, nested = "\ndef moves(s): return []", "start = (('up', 'down'), 3)\n"
	for source, want := range map[string]string{
		"start = (4, 3)" + still:                                         "",
		"start = 'text'" + still:                                         "",
		"start = tuple(range(8))" + still:                                "=0|1|2|3|4|5|6|7",
		"start = set([10, 9, 'b', 'a'])" + still:                         "=9|10|a|b",
		"start = {'at': (1, 2), 'keys': set(), 'bag': {'x': 1}}" + still: "at=1|2; keys=; bag=x:1",
		"start = ([(1, 2), (3, 4)], ['1', '', 'a b', 'a,b'])" + still:    `=1,2|3,4; ="1"|""|a b|"a,b"`,
		nested + "label = str" + still:                                   "",
		nested + "picture = str" + still:                                 "",

		nested + "def moves(s):\n  lifts, floor = s\n  return []":               "lifts=up|down; floor=3",
		nested + "def weighted_moves(s):\n  [(a, b), _] = s\n  return []":       "a, b=up|down; =3",
		nested + "def moves(s):\n  s = s[::-1]\n  n, lifts = s\n  return []":    "=up|down; =3",
		nested + "def moves(s):\n  if not s:\n    a, b = s\n  return []":        "=up|down; =3",
		nested + "def moves(s):\n  a, b = s\n  return []\nmoves = lambda s: []": "=up|down; =3",
	} {
		if got := partsText(graphOf(t, source).State(0)); got != want {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestNoTwoStatesHaveTheSameParts(t *testing.T) {
	const source = `atoms = [1, "1", 1.5, "1.5", "", " ", None, "None", "a", '"a"', "1,2", "a:1", "()", "None,", 1 << 80, str(1 << 80)]
small = atoms + [(), (1,), (1, 2), ((1, 2),), ("1", 2), (None,)]
values = small + [(v,) for v in small] + [[v] for v in small] + [set([v]) for v in small] + [{"a": v} for v in small] + [([1, 2],), set(), {}]
start = ("%s", %s)
def moves(s): return [("x", v) for v in values]`
	for _, model := range []string{"0", "(5, 6)", "[[5, 6]]", "set([5])", "{'a': 5}"} {
		g, labels := graphOf(t, fmt.Sprintf(source, strings.Repeat("x", 400), model)), map[string]string{}
		for node := range g.Len() {
			text := partsText(g.State(node))
			if other, taken := labels[text]; taken && text != "" {
				t.Errorf("%s and %s are both %s", other, g.Label(node), text)
			}
			labels[text] = g.Label(node)
		}
		if len(labels) < 20 {
			t.Errorf("after %s, only %d states have parts", model, len(labels))
		}
	}
}

func TestPosition(t *testing.T) {
	const ring = "start = 0\nmoves = lambda n: [(n + 1) % 4]\n"
	if x, y, ok := graphOf(t, ring+"position = lambda n: (n % 2, n / 2)").State(3).Place(); x != 1 || y != 1.5 || !ok {
		t.Errorf("got %v, %v, %v", x, y, ok)
	}
	g := graphOf(t, ring+"position = lambda n: n")
	g.State(3).Place()
	if got := fmt.Sprint(g.Err()); got != "a.star:3: the result must be a pair of finite numbers (x, y), not 3, in position(3)" {
		t.Errorf("got %s", got)
	}
}
