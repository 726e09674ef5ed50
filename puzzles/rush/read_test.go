package rush

import (
	"fmt"
	"strings"
	"testing"

	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

// One card of four moves, in several notations.
const (
	card     = "....AA\n...B..\nXX.B.C\n.....C\n...DDD\n......"
	bordered = "########\n#....AA#\n#...B..#\n#XX.B.C\n#.....C#\n#...DDD#\n#......#\n########"
	numbered = "-1,-1,-1,-1,10,10\n-1,-1,-1,2,-1,-1\n0,0,-1,2,-1,3\n-1,-1,-1,-1,-1,3\n-1,-1,-1,11,11,11\n-1,-1,-1,-1,-1,-1"
)

// outcome gives the length of a board's solution and its notes, or else its error.
func outcome(t *testing.T, board string, o Options) string {
	o.Board = board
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

func TestNotations(t *testing.T) {
	recast := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(card) }
	for _, board := range []string{
		card, bordered, numbered, strings.ToLower(card),
		recast("X", "R"), recast("X", "r", "D", "R"), recast("X", "Q"), recast("D", "O"), recast(".", "-"), recast(".", "0"),
		strings.ToLower(recast("D", "O")), recast("\n", ""), recast("\n", "/"), recast("\n", "\r\n"), recast("X", "P", "C\n.....", "CK\n....."),
		"Beginner\n6 6\n" + strings.Join(strings.Split(card, ""), " "),
		"+------+\n|....AA|\n|...B..|\n|XX.B.C  =>\n|.....C|\n|...DDD|\n|......|\n+------+",
		" ------\n|    AA|\n|   B  |\n|XX B C\n|     C|\n|   DDD|\n|      |\n ------",
		",,,,A,A\n,,,B,,\nX,X,,B,,C\n,,,,,C\n,,,D,D,D\n,,,,,",
		".,.,,,A,A\n.,.,.,B,.,.\nX,X,.,B,.,C\n.,.,.,.,.,C\n.,.,.,D,D,D\n.,.,.,.,.,.",
		`board = ["` + recast("\n", "\",\n\"") + `"]`,
		"https://example.com/rush/#" + recast("\n", "", ".", "o") + "/4",
		" AA....\n ..B...\nKC.B.PP\n C.....\n DDD...\n ......",
		"..P...\n..P...\n......\n.BB.D.\nA...D.\nA.CCD.\n  K",
	} {
		if got := outcome(t, board, Options{}); !strings.HasPrefix(got, "4 moves") {
			t.Errorf("%s\ngives %s", board, got)
		}
	}
}

func TestChoicesAreExplained(t *testing.T) {
	const upright = "..X.../..X.../....../.BB.D./A...D./A.CCD."
	for _, c := range []struct {
		board string
		Options
		want string
	}{
		{hardest, Options{}, "51 moves."},
		{card, Options{}, "4 moves; car X is taken as the red one, since it lies in line with the exit, and not A [car A]."},
		{card, Options{Car: "x"}, "4 moves."},
		{card, Options{Car: "A"}, "0 moves; the board is solved at the start: it was read as ooooAAoooBooXXoBoCoooooCoooDDDoooooo"},
		{card, Options{Car: "D", Exit: Left}, "1 moves."},
		{card, Options{Car: "Z"}, `no car "Z"`},
		{card, Options{Exit: "up"}, "right, left, top or bottom"},
		{numbered, Options{}, "in the answer, car 10 is A and 11 is B"},
		{upright, Options{}, "car X cannot leave by the right edge, since it lies the other way [exit top or exit bottom]"},
		{"+--- --+\n|P..B..|\n|P..B..|\n|XX....|\n|......|\n|......|\n|......|\n+------+", Options{}, "0 moves; car B is taken as the red one, since it lies in line"},
		{"P . . . . .\nP . . B . .\n. . . B . .\n. . . . . .\n. . . . . .\n. . . . . .\n      v", Options{}, "1 moves; car B"},
		{"P.....\nP.....\n......\n......\n......\n......\n   K", Options{}, "none lies in line with the exit"},
		{upright, Options{Exit: Bottom}, "4 moves; car X"},
		{"XX..../....../BB..../....../....../......", Options{}, "the red car may be B, since it lies in line with the exit, or X, by its name [car B or car X]"},
		{"....../....../AA..../RR..../....../......", Options{}, "[car A or car R]"},
		{"....../....../BB..../AA..../....../......", Options{}, "[car B or car A]"},
		{"AA..../....../BB..../....../....../......", Options{}, "1 moves; car B"},
		{"....XX/....../BB..../....../....../......", Options{}, "1 moves; car B"},
		{"AA..../....../....../....../....../......", Options{}, "1 moves."},
		{"....../....../AAx.../....../....../......", Options{}, "the board has no move: it was read as"},
		{"....../....../xxAA../....../....../......", Options{}, "1 moves."},
		{"BB..../....../....../....../....../CC....", Options{}, "cannot tell which is the red car"},
		{strings.Repeat("AA.....\n", 13), Options{}, "13 rows of 7 cells, and must have from 4 to 12"},
		{"....\nXXA.\n..A.\n....", Options{}, "2 moves"},
		{"......../......../......../.XX..A../.....A../......../......../........", Options{}, "2 moves"},
		{"+-----+\n|     |\n|XX A\n|   A |\n|     |\n+-----+", Options{}, "2 moves"},
		{"#########\n#.......#\n#XX..A..\n#....A..#\n#.......#\n#.......#\n#########", Options{}, "2 moves"},
		{"X,H,2,0,2\nA,V,3,4,1", Options{}, "a list of cars and their places is not read"},
	} {
		if got := outcome(t, c.board, c.Options); !strings.Contains(got, c.want) {
			t.Errorf("%s with %+v\ngives %s\nwant  %s", c.board, c.Options, got, c.want)
		}
	}
}

func TestRulesWithEachExit(t *testing.T) {
	for _, o := range []Options{{}, {Car: "D", Exit: Left}, {Car: "B", Exit: Top}, {Car: "C", Exit: Bottom}} {
		l, start, err := read(strings.ReplaceAll(card, "A", "O"), o)
		if err != nil {
			t.Fatal(err)
		}
		puzzletest.Check(t, l.smallRules(start))
	}
}
