package scowl

import (
	"slices"
	"strings"
	"testing"
)

func TestPluralsOfOffensiveWordsAreOffensive(t *testing.T) {
	innocent := []string{"assess", "crapes", "crappies", "pomes", "spices", "hoses", "willies", "psychoses", "spikes", "dickies", "japes"}
	listed := map[string]bool{}
	for length := range 32 {
		for _, word := range OfLength(length) {
			listed[word.Text] = true
		}
	}
	for word := range offensive() {
		for _, plural := range []string{word + "s", word + "es", strings.TrimSuffix(word, "y") + "ies"} {
			if listed[plural] && !IsOffensive(plural) && !slices.Contains(innocent, plural) {
				t.Errorf("%s is filtered, but %s is not", word, plural)
			}
		}
	}
}
