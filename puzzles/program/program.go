// Package program runs rules that live in another process: a Python file, or a program
// in any language that speaks a line protocol. The manual's page on programs gives both interfaces.
//
// Unlike a script, such rules can do whatever their user can. The process lives until the
// context that it was loaded under ends, and what it writes to standard error goes to that context's listener.
//
// One process answers every question, so more workers gain nothing. Search with one: Python keeps
// the first of equal states that it meets, and the order of its moves may depend on which that is.
package program

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"time"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A state is known by its number, which is given in the order that states are met.
type state = uint32

// usualPatience is how long rules may take to start, or over one state, unless told otherwise.
const usualPatience = 10 * time.Second

func patienceOf(given time.Duration) time.Duration { return cmp.Or(given, usualPatience) }

// ErrNoSpill is the error for a census on disk.
var ErrNoSpill = errors.New("a census on disk cannot be taken of Python or a program, whose states last only as long as its process")

// newPuzzle sees to it that the states' numbers, which mean nothing to another run, are never stored.
func newPuzzle(rules puzzles.Rules[state]) *puzzles.Puzzle {
	rules.Encoded = func(stategraph.Space[state]) stategraph.Space[string] {
		return stategraph.Space[string]{
			Starts: []string{""}, Next: func(dst []string, _ string) []string { return dst }, Err: func() error { return ErrNoSpill },
		}
	}
	return puzzles.New(rules)
}

//go:embed examples/*.py
var examples embed.FS

// Examples holds a Python file and a program to start from. Each begins with a line that describes it.
func Examples() fs.FS {
	folder, _ := fs.Sub(examples, "examples") // the name is valid
	return folder
}
