package script

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// ErrSteps reports a call that passed Options.MaxSteps. It matches [stategraph.ErrLimit].
var ErrSteps = fmt.Errorf("%w on the steps of one call", stategraph.ErrLimit)

// A machine runs one script. Its globals are frozen, so calls may be concurrent.
type machine struct {
	name     string
	globals  starlark.StringDict
	codec    codec
	maxSteps uint64
	print    func(string)
	ended    func() error
	failed   atomic.Pointer[error]
}

func newMachine(ctx context.Context, name string, o Options) *machine {
	return &machine{
		name: name, maxSteps: uint64(cmp.Or(o.MaxSteps, 100_000_000)), print: o.Print,
		ended: func() error { return context.Cause(ctx) },
	}
}

func isCallable(v starlark.Value) bool {
	_, ok := v.(starlark.Callable)
	return ok
}

// defines reports whether the script has a function of that name that can take a state.
func (m *machine) defines(name string) bool {
	f, written := m.globals[name].(*starlark.Function)
	return isCallable(m.globals[name]) && (!written || f.NumParams() > 0)
}

func (m *machine) failure() error {
	if failed := m.failed.Load(); failed != nil {
		return *failed
	}
	return nil
}

// run does some work on a thread that stops at the limit on steps, or when the context ends.
func (m *machine) run(work func(*starlark.Thread) error) error {
	const stride = 10_000
	var stopped error
	thread := &starlark.Thread{
		Print: func(_ *starlark.Thread, message string) {
			if m.print != nil {
				m.print(message)
			}
		},
		Load: func(*starlark.Thread, string) (starlark.StringDict, error) {
			return nil, errors.New("a script cannot load other files")
		},
		OnMaxSteps: func(thread *starlark.Thread) {
			if stopped = m.ended(); stopped == nil && thread.Steps >= m.maxSteps {
				stopped = fmt.Errorf("%w, %s: the loop may be endless", ErrSteps, english.Number(m.maxSteps))
			}
			if thread.SetMaxExecutionSteps(min(thread.Steps+stride, m.maxSteps)); stopped != nil {
				thread.Cancel("")
			}
		},
	}
	thread.SetMaxExecutionSteps(min(stride, m.maxSteps))
	err := work(thread)
	if failure, ok := errors.AsType[*starlark.EvalError](err); ok {
		return &fault{innermost(failure.CallStack), cmp.Or(stopped, errors.New(failure.Msg))}
	}
	return err
}

// A fault is an error at a place in a script.
type fault struct {
	at  syntax.Position
	err error
}

func (f *fault) Error() string { return fmt.Sprintf("%s:%d: %v", f.at.Filename(), f.at.Line, f.err) }
func (f *fault) Unwrap() error { return f.err }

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
func (m *machine) locate(err error, culprit starlark.Value) error {
	if problem, ok := errors.AsType[syntax.Error](err); ok {
		return &fault{problem.Pos, errors.New(problem.Msg)}
	}
	if problems, ok := errors.AsType[resolve.ErrorList](err); ok {
		return &fault{problems[0].Pos, errors.New(problems[0].Msg)}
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
	return fmt.Errorf("%s: %w", m.name, err)
}

// call applies one of the script's functions to a state, and converts its result.
// After any failure, which is kept for the search to find, it returns zero.
func call[T any](m *machine, function string, s state, convert func(starlark.Value) (T, error)) (result T) {
	if m.failed.Load() != nil {
		return result
	}
	argument := m.codec.decode(s)
	err := m.run(func(thread *starlark.Thread) error {
		value, err := starlark.Call(thread, m.globals[function], starlark.Tuple{argument}, nil)
		if err == nil {
			result, err = convert(value)
		}
		return err
	})
	if err != nil {
		err = fmt.Errorf("%w, in %s(%s)", m.locate(err, m.globals[function]), function, english.Shorten(argument.String()))
		m.failed.CompareAndSwap(nil, &err)
	}
	return result
}
