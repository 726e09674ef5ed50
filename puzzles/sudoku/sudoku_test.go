package sudoku

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

const (
	// Arto Inkala's puzzle of 2006, and Peter Norvig's grid without a solution.
	hard       = "85...24..72......9..4.........1.7..23.5...9...4...........8..7..17..........36.4."
	impossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)

func mustPuzzle(t testing.TB, text string) *puzzle {
	t.Helper()
	p, err := newPuzzle(Options{Grid: text})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestRules(t *testing.T) {
	for _, text := range []string{"12..............", "11..............", hard} {
		puzzletest.Check(t, mustPuzzle(t, text).rules())
	}
}

// randomGivens places digits that do not clash, whether or not they can be completed.
func randomGivens(p *puzzle, random *rand.Rand, givens int) grid {
	g := grid(make([]byte, len(p.givens)))
	for strings.Count(string(g), "\x00") > len(g)-givens {
		if more := g.with(random.IntN(len(g)), byte(1+random.IntN(p.side))); p.clash(more) == "" {
			g = more
		}
	}
	return g
}

func TestBothSolversAgreeWithTheGenericSearch(t *testing.T) {
	p, random := mustPuzzle(t, hard), rand.New(rand.NewPCG(5, 5))
	for i := range 60 {
		g := randomGivens(p, random, 30)
		if i%2 == 0 {
			g = (&setting{geometry: p.geometry, random: random}).randomSolution(t.Context())
			for _, cell := range random.Perm(81)[:50] {
				g = g.with(cell, 0)
			}
		}
		sp := p.rules().Space
		sp.Starts = []grid{g}
		want, _ := stategraph.Count(t.Context(), sp, unlimited)
		found, _ := searchBands(t.Context(), g, 1<<30, unlimited)
		byBands, byCover := found.count, 0
		_ = newCover(t.Context(), p.geometry, g, unlimited).each(func(grid) bool { byCover++; return true })
		if int64(byBands) != want.Int64() || byCover != byBands {
			t.Fatalf("%s has %v solutions, not %d or %d", p.label(g), want, byBands, byCover)
		}
	}
}

func TestAContradictionIsFoundWithLittleSearch(t *testing.T) {
	p := mustPuzzle(t, impossible)
	if found, err := p.search(t.Context(), p.givens, 1, stategraph.Limits{States: 50_000}); found.count != 0 || err != nil {
		t.Errorf("got %d, %v", found.count, err)
	}
}

func TestGeneratedPuzzlesHaveOneSolution(t *testing.T) {
	for side, number := range map[int]int{4: 20, 9: 10, 16: 1} {
		found := 0
		for problem, err := range Problems(t.Context(), side, 1, unlimited) {
			if err != nil {
				t.Fatal(err)
			}
			grid := problem.Solution.Start.Label()
			if count, err := stategraph.Count(t.Context(), mustPuzzle(t, grid).rules().Space, unlimited); err != nil || count.Int64() != 1 || !strings.Contains(grid, ".") {
				t.Errorf("%s has %v solutions, %v", grid, count, err)
			}
			if found++; found == number {
				break
			}
		}
		if found != number {
			t.Errorf("got %d puzzles of side %d", found, side)
		}
	}
}

func scan(text string) (results []string) {
	for found, err := range Scan(strings.NewReader(text)) {
		var p *puzzle
		if err == nil {
			p, err = newPuzzle(Options{Grid: found.Grid})
		}
		if err != nil {
			results = append(results, fmt.Sprintf("%d: %v", found.Line, err))
		} else {
			results = append(results, p.label(p.givens))
		}
	}
	return results
}

// inRows writes a grid a row to a line.
func inRows(text, blank, between string) (rows string) {
	for row := range slices.Chunk(strings.Split(text, ""), 9) {
		rows += strings.ReplaceAll(strings.Join(row, between), ".", blank) + "\n"
	}
	return rows
}

func TestFilesAsPeopleHaveThem(t *testing.T) {
	p, sparse := mustPuzzle(t, hard), "........."+impossible[:72]
	large := strings.Repeat("G.1.", 4) + strings.Repeat(".", 240)
	for text, want := range map[string][]string{
		"puzzle,rating\r\n7," + hard + ",9.5\r\n" + hard + ":1 # note\r\n":         {hard, hard},
		"Grid 01\n" + inRows(hard, "0", "") + "Grid 02\n" + inRows(hard, "_", " "): {hard, hard},
		"Q3,,,,,,,,\n2026-12-25,,,,,,,,\n" + inRows(hard, "", ","):                 {hard},
		"Saturday, 12 May\n\n" + p.sketch(p.givens).String():                       {hard},
		inRows(hard, "", ",") + ",,,,,,,,\n" + inRows(impossible, "", ";"):         {hard, impossible},
		inRows(sparse, "", "\t"):           {sparse},
		inRows(sparse, "-", ""):            {sparse},
		"1.0,2.0,,\n,,,\n,,3.0,\n,,,4.0\n": {"12........3....4"},
		"---------\n" + strings.Replace(inRows(hard, ".", ""), "\n", "\n---------\n", 3):   {hard},
		"12..\n....\n..3.\n....\n1234............":                                         {"12........3.....", "1234............"},
		strings.Repeat("16 . 1 . ", 4) + strings.Repeat("\n"+strings.Repeat(". ", 16), 15): {large},
		hard[:80] + "\n" + hard: {"1: the grid has 80 cells, not 81 (or 16, or 256)", hard},
		strings.Replace(inRows(hard, ".", ""), "72", "7", 1) + "Grid 2\n" + hard[:9] + "\n": {"2: the row has 8 cells, not 9", "11: the grid has 1 row, not 9"},
	} {
		if got := scan(text); !slices.Equal(got, want) {
			t.Errorf("%s\nreads as %q, want %q", text, got, want)
		}
	}
}

func FuzzScan(f *testing.F) {
	f.Add(hard + "\n" + inRows(hard, "", ","))
	f.Add("*---*\nA |8 5  |    2|4    |\n# 1 . . # . . . # . . . #\nhttps://example.com/?p=" + hard)
	f.Fuzz(func(t *testing.T, text string) {
		if results := scan(text); len(results) > strings.Count(text, "\n")+strings.Count(text, "\r")+2 && !strings.HasPrefix(text, "\x1f") {
			t.Fatalf("more grids than lines: %q", results)
		}
	})
}

// BenchmarkRandomGrids solves grids of 17 random givens, solvable or not, and reports the slowest.
func BenchmarkRandomGrids(b *testing.B) {
	p, random := mustPuzzle(b, hard), rand.New(rand.NewPCG(17, 17))
	var slowest time.Duration
	for b.Loop() {
		g := randomGivens(p, random, 17)
		began := time.Now()
		_, _ = p.search(b.Context(), g, 1, unlimited)
		slowest = max(slowest, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest")
}
