package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var settingFiles = map[string]string{
	"spiral.txt": "1 2 3\n4 5 6\n7 8 0\ngoal:\n0 1 2\n3 4 5\n6 7 8\n",
	"upwards":    "  K\n..BB..\n.CC...\n..P...\n..P.AA\n......\n......\n",
	"twins.txt":  "aa.b\n....\naa.c\n\n....\n..aa\n....\n",
	"digits.txt": "2113\n2113\n4556\n4776\n7007\n",
	"square":     "x.xx\nxxxx\nxxxx\nxxxx\n",
	"odd.csv":    "from,to,km\nit's,\"a, b\",1\n\"a, b\",$end,1\n-x,it's,2\n-x,$end,9\n\"\"\"q\"\"\",-x,1\n",
	"accents":    "côte\ncôté\ncité\ncire\ncare\nmaße\nmasse\npasse\nlasse\n",
	"quoted.star": `start = "'a"
goal = "'a' '"
def moves(s): return [s + c for c in ["'", " ", "1"] if len(s) < 5]`,
	"sets.star": `start = {"on": set([1]), "n": 0.5}
def moves(s): return [{"on": s["on"] | set([i]), "n": s["n"]} for i in range(5) if i not in s["on"]]
def goal(s): return len(s["on"]) == 5`,
}

var printedPar = regexp.MustCompile(`  # par (\d+)`)

// Each line is pasted into a shell, after the puzzle's name and the flags that it was set with.
func TestPrintedPuzzlesAreSolvedAtTheirPar(t *testing.T) {
	if testing.Short() {
		t.Skip("its many commands take long under the race detector")
	}
	for _, c := range []struct{ puzzle, from, brief string }{
		{"tiles", "123/456/780", "--steps 18-21 --unique"},
		{"tiles", "spiral.txt", "--steps 6-7"},
		{"tiles", "1230/", "--steps 1-3"},
		{"tiles", "1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,0", "--steps 24"},
		{"hanoi --pegs 4", "--disks 5", "--steps 7-9 --unique"},
		{"hanoi --rule cyclic --to BCA", "", "--steps hardest --number 3"},
		{"rush", "", "--steps 10-40 --number 3"},
		{"rush", "upwards", "--steps 1-2"},
		{"klotski --metric steps", "digits.txt", "--steps 20-21"},
		{"klotski", "twins.txt", "--steps 1-2 --number 8"},
		{"peg", "", "--steps 3-6 --unique"},
		{"peg --board english --finish 17", "", "--steps 5-6"},
		{"peg --board english", "", "--steps 10 --unique --number 2 --symmetry"},
		{"peg --board square --metric moves", "", "--steps 2-3"},
		{"knight --to c3", "", "--steps 2-4"},
		{"ladder", "", "--steps 4-6 --unique"},
		{"ladder --words accents --fold-accents", "", "--steps 1-3"},
		{"cube.star", "", "--steps 3-7 --number 2"},
		{"bridge.star", "", "--steps 2-5 --unique"},
		{"jugs.star --to-match 0,.2", "", "--steps 1-3"},
		{"quoted.star", "", "--steps 1-3"},
		{"sets.star", "", "--steps 2-3"},
		{"odd.csv --cost km --to '$end'", "", "--steps 1-4"},
	} {
		t.Run(c.puzzle+" "+c.from, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			for name, text := range settingFiles {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			commands := fmt.Sprintf("wend generate %s %s %s --seed 1", c.puzzle, c.from, c.brief)
			name, isScript := strings.CutSuffix(strings.Fields(c.puzzle)[0], ".star")
			if isScript && settingFiles[name+".star"] == "" {
				commands = fmt.Sprintf("wend example %s > %[1]s.star\n%s", name, commands)
			}
			for line := range strings.Lines(string(shell(t, dir, commands))) {
				var a answer
				par, _ := strconv.Atoi(printedPar.FindStringSubmatch(line)[1])
				if err := json.Unmarshal(shell(t, dir, "wend solve --json "+c.puzzle+" "+line), &a); err != nil || a.Length != par {
					t.Errorf("%s is solved in %d moves (%v)", line, a.Length, err)
				}
				if strings.Contains(c.brief, "--unique") && !strings.Contains(string(shell(t, dir, "wend count --json "+c.puzzle+" "+line)), `"count":"1"`) {
					t.Errorf("%s has several solutions", line)
				}
			}
		})
	}
}
