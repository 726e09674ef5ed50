package puzzles

import (
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
)

// An Exit is all the moves from one [Block] to another.
type Exit struct {
	To, Moves int
	// names and kinds hold the first few of their different names: in full, and without their particulars.
	names, kinds []string
}

// mostNames is how many names an edge can show.
const mostNames = 2

var (
	arguments = lazy.Regexp(`\(.+\)$`)
	numerals  = lazy.Regexp(`\d+`)
)

func (e *Exit) isNameable() bool { return len(e.kinds) <= mostNames }

func (e *Exit) addName(name string) {
	const mostRemembered = 32
	if name == "" || slices.Contains(e.names, name) {
		return
	}
	if len(e.names) < mostRemembered {
		e.names = append(e.names, name)
	}
	if kind := numerals().ReplaceAllString(arguments().ReplaceAllString(name, "(…)"), "#"); !slices.Contains(e.kinds, kind) {
		e.kinds = append(e.kinds, kind)
	}
}

// Name returns what the moves are called, such as "take(…)" for take(1) to take(9), or "" if they are too various.
func (e *Exit) Name() string {
	switch {
	case len(e.names) <= mostNames:
		return strings.Join(e.names, ", ")
	case e.isNameable() && !slices.Contains(e.kinds, "#"):
		return strings.Join(e.kinds, ", ")
	}
	return ""
}
