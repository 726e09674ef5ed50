// Package script runs puzzles written in Starlark, a small dialect of Python.
//
// A script defines start and either moves(state) or weighted_moves(state). It may
// define title, goal, cost, label, picture, position, canonical, estimate and
// reversible, or for a game turn, payoff and odds. It can reach no file and no
// network. The manual's page on scripts gives the whole interface.
//
// The functions that a search calls are compiled. Any call that the compiled code
// cannot finish is made again by go.starlark.net, which defines the language.
package script

import (
	"cmp"
	"context"
	"io"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/puzzles/script/internal/compile"
	"example.com/wend/stategraph"
)

// Options says how to run a script.
type Options struct {
	// Settings gives values, as text, to the script's parameters.
	Settings map[string]string
	// MaxSteps bounds each call into the script, so that an endless loop ends.
	// The default is 100 million steps, a second or two.
	MaxSteps int
	// From is a state to begin at in place of start, as a Starlark literal.
	From string
}

const mostBytes = 1 << 20

// Load runs a script and returns its puzzle. The name is for messages. The
// context governs the script for as long as the puzzle is used. Its listener
// is told what the script prints, and what would make a search faster.
func Load(ctx context.Context, name string, source io.Reader, o Options) (*puzzles.Puzzle, error) {
	s, err := load(ctx, name, source, o)
	if err != nil {
		return nil, err
	}
	switch s.width {
	case 1:
		return newPuzzle[[1]uint64](ctx, s)
	case 2:
		return newPuzzle[[2]uint64](ctx, s)
	}
	return newPuzzle[[4]uint64](ctx, s)
}

func newPuzzle[S codec.State](ctx context.Context, s *script) (*puzzles.Puzzle, error) {
	rules, err := runner[S]{script: s}.rules()
	if err != nil {
		return nil, err
	}
	rules.Encoded = runner[S]{script: s}.encoded
	if s.defines("canonical") {
		rules.Symmetric = func(sp stategraph.Space[S]) stategraph.Space[S] { return runner[S]{script: s}.symmetric(ctx, sp) }
	}
	return puzzles.New(rules), nil
}

// encoded runs the script on whole codes, so that none is interned and a census can forget them.
func (r runner[S]) encoded(sp stategraph.Space[S]) stategraph.Space[string] {
	whole := runner[string](r)
	rules, _ := whole.rules() // which have been made once without failing
	encoded := rules.Space
	encoded.Starts = nil
	if sp.Canonical != nil {
		encoded.Canonical = whole.canonical()
		encoded = whole.checkingSymmetry(encoded)
	}
	for _, s := range sp.Starts {
		start, _ := whole.asState(r.valueOf(s))
		encoded.Starts = append(encoded.Starts, start)
	}
	return encoded
}

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

func load(ctx context.Context, name string, source io.Reader, o Options) (*script, error) {
	text, err := textfile.Read(source, mostBytes)
	if err = cmp.Or(err, checkNesting(text)); err != nil {
		return nil, textfile.In(name, err)
	}
	s := &script{interpreter: newInterpreter(ctx, name, text, o), summary: summaryOf(text)}
	params := &parameters{given: o.Settings}
	predeclared := shapeBuiltins()
	predeclared["param"] = starlark.NewBuiltin("param", params.declare)
	addComparisons(predeclared)
	var program *starlark.Program
	file, err := dialect.Parse(name, text, 0)
	if err == nil {
		program, err = programOf(file, predeclared)
	}
	if err == nil {
		_, err = s.run(func(thread *starlark.Thread) (err error) {
			s.globals, err = program.Init(thread, predeclared)
			return err
		})
	}
	if err != nil {
		return nil, s.locate(err, nil)
	}
	freeze(file, s.globals)
	s.voids = voidFunctions(file)
	s.users, s.isGame = usersOfGlobals(file), s.globals.Has("turn") || s.globals.Has("payoff")
	s.isWeighted = s.globals.Has("weighted_moves")
	s.parameters = params.declared
	if err := cmp.Or(textfile.In(name, params.checkAllUsed()), s.checkInterface()); err != nil {
		return nil, err
	}
	s.program, s.partNames = compile.New(file, s.globals), unpackedNames(file, s.globals[s.movesName()])
	if err := s.layOut(o.From); err != nil {
		return nil, err
	}
	return s, s.checkMovesAreStates()
}

// checkNesting refuses brackets so deep that parsing them would exhaust the stack.
func checkNesting(text string) error {
	const deepest = 500
	depth, line := 0, 1
	for _, c := range text {
		switch c {
		case '\n':
			line++
		case ')', ']', '}':
			depth = max(depth-1, 0)
		case '(', '[', '{':
			depth++
			if depth > deepest {
				return textfile.Errorf(line, "brackets are nested more than %d deep", deepest)
			}
		}
	}
	return nil
}
