package coins

import (
	"math"
	"math/big"
	"testing"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

func TestRowsAgreeWithTheGenericJudge(t *testing.T) {
	for _, policy := range []Policy{Optimal, Smart, Control} {
		for _, p := range []*big.Rat{big.NewRat(0, 1), big.NewRat(2, 7), big.NewRat(3, 5), big.NewRat(1, 1)} {
			g, _ := newGame(Options{Flips: 9, P: p, Policy: policy})
			rules := g.rules()
			puzzletest.Check(t, rules)
			judge := stategraph.NewJudge(rules.Space)
			_, states, _ := stategraph.Explore(t.Context(), rules.Space, stategraph.Limits{})
			for _, s := range states {
				want, _ := judge.Value(t.Context(), s, stategraph.Limits{})
				got, err := g.value(t.Context(), s, stategraph.Limits{})
				if err != nil || math.Abs(got.Float-want.Float) > 1e-14 || got.Exact != nil && got.Exact.Cmp(want.Exact) != 0 {
					t.Fatalf("%s, p = %v, at %s: got %v, %v; want %v", policy, p, label(s), got, err, want)
				}
			}
		}
	}
}

func TestKnownValues(t *testing.T) {
	for o, want := range map[Options]string{
		{Flips: 5}:                  "17/32",
		{Flips: 5, Policy: Control}: "1/2",
		{Flips: 100}:                "811698796376000066208208781649/1267650600228229401496703205376",
	} {
		p, _ := New(o)
		if got, err := p.Analyse(t.Context(), 0, stategraph.Limits{}); err != nil || got.Value.Exact.String() != want {
			t.Errorf("%+v: got %v, %v; want %s", o, got, err, want)
		}
	}
}

func TestTheMapIsTrueAndHasNoChecker(t *testing.T) {
	for _, p := range []*big.Rat{big.NewRat(1, 2), big.NewRat(9, 20), big.NewRat(11, 20)} {
		g, _ := newGame(Options{Flips: 60, P: p})
		c, err := g.chart(t.Context(), stategraph.Limits{})
		if err != nil {
			t.Fatal(err)
		}
		for left := 1; left <= g.flips; left++ {
			for score := -c.span; score <= c.span; score++ {
				best, _ := c.at(left, score)
				shown, open := c.smoothed(left, score, 1)
				above, _ := c.smoothed(left, score+1, 1)
				below, _ := c.smoothed(left, score-1, 1)
				if best != noCoin && shown != best || open && shown == noCoin && above != noCoin && below != noCoin {
					t.Fatalf("p = %v, %d flips left, score %d: %q is best, and %q is shown between %q and %q", p, left, score, best, shown, above, below)
				}
			}
		}
	}
}
