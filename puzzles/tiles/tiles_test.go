package tiles

import (
	"errors"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

func TestRules(t *testing.T) {
	for _, o := range []Options{
		{From: "412/530"}, {From: "213/450"}, {From: "12/30", To: "01/32"}, {From: "102/"}, {From: "867/254/301"}, {From: "10/23/45", To: "12/03/45"},
		{From: "412/530", Estimate: Misplaced}, {From: "412/530", Estimate: Patterns},
	} {
		f, start, err := newFrame(o)
		if err != nil {
			t.Fatal(err)
		}
		puzzletest.Check(t, rules(f, newPacked(f), start))
		puzzletest.Check(t, rules(f, loose{f}, start))
	}
}

func TestEstimatesNeverPassTheTrueDistance(t *testing.T) {
	f, start, _ := newFrame(Options{From: "123/456/780"})
	p := newPacked(f)
	sp, general := rules(f, p, start).Space, loose{f}.space()
	g, states, _ := stategraph.Explore(t.Context(), sp, stategraph.Limits{})
	for node, distance := range g.GoalDistances() {
		if s := states[node]; sp.Estimate(s) > distance || general.Estimate(string(p.unpack(s))) > distance {
			t.Fatalf("%s is only %d moves from the goal", f.label(p.unpack(s)), distance)
		}
	}
}

// Russell and Norvig's example has 8 misplaced tiles, a Manhattan distance of 18, and takes 26 moves.
func TestPublishedHeuristics(t *testing.T) {
	for estimate, want := range map[Estimate]float64{Misplaced: 8, Manhattan: 18, "": 18} {
		f, start, _ := newFrame(Options{From: "724/506/831", To: "012/345/678", Estimate: estimate})
		r := rules(f, newPacked(f), start)
		if got := r.Heuristic.Of(r.Space.Starts[0]); got != want {
			t.Errorf("%q: got %v, want %v", estimate, got, want)
		}
	}
}

const korfGoal = "0,1,2,3/4,5,6,7/8,9,10,11/12,13,14,15"

// The hardest 8-puzzle, and number 12 of Korf's hundred 15-puzzles.
func TestPublishedLengths(t *testing.T) {
	for o, want := range map[Options]int{
		{From: "867254301"}: 31,
		{From: "14,1,9,6/4,8,12,5/7,2,3,0/10,11,13,15", To: korfGoal}:              45,
		{From: "1 2 3 4 5/6 7 8 9 10/11 12 13 14 15/_ 16 17 18 19/21 22 23 24 20"}: 5,
	} {
		p, _ := New(o)
		if got, err := p.Solve(t.Context(), stategraph.Limits{}); err != nil || got.Len != want {
			t.Errorf("%s: got %v, %v; want %d moves", o.From, got, err, want)
		}
	}
}

func TestParityNeedsNoSearch(t *testing.T) {
	p, _ := New(Options{From: "1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0"})
	_, err := p.Solve(t.Context(), stategraph.Limits{States: 1})
	if u, ok := errors.AsType[*puzzles.UnsolvableError](err); !ok || !strings.Contains(u.Reason.Text, "parity") {
		t.Errorf("got %v", err)
	}
}

func FuzzNew(f *testing.F) {
	f.Add("867/254/301", "1,2,3/4,5,6/7,8,_")
	f.Add("2 3\n1 2 3 4 6 5\ngoal:\n123\n450", "")
	f.Fuzz(func(t *testing.T, from, to string) {
		p, err := New(Options{From: from, To: to})
		if err != nil {
			return
		}
		if start := p.Starts()[0]; len(start.Moves()) == 0 || start.Sketch() == nil {
			t.Fatalf("%s has no move", start.Label())
		}
	})
}

func BenchmarkFifteenPuzzle(b *testing.B) {
	p, _ := New(Options{From: "14,13,15,7/11,12,9,5/6,0,2,1/4,8,10,3", To: korfGoal})
	for b.Loop() {
		_, _ = p.Solve(b.Context(), stategraph.Limits{})
	}
}
