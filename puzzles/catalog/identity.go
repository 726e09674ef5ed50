package catalog

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Identity names a packed Spec's puzzle, or its reduced form, for a [stategraph.Spill]. It gives
// each file by a hash of its contents, so it changes when one is edited and not when one is moved.
func (s Spec) Identity(reduced bool) string {
	words := []string{s.identify(s.Name)}
	if _, isFile := s.Files[s.Name]; isFile {
		words[0] += extension(s.Name) // which says how it is read
	} else {
		words[0] = strings.ToLower(words[0])
	}
	for _, arg := range s.Args {
		words = append(words, s.identify(arg))
	}
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		for _, value := range s.Options[name] {
			if name != "max-steps" { // which may have to be raised for a census to go on
				words = append(words, name+"="+s.identify(value))
			}
		}
	}
	if reduced {
		words = append(words, "symmetry")
	}
	return strings.Join(words, " ")
}

// identify writes a value, a file's name or NAME=FILE as one word.
func (s Spec) identify(value string) string {
	if contents, isFile := s.Files[value]; isFile {
		return fmt.Sprintf("sha256:%.16x", sha256.Sum256(contents))
	}
	if name, path, ok := strings.Cut(value, "="); ok {
		return name + "=" + s.identify(path)
	}
	if quoted := strconv.Quote(value); value == "" || strings.Contains(value, " ") || quoted != `"`+value+`"` {
		return quoted
	}
	return value
}
