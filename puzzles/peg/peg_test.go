package peg

import (
	"errors"
	"strings"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

func triangle(rows int) *Board {
	b, _ := Triangle(rows)
	return b
}

func TestRules(t *testing.T) {
	for _, o := range []Options{
		{Board: triangle(5), Metric: Jumps},
		{Board: triangle(5), Empty: 4, Finish: 13, Metric: Jumps},
		{Board: triangle(4), Empty: 2, Metric: Moves},
		{Board: English(), Metric: Jumps},
	} {
		puzzletest.Check(t, newNarrow(o).rules())
	}
	puzzletest.Check(t, newWide(Options{Board: triangle(5), Metric: Jumps}).rules())
}

func TestPublishedCountsInBothRepresentations(t *testing.T) {
	for o, want := range map[Options]int64{{Empty: 1}: 29760, {Empty: 1, Finish: 1}: 6816, {Empty: 4}: 85258} {
		o.Board, o.Metric = triangle(5), Jumps
		for _, p := range []*puzzles.Puzzle{puzzles.New(newNarrow(o).rules()), puzzles.New(newWide(o).rules())} {
			if got, err := p.Count(t.Context(), unlimited); err != nil || got.Count.Int64() != want {
				t.Errorf("%+v: got %v, %v; want %d", o, got.Count, err, want)
			}
		}
	}
}

func TestLargeBoardsNeedLittleSearch(t *testing.T) {
	for _, o := range []Options{
		{Board: English(), Finish: 17}, {Board: English(), Empty: 1, Finish: 1},
		{Board: French(), Empty: 1}, {Board: triangle(9)},
	} {
		p, _ := New(o)
		if got, err := p.Solve(t.Context(), stategraph.Limits{States: 2_000_000}); err != nil || got.Len != len(o.Board.holes)-2 {
			t.Errorf("%s: %v", p.Describe().Title, err)
		}
	}
}

func TestParitySettlesTheFrenchCentralGame(t *testing.T) {
	p, _ := New(Options{Board: French()})
	_, err := p.Solve(t.Context(), unlimited)
	u, ok := errors.AsType[*puzzles.UnsolvableError](err)
	if !ok || !strings.Contains(u.Reason.Text, "parity") {
		t.Fatalf("got %v", err)
	}
	if u.Explain(t.Context()); u.Outcome != "the best possible ending leaves 2 pegs" || u.Closest.Len != 34 {
		t.Errorf("got %q", u.Outcome)
	}
}

func TestReadBoard(t *testing.T) {
	const cross, pyramid = "  x\nx . x\n  x", "  .\n x x\nx x x"
	for drawing, want := range map[string]string{
		" X\nXOX\n X":                         cross,
		"My board\r\n\r\n o\r\no.o\r\n o\r\n": cross,
		"# a cross\n.x.\nxox\n.x.":            cross,
		"# * #\n* _ *\n# * #":                 cross,
		",1,\n1,0,1\n,1,":                     cross,
		" x\nxxx\n x":                         cross,
		"  ○\n ● ●\n● ● ●":                    pyramid,
		"    .\n  x   x\nx   x   x":           pyramid,
		"x.\nx?":                              `line 2: '?' is not part of a board: use x for a peg, . for an empty hole and # for what is off the board`,
		"":                                    "no board is drawn here: use x for a peg and . for an empty hole",
		strings.Repeat("x", mostRows+1) + "\n.\n": "a board may be at most 60 holes wide and high",
	} {
		var got string
		if b, err := ReadBoard(strings.NewReader(drawing), ReadOptions{}); err != nil {
			got = err.Error()
		} else {
			got = b.String()
		}
		if got != want {
			t.Errorf("%q reads as\n%s\nwant\n%s", drawing, got, want)
		}
	}
}

func FuzzReadBoard(f *testing.F) {
	f.Add(English().String())
	f.Add(triangle(4).String())
	f.Add("Mine\n3\nH\nQQ\nQQQ")
	f.Add("0,1,0\n1,2,1\n0,1,0")
	f.Fuzz(func(t *testing.T, drawing string) {
		b, err := ReadBoard(strings.NewReader(drawing), ReadOptions{Lattice: []Lattice{"", Square, Triangular}[len(drawing)%3]})
		if err != nil {
			return
		}
		p, err := New(Options{Board: b})
		if err != nil || p.Starts()[0].Sketch() == nil {
			t.Fatalf("a board that was read cannot be played: %v", err)
		}
		p.Starts()[0].Moves()
	})
}

func BenchmarkCensus(b *testing.B) {
	p, _ := New(Options{Board: English()})
	for b.Loop() {
		_, _ = p.Reduced().Census(b.Context(), unlimited)
	}
}
