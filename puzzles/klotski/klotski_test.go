package klotski

import (
	"strings"
	"testing"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

func TestRules(t *testing.T) {
	for _, o := range []Options{
		{Board: "AAb/A../c.#/.dd", Goal: ".../.../AA./A..", Metric: Slides},
		{Board: "My tray\n\nx A A x\n. A A .\ny . . y\n", Metric: Moves},
		{Board: "start:\nab\n..\n\ngoal:\nba\n..", Metric: Steps},
	} {
		rules, err := newRules(o)
		if err != nil {
			t.Fatal(err)
		}
		puzzletest.Check(t, rules)
	}
}

func TestHeuristicInEachMetric(t *testing.T) {
	for _, test := range []struct {
		board, goal string
		want        [3]float64
	}{
		{"AA.b/..../..cc", "..../..../..AA", [3]float64{5, 3, 2}},
		{"a.a/b../..c", ".../a../.a.", [3]float64{5, 4, 3}}, // like blocks share two places
	} {
		for i, metric := range []Metric{Steps, Slides, Moves} {
			rules, err := newRules(Options{Board: test.board, Goal: test.goal, Metric: metric})
			if err != nil {
				t.Fatal(err)
			}
			puzzletest.Check(t, rules)
			if got := rules.Heuristic.Of(rules.Space.Starts[0]); got != test.want[i] {
				t.Errorf("%s in %s: got %v, want %v", test.board, metric, got, test.want[i])
			}
		}
	}
}

func TestTheClassicInEachMetric(t *testing.T) {
	for metric, want := range map[Metric]int{Steps: 116, Slides: 90, Moves: 81} {
		p, _ := New(Options{Metric: metric})
		g, _ := p.Graph(t.Context(), stategraph.Limits{})
		if got, err := p.Solve(t.Context(), stategraph.Limits{}); err != nil || got.Len != want || g.Len() != 25955 {
			t.Errorf("%s: got %v, %v among %d positions; want %d", metric, got, err, g.Len(), want)
		}
	}
}

func TestBadBoards(t *testing.T) {
	for o, want := range map[Options]string{
		{Board: "AA/B"}:                 `row "B" has 1 cell`,
		{Board: "AB/.."}:                "needs a goal",
		{Board: "A?/.."}:                "'?' is not part of a board",
		{Board: "AA/..", Goal: "A./A."}: "no block A of the shape",
	} {
		if _, err := New(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", o, err, want)
		}
	}
}

func FuzzNew(f *testing.F) {
	f.Add(classic)
	f.Add("5 4\n^11^\nv11v\n^22^\nv22v\n.<>.")
	f.Add("3443/3443/3223/3113/1001")
	f.Add("10 10 -1\n0 11 -1\n\n-1 10 10\n-1 -1 -1")
	f.Add("a,b\n,\n\nb.\n.#")
	f.Fuzz(func(t *testing.T, board string) {
		p, err := New(Options{Board: board})
		if err != nil {
			return
		}
		for _, move := range p.Starts()[0].Moves() {
			if move.To == p.Starts()[0] || move.To.Picture().Shapes == nil {
				t.Fatalf("%s changes nothing", move)
			}
		}
	})
}
