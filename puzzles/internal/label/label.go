// Package label matches what users type against the labels of states.
package label

import (
	"regexp"
	"strings"

	"example.com/wend/internal/english"
)

// Find returns a pattern's match in a label and then its captures, or nil. A label
// of several lines is also tried as one, which is how a trace shows it.
func Find(pattern *regexp.Regexp, label string) []string {
	found := pattern.FindStringSubmatch(label)
	if found == nil && strings.Contains(label, "\n") {
		return pattern.FindStringSubmatch(english.OneLine(label))
	}
	return found
}

// Matches reports whether [Find] would find anything.
func Matches(pattern *regexp.Regexp, label string) bool {
	return pattern.MatchString(label) || strings.Contains(label, "\n") && pattern.MatchString(english.OneLine(label))
}

// Is reports whether a label is the one that was typed.
func Is(typed, label string) bool {
	return typed == label || strings.Contains(label, "\n") && english.OneLine(typed) == english.OneLine(label)
}
