package main

import (
	"strings"
	"testing"

	"example.com/wend/cmd/wend/internal/exit"
)

func TestABadLineDoesNotEndABatch(t *testing.T) {
	for puzzle, good := range map[string]string{"sudoku": "1..4.4..2..3.3..", "tiles": "123/405", "ladder": "cold warm", "rush": "ooooooooooooAAoooooooooooooooooooooo"} {
		args := []string{"solve", puzzle, "-", "--json"}
		got := wend(t, t.TempDir(), strings.Join([]string{good, strings.Repeat("7", 200_000), good, "a\x01", good}, "\r\n"), args...)
		if got.status != exit.BadInput || strings.Count(got.stdout, `"solved"`) != 3 ||
			!strings.Contains(got.stderr, "stdin:2: the line is longer than the limit of 64 KB") || !strings.Contains(got.stderr, "stdin:4: the line holds a control") {
			t.Errorf("%s: %+v", puzzle, got)
		}
	}
}
