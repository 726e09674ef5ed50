package main

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"example.com/wend/puzzles"
)

// table lists the puzzles. Adding one here gives it every verb that its rules allow.
var table = []*entry{
	&ladderEntry,
	&hanoiEntry,
	&pegEntry,
	&tilesEntry,
	&klotskiEntry,
	&rushEntry,
	&tictactoeEntry,
	&coinsEntry,
	&fibsEntry,
	&knightEntry,
	&sudokuEntry,
	&scriptEntry,
	&graphFileEntry,
}

// An entry is a puzzle as the command line knows it.
type entry struct {
	name, summary string
	// isFile, if set, makes the puzzle a kind of file, which is named in its place.
	isFile func(name string) bool
	// arguments shows what follows the name. For check, isArgument tells a
	// first argument that belongs to the puzzle from the first of an attempt.
	arguments  string
	isArgument func(arg string) bool
	// examples are command lines, without "wend", that work when pasted.
	// prelude, if they need one, makes the file that they use.
	examples []string
	prelude  string
	// needsGoal says how to give the puzzle a goal, if it can lack one.
	needsGoal string
	// games is how many games match plays by default. It is 0 if the puzzle cannot be a game.
	games int
	// mostStates is the default for --max-states, if the puzzle needs one.
	mostStates int

	// bind declares the puzzle's flags for a verb.
	bind func(f *flagSet, verb string) setup
}

// A setup makes puzzles from a call, once its flags are parsed.
type setup struct {
	// load returns the puzzles that the arguments name.
	load func(ctx context.Context, c *call) (batch, error)
	// generate, if the puzzle has one, sets new puzzles.
	generate func(ctx context.Context, c *call, number int, seed uint64) ([]report, error)
	// shortage says why generate may set fewer than were asked for.
	shortage string
}

// A batch yields puzzles in order.
type batch = iter.Seq[pending]

// A pending puzzle is yet to be built. It may come from a line of a file.
type pending struct {
	build func() (*puzzles.Puzzle, error)
	file  string
	line  int
}

// only returns the batch of one puzzle.
func only(p *puzzles.Puzzle, err error) (batch, error) {
	return func(yield func(pending) bool) {
		yield(pending{build: func() (*puzzles.Puzzle, error) { return p, nil }})
	}, err
}

// fromFlags returns the setup of a puzzle that takes no arguments.
func fromFlags(build func(ctx context.Context, c *call) (*puzzles.Puzzle, error)) setup {
	return setup{load: func(ctx context.Context, c *call) (batch, error) {
		if err := c.wantArgs(0, 0); err != nil {
			return nil, err
		}
		return only(build(ctx, c))
	}}
}

// boardOrFile returns the setup of a puzzle whose one argument is a board, or a file of them.
func boardOrFile(split source, build func(c *call, board string) (*puzzles.Puzzle, error)) setup {
	return setup{load: func(_ context.Context, c *call) (batch, error) {
		if err := c.wantArgs(1, 1); err != nil {
			return nil, err
		}
		if looksLikeFile(c.args[0]) {
			return c.batchOf(c.args[0], split, func(board string) (*puzzles.Puzzle, error) { return build(c, board) })
		}
		return only(build(c, c.args[0]))
	}}
}

func always(string) bool { return true }

// extension returns the ending that tells what a file holds, compressed or not.
func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

func findEntry(name string) *entry {
	for _, e := range table {
		if e.isFile == nil && strings.EqualFold(e.name, name) || e.isFile != nil && e.isFile(name) {
			return e
		}
	}
	return nil
}

// puzzleNames lists the puzzles that are not files.
func puzzleNames() (names []string) {
	for _, e := range table {
		if e.isFile == nil {
			names = append(names, e.name)
		}
	}
	return names
}

// refusal says why a verb does not fit the puzzle, or returns "".
func (e *entry) refusal(v *verb) string {
	f := newFlagSet()
	f.section("")
	if v.name == "generate" && e.bind(f, v.name).generate == nil {
		return fmt.Sprintf("there is no way to generate %s puzzles", e.name)
	}
	if v.name == "match" && e.games == 0 {
		return fmt.Sprintf("%s is not a game, so it has no bots to match", e.name)
	}
	return ""
}

// usage shows the puzzle with the arguments that a verb takes.
func (e *entry) usage(verb string) string {
	if verb == "generate" {
		return e.name
	}
	return strings.TrimSpace(e.name + " " + e.arguments)
}

// verbs lists the verbs that fit the puzzle.
func (e *entry) verbs() (names []string) {
	for _, v := range verbs() {
		if e.refusal(v) == "" {
			names = append(names, v.name)
		}
	}
	return names
}
