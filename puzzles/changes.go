package puzzles

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/variables"
	"example.com/wend/puzzles/picture"
)

// Differences says how one state differs from another, as in "turn: 0 → 1": by their Parts,
// or else by the variables in their texts. It returns nothing for states that have neither.
func Differences(before, after State) []string {
	old, now := before.Parts(), after.Parts()
	if len(now) == 0 || !slices.EqualFunc(old, now, func(a, b picture.Part) bool { return a.Name == b.Name }) {
		return each.Of(variables.Changes(before.Text(), after.Text()), variables.Change.String)
	}
	var changes []variables.Change
	for row, part := range now {
		name, was := part.Name, old[row].Cells
		if name == "" && len(now) > 1 {
			name = fmt.Sprintf("[%d]", row)
		}
		if len(was) != len(part.Cells) || len(was) == 1 {
			if !slices.Equal(was, part.Cells) {
				changes = append(changes, variables.Change{Name: name, Old: joinCells(was), New: joinCells(part.Cells)})
			}
			continue
		}
		for i, cell := range part.Cells {
			if cell != was[i] {
				changes = append(changes, variables.Change{Name: fmt.Sprintf("%s[%d]", name, i), Old: was[i], New: cell})
			}
		}
	}
	return each.Of(changes, func(c variables.Change) string { return strings.TrimPrefix(c.String(), ": ") })
}

func joinCells(cells []string) string {
	if len(cells) == 0 {
		return "∅"
	}
	return strings.Join(cells, ", ")
}
