package main

import (
	"cmp"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/internal/testenv"
)

// A sample is a small puzzle, with its answers. The published ones are Hanoi's,
// the 14 ways on the ten-hole triangle, the 360 boards of 2x3 to a depth of 21,
// the 16 tours of 3x4, the 288/24 grids with one box given, and the ferryman's two ways.
type sample struct {
	args string
	// length and value are solve's; a game has both.
	length               int
	value                float64
	count                string
	states, edges, depth int
	// drawn is the states in its usual view, if that is not all of them.
	drawn int
	// moves is how many a player can make first, and mean what the first bots score.
	moves int
	mean  float64
	// chances is how many moves chance has, if it goes first.
	chances int
}

var samples = map[string]sample{
	"ladder":    {args: "ladder --from cat --to dog --level 20", length: 4, count: "6", states: 256, edges: 936, depth: 10, drawn: 16, moves: 13},
	"hanoi":     {args: "hanoi", length: 7, count: "1", states: 27, edges: 39, depth: 7, moves: 2},
	"peg":       {args: "peg --rows 4 --empty 2", length: 8, count: "14", states: 62, edges: 104, depth: 8, moves: 2},
	"tiles":     {args: "tiles 413/205", length: 5, count: "1", states: 360, edges: 420, depth: 21, moves: 3},
	"klotski":   {args: "klotski AAb/AAc/.../d.. --to .../.../.AA/.AA", length: 4, count: "3", states: 336, edges: 1856, depth: 6, drawn: 10, moves: 11},
	"rush":      {args: "rush ooBoooooBoCoAABoCooooooooooooooooooo", length: 3, count: "6", states: 54, edges: 179, depth: 4, moves: 7},
	"tictactoe": {args: "tictactoe --from XO..X...O", length: 3, value: 1, count: "102", states: 85, edges: 144, depth: 5, moves: 5, mean: 43.0 / 60},
	"coins":     {args: "coins --flips 3", length: 6, value: 0.5, count: "64", states: 55, edges: 84, depth: 6, moves: 2, mean: 0.5},
	"fibs":      {args: "fibs --size 2 --ceiling 5", length: 20, value: 15.595234903, count: "2678488", states: 1128, edges: 2865, depth: 10, moves: 4, mean: 12.804725215, chances: 3},
	"knight":    {args: "knight --size 3x4", length: 11, count: "16", states: 67, edges: 66, depth: 11, drawn: 15, moves: 2},
	"sudoku":    {args: "sudoku 12..34..........", length: 12, count: "12", states: 93, edges: 92, depth: 12, drawn: 17, moves: 32},
	"FILE.star": {args: "wolf.star", length: 7, count: "2", states: 10, edges: 10, depth: 7, moves: 1},
	"FILE.py":   {args: "frogs.py", length: 8, count: "2", states: 23, edges: 26, depth: 8, moves: 2},
	"program":   {args: "program python3 talker.py", length: 4, count: "2", states: 10, edges: 14, depth: 4, moves: 2},
	"FILE.dot":  {args: "path.dot --from a --to c", length: 2, count: "1", states: 3, edges: 2, depth: 2, moves: 1},
}

// An answer holds the keys of every verb's JSON.
type answer struct {
	Status, Count, From, To, Puzzle, Solution string
	Length, States, Edges, Depth, Widest      int
	Value, Mean                               float64
	Valid, Over, Unique                       bool
	Moves, Files                              []string
	Layers                                    []int
	Components, Goals                         int
	Added                                     *int
	Directed                                  *bool
	DeadEnds                                  *int `json:"dead_ends"`
}

// A trial puts the verbs to one sample.
type trial struct {
	*testing.T
	sample
	dir string
}

func (t trial) run(stdin, line string) result {
	return wend(t.T, t.dir, stdin, strings.Fields(line)...)
}

// ask returns the first answer to a command line.
func (t trial) ask(stdin, line string) (a answer) {
	t.Helper()
	r := t.run(stdin, line+" --json")
	if err := json.NewDecoder(strings.NewReader(r.stdout)).Decode(&a); err != nil || r.status != exit.Done {
		t.Fatalf("%s gave %+v", line, r)
	}
	return a
}

func near(x, y float64) bool { return math.Abs(x-y) < 1e-8 }

// judges ask each verb, and say whether its answer is right.
var judges = map[string]func(trial) (answer, bool){
	"solve": func(t trial) (answer, bool) {
		a := t.ask("", "solve "+t.args)
		return a, a.Status == "solved" && a.Length == t.length && len(a.Moves) == t.length && near(a.Value, t.value)
	},
	"count": func(t trial) (answer, bool) {
		a := t.ask("", "count "+t.args)
		return a, a.Count == t.count
	},
	"graph": func(t trial) (answer, bool) {
		a := t.ask("", "graph "+t.args+" -o a.svg -o a.html -o a.csv")
		back := t.ask("", "stats a.csv")
		return a, a.States == cmp.Or(t.drawn, t.states) && len(a.Files) == 3 && back.States == a.States && back.Edges == a.Edges
	},
	"stats": func(t trial) (answer, bool) {
		a := t.ask("", "stats "+t.args)
		return a, a.States == t.states && a.Edges == t.edges && a.Depth == t.depth && a.Components == 1 && a.Goals > 0 && a.Directed != nil && a.DeadEnds != nil
	},
	"census": func(t trial) (answer, bool) {
		a, layers := t.ask("", "census "+t.args), t.ask("", "stats "+t.args).Layers
		return a, a.States == t.states && a.Depth == t.depth && slices.Equal(a.Layers, layers) && a.Widest == slices.Max(layers)
	},
	"check": func(t trial) (answer, bool) {
		a := t.ask(t.run("", "solve "+t.args).stdout, "check "+t.args)
		return a, a.Valid && a.Length == t.length && t.run("nonsense", "check "+t.args).status == exit.No
	},
	"verify": func(t trial) (answer, bool) {
		a, reached := t.ask("", "verify "+t.args+" --never /^none$/"), t.run("", "verify "+t.args+" --never /.*/ --never dead-end --possible /^none$/")
		looping := t.run("", "verify "+t.args+" --eventually /^none$/ -o b.svg")
		return a, a.States == t.states && reached.status == exit.No && t.ask(looping.stdout, "check "+t.args).Valid
	},
	"diff": func(t trial) (answer, bool) {
		puzzle, flags, _ := strings.Cut(t.args, " --")
		if puzzle == "knight" { // the states of a tour share their labels
			flags += " --from a1 --to c1"
		}
		a := t.ask("", "diff "+puzzle+" "+strings.TrimSuffix(puzzle+" --"+flags, " --"))
		return a, a.Added != nil && *a.Added == 0
	},
	"generate": func(t trial) (answer, bool) {
		switch name, _, _ := strings.Cut(t.args, " "); name {
		case "ladder", "sudoku":
			a := t.ask("", "generate "+name+" --seed 1")
			solved := t.ask("", "solve "+name+" "+a.Puzzle)
			return a, a.Length == 5 && solved.Length == 5 || solved.Unique && solved.Solution == a.Solution
		case "knight": // the farthest from a corner is the opposite one
			a := t.ask("", "generate knight --to a1 --steps hardest --seed 1")
			return a, a.Length == 6 && a.Puzzle == "h8"
		}
		a := t.ask("", "generate "+t.args+" --steps hardest --seed 1")
		return a, a.Length >= t.length && len(a.Moves) == a.Length
	},
	"play": func(t trial) (answer, bool) {
		a := t.ask("", "play "+t.args+" --seed 1")
		return a, len(a.Moves) == t.moves && !a.Over
	},
	"serve": func(t trial) (answer, bool) {
		moves := t.servedMoves()
		return answer{Length: moves}, moves == cmp.Or(t.chances, t.moves)
	},
	"match": func(t trial) (answer, bool) {
		a := t.ask("", "match "+t.args+" --exact")
		return a, near(a.Mean, t.mean)
	},
}

func TestEveryVerbWithEveryPuzzle(t *testing.T) {
	for _, e := range entries() {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			if testing.Short() && e.Name != "FILE.star" && e.Name != "FILE.py" {
				t.Skip("under the race detector, the rules that cores share most are enough")
			}
			if e.Runs {
				testenv.Program(t, "python3")
			}
			trial := trial{t, samples[e.Name], t.TempDir()}
			files := map[string]string{"path.dot": "graph { a -- b -- c }"}
			for _, name := range []string{"wolf.star", "frogs.py", "talker.py"} {
				files[name] = trial.run("", "example "+name).stdout
			}
			for name, text := range files {
				if err := os.WriteFile(filepath.Join(trial.dir, name), []byte(text), 0o666); err != nil {
					t.Fatal(err)
				}
			}
			for _, verb := range verbNames() {
				if !slices.Contains(e.verbs(), verb) || verb == "match" && e.IsFile() {
					trial.wantRefusal(verb)
				} else if a, right := judges[verb](trial); !right {
					t.Errorf("%s gave %+v for %+v", verb, a, trial.sample)
				}
			}
		})
	}
}

func (t trial) wantRefusal(verb string) {
	r := t.run("", verb+" "+t.args)
	if r.status != exit.BadInput || strings.Count(r.stderr, "\n") != 1 || !strings.Contains(r.stderr, "solve, count") {
		t.Errorf("%s should say why it does not fit and what does, but gave %+v", verb, r)
	}
}

func TestTheOverviewHasEveryVerbOnOneScreen(t *testing.T) {
	text := wend(t, t.TempDir(), "", "help").stdout
	lines := strings.Split(strings.TrimSpace(text), "\n")
	if len(lines) > 24 || slices.ContainsFunc(lines, func(line string) bool { return len(line) > 80 }) {
		t.Errorf("the overview does not fit:\n%s", text)
	}
	for _, verb := range append(verbNames(), ownVerbs...) {
		if !strings.Contains(text, " "+verb+"  ") {
			t.Errorf("the overview lacks %s", verb)
		}
	}
}
