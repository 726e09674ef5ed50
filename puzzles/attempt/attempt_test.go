package attempt_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/stategraph"
)

// walking is a puzzle of steps along a line to place 3, with a cheap and a dear way to the right.
func walking(starts ...int) *puzzles.Puzzle {
	rules := puzzles.Rules[int]{
		Space: stategraph.Space[int]{
			Starts: starts, Goals: []int{3}, Kind: stategraph.Directed,
			Cost: func(m stategraph.Transition[int]) float64 { return []float64{1, 2, 1}[m.Index] },
		},
		Moves: func(at int, add func(string, int)) {
			add("1 left", at-1)
			add("ride", at+1)
			add("1 right", at+1)
		},
		Label: func(at int) string { return "p" + strconv.Itoa(at) },
	}
	rules.Text = func(at int) string { return "place\n" + strconv.Itoa(at) }
	rules.Aliases = func(m stategraph.Transition[int]) []string { return [][]string{nil, nil, {"r"}}[m.Index] }
	rules.Illegal = func(_ int, typed string) error { return map[string]error{"up": errors.New("there is no up")}[typed] }
	return puzzles.New(rules)
}

func check(t *testing.T, p *puzzles.Puzzle, texts ...string) attempt.Verdict {
	t.Helper()
	v, err := attempt.Check(t.Context(), p, texts, stategraph.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEveryWayOfTypingAnAttempt(t *testing.T) {
	for want, attempts := range map[string][][]string{
		"p2 2 0 ": {
			{"p0 p1 p2"}, {"R, r."}, {"1", "right", "1", "RIGHT"}, {"place 0 → place 1 (p1)", "p2  1 right"},
		},
		"p1 2 2 there is no up": {{"ride", "up"}},
		`p0 0 1 "p2" is not a move from p0, which has 1 left, ride and 1 right`: {{"p2"}},
	} {
		for _, texts := range attempts {
			v := check(t, walking(0), texts...)
			if got := fmt.Sprintf("%s %v %d %s", v.End.Label(), v.Cost, v.FirstBad, v.Reason.Text); got != want {
				t.Errorf("%q: got %s, want %s", texts, got, want)
			}
		}
	}
}

func TestOneOfSeveralStartsMustBeNamed(t *testing.T) {
	if end := check(t, walking(0, 5), "p5", "r").End.Label(); end != "p6" {
		t.Errorf("it ends at %s", end)
	}
	if _, err := attempt.Check(t.Context(), walking(0, 5), []string{"r"}, stategraph.Limits{}); err == nil {
		t.Error("an attempt with no start was judged")
	}
}

func TestParIsLostAtTheFirstWastedMove(t *testing.T) {
	for text, want := range map[string]string{
		"r r r": "true 0", "r": "false 0, 1 right, 1 right", "r ride r": "true 2", "r r 1 left r r": "true 3", "r r r 1 left": "false 4, 1 right",
	} {
		v := check(t, walking(0), text)
		got := []string{fmt.Sprint(v.Valid(), v.ParLost)}
		for i := 1; v.Hint != nil && i <= v.Hint.Len; i++ {
			got = append(got, v.Hint.Move(i).Name)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %q, want %s", text, got, want)
		}
	}
}
