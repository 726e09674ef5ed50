package klotski

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

// outcome gives the length of a board's solution and its notes, or else its error.
func outcome(t *testing.T, o Options) string {
	p, err := New(o)
	if err != nil {
		return err.Error() + " [" + note.Of(err).Option + "]"
	}
	text := "unsolvable"
	if solution, err := p.Solve(t.Context(), stategraph.Limits{}); err == nil {
		text = fmt.Sprint(solution.Len, " moves")
	}
	for _, n := range p.Describe().Notes {
		text += "; " + n.Text + " [" + n.Option + "]"
	}
	return text + "."
}

func TestTheClassicInEachNotation(t *testing.T) {
	for _, board := range []string{
		"2113/2113/4665/4775/7007", "^11^/v11v/^<>^/v22v/2..2", "3443/3443/3223/3113/1001", "VBBV/VBBV/VHHV/VSSV/S..S",
		"HAAIHAAIJBBKJNOKP@@Q", "BAAC/BAAC/DEEF/DGHF/IooJ", "Classic\nBAAC\nBAAC\nDEEF\nDGHF\nI..J\n",
		"5 4\n 2  1  1  3\n 2  1  1  3\n 4  6  6  5\n 4 10 11  5\n12  0  0 13\n",
		"[[1, 0, 0, 2],\n [1, 0, 0, 2],\n [3, 4, 4, 5],\n [3, 6, 7, 5],\n [8, -1, -1, 9]]",
		"+----+\n|BAAC|\n|BAAC|\n|DEEF|\n|DGHF|\n|I..J|\n+-  -+",
		"######/#BAAC#/#BAAC#/#DEEF#/#DGHF#/#I..J#/##..##",
		"B,A,A,C,,\nB,A,A,C,,\nD,E,E,F,,\nD,G,H,F,,\nI,.,.,J,,",
	} {
		if got := outcome(t, Options{Board: board}); !strings.HasPrefix(got, "81 moves") {
			t.Errorf("%s\ngives %s", board, got)
		}
	}
}

func TestChoicesAreExplained(t *testing.T) {
	const digits = "2113/2113/7667/4775/4005"
	for o, want := range map[Options]string{
		{Board: digits}:                                   "70 moves; each 7 is read as a single block, and those that touch are not joined [shapes drawn].",
		{Board: digits, Shapes: "7=1x1"}:                  "70 moves.",
		{Board: digits, Shapes: "drawn"}:                  "unsolvable",
		{Board: digits, Shapes: "7=2x1"}:                  "the cells of 7 do not divide into blocks of 2 by 1",
		{Board: digits, Shapes: "7"}:                      "shapes must be drawn, or",
		{Board: "^11^/v11v/^22^/v22v/.<>."}:               "56 moves; each 2",
		{Board: "3443/3443/1111/1221/1001"}:               "38 moves; a symbol is read as a kind of block",
		{Board: "VBBV/VBBV/VSSV/VSSV/.HH."}:               "can be cut apart in two ways [shapes B=1x1,H=2x1,S=2x2,V=1x2 or shapes B=2x2,H=2x1,S=1x1,V=1x2]",
		{Board: "BAAC/BAAC/DDD./EE../FF.."}:               "unsolvable.",
		{Board: "2113/2113/444./55../66.."}:               "may be one block or several [shapes drawn or shapes 4=1x1]",
		{Board: "^11./.11./...."}:                         "the ^ in row 1 lacks its other half",
		{Board: "b..c/.AA./.AA."}:                         "0 moves; the board is solved at the start: it was read as b..c/.AA./.AA., with 3 blocks",
		{Board: "bAAc/oAAo"}:                              "0 moves",
		{Board: "bAAc/bAAc/xxyz"}:                         "the board has no space to move into",
		{Board: "AA#./AA#./bb#.", Goal: "..../AA../AA.."}: "the board has no move: it was read as",
	} {
		if got := outcome(t, o); !strings.Contains(got, want) {
			t.Errorf("%+v\ngives %s\nwant  %s", o, got, want)
		}
	}
}

func TestRulesOfSharedSymbols(t *testing.T) {
	rules, err := newRules(Options{Board: "^11/v11/22./2..", Goal: ".../.../11./11."})
	if err != nil {
		t.Fatal(err)
	}
	puzzletest.Check(t, rules)
}
