package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// ErrSteps reports a call that passed Options.MaxSteps. It matches [stategraph.ErrLimit].
var ErrSteps = fmt.Errorf("%w on the steps of one call", stategraph.ErrLimit)

// An interpreter runs a script on go.starlark.net. Its globals are frozen, so calls may be concurrent.
type interpreter struct {
	name     string
	lines    []string
	globals  starlark.StringDict
	maxSteps uint64
	print    func(*starlark.Thread, string)
	ended    func() error
	tell     func(text string)
}

func newInterpreter(ctx context.Context, name, text string, o Options) interpreter {
	return interpreter{
		name: name, lines: strings.Split(text, "\n"), maxSteps: uint64(cmp.Or(o.MaxSteps, 100_000_000)),
		ended: func() error { return context.Cause(ctx) },
		tell:  func(text string) { note.Tell(ctx, note.Note{Text: text}) },
		print: func(_ *starlark.Thread, message string) { note.Tellf(ctx, "%s: %s", filepath.Base(name), message) },
	}
}

// run does some work on a thread that stops at the limit on steps, or when the context ends.
func (in *interpreter) run(work func(*starlark.Thread) error) (steps uint64, err error) {
	const stride = 10_000
	var stopped error
	thread := &starlark.Thread{
		Print: in.print,
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a script cannot load other files")
		},
		OnMaxSteps: func(thread *starlark.Thread) {
			if stopped = in.ended(); stopped == nil && thread.Steps >= in.maxSteps {
				stopped = fmt.Errorf("%w, %s: the loop may be endless", ErrSteps, english.Number(in.maxSteps))
			}
			thread.SetMaxExecutionSteps(min(thread.Steps+stride, in.maxSteps))
			if stopped != nil {
				thread.Cancel("")
			}
		},
	}
	thread.SetMaxExecutionSteps(min(stride, in.maxSteps))
	err = work(thread)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		f := in.faultAt(innermost(failure.CallStack), failure.Msg)
		err = &fault{f.at, cmp.Or(stopped, f.err)}
	}
	return thread.Steps, err
}

// A fault is an error at a place in a script.
type fault struct {
	at  syntax.Position
	err error
}

func (f *fault) Error() string { return fmt.Sprintf("%s:%d: %v", f.at.Filename(), f.at.Line, f.err) }
func (f *fault) Unwrap() error { return f.err }

// faultAt returns one of Starlark's own errors, with advice if it comes of writing Python.
func (in *interpreter) faultAt(at syntax.Position, message string) *fault {
	if 0 < at.Line && int(at.Line) <= len(in.lines) {
		if advice := advise(message, in.lines[at.Line-1]); advice != "" {
			message = strings.TrimSuffix(message, " (use parens)") + " (" + advice + ")"
		}
	}
	return &fault{at, errors.New(message)}
}

// innermost returns the last place in the script itself that a failed call reached.
func innermost(stack starlark.CallStack) syntax.Position {
	for _, frame := range slices.Backward(stack) {
		if frame.Pos.Line > 0 {
			return frame.Pos
		}
	}
	return syntax.Position{}
}

// locate gives an error a file and line: its own, or else those of the function at fault.
func (in *interpreter) locate(err error, culprit starlark.Value) error {
	if problem, ok := errors.AsType[syntax.Error](err); ok {
		if problem.Pos.Col == 1 && strings.HasPrefix(problem.Msg, "got newline") { // Starlark has already gone on to the next line
			problem.Pos.Line--
		}
		return in.faultAt(problem.Pos, problem.Msg)
	}
	if problems, ok := errors.AsType[resolve.ErrorList](err); ok {
		return in.faultAt(problems[0].Pos, problems[0].Msg)
	}
	f, located := errors.AsType[*fault](err)
	if located && f.at.Line > 0 {
		return err
	} else if located {
		err = f.err
	}
	if function, ok := culprit.(*starlark.Function); ok {
		return &fault{function.Position(), err}
	}
	return fmt.Errorf("%s: %w", in.name, err)
}

// apply calls one of the script's functions, and has its result read. An error gives the place and the arguments.
func (in *interpreter) apply(function string, args starlark.Tuple, read func(starlark.Value) error) (steps uint64, err error) {
	steps, err = in.run(func(thread *starlark.Thread) error {
		result, err := starlark.Call(thread, in.globals[function], args, nil)
		if err != nil {
			return err
		}
		return read(result)
	})
	if err == nil {
		return steps, nil
	}
	shown := make([]string, len(args))
	for i, arg := range args {
		shown[i] = english.Shorten(arg.String())
	}
	return steps, fmt.Errorf("%w, in %s(%s)", in.locate(err, in.globals[function]), function, strings.Join(shown, ", "))
}

// asText is Starlark's str.
func asText(v starlark.Value) string {
	if text, ok := starlark.AsString(v); ok {
		return text
	}
	return v.String()
}
