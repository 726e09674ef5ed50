// Package suggest finds what a mistyped name was probably meant to be.
package suggest

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// Nearest returns up to most of the names that are closest to typed, in their
// given order, or none if all are too far from it to be a slip.
func Nearest[T ~string](typed string, names []T, most int) []T {
	want := []rune(strings.ToLower(typed))
	least := min(1+len(want)/4, 3)
	var nearest []T
	for _, name := range names {
		have := []rune(strings.ToLower(string(name)))
		if len(have) > len(want)+least || len(want) > len(have)+least {
			continue
		}
		switch d := distance(want, have); {
		case d < least:
			least, nearest = d, append(nearest[:0], name)
		case d == least && len(nearest) < most:
			nearest = append(nearest, name)
		}
	}
	return nearest
}

// Unknown returns the error for a name that is not among the valid ones. It
// offers the nearest or, if none is near, lists them.
func Unknown[T ~string](what, typed string, names []T) error {
	problem := fmt.Sprintf("unknown %s %s", what, english.Excerpt(typed))
	if near := Nearest(typed, names, 3); len(near) > 0 {
		return fmt.Errorf("%s: did you mean %s?", problem, english.Or(near))
	}
	const mostListed = 16
	if len(names) == 0 || len(names) > mostListed {
		return fmt.Errorf("%s", problem)
	}
	return fmt.Errorf("%s: choose %s", problem, english.Or(names))
}

// Check returns nil if typed is one of the names, and otherwise [Unknown].
func Check[T ~string](what string, typed T, names []T) error {
	if slices.Contains(names, typed) {
		return nil
	}
	return Unknown(what, string(typed), names)
}

// distance counts the insertions, deletions, changes and swaps of neighbours
// that turn a into b.
func distance(a, b []rune) int {
	cells := make([]int, 3*(len(b)+1))
	older, old, row := cells[:len(b)+1], cells[len(b)+1:2*(len(b)+1)], cells[2*(len(b)+1):]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range b {
			change := 1
			if a[i] == b[j] {
				change = 0
			}
			row[j+1] = min(old[j]+change, old[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
