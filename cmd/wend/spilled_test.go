package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// stored lists the censuses in testdata/spilled, which were stopped at --depth 3 in format 1.
// They stand for users' folders, and are never made again: a change that fails here needs a migration.
var stored = map[string]string{
	"ladder":    "ladder --from cat --to dog --words words.txt",
	"hanoi":     "hanoi --pegs 4 --disks 4",
	"cyclic":    "hanoi --rule cyclic",
	"peg":       "peg",
	"symmetry":  "peg --symmetry",
	"wide-peg":  "peg --rows 11 --depth 5",
	"tiles":     "tiles 413/205",
	"wide-tile": "tiles 1,2,3,4,5,6/7,8,9,10,11,12/13,14,15,16,0,17 --depth 6",
	"klotski":   "klotski AAb/AAc/.../d.. --to .../.../.AA/.AA",
	"rush":      "rush ooBoooooBoCoAABoCooooooooooooooooooo",
	"tictactoe": "tictactoe --from XO..X...O",
	"coins":     "coins --flips 3",
	"fibs":      "fibs --size 2 --ceiling 5",
	"knight":    "knight --size 3x4",
	"sudoku":    "sudoku 12..34..........",
	"packed":    "packed.star",
	"growing":   "growing.star --depth 6",
	"graph":     "chain.dot --from a",
}

func TestStoredCensusesGoOn(t *testing.T) {
	if testing.Short() {
		t.Skip("its many commands take long under the race detector")
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "spilled"))); err != nil {
		t.Fatal(err)
	}
	for folder, puzzle := range stored {
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			args := strings.Fields("census --json " + puzzle)
			want, got := wend(t, dir, "", args...), wend(t, dir, "", slices.Concat(args, []string{"--spill", folder})...)
			if got.status != 0 || got.stdout != want.stdout || !strings.Contains(got.stderr, "already holds the census to a depth of 3") {
				t.Errorf("got %+v, want %s", got, want.stdout)
			}
		})
	}
}
