// Package reading helps a puzzle say how it read its board.
package reading

import (
	"strings"

	"example.com/wend/puzzles"
)

const solved = "the board is solved at the start"

// Doubted returns the rules with a note added if their start is solved already
// or has no move, either of which is most often a misreading. The function
// completes the phrase "it was read as".
func Doubted[S comparable](r puzzles.Rules[S], how func() string) puzzles.Rules[S] {
	start := r.Space.Starts[0]
	var doubt string
	switch {
	case r.Space.Goal != nil && r.Space.Goal(start), len(r.Space.Goals) > 0 && r.Space.Goals[0] == start:
		doubt = solved
	case len(r.Space.Next(nil, start)) == 0:
		doubt = "the board has no move"
	default:
		return r
	}
	r.Notes = append(r.Notes[:len(r.Notes):len(r.Notes)], puzzles.Note{Text: doubt + ": it was read as " + how()})
	return r
}

// DoubtsSolved reports whether a note is the one that [Doubted] adds for a solved start.
func DoubtsSolved(n puzzles.Note) bool { return strings.HasPrefix(n.Text, solved) }
