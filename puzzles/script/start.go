package script

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/puzzles/script/internal/compile"
)

// sampleSteps bounds each call that is made only to see what states are like.
const sampleSteps = 1 << 20

// layOut settles the start, and how states are encoded.
func (s *script) layOut(from string) error {
	s.start, s.moves = s.globals["start"], s.function(s.movesName())
	w := s.newWorker(compile.Options{MaxSteps: sampleSteps})
	err := w.withState(s.start, func(v arena.Value) {
		w.Form = codec.Bare
		w.Encode(v) // which declines what is no state
		w.Form = codec.FormOf(w.Arena, v)
	})
	if err != nil {
		return fmt.Errorf("%s: start: %w", s.name, err)
	}
	if s.form = w.Form; from != "" {
		s.start, err = s.parseState(from)
	}
	var start codec.Code
	if err == nil {
		err = w.withState(s.start, func(v arena.Value) { start = slices.Clone(w.Encode(v)) })
	}
	if err != nil {
		return note.Hint("from", err)
	}
	walks := s.wander(w, start)
	samples := walks.samples
	if err := s.study(w, samples); err != nil {
		return fmt.Errorf("%s: %w", s.name, err)
	}
	if walks.mayAlter && s.needsExactStates(start, walks.stepsPerCall) {
		s.isExact, s.hasTwins = true, true
	}
	if goal := s.globals["goal"]; goal != nil { // which may well be a function, and no sample
		_ = w.withState(goal, func(v arena.Value) {
			samples = append(samples, slices.Clone(w.Encode(v)))
			s.hasTwins = s.hasTwins || w.Marked
		})
	}
	return w.Try(arena.Unlimited, func() { s.layout, s.width = codec.NewLayout(w.Arena, s.form, each.Of(samples, w.Decode)) })
}

// study learns from the samples what a goal is to be held against, and how states are to be taken apart.
func (s *script) study(w *worker, samples []codec.Code) (err error) {
	_ = w.Try(arena.Unlimited, func() { // states are within the limits of an arena
		values, length := each.Of(samples, w.Decode), 0
		for _, v := range values {
			w.Encode(v)
			sample := w.Export(v)
			s.hasTwins, s.nesting = s.hasTwins || w.Marked, max(s.nesting, nesting(sample))
			if n := len(sample.String()); s.longest == nil || n > length && sample.Type() == s.longest.Type() {
				s.longest, length = sample, n
			}
		}
		s.longest.Freeze()
		err = checkBooleans(w, values)
	})
	return err
}

// parseState reads a literal. Where states are strings, the quotes may be left out.
func (s *script) parseState(text string) (v starlark.Value, err error) {
	if err = checkNesting(text); err == nil {
		_, err = s.run(func(thread *starlark.Thread) (err error) {
			v, err = starlark.EvalOptions(dialect, thread, "state", strings.TrimSpace(text), nil)
			return err
		})
	}
	_, isString := v.(starlark.String)
	if _, wantString := s.start.(starlark.String); wantString && !isString {
		return starlark.String(text), nil
	}
	if err != nil || !isLike(v, s.start) {
		return nil, fmt.Errorf("a state must be a Starlark literal like %s, not %s",
			english.Shorten(s.start.String()), english.Excerpt(text))
	}
	return v, nil
}

// parse reads a state that a user names. In a script that makes its own labels,
// only a literal in the very shape of the start is taken for one, and anything else for a label.
func (r runner[S]) parse(text string) (none S, err error) {
	v, err := r.parseState(text)
	if r.defines("label") && (err != nil || !isSpeltLike(text, v, r.start)) {
		return none, errors.ErrUnsupported
	} else if err != nil {
		return none, err
	}
	return r.asState(v)
}

func isSpeltLike(text string, v, start starlark.Value) bool {
	switch start := start.(type) {
	case starlark.String:
		return v != starlark.String(text) // it was in quotes
	case starlark.Indexable:
		items, ok := v.(starlark.Indexable)
		ok = ok && items.Len() == start.Len()
		for i := 0; ok && i < start.Len(); i++ {
			ok = isLike(items.Index(i), start.Index(i))
		}
		return ok
	default:
		_, isCollection := start.(starlark.Iterable)
		return isCollection && v.Type() == start.Type()
	}
}

// isLike is lenient, because a script's states may be of several types. But a
// number in place of a tuple, or a tuple in place of a set, is surely a slip.
func isLike(v, start starlark.Value) bool {
	shape := func(v starlark.Value) string {
		return map[string]string{"tuple": "sequence", "list": "sequence", "set": "set", "dict": "dict"}[v.Type()]
	}
	return shape(start) == "" || shape(v) == shape(start) || v == starlark.None || v.Type() == "string"
}

// A walkSample is what some random walks from the start came upon.
type walkSample struct {
	samples []codec.Code
	// mayAlter says that a successor was altered, or that a call was declined, so that one might have been.
	mayAlter     bool
	stepsPerCall int64
}

// wander takes the same walks in every run. It uses only compiled code, so it prints nothing and meets no failure.
func (s *script) wander(w *worker, start codec.Code) (walks walkSample) {
	const mostSamples, mostWords, mostSteps = 1 << 10, 1 << 14, 1 << 24
	random := rand.New(rand.NewPCG(1, 2))
	walks.samples = []codec.Code{start}
	for at, words, steps := start, len(start), int64(0); len(walks.samples) < mostSamples && words < mostWords && steps < mostSteps; {
		after, choice := start, random.Uint32()
		err := w.Try(roomForCall, func() { // a walk begins again where there is no move, or the call is declined
			if next := movesIn(w.Arena, w.machine.Call(s.moves.compiled, w.Decode(at))); len(next) > 0 {
				to := next[choice%uint32(len(next))]
				if s.isWeighted {
					to, _ = splitPair(w.Arena, to)
				}
				after = slices.Clone(w.Encode(to))
				walks.mayAlter = walks.mayAlter || w.Altered
			}
		})
		if err != nil {
			steps, walks.mayAlter = steps+sampleSteps, true // it may have done much that steps do not count
		}
		at, walks.stepsPerCall = after, max(walks.stepsPerCall, w.machine.Steps())
		walks.samples, words, steps = append(walks.samples, at), words+len(at), steps+w.machine.Steps()
	}
	return walks
}
