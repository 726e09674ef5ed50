package script

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// outcome solves a script, and describes the solution's cost, or the error, and the notes.
func outcome(t *testing.T, source string, o Options) string {
	t.Helper()
	p, err := Load(t.Context(), "a.star", strings.NewReader(source), o)
	if err != nil {
		return err.Error()
	}
	var notes string
	for _, n := range p.Describe().Notes {
		notes += "; " + n.Text
	}
	solution, err := p.Solve(t.Context(), stategraph.Limits{States: 10_000})
	if err != nil {
		return err.Error() + notes
	}
	return fmt.Sprint("costs ", solution.Cost, notes)
}

func TestInterface(t *testing.T) {
	// An endless space, in which 9 is four moves away.
	const line = "start, goal = 1, 9\ndef moves(n): return [n + 1, 2 * n]\n"
	const ring = "start, goal = 0, 3\ndef moves(n): return [(n + 1) % 5, (n - 1) % 5]\n"
	const ownUse = "; if the script has its own use for the name, choose another"
	const notCost = "a.star:3: cost must be a function of two states, as in cost(state, after)" + ownUse
	const game = "start, moves, turn, payoff = 0, lambda s: [], str, int\n"
	for source, want := range map[string]string{
		line + "def cost(a, b): return 1 if b == a + 1 else 3.5":                       "costs 7.5",
		line + "cost = lambda a, b, toll=2: toll\nestimate = lambda n: 1.5*int(n < 9)": "costs 8",
		line + "def cost(a, b): return 2\ndef estimate(n): return 0 * cost(n, n)":      "costs 8",
		line + "def cost(state, after): return 2\nusual = cost(1, 2)":                  "costs 8",
		line + "def cost(a, b): return a - b - 1":                                      "a.star:3: the result must be a finite number that is not negative, not -2, in cost(1, 2)",
		line + "def cost(n): return n":                                                 notCost,
		line + "def cost(a, b, c): return 1":                                           notCost,
		line + "def cost(a, b): return 3\nprice = cost(2, 3)":                          "costs 12",
		line + "def cost(*pair): return 3":                                             "costs 12",
		line + "cost = 5\ntitle = str(cost)":                                           strings.Replace(notCost, ":3", "", 1),
		line + "estimate = {1: 0}":                                                     "a.star: estimate must be a function of one state" + ownUse,
		line + "def group(a, b): return a":                                             "a.star:3: group must be a function of one state" + ownUse,
		line + "title = 5":                                                             "a.star: title must be a string" + ownUse,
		line + "odds, even, players = [1, 3], 2, 4":                                    "costs 4",
		game + "odds = {}":                                                             "a.star: odds must be a function of one state" + ownUse,
		game + "def cost(a, b): return 1":                                              "a.star:2: cost has no meaning in a game: count it in the payoff",

		line + "def costs(a, b): return 2":                  "a.star:3: costs is never called: name it cost, or remove it",
		line + "def heuristic(n): return 0":                 "costs 4; a.star:3: heuristic means nothing to wend: did you mean estimate?",
		line + "def move(n): pass\nlabels = 1\nx = labels":  "costs 4",
		"start, goals = 0, [1]\nmoves = lambda n: [1]":      "the puzzle has no goal; a.star: goals means nothing to wend: did you mean goal?",
		"start = 0\ndef move(n): return []":                 "a.star: a script must define start and moves(state): did you mean moves for move?",
		ring + "reversible = True":                          "costs 2",
		ring + "reversible = 'yes'":                         "a.star: reversible must be True or False" + ownUse,
		line + "reversible = True":                          "a.star: reversible is True, but no move leads back from 2 to 1",
		line + "reversible = True\ntitle = str(reversible)": "costs 4",
		"start = ((0,), [1])\ngoal = lambda s: s[0] == (1,) and s[1] == [1]\nmoves = lambda s: [([1], (1,))]": "costs 1",
	} {
		if got := outcome(t, source, Options{}); got != want {
			t.Errorf("%q:\n got %s\nwant %s", source, got, want)
		}
	}
}

func TestFrom(t *testing.T) {
	const pair = "start, goal = [0, 0], [3, 0]\nmoves = lambda s: [[s[0] + 1] + s[1:]]"
	const text = "start, goal = '', '111'\nmoves = lambda s: [s + '1']"
	for _, test := range [][3]string{
		{pair, "(2, 0)", "costs 1"}, {pair, " -1,0", "costs 4"}, {text, "'1'", "costs 2"}, {text, "11", "costs 1"},
		{pair, "(2,", `a state must be a Starlark literal like [0, 0], not "(2,"`},
		{pair, "2", `a state must be a Starlark literal like [0, 0], not "2"`},
		{pair, "[len]", "a state cannot hold a builtin_function_or_method: use numbers, strings, booleans, tuples, lists and sets"},
	} {
		if got := outcome(t, test[0], Options{From: test[1]}); got != test[2] {
			t.Errorf("from %s: got %s, want %s", test[1], got, test[2])
		}
	}
}

func TestRecursiveClosuresAreFrozen(t *testing.T) {
	const prelude = `def make():
    seen = []
    def gcd(a, b): return a if b == 0 else gcd(b, a % b) if b > 0 else seen.append(a)
    return gcd
start, goal = 0, 2
`
	for _, holder := range []string{"f = make()", "f = [(make(),)]", "f = {make(): 1, 2: make()}", "f = set([make()])"} {
		use := map[byte]string{'m': "f", '[': "f[0][0]", '{': "f[2]", 's': "list(f)[0]"}[holder[4]]
		for args, want := range map[string]string{"6, 4": "costs 1", "1, -1": "a.star:3: append: cannot append to frozen list, in moves(0)"} {
			if got := outcome(t, fmt.Sprintf("%s%s\nmoves = lambda s: [%s(%s)]", prelude, holder, use, args), Options{}); got != want {
				t.Errorf("%s: got %s, want %s", holder, got, want)
			}
		}
	}
}

func TestFailureIsTheSameForAnyWorkers(t *testing.T) {
	const wide = "start = (0, 0)\ndef moves(s):\n  if s[0] == 3 and s[1] % 7 > 2:\n    FAULT\n  return [(s[0] + 1, 40 * s[1] + i) for i in range(40)]"
	for _, fault := range []string{"fail('no')", "while True: pass"} {
		messages := map[string]bool{}
		for _, workers := range []int{1, 2, 8} {
			_, rules := mustLoad(t, strings.Replace(wide, "FAULT", fault, 1), Options{MaxSteps: 300_000})
			_, err := stategraph.Census(t.Context(), rules.Space, stategraph.Limits{Workers: workers})
			messages[fmt.Sprint(err)] = true
		}
		if len(messages) != 1 || !strings.Contains(fmt.Sprint(messages), "in moves((3, 3))") {
			t.Errorf("%s: got %v", fault, messages)
		}
	}
}

func TestCancellingEndsACall(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p, err := Load(ctx, "a.star", strings.NewReader("start = 0\ndef moves(n):\n  while True: pass"), Options{MaxSteps: math.MaxInt})
	if err != nil {
		t.Fatal(err)
	}
	cancel()
	if moves := p.Starts()[0].Moves(); len(moves) > 0 || !errors.Is(p.Err(), context.Canceled) {
		t.Errorf("got %v, %v", moves, p.Err())
	}
}

func TestASlowLineIsNotedOnce(t *testing.T) {
	const source = "start = 0\ndef moves(n):\n  for _ in range(20000): pass\n  getattr('', 'join')\n  return [(n + 1) % LENGTH]"
	for length, want := range map[string]int{"3": 0, "300": 1} {
		var notes []string
		ctx := note.Listen(t.Context(), func(n note.Note) { notes = append(notes, n.Text) })
		p, err := Load(ctx, "a.star", strings.NewReader(strings.Replace(source, "LENGTH", length, 1)), Options{})
		if err == nil {
			_, err = p.Graph(ctx, stategraph.Limits{})
		}
		if err != nil || len(notes) != want || want > 0 && !strings.HasPrefix(notes[0], "a.star:4: ") {
			t.Errorf("%s states: got %q, %v", length, notes, err)
		}
	}
}
