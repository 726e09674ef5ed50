package sudoku

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/wend/internal/each"
)

// framed draws the hard grid with a rule above each band and below the last. Each ? of the row takes a cell.
func framed(rule, row, blank string) string {
	var text string
	for i, cell := range strings.Split(hard, "") {
		if i%27 == 0 {
			text += rule + "\n"
		}
		if i%9 == 0 {
			text += strings.Replace(row, "@", string(rune('A'+i/9)), 1) + "\n"
		}
		text = strings.Replace(text, "?", strings.Replace(cell, ".", blank, 1), 1)
	}
	return text + rule + "\n"
}

func TestFramesAndLinks(t *testing.T) {
	const bars = "| ? ? ? | ? ? ? | ? ? ? |"
	for _, text := range []string{
		framed(" *-----------*", " |???|???|???|", "."),
		framed(".-------.-------.-------.", bars, "."),
		framed("'-------'-------'-------'", bars, "0"),
		framed("o-------o-------o-------o", bars, "_"),
		framed("~~~~~~~~~", "???~???~???", "."),
		framed("*************************", "* ? ? ? * ? ? ? * ? ? ? *", "."),
		framed("#########################", "# ? ? ? # ? ? ? # ? ? ? #", "."),
		framed("xxxxxxxxxxxxx", "x???x???x???x", "."),
		framed("╔═══════╤═══════╤═══════╗", "║ ? ? ? ┊ ? ? ? ┊ ? ? ? ║", "·"),
		framed("+-------+-------+-------+", bars, " "),
		framed("+---+---+", "| ? | ? | ? | ? | ? | ? | ? | ? | ? |", " "),
		"    1 2 3   4 5 6   7 8 9\n" + framed("  +-------+-------+-------+", "@ "+bars, "."),
		"grid = [\n" + framed("", "  [?, ?, ?, ?, ?, ?, ?, ?, ?],", "0") + "]",
		"grid = [\n" + framed("", "  [?, ?, ?, ?, ?, ?, ?, ?, ?],", "None") + "]",
		",A,B,C,D,E,F,G,H,I\n" + framed("", "@,?,?,?,?,?,?,?,?,?", ""),
		"https://example.com/solver.htm?bd=" + strings.ReplaceAll(hard, ".", "0"),
		"- See [this one](https://example.com/play#" + hard + ")",
		"www.example.com/?id=7&p=" + strings.ReplaceAll(hard, ".", "%2E") + "&lang=en",
	} {
		if got := scan(text); !slices.Equal(got, []string{hard}) {
			t.Errorf("%s\nscans as %q", text, got)
		}
		if p, err := New(Options{Grid: text}); err != nil || p.Starts()[0].Label() != hard {
			t.Errorf("%s\nis not read as a grid: %v", text, err)
		}
	}
}

func TestJSONOfAnyShape(t *testing.T) {
	rows := func(cell func(digit string) any) (grid [][]any) {
		for row := range slices.Chunk(strings.Split(hard, ""), 9) {
			grid = append(grid, each.Of(row, cell))
		}
		return grid
	}
	numbers := rows(func(digit string) any { return json.Number(strings.Replace(digit, ".", "0", 1)) })
	nulls := rows(func(digit string) any { return map[bool]any{true: digit}[digit != "."] })
	blanks := rows(func(digit string) any { return strings.Trim(digit, ".") })
	solved := rows(func(string) any { return 1 })
	for _, grid := range []any{
		hard, numbers, nulls, blanks, slices.Concat(numbers...),
		map[string]any{"id": 7, "puzzle": numbers, "solution": solved, "when": "2020-01-02"},
		map[string]any{"answer": strings.Repeat("1", 81), "clues": 22, "grid": hard},
		map[string]any{"from": "https://example.com/a", "name": `"Hard" #1 [old]`, "rows": blanks},
	} {
		const copies = 900 // on one line, they pass the limit on its length
		flat, _ := json.Marshal(slices.Repeat([]any{grid}, copies))
		indented, _ := json.MarshalIndent([]any{grid, grid, grid}, "", "  ")
		for text, want := range map[string]int{string(flat): copies, string(indented): 3} {
			if got := scan(text); !slices.Equal(got, slices.Repeat([]string{hard}, want)) {
				t.Errorf("%.200s\nscans as %d grids: %q", text, len(got), slices.Compact(got))
			}
		}
	}
}

func TestAPackedLinkIsRefused(t *testing.T) {
	if got := scan("https://example.com/?bd=S9B" + strings.Repeat("0g2b", 40)); len(got) != 1 || !strings.Contains(got[0], "packed forms are not read") {
		t.Errorf("got %q", got)
	}
}

func TestAGridWithNoMoveSaysHowItWasRead(t *testing.T) {
	for grid, want := range map[string]int{hard: 0, "1234341221434321": 1, "11..............": 1} {
		if p, _ := New(Options{Grid: grid}); len(p.Describe().Notes) != want {
			t.Errorf("%s has notes %v", grid, p.Describe().Notes)
		}
	}
}
