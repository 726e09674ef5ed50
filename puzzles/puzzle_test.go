package puzzles_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

// doubling turns 1 into a goal of at most 10, by adding one and doubling.
func doubling(goal int) puzzles.Rules[int] {
	return puzzles.Rules[int]{
		Space: stategraph.Space[int]{Starts: []int{1}, Goals: []int{goal}, Next: func(dst []int, n int) []int {
			for _, next := range []int{n + 1, 2 * n} {
				if next <= 10 {
					dst = append(dst, next)
				}
			}
			return dst
		}},
		MoveName: func(m stategraph.Transition[int]) string { return []string{"add", "double"}[m.Index] },
		Notation: puzzles.Notation[int]{Noun: "number"},
	}
}

func names(s *puzzles.Solution) string {
	var all []string
	for _, move := range s.Moves() {
		all = append(all, move.Name)
	}
	return strings.Join(all, " ")
}

func TestSolvingListingAndCountingAgree(t *testing.T) {
	p := puzzles.New(doubling(10))
	var listed []string
	for solution, err := range p.Solutions(t.Context(), unlimited) {
		if err != nil {
			t.Fatal(err)
		}
		listed = append(listed, names(solution))
	}
	best, _ := p.Best(t.Context(), 3, unlimited)
	tally, _ := p.Count(t.Context(), unlimited)
	census, _ := p.Census(t.Context(), unlimited)
	got := fmt.Sprint(listed, " ", tally.Count, " ", best[2].Len, " ", census)
	if want := "[add double add double double double add double] 2 5 [1 1 2 3 3]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestEqualStatesCompareEqual(t *testing.T) {
	p := puzzles.New(doubling(10))
	two := p.Starts()[0].Moves()[0].To
	solution, _ := p.Reduced().From(two).Solve(t.Context(), unlimited)
	g, _ := p.Show(t.Context(), puzzles.View{Kind: puzzles.SolutionView}, unlimited)
	for i, same := range []puzzles.State{p.From(two).Starts()[0], p.Starts()[0].Moves()[1].To, solution.Start, g.State(1)} {
		if same != two {
			t.Errorf("way %d gives a state %s that differs from itself", i, same.Label())
		}
	}
}

func TestALayerIsNoPlaceToBegin(t *testing.T) {
	rules := doubling(10)
	rules.Label = func(n int) string { return fmt.Sprint("n", n) }
	p := puzzles.New(rules)
	chart, _ := p.Chart(t.Context(), []int64{1, 1, 2})
	from := p.From(chart.State(2))
	_, unsolved := from.Solve(t.Context(), unlimited)
	_, uncounted := from.Count(t.Context(), unlimited)
	_, unshown := from.Show(t.Context(), puzzles.View{}, unlimited)
	for _, err := range []error{from.Err(), unsolved, uncounted, unshown} {
		if err == nil || !strings.Contains(err.Error(), "not one of the puzzle's states") {
			t.Errorf("got %v", err)
		}
	}
	if got := chart.State(2).Label(); got != "2: 2 numbers" {
		t.Errorf("the layer is called %q", got)
	}
}

func TestEachProofThatThereIsNoSolutionIsPutInWords(t *testing.T) {
	for want, change := range map[string]func(*puzzles.Rules[int]){
		"the start leads to only 10 numbers, and no goal is among them": func(r *puzzles.Rules[int]) { r.Space.Kind = stategraph.Directed },
		"no move leads on from the start":                               func(r *puzzles.Rules[int]) { r.Space.Starts, r.Space.Kind = []int{10}, stategraph.Directed },
		"it is too large":                                               func(r *puzzles.Rules[int]) { r.Obstacle = func(int) string { return "it is too large" } },
	} {
		rules := doubling(11)
		change(&rules)
		p := puzzles.New(rules)
		_, unsolved := p.Solve(t.Context(), unlimited)
		_, unshown := p.Show(t.Context(), puzzles.View{Kind: puzzles.ShortestView}, unlimited)
		for _, err := range []error{unsolved, unshown} {
			if u, ok := errors.AsType[*puzzles.UnsolvableError](err); !ok || u.Reason.Text != want {
				t.Errorf("got %v, want %s", err, want)
			}
		}
	}
}

func TestOnlyAGameHasValuesAndBots(t *testing.T) {
	p := puzzles.New(doubling(10))
	_, unvalued := p.Analyse(t.Context(), 0, unlimited)
	_, unplayed := p.Match(t.Context(), puzzles.Match{}, unlimited)
	if !errors.Is(unvalued, puzzles.ErrNoGame) || !errors.Is(unplayed, puzzles.ErrNoGame) || p.Bots() != nil {
		t.Errorf("got %v, %v and bots %v", unvalued, unplayed, p.Bots())
	}
}
