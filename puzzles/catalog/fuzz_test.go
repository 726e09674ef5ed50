package catalog

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/wend/puzzles/attempt"
	"example.com/wend/stategraph"
)

// specimens has a small puzzle of each kind, and an attempt at it.
var specimens = [][2]string{
	{"hanoi", " 0.  AAA\n 1.  CAA  disk 1 A→C"},
	{"hanoi disks=2", `{"moves": ["a-c", "ab, CB"]}`},
	{"ladder cold cord level=10", "cold -> cord."},
	{"peg rows=4 empty=2", "7-2 1-4"},
	{"tiles 413/205", "2 up left"},
	{"klotski AAb/AAc/.../d.. to=.../.../.AA/.AA", "c2-c3"},
	{"rush ooBoooooBoCoAABoCooooooooooooooooooo", "B down 3, C+2"},
	{"tictactoe from=XO..X...O", "a2 6"},
	{"coins flips=2", "A heads"},
	{"fibs size=2 ceiling=3", "1 left"},
	{"knight size=3x4", "a1 b3"},
	{"sudoku 12..34..21..43..", "r1c3=3\n1 4 4"},
	{"jugs.star", "(5, 0)"},
	{"roads.csv from=a to=c cost=km", "a b c"},
}

// specimen returns one of them, which can read no file but those that it carries.
func specimen(which uint8) Spec {
	s := spec(specimens[int(which)%len(specimens)][0])
	s.Files = map[string][]byte{"jugs.star": must(os.ReadFile("../script/examples/jugs.star")), "roads.csv": []byte("from,to,km\na,b,1\nb,c,2")}
	return s
}

// exercise builds a spec's first few puzzles, and checks an attempt at each.
func exercise(t *testing.T, s Spec, a attempt.Attempt) {
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	seen := 0
	for item := range Load(ctx, s, Env{}) {
		if seen++; seen > 3 {
			return
		}
		item = item.With(a)
		p, err := item.Build()
		var steps []string
		if err == nil {
			steps, err = item.Attempt()
		}
		if err == nil {
			_, err = attempt.Check(ctx, p, steps, stategraph.Limits{States: 200, Workers: 1})
		}
		if err != nil && (err.Error() == "" || strings.Contains(err.Error(), "\n")) {
			t.Errorf("the error is not one line: %q", err)
		}
	}
}

func FuzzAttempt(f *testing.F) {
	for which, s := range specimens {
		f.Add(uint8(which), s[1])
	}
	f.Fuzz(func(t *testing.T, which uint8, text string) {
		if a, err := attempt.Read(strings.NewReader(text)); err == nil {
			exercise(t, specimen(which), a)
		}
	})
}

func FuzzOptions(f *testing.F) {
	for which, s := range specimens {
		for option, value := range []string{"3", "4x5", "(1, 2)", "big=7", "3/5", "a1", "1,2/.,3+2", "7=1x1", s[1]} {
			f.Add(uint8(which), uint8(option), value)
		}
		// An error that repeats a value must quote it.
		for option := range must(Find(spec(s[0]).Name)).NewRequest("", Playing).Declared() {
			for _, value := range []string{"\n", "a\nb", "1\n2=3\n4", "(\n", strings.Repeat("oooooo\n", 6)} {
				f.Add(uint8(which), uint8(option), value)
			}
		}
	}
	f.Fuzz(func(t *testing.T, which, option uint8, value string) {
		s := specimen(which)
		options := must(Find(s.Name)).NewRequest(s.Name, Playing).Declared()
		s.Options[options[int(option)%len(options)].Name] = []string{value}
		exercise(t, s, attempt.Attempt{})
	})
}

func FuzzSweep(f *testing.F) {
	for _, text := range []string{"disks=1-3", "--from=(1, 2),[3,4]", "n=-2..2, 7", "a=,"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		s, err := ParseSweep(text)
		if err == nil && (s.Name == "" || len(s.Values) == 0 || len(s.Values) > mostSwept+len(text) || slices.Contains(s.Values, "")) {
			t.Errorf("%q gives %q and %d values", text, s.Name, len(s.Values))
		}
	})
}
