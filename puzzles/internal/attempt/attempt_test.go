package attempt

import (
	"fmt"
	"math"
	"strconv"
	"testing"
)

// walking is a notation for steps along a line, with a cheap and a dear way to the right.
var walking = Notation[int]{
	Moves: func(at int) []Move[int] {
		return []Move[int]{
			{Name: "1 left", To: at - 1, Cost: 1},
			{Name: "ride", To: at + 1, Cost: 2},
			{Name: "1 right", Aliases: []string{"r"}, To: at + 1, Cost: 1},
		}
	},
	Label:   func(at int) string { return "p" + strconv.Itoa(at) },
	Text:    func(at int) string { return "place\n" + strconv.Itoa(at) },
	Illegal: func(_ int, typed string) string { return map[string]string{"up": "there is no up"}[typed] },
}

func TestEveryWayOfTypingAnAttempt(t *testing.T) {
	for want, attempts := range map[string][][]string{
		"2 2 <nil>": {
			{"p0 p1 p2"}, {"R, r."}, {"1", "right", "1", "RIGHT"}, {"place 0 → place 1 (p1)", "p2  1 right"},
		},
		"1 2 there is no up": {{"ride", "up"}},
		`0 0 "p2" is not a move from p0, which has 1 left, ride and 1 right`: {{"p2"}},
	} {
		for _, texts := range attempts {
			a, err := walking.Replay([]int{0}, texts)
			if got := fmt.Sprint(a.End, a.Cost, a.Fault); got != want || err != nil {
				t.Errorf("%q: got %s (%v), want %s", texts, got, err, want)
			}
		}
	}
}

func TestOneOfSeveralStartsMustBeNamed(t *testing.T) {
	a, _ := walking.Replay([]int{0, 5}, []string{"p5", "r"})
	if _, err := walking.Replay([]int{0, 5}, []string{"r"}); a.End != 6 || err == nil {
		t.Errorf("got %d and %v", a.End, err)
	}
}

func TestParIsLostAtTheFirstWastedMove(t *testing.T) {
	toGoal := func(at int) (float64, error) { return math.Abs(float64(3 - at)), nil }
	for text, want := range map[string]int{"r r r": 0, "r": 0, "r ride r": 2, "r r 1 left r r": 3, "1 left": 1} {
		a, _ := walking.Replay([]int{0}, []string{text})
		left, _ := toGoal(a.End)
		if got, err := a.ParLost(Par{Cost: 3, Moves: 3}, left, toGoal); got != want || err != nil {
			t.Errorf("%s: got %d (%v), want %d", text, got, err, want)
		}
	}
}
