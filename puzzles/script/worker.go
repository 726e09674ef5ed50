package script

import (
	"errors"
	"sync"
	"sync/atomic"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/puzzles/script/internal/compile"
	"example.com/wend/stategraph"
)

// A script is one that has loaded, and is safe for concurrent use.
type script struct {
	interpreter
	program   *compile.Program
	users     map[string][]string // see usersOfGlobals
	voids     map[string]bool     // see voidFunctions
	moves     *function           // or weighted_moves, if isWeighted
	summary   string              // see summaryOf
	partNames []string            // see unpackedNames

	isGame, isWeighted bool

	start  starlark.Value
	form   *codec.Form
	layout *codec.Layout
	width  int // of a state, in words
	store  codec.Store
	// nesting is that of the deepest sample.
	nesting int
	// longest is the sample of the start's type that takes the most text to write.
	longest starlark.Value
	// isExact says that states are kept as they are made, and hasTwins that two may differ only in type or order.
	isExact, hasTwins bool
	// wholeSpace is made once, by unchecked.
	wholeSpace stategraph.Space[string]
	once       sync.Once

	parameters []string

	workers                    sync.Pool
	latestCosts, latestWeights latest[float64]
	latestNames                latest[string]
	failures                   failures
	slowSteps                  atomic.Uint64 // those of the calls that were declined
}

// A worker is what one goroutine needs to run compiled code and to encode states.
type worker struct {
	machine *compile.Machine
	codec.Codec
	code codec.Code // a buffer
}

// The most words of an arena that a compiled call may take, and that one state may.
// The interpreter collects its garbage, so it is better for a call that makes more.
const (
	roomForCall  = 1 << 21
	roomForState = 1 << 24
)

func (s *script) newWorker(o compile.Options) *worker {
	o.Stopped = func() bool { return s.ended() != nil }
	m := s.program.NewMachine(o)
	return &worker{machine: m, Codec: codec.Codec{Arena: m.Arena, Layout: s.layout, Form: s.form}}
}

// hire returns a worker, which should be put back in the pool.
func (s *script) hire() *worker {
	if w, ok := s.workers.Get().(*worker); ok {
		return w
	}
	return s.newWorker(compile.Options{MaxSteps: int64(s.maxSteps)})
}

// withState hands over a copy of a value, and returns why it is not a state if use finds that it is not.
func (w *worker) withState(v starlark.Value, use func(arena.Value)) error {
	err := w.Try(roomForState, func() { use(w.Borrow(v, nil)) })
	if errors.Is(err, arena.ErrFull) {
		return errors.New("a state may take at most 1 MB")
	}
	return err
}

// A runner is a script whose states have type S.
type runner[S codec.State] struct {
	*script
	// keepsRepeats says that moves are wanted as they are listed.
	keepsRepeats bool
}

func (r runner[S]) encode(w *worker, v arena.Value) S {
	if r.isExact {
		return codec.StateOf[S](&r.store, w.EncodeExactly(v))
	}
	return codec.StateOf[S](&r.store, w.Encode(v))
}

func (r runner[S]) decode(w *worker, s S) arena.Value {
	w.code = codec.AppendCode(w.code[:0], &r.store, s)
	return w.Decode(w.code)
}

// asState encodes a value of the interpreter's.
func (r runner[S]) asState(v starlark.Value) (s S, err error) {
	w := r.hire()
	defer r.workers.Put(w)
	err = w.withState(v, func(v arena.Value) { s = r.encode(w, v) })
	return s, err
}

// inspect hands over a state's value.
func (r runner[S]) inspect(s S, use func(*worker, arena.Value)) {
	w := r.hire()
	defer r.workers.Put(w)
	_ = w.Try(arena.Unlimited, func() { use(w, r.decode(w, s)) }) // a state is within the limits of an arena
}

// valueOf decodes a state for the interpreter, frozen.
func (r runner[S]) valueOf(s S) (v starlark.Value) {
	r.inspect(s, func(w *worker, state arena.Value) { v = w.Export(state) })
	v.Freeze()
	return v
}

// quote writes a state for a message.
func (r runner[S]) quote(s S) string { return english.Shorten(r.valueOf(s).String()) }
