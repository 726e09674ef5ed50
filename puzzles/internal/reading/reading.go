// Package reading helps a puzzle say how it read its board.
package reading

import (
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
)

// Doubted returns the rules with a note added if their start is solved already
// or has no move, either of which is most often a misreading. The function
// completes the phrase "it was read as".
func Doubted[S comparable](r puzzles.Rules[S], how func() string) puzzles.Rules[S] {
	start := r.Space.Starts[0]
	var doubt note.Note
	switch {
	case r.Space.Goal != nil && r.Space.Goal(start), len(r.Space.Goals) > 0 && r.Space.Goals[0] == start:
		doubt = note.Note{Text: "the board is solved at the start", AboutGoal: true}
	case len(r.Space.Next(nil, start)) == 0:
		doubt.Text = "the board has no move"
	default:
		return r
	}
	doubt.Text += ": it was read as " + how()
	r.Notes = append(slices.Clip(r.Notes), doubt)
	return r
}
