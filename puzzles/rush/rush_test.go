package rush

import (
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

// The hardest boards of Fogleman's database, without a wall and with one.
const (
	hardest         = "GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo"
	hardestWithWall = "IBBxooIooLDDJAALooJoKEEMFFKooMGGHHHM"
)

func TestRules(t *testing.T) {
	l, start, _ := read(hardestWithWall, Options{})
	puzzletest.Check(t, l.smallRules(start))
}

func TestBlockingCarsAtEachExit(t *testing.T) {
	const board = "xBBooo" + "xooooD" + "CoAAED" + "CFooEx" + "oFxxox" + "GGxxox"
	for o, want := range map[Options]float64{
		{Car: "A", Exit: Right}: 3, {Car: "A", Exit: Left}: 2, {Car: "F", Exit: Top}: 2, {Car: "E", Exit: Bottom}: 1, {Car: "G", Exit: Left}: 0,
	} {
		l, start, err := read(board, o)
		if err != nil {
			t.Fatal(err)
		}
		rules := l.smallRules(start)
		puzzletest.Check(t, rules)
		if got := rules.Heuristic.Of(rules.Space.Starts[0]); got != want {
			t.Errorf("%+v: got %v, want %v", o, got, want)
		}
	}
}

func TestPublishedLengths(t *testing.T) {
	for board, want := range map[string]int{hardest: 51, hardestWithWall: 60, strings.ToUpper(hardestWithWall): 60, strings.ToLower(hardest): 51} {
		p, err := New(Options{Board: board})
		if err != nil {
			t.Fatal(err)
		}
		if got, err := p.Solve(t.Context(), stategraph.Limits{}); err != nil || got.Len != want {
			t.Errorf("%s: got %v, %v; want %d moves", board, got, err, want)
		}
	}
}

func TestBadBoards(t *testing.T) {
	for board, want := range map[string]string{
		hardest[1:]:                           "has 35 cells",
		"?" + hardest[1:]:                     "'?' is not part of a board",
		"B" + hardest[1:35] + "B":             "car B must be",
		strings.ReplaceAll(hardest, "A", "o"): "cannot tell which is the red car",
	} {
		if _, err := New(Options{Board: board}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", board, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(hardestWithWall)
	f.Add(card)
	f.Add(bordered)
	f.Add(numbered)
	f.Add("ooooooBBoooo\xf1\xf1\xf1oooAAoooooooooooooooo") // a car that is not UTF-8
	f.Fuzz(func(t *testing.T, board string) {
		if l, start, err := read(board, Options{}); err == nil {
			if back, err := l.parse(l.label(start)); err != nil || back != start {
				t.Fatalf("%s does not read back: %v", l.label(start), err)
			}
		}
	})
}

func BenchmarkSolve(b *testing.B) {
	p, _ := New(Options{Board: hardest})
	for b.Loop() {
		_, _ = p.Solve(b.Context(), stategraph.Limits{})
	}
}

// A board with walls round it has the same graph, whichever way its positions are packed.
func TestLargeLotsAgreeWithSmallOnes(t *testing.T) {
	l, start, _ := read(hardestWithWall, Options{})
	want, _ := stategraph.Census(t.Context(), l.smallRules(start).Space, stategraph.Limits{})
	rows := slices.Repeat([]string{strings.Repeat("x", 12)}, 9)
	for y := range 6 {
		rows[2+y] = "xxxxxx" + hardestWithWall[6*y:6*y+6]
	}
	large, start, err := read(strings.Join(rows, "/"), Options{})
	if err != nil {
		t.Fatal(err)
	}
	puzzletest.Check(t, large.largeRules(start))
	if got, _ := stategraph.Census(t.Context(), large.largeRules(start).Space, stategraph.Limits{}); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
