package peg

import (
	"strings"
	"testing"

	"example.com/wend/puzzles/note"
)

// outcome gives a drawing as it was read with the options of its notes, or else its error.
func outcome(drawing string, o ReadOptions) string {
	b, err := ReadBoard(strings.NewReader(drawing), o)
	if err != nil {
		return err.Error() + " [" + note.Of(err).Option + "]"
	}
	p, _ := New(Options{Board: b})
	text := b.String()
	for _, n := range p.Describe().Notes {
		text += " [" + n.Option + "]"
	}
	return text
}

func TestTheEnglishBoardInAnySymbols(t *testing.T) {
	const drawing = "--xxx--\n--xxx--\nxxxxxxx\nxxx.xxx\nxxxxxxx\n--xxx--\n--xxx--\n"
	for _, symbols := range [][3]string{
		{" ", "o", "x"}, {" ", "O", "o"}, {" ", "A", "B"}, {" ", "🔴", "⚪"}, {"#", "+", "."}, {"-", "X", "0"}, {".", "P", "E"}, {"-", "x", "x"},
		{"0", "1", "2"}, {"2", "1", "0"}, {"-1,", "1,", "0,"}, {"-1 ", " 1 ", " 0 "}, {"-1 ", "1 ", "0 "}, {" ", "#", "o"}, {" ", "0", "1"}, {"x", "o", "."}, {"x", "o", "o"},
	} {
		text := "English\n7\n" + strings.NewReplacer("-", symbols[0], "x", symbols[1], ".", symbols[2]).Replace(drawing)
		if got, _, _ := strings.Cut(outcome(text, ReadOptions{}), " ["); got != English().String() {
			t.Errorf("%s\nreads as\n%s", text, got)
		}
	}
}

func TestChoicesAreExplained(t *testing.T) {
	const flush, pyramid, notched = ".\nxx\nxxx", "  .\n x x\nx x x", ".x.\nxxx\nxxx\nxxx\n.x."
	for _, c := range []struct {
		drawing string
		ReadOptions
		want string
	}{
		{"oxoo\noooo", ReadOptions{}, "x . x x\nx x x x [peg x]"},
		{"oxxo\noooo", ReadOptions{Peg: "X"}, ". x x .\n. . . ."},
		{"ooxoo\noxxxo\nooxoo", ReadOptions{}, ". . x . .\n. x x x .\n. . x . . [peg o]"},
		{"ababab", ReadOptions{}, "either 'a' or 'b' may be a peg, and the other an empty hole [peg a or peg b]"},
		{"aabb\naaaa", ReadOptions{}, "either 'a' or 'b' may be a peg, and the other an empty hole [peg a or peg b]"},
		{"oxxo\noooo", ReadOptions{}, "either 'x' or 'o' may be a peg, and the other an empty hole [peg x or peg o]"},
		{notched, ReadOptions{}, "'.' fills the corners, so it may be off the board or part of it [outside . or peg x]"},
		{notched, ReadOptions{Outside: "."}, "  x\nx x x\nx . x\nx x x\n  x"},
		{notched, ReadOptions{Peg: "x"}, ". x .\nx x x\nx x x\nx x x\n. x ."},
		{"xx", ReadOptions{Outside: "x"}, errNoBoard.Error() + " []"},
		{"x.x\nxxxx\nxxx", ReadOptions{}, "the rows may be on a square grid, as they are drawn, or in each other's gaps, as their lengths suggest [lattice square or lattice triangle]"},
		{"x.x\nxxxx\nxxx", ReadOptions{Lattice: Triangular}, " x . x\nx x x x\n x x x"},
		{"xx.", ReadOptions{Peg: "q"}, `the board has no "q" to take for a peg []`},
		{"x.x", ReadOptions{}, "x . x []"},
		{flush, ReadOptions{}, pyramid},
		{flush, ReadOptions{Lattice: Square}, ".\nx x\nx x x"},
		{flush, ReadOptions{Lattice: Triangular}, pyramid},
		{"  .\n xx\nxxx", ReadOptions{}, pyramid},
		{"xxx\nxx\n.", ReadOptions{}, "x x x\n x x\n  ."},
		{"xxx\n xx\n  .", ReadOptions{}, "x x x\n x x\n  ."},
		{".\nx x\nx x x", ReadOptions{}, pyramid},
		{"0,,\n1,1,\n1,1,1", ReadOptions{}, pyramid},
		{".##\nxx#\nxxx", ReadOptions{}, pyramid},
		{pyramid, ReadOptions{Lattice: Square}, ".\nx x\nx x x"},
		{flush + "\n\n" + flush, ReadOptions{}, "line 5: a second board seems to begin here, and a file may hold only one []"},
	} {
		if got := outcome(c.drawing, c.ReadOptions); got != c.want {
			t.Errorf("%q with %+v reads as\n%s\nwant\n%s", c.drawing, c.ReadOptions, got, c.want)
		}
	}
}
