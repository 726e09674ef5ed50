package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/wend/cmd/wend/internal/exit"
)

// smallest gives a small puzzle of each kind in the table.
var smallest = map[string]string{
	"ladder":    "ladder --from cat --to dog --level 20",
	"hanoi":     "hanoi",
	"peg":       "peg --rows 4 --empty 2",
	"tiles":     "tiles 413/205",
	"klotski":   "klotski AAb/AAc/.../d.. --to .../.../.AA/.AA",
	"rush":      "rush ooBoooooBoCoAABoCooooooooooooooooooo",
	"tictactoe": "tictactoe --from XO..X...O",
	"coins":     "coins --flips 3",
	"fibs":      "fibs --size 2 --ceiling 5",
	"knight":    "knight --size 3x4",
	"sudoku":    "sudoku 12..34..........",
	"FILE.star": "wolf.star",
	"FILE.dot":  "path.dot --from a --to c",
}

// keys lists what each verb's JSON must hold.
var keys = map[string]string{
	"solve":    "status length moves",
	"count":    "count",
	"graph":    "states edges files",
	"stats":    "states edges directed components depth layers goals dead_ends",
	"census":   "states depth widest layers",
	"check":    "valid length",
	"generate": "",
	"play":     "board moves over",
	"match":    "mean",
}

func TestEveryVerbWithEveryPuzzle(t *testing.T) {
	for _, e := range entries() {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			dir, puzzle := t.TempDir(), strings.Fields(smallest[e.Name])
			for name, text := range map[string]string{"wolf.star": wend(t, dir, "", "example", "wolf").stdout, "path.dot": "graph { a -- b -- c }"} {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			solved := wend(t, dir, "", append([]string{"solve"}, puzzle...)...)
			for _, verb := range verbNames() {
				args, stdin := slices.Concat([]string{verb}, puzzle, []string{"--json"}), ""
				switch verb {
				case "check":
					stdin = solved.stdout
				case "generate":
					args = []string{verb, puzzle[0], "--json"}
				case "graph":
					args = append(args, "-o", "a.svg", "-o", "a.html", "-o", "a.csv")
				}
				fits := slices.Contains(e.verbs(), verb) && (verb != "match" || !e.IsFile())
				checkAnswer(t, verb, wend(t, dir, stdin, args...), fits)
			}
		})
	}
}

func checkAnswer(t *testing.T, verb string, r result, fits bool) {
	t.Helper()
	if !fits {
		if r.status != exit.BadInput || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, "solve, count") {
			t.Errorf("%s should say why it does not fit and what does, but gave %+v", verb, r)
		}
		return
	}
	var answer map[string]any
	if err := json.NewDecoder(strings.NewReader(r.stdout)).Decode(&answer); err != nil || r.status != exit.Done {
		t.Errorf("%s gave %+v", verb, r)
	}
	for key := range strings.FieldsSeq(keys[verb]) {
		if answer[key] == nil {
			t.Errorf("%s gave no %q in %s", verb, key, r.stdout)
		}
	}
}
