// Package catalog makes any of wend's puzzles from plain data: a built-in one, a
// script, a graph's file or, if the [Env] allows, a program.
//
// A [Spec] names the puzzle and its options. [New] builds it, and [Load]
// streams a file of many. A Spec can be stored as JSON and,
// after [Spec.Pack], gives the same puzzle in a process that lacks its files.
package catalog

import (
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
)

// An Entry is a kind of puzzle.
type Entry struct {
	// Name is what a [Spec] calls it. For a kind of file it is a pattern such as
	// "FILE.star", and a Spec gives the file's own name.
	Name, Summary string
	// Arguments shows what a Spec's Args may hold, as in "BOARD or FILE".
	Arguments string

	// ByEnds says that its arguments are its start and its goal, which an attempt may stand in for.
	ByEnds bool
	// IsGame says that it has values, and NoPar that all its solutions are equally long.
	IsGame, NoPar bool
	// Runs says that it starts a process, with its user's rights. That answers one question at a time.
	Runs bool
	// UsualBoard is what new puzzles are set from, if it needs a board and none is given.
	UsualBoard string

	isFile     func(name string, in *files) bool
	isArgument func(arg string) bool
	// declare lists the options, and returns what will use their values.
	declare func(*option.List, Purpose) setup
}

// entries lists the puzzles. A file is of the first kind that claims it.
var entries = []*Entry{
	&ladderEntry, &hanoiEntry, &pegEntry, &tilesEntry, &klotskiEntry, &rushEntry,
	&tictactoeEntry, &coinsEntry, &fibsEntry, &knightEntry, &sudokuEntry,
	&scriptEntry, &pythonEntry, &programEntry, &graphFileEntry,
}

// Entries lists every kind of puzzle.
func Entries() []Entry {
	list := make([]Entry, len(entries))
	for i, e := range entries {
		list[i] = *e
	}
	return list
}

// Find returns the entry for a puzzle's name, in either case, or for a file's.
func Find(name string) (Entry, error) { return find(name, &files{}) }

func find(name string, in *files) (Entry, error) {
	var names []string
	for _, e := range entries {
		switch {
		case e.IsFile() && e.isFile(name, in), !e.IsFile() && strings.EqualFold(e.Name, name):
			return *e, nil
		case !e.IsFile():
			names = append(names, e.Name)
		}
	}
	return Entry{}, suggest.Unknown("puzzle", name, names)
}

// IsFile reports whether the entry is a kind of file, and not one puzzle.
func (e Entry) IsFile() bool { return e.isFile != nil }

// IsArgument tells a word that belongs in a Spec's Args from the first move of an attempt.
func (e Entry) IsArgument(word string) bool { return e.isArgument != nil && e.isArgument(word) }

func always(string) bool { return true }
