package tictactoe

import (
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

func TestRules(t *testing.T) {
	for _, o := range []Options{{}, {Width: 4, Height: 2, Line: 3}, {Width: 8, Line: 5}} {
		rules, _ := newRules(o)
		puzzletest.Check(t, rules)
	}
}

// OEIS A008907 and A061526.
func TestPublishedCounts(t *testing.T) {
	p, _ := New(Options{})
	whole, _ := p.Graph(t.Context(), unlimited)
	reduced, _ := p.Reduced().Graph(t.Context(), unlimited)
	plays, _ := p.Count(t.Context(), unlimited)
	if whole.Len() != 5478 || reduced.Len() != 765 || plays.Count.Int64() != 255168 || plays.Facts[0].Value != "131184" {
		t.Errorf("got %d positions, %d up to symmetry and %v", whole.Len(), reduced.Len(), plays)
	}
}

func TestJustTheReachablePositionsArePossible(t *testing.T) {
	rules, _ := newRules(Options{})
	possible := 0
	for x := range uint64(512) {
		for o := range uint64(512) {
			if x&o != 0 {
				continue
			}
			if _, err := rules.Parse(rules.Label(position{x, o})); err == nil {
				possible++
			}
		}
	}
	if possible != 5478 {
		t.Errorf("%d positions are possible", possible)
	}
}

func TestValues(t *testing.T) {
	for o, want := range map[Options]float64{{}: 0.5, {From: "XO......."}: 1, {From: "XX./OO./X.."}: 0, {Width: 4, Line: 3}: 1, {Width: 4}: 0.5} {
		p, _ := New(o)
		if got, err := p.Analyse(t.Context(), 0, unlimited); err != nil || got.Value.Float != want {
			t.Errorf("%+v: got %v, %v; want %v", o, got, err, want)
		}
	}
}

func TestMatches(t *testing.T) {
	p, _ := New(Options{})
	play := func(first, second string, games int) puzzles.Score {
		score, err := p.Match(t.Context(), puzzles.Match{Bots: []string{first, second}, Games: games, Seed: 1}, unlimited)
		if err != nil {
			t.Fatal(err)
		}
		return score
	}
	exact, sampled := play("random", "random", 0), play("random", "random", 5000)
	if gap := exact.Mean.Float - sampled.Mean.Float; exact.Win.Exact.String() != "737/1260" || max(gap, -gap) > 2*sampled.Margin {
		t.Errorf("exactly %+v, and by sampling %+v", exact, sampled)
	}
	for _, bot := range p.Bots() {
		if play("perfect", bot, 0).Loss.Float != 0 || play(bot, "perfect", 0).Win.Float != 0 {
			t.Errorf("%s beats perfect", bot)
		}
		if play(bot, "random", 0).Loss.Compare(play("loser", "random", 0).Loss) > 0 {
			t.Errorf("%s loses to random more often than loser does", bot)
		}
	}
}
