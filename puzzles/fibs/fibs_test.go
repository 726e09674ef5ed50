package fibs

import (
	"math"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

func TestRules(t *testing.T) {
	for _, size := range []int{2, 4} {
		rules, _ := newRules(Options{Size: size})
		puzzletest.Check(t, rules)
	}
}

func TestSlides(t *testing.T) {
	b := newBoard(4)
	const blank = ".,.,.,./.,.,.,./.,.,.,./.,.,.,."
	for _, test := range []struct {
		from      string
		direction int
		want      string
	}{
		{"5,5,5,5/1,1,2,3/2,2,3,5/.,1,1,2+8", 0, "5,5,5,5/2,2,3,8/2,5,5,./1,1,2,."},
		{blank + "+1", 0, ".,.,.,1/.,.,.,./.,.,.,./.,.,.,."},
		{blank + "+1", 1, ".,.,.,./.,.,.,./.,.,.,./.,.,.,1"},
		{blank + "+1", 2, ".,.,.,./.,.,.,./.,.,.,./1,.,.,."},
		{blank + "+1", 3, "1,.,.,./.,.,.,./.,.,.,./.,.,.,."},
		{"1,.,.,./.,.,.,./.,.,.,./.,.,.,.+1", 0, "illegal"},
	} {
		from, _ := b.parse(test.from)
		got := "illegal"
		if to, legal := b.slide(from, test.direction); legal {
			got = b.label(to)
		}
		if got != test.want {
			t.Errorf("%s %s gives %s, want %s", test.from, directions[test.direction], got, test.want)
		}
	}
}

func TestOptimalPlayScoresItsValue(t *testing.T) {
	p, _ := New(Options{Size: 2})
	analysis, _ := p.Analyse(t.Context(), 0, stategraph.Limits{})
	for _, bot := range p.Bots() {
		score, err := p.Match(t.Context(), puzzles.Match{Bots: []string{bot}, Games: 2000, Seed: 1}, stategraph.Limits{})
		gap := score.Mean.Float - analysis.Value.Float
		if err != nil || gap > 2*score.Margin || bot == "optimal" && math.Abs(gap) > 2*score.Margin {
			t.Errorf("%s scores %+v, %v, in a game worth %v", bot, score, err, analysis.Value.Float)
		}
	}
}
