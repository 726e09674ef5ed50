package catalog

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/script"
	"example.com/wend/stategraph"
)

// spec reads "name arg option=value ...".
func spec(text string) Spec {
	words := strings.Fields(text)
	s := Spec{Name: words[0], Options: map[string][]string{}}
	for _, word := range words[1:] {
		if name, value, ok := strings.Cut(word, "="); ok {
			s.Options[name] = append(s.Options[name], value)
		} else {
			s.Args = append(s.Args, word)
		}
	}
	return s
}

// inFolder moves the test to a new folder, with these files in it.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sent returns a Spec as another process would get it.
func sent(t *testing.T, s Spec, env Env) (received Spec) {
	t.Helper()
	if err := json.Unmarshal(must(json.Marshal(must(s.Pack(t.Context(), env)))), &received); err != nil {
		t.Fatal(err)
	}
	return received
}

func TestEveryEntrySurvivesJSONWithoutItsFiles(t *testing.T) {
	files := map[string]string{
		"words":     "\xff\xfec\x00a\x00t\x00\n\x00c\x00o\x00t\x00\n\x00", // UTF-16, which no JSON string holds
		"row.txt":   "xx.\n",
		"blocks":    "AA.\n",
		"jugs.star": string(must(fs.ReadFile(script.Examples(), "jugs.star"))),
		"path.dot":  "graph { a -- b -- c }",
	}
	untried := slices.DeleteFunc(Entries(), func(e Entry) bool { return e.Runs })
	for text, states := range map[string]int{
		"ladder cat cot words=words":                2,
		"Hanoi disks=2 disks=4":                     81,
		"peg board=row.txt":                         2,
		"tiles 123/450":                             360,
		"klotski blocks to=.AA":                     2,
		"rush ooooooooooooAAoooooooooooooooooooooo": 5,
		"tictactoe":                                 5478,
		"coins flips=1":                             0,
		"fibs size=2 ceiling=3":                     0,
		"knight size=3x3 to=c3":                     8,
		"sudoku 123434122143432.":                   2,
		"jugs.star set=big=5":                       16,
		"path.dot":                                  3,
		"- input=dot":                               4,
	} {
		t.Run(text, func(t *testing.T) {
			input := func() Env { return Env{Stdin: strings.NewReader("digraph { a -> {b c d} }")} }
			inFolder(t, files)
			entry := must(Find(spec(text).Name))
			untried = slices.DeleteFunc(untried, func(e Entry) bool { return e.Name == entry.Name })
			here := must(must(New(t.Context(), spec(text), input())).Graph(t.Context(), stategraph.Limits{}))
			received := sent(t, spec(text), input())
			inFolder(t, nil)
			there := must(must(New(t.Context(), received, Env{})).Graph(t.Context(), stategraph.Limits{}))
			if here.Title != there.Title || !reflect.DeepEqual(here.Stats(), there.Stats()) || states != 0 && here.Len() != states {
				t.Errorf("%s has %+v here and %+v there, want %d states", here.Title, here.Stats(), there.Stats(), states)
			}
		})
	}
	for _, e := range untried {
		t.Errorf("%s was not tried", e.Name)
	}
}

func TestAPackedSpecReadsNothingElse(t *testing.T) {
	inFolder(t, map[string]string{"path.dot": "graph { a -- b }"})
	s := sent(t, spec("hanoi"), Env{})
	s.Name = "path.dot"
	if _, err := New(t.Context(), s, Env{}); err == nil || !strings.Contains(err.Error(), "not among the files") {
		t.Errorf("got %v", err)
	}
}

func TestAPackedSpecCarriesItsEstimates(t *testing.T) {
	inFolder(t, map[string]string{"path.dot": "graph { node [dist=1]; a -- b }", "h.csv": "a,1\nb,0\n", "dist": "a,1\nb,0\n"})
	for estimate, files := range map[string]int{"h.csv": 2, "dist": 1, "./dist": 2} {
		s := sent(t, spec("path.dot estimate="+estimate), Env{})
		if _, err := New(t.Context(), s, Env{}); err != nil || len(s.Files) != files {
			t.Errorf("%s: got %v with %d files, want %d", estimate, err, len(s.Files), files)
		}
	}
}

func TestBadSpecs(t *testing.T) {
	inFolder(t, map[string]string{"empty.txt": "", "two.txt": "123/450\n123/405\n"})
	for text, want := range map[string]string{
		"hanio":               "did you mean hanoi?",
		"hanoi disk=3":        "did you mean disks?",
		"hanoi pegs=2":        `the option pegs must be at least 3, not "2"`,
		"knight closed=maybe": "must be true or false",
		"ladder steps=3":      "unknown option",
		"hanoi 3":             `unexpected argument "3"`,
		"tiles":               "an argument is missing",
		"tiles -":             "there is no standard input",
		"tiles none.txt":      "cannot read none.txt",
		"tiles empty.txt":     "empty.txt: the input holds no puzzle",
		"tiles two.txt":       "two.txt holds several puzzles",
	} {
		_, err := New(t.Context(), spec(text), Env{})
		_, isOfArguments := errors.AsType[ArgumentError](err)
		if err == nil || !strings.Contains(err.Error(), want) || isOfArguments != strings.Contains(want, "argument") {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}

// endless is a file of ladders that never ends.
type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return copy(buffer, "cold warm\n"), nil }

func TestLoadStreams(t *testing.T) {
	line := 0
	for item := range Load(t.Context(), spec("ladder -"), Env{Stdin: endless{}}) {
		line++
		if item.Line != line || !item.Several || item.File != "stdin" {
			t.Fatalf("item %d is %+v", line, item)
		}
		if line == 5 {
			return
		}
	}
	t.Error("it ended")
}

func TestTheListenerIsToldHowAFileWasRead(t *testing.T) {
	inFolder(t, map[string]string{"row.txt": "xx.\n"})
	var heard []note.Note
	must(New(note.Listen(t.Context(), func(n note.Note) { heard = append(heard, n) }), spec("peg board=row.txt"), Env{}))
	if len(heard) != 1 || heard[0].Text != "read row.txt as:" || strings.Count(heard[0].Drawing, "x") != 2 {
		t.Errorf("heard %+v", heard)
	}
}

func TestPurposeChoosesOptions(t *testing.T) {
	const goals = "to STATE;to-match REGEXP;to-dead-end ;avoid CONDITION;via CONDITION;avoid-move REGEXP;"
	for purpose, want := range map[Purpose]string{Playing: goals, Counting: "limit N;" + goals, Generating: "size SIDE;"} {
		got := ""
		for _, o := range must(Find("sudoku")).NewRequest("sudoku", purpose).Declared() {
			got += o.Name + " " + o.Placeholder + ";"
		}
		if got != want {
			t.Errorf("for %q, Sudoku has %q, want %q", purpose, got, want)
		}
	}
}

func TestAttempts(t *testing.T) {
	for _, c := range []struct {
		spec, attempt string
		moves         int
	}{
		{"hanoi disks=2", "# mine\nA-B\nA-C, B-C\n", 3},
		{"hanoi disks=2", `{"moves": ["A-B", "A-C", "B-C"]}`, 3},
		{"ladder", "Title.\n 0.  cold\n 1.  cord  l→r\n 2.  card  o→a\n", 2},
		{"ladder", "cold  cord  card", 2},
		{"sudoku 12..34..21..43..", "1234\n3412\n2143\n4321.", 8},
	} {
		for item := range Load(t.Context(), spec(c.spec), Env{}) {
			item = item.With(must(attempt.Read(strings.NewReader(c.attempt))))
			if v := must(attempt.Check(t.Context(), must(item.Build()), must(item.Attempt()), stategraph.Limits{})); !v.Valid() || len(v.Moves) != c.moves {
				t.Errorf("%q has %d legal moves (%s), want %d", c.attempt, len(v.Moves), v.Reason.Text, c.moves)
			}
		}
	}
}
