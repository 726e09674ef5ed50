package variables

import (
	"fmt"
	"slices"
	"strings"
)

// The size of an abridged label.
const mostLines, longestLine = 5, 38

// Abridge says in a few short lines how a label differs from another, the briefest
// differences first. If there are none, it gives the label's beginning.
func Abridge(other, label string) string {
	var lines []string
	for _, c := range Changes(other, label) {
		lines = append(lines, c.Name+" = "+difference(c.Old, c.New))
	}
	if lines == nil {
		return clip(difference(other, label), 2*longestLine)
	}
	slices.SortStableFunc(lines, func(a, b string) int { return len(a) - len(b) })
	if len(lines) > mostLines {
		lines = append(lines[:mostLines-1], fmt.Sprintf("and %d more", len(lines)-mostLines+1))
	}
	for i, line := range lines {
		lines[i] = clip(line, longestLine)
	}
	return strings.Join(lines, "\n")
}

// difference returns the words of a text from just before the first that differs from another's, to the last.
func difference(other, text string) string {
	const context = 2
	old, words := strings.Fields(other), strings.Fields(text)
	shared, first, tail := min(len(old), len(words)), 0, 0
	for first < shared && old[first] == words[first] {
		first++
	}
	for first+tail+1 < len(words) && first+tail < len(old) && old[len(old)-1-tail] == words[len(words)-1-tail] {
		tail++
	}
	if slices.Equal(old, words) {
		first = 0
	}
	kept := strings.Join(words[max(first-context, 0):len(words)-tail], " ")
	if first > context {
		kept = "… " + kept
	}
	if tail > 0 {
		kept += " …"
	}
	return kept
}

func clip(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return strings.TrimRight(string(runes[:most-1]), " …") + "…"
	}
	return text
}
