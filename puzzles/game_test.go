package puzzles

import (
	"fmt"
	"math"
	"testing"

	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

// A pile is a game in which each player takes one or two, and whoever takes the last wins.
type pile struct {
	left  int
	mover stategraph.Player
}

func subtraction() stategraph.Space[pile] {
	return stategraph.Space[pile]{
		Next: func(dst []pile, p pile) []pile {
			for take := 1; take <= min(2, p.left); take++ {
				dst = append(dst, pile{p.left - take, 1 - p.mover})
			}
			return dst
		},
		Game: &stategraph.Game[pile]{
			Turn:   func(p pile) stategraph.Player { return p.mover },
			Payoff: func(p pile) float64 { return float64(2*p.mover - 1) },
		},
	}
}

func TestTheWinnerLeavesAMultipleOfThree(t *testing.T) {
	g := newGame(subtraction(), Play[pile]{})
	for left := 1; left < 20; left++ {
		start, value, best := pile{left: left}, 1.0, []int{left%3 - 1}
		if left%3 == 0 {
			value, best = -1, []int{0, 1}
		}
		a, err := g.Analyse(t.Context(), start, 0, unlimited)
		chosen, _ := g.Choose(t.Context(), "perfect", start, unlimited)
		line, _ := g.Line(t.Context(), start, 0, nil, unlimited)
		got := fmt.Sprint(a.Value.Float, a.Best, chosen, g.space.Game.Payoff(line.States[len(line.Moves)]))
		if want := fmt.Sprint(value, best, best, value); got != want || err != nil {
			t.Errorf("%d left: got %s (%v), want %s", left, got, err, want)
		}
	}
}

func TestPlaysAreFibonacciNumbers(t *testing.T) {
	loss, draw, win, err := newGame(subtraction(), Play[pile]{}).Outcomes(t.Context(), []pile{{left: 10}}, unlimited)
	// Of the 89 sums of ones and twos that make 10, those with an odd number of terms are Max's.
	if got := fmt.Sprint(loss, draw, win); got != "44 0 45" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAPlayedMatchNearsTheExactOne(t *testing.T) {
	g, bots := newGame(subtraction(), Play[pile]{}), []string{"random", "perfect"}
	exact, err := g.Match(t.Context(), pile{left: 7}, Match{Bots: bots}, unlimited)
	played, _ := g.Match(t.Context(), pile{left: 7}, Match{Bots: bots, Games: 4000, Seed: 1}, unlimited)
	if err != nil || exact.Win.Float <= 0 || exact.Win.Float >= 0.5 || math.Abs(played.Mean.Float-exact.Mean.Float) > 2*played.Margin {
		t.Errorf("played %+v, exact %+v, %v", played, exact, err)
	}
}

func TestAppraisalFollowsBestMoves(t *testing.T) {
	sp := subtraction()
	sp.Starts = []pile{{left: 5}}
	graph, states, _ := stategraph.Explore(t.Context(), sp, unlimited)
	a, err := newGame(sp, Play[pile]{}).Appraise(t.Context(), graph, states, unlimited)
	var left []int
	for _, arc := range a.MainLine(graph) {
		left = append(left, states[arc.To].left)
	}
	if got := fmt.Sprint(a.Values[0], left); got != "1 [3 2 0]" || err != nil {
		t.Errorf("got %s, %v", got, err)
	}
}
