package sudoku

import (
	"slices"
	"strings"
	"testing"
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
