package program

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

// PythonOptions says how to run a Python file.
type PythonOptions struct {
	// Python is the interpreter, of version 3.9 or later. The default is python3 on the path.
	Python string
	// Settings gives values, as text, to the file's parameters.
	Settings map[string]string
	// From is a state to begin at in place of start, as a Python literal.
	From string
	// Patience is how long the file may take to load, or over one state. The default is ten seconds.
	Patience time.Duration
	// OnlyStates leaves out cost and reversible, for a census. Python keeps every state anyway, so they could only slow that.
	OnlyStates bool
	// Imported, if set, is called with the path of each neighbour that the file has imported.
	Imported func(path string)
}

// A description is what the driver says of a file that it has loaded.
type description struct {
	Start state
	// Goal is set if the goal is one state.
	Goal *state
	// Functions gives the place of each function that the file defines for wend.
	Functions      map[string]string
	Attributes     []string
	Title, Summary string
	Reversible     *bool
	Players        []string
	Even           float64
	HasParts       bool

	Notes, Parameters, Neighbours []string
}

// A pythonFile is a file that a driver has loaded.
type pythonFile struct {
	*driver
	description
	moves   *table[pythonMoves]
	literal func(state) string
}

// LoadPython runs a Python file, which defines the names that a script does, and returns its puzzle.
func LoadPython(ctx context.Context, path string, o PythonOptions) (*puzzles.Puzzle, error) {
	d, err := startDriver(ctx, cmp.Or(o.Python, "python3"), path, patienceOf(o.Patience))
	if err != nil {
		return nil, err
	}
	f := &pythonFile{driver: d, literal: answers[string](d, "literal")}
	rules, err := f.load(ctx, o)
	if err != nil {
		d.stop(nil)
		return nil, err
	}
	return newPuzzle(rules), nil
}

func (f *pythonFile) load(ctx context.Context, o PythonOptions) (none puzzles.Rules[state], err error) {
	err = f.call(request{Ask: "load", Options: map[string]any{
		"path": f.path, "settings": o.Settings, "from": o.From, "patience": f.patience.Seconds(), "onlyStates": o.OnlyStates,
	}}, &f.description)
	for _, name := range slices.Sorted(maps.Keys(o.Settings)) {
		err = cmp.Or(err, textfile.In(f.path, suggest.Check("setting", name, f.Parameters)))
	}
	if err != nil {
		return none, err
	}
	for _, path := range f.Neighbours {
		if o.Imported != nil {
			o.Imported(path)
		}
	}
	rules := f.rules(ctx)
	return rules, f.err()
}

func (f *pythonFile) defines(function string) bool { return f.Functions[function] != "" }

// bind returns the file's function of that name as a Go function, or nil if there is none.
func bind[T any](f *pythonFile, function string) func(state) T {
	if !f.defines(function) {
		return nil
	}
	return answers[T](f.driver, function)
}

func (f *pythonFile) quote(s state) string { return english.Shorten(english.OneLine(f.literal(s))) }

// refuse fails the rules for what one of their functions made of a state.
func (f *pythonFile) refuse(function string, s state, err error) {
	f.fail(fmt.Errorf("%s: %w, in %s(%s)", f.Functions[function], err, function, f.quote(s)))
}
