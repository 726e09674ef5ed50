package script

import (
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/puzzles/script/internal/compile"
)

// A function is one of those that a script defines for wend to call.
type function struct {
	name        string
	rank        int // in interfaceNames, or after them
	compiled    arena.Value
	interpreted bool // it is not worth trying the compiled code
}

func (s *script) function(name string) *function {
	rank := slices.Index(interfaceNames, name)
	if rank < 0 {
		rank = len(interfaceNames)
	}
	return &function{name: name, rank: rank, compiled: s.program.Global(name)}
}

// A reader takes what is wanted from a function's result, or says what is wrong with it.
type reader[T any] func(starlark.Value) (T, error)

// bind returns the script's function of that name as a Go function, or nil if there is none.
func bind[S codec.State, T any](r runner[S], name string, read reader[T]) func(S) T {
	if !r.defines(name) {
		return nil
	}
	f := r.function(name)
	return func(s S) T { return ask(r, f, read, s) }
}

// ask calls a function. After a failure, which is kept for the search to find, it returns zero.
func ask[S codec.State, T any](r runner[S], f *function, read reader[T], states ...S) (result T) {
	done := r.compiled(f, states, func(w *worker, v arena.Value) {
		var err error
		if result, err = read(w.Export(v)); err != nil {
			arena.Decline(err.Error())
		}
	})
	if done {
		return result
	}
	return interpret(r, f, read, states...)
}

// compiled calls a function's compiled code, hands the result to use, and reports whether both finished.
func (r runner[S]) compiled(f *function, states []S, use func(*worker, arena.Value)) bool {
	if f.interpreted || r.failures.outrank(f.rank) {
		return false
	}
	w := r.hire()
	err := w.Try(roomForCall, func() { use(w, r.callOn(w, f, states)) })
	r.workers.Put(w)
	if err != nil && errors.Is(err, arena.ErrTwins) {
		r.refuteTwins(f, slices.Clone(states))
	}
	return err == nil
}

// refuteTwins fails a call that takes True for 1. The interpreter says more if that is in
// == or in, but it would pass over the like in a dict's get, or in the operations of sets.
func (r runner[S]) refuteTwins(f *function, states []S) {
	r.failures.attempt(call{rank: checkRank, code: codec.AppendCode(nil, &r.store, states[0]), make: func() error {
		line, _ := r.trace(f, states)
		return fmt.Errorf("%s:%d: a boolean meets its number, but %s, in %s(%s)", r.name, line, booleanAdvice, f.name, r.quote(states[0]))
	}})
}

// trace makes a compiled call again, to find the line at which it is declined, and why.
func (r runner[S]) trace(f *function, states []S) (line int, cause error) {
	w := r.newWorker(compile.Options{MaxSteps: int64(r.maxSteps), Traced: true})
	cause = w.Try(roomForCall, func() { w.Export(r.callOn(w, f, states)) })
	return w.machine.Line(), cause
}

func (r runner[S]) callOn(w *worker, f *function, states []S) arena.Value {
	var args [2]arena.Value
	for i, s := range states {
		args[i] = r.decode(w, s)
	}
	return w.machine.Call(f.compiled, args[:len(states)]...)
}

// interpret is ask for a call that the compiled code did not finish.
func interpret[S codec.State, T any](r runner[S], f *function, read reader[T], given ...S) T {
	states := slices.Clone(given) // so that the caller's need not be on the heap
	var result T
	c := call{rank: f.rank, make: func() error {
		args := make(starlark.Tuple, len(states))
		for i, s := range states {
			args[i] = r.valueOf(s)
		}
		steps, err := r.apply(f.name, args, func(v starlark.Value) (err error) {
			result, err = read(v)
			return err
		})
		if err == nil && !f.interpreted {
			r.noteIfSlow(f, states, steps)
		}
		return err
	}}
	for _, s := range states {
		c.code = codec.AppendCode(c.code, &r.store, s)
	}
	if !r.failures.attempt(c) {
		var zero T
		return zero
	}
	return result
}

// noteIfSlow counts a declined call. When they have cost a good part of a second, it says which line declines.
func (r runner[S]) noteIfSlow(f *function, states []S, steps uint64) {
	const stepsPerCall, worthNoting = 100, 20_000_000
	steps += stepsPerCall
	total := r.slowSteps.Add(steps)
	if total < worthNoting || total-steps >= worthNoting {
		return
	}
	if line, cause := r.trace(f, states); line > 0 {
		r.tell(fmt.Sprintf("%s:%d: this line makes the search several times slower, since only the interpreter can run it: %v", r.name, line, cause))
	}
}
