package script

import (
	"context"
	"fmt"
	"sync"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles/internal/alike"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/stategraph"
)

// addHints reads reversible, and has the searches check it and the estimate.
func (r runner[S]) addHints(sp *stategraph.Space[S]) {
	sp.Hints = &stategraph.Hints[S]{
		OneWay: func(from, to S) error {
			return fmt.Errorf("%s: reversible is True, but no move leads back from %s to %s", r.name, r.quote(to), r.quote(from))
		},
		TooHigh: func(s S, estimate, cost float64) error {
			err := fmt.Errorf("the estimate is too high at %s: it says %.10g, and there is a way to a goal that takes %.10g", r.quote(s), estimate, cost)
			return r.locate(err, r.globals["estimate"])
		},
	}
	switch declared := r.globals["reversible"]; {
	case len(r.users["reversible"]) > 0: // it is a variable of the script's own, and no claim
	case declared == starlark.False:
		sp.Kind = stategraph.Directed
	case declared == starlark.True && sp.Cost == nil: // a move back might cost something else
		sp.Kind = stategraph.Reversible
	case declared == nil:
		sp.Hints.SeemsReversible = sync.OnceFunc(func() {
			r.tell(r.name + ": every move so far can be undone; if all can, reversible = True lets the search work from both ends")
		})
	}
}

// symmetric returns the space with the script's canonical. It tries that on every
// state of a small graph at once, and in a large one on what a search meets.
func (r runner[S]) symmetric(ctx context.Context, sp stategraph.Space[S]) stategraph.Space[S] {
	const mostChecked = 200_000
	sp.Canonical = r.canonical()
	start := sp.Starts[0]
	if form, state := r.valueOf(sp.Canonical(start)), r.valueOf(start); form.Type() != state.Type() && (nesting(form) > 0 || nesting(state) > 0) {
		r.refute(start, r.locate(fmt.Errorf("canonical must return a state like %s, not the key %s", r.quote(start), r.quote(sp.Canonical(start))), r.globals["canonical"]))
		return sp
	}
	each := stategraph.Space[S]{Starts: sp.Starts, Kind: stategraph.Directed, Err: sp.Err, Next: func(dst []S, s S) []S {
		r.checkAlike(sp, s)
		return sp.Next(dst, s)
	}}
	if _, _, err := stategraph.Explore(ctx, each, stategraph.Limits{States: mostChecked}); err == nil {
		return sp
	}
	return r.checkingSymmetry(sp)
}

func (r runner[S]) canonical() func(S) S {
	f := r.function("canonical")
	return func(s S) (form S) {
		if r.compiled(f, []S{s}, func(w *worker, v arena.Value) { form = r.encode(w, v) }) {
			return form
		}
		return interpret(r, f, r.asState, s)
	}
}

// checkingSymmetry returns a space that holds states against their canonical forms as it is
// searched. To compare moves costs as much as to expand two states, which is the very work
// that symmetry saves, so of a state's successors only the first few get more than a test for the goal.
func (r runner[S]) checkingSymmetry(sp stategraph.Space[S]) stategraph.Space[S] {
	const mostCompared = 4
	checking := sp
	checking.Next = func(dst []S, s S) []S {
		r.checkAlike(sp, s)
		all, compared := sp.Next(dst, s), 0
		for _, to := range all[len(dst):] {
			if compared < mostCompared && r.checkAlike(sp, to) {
				compared++
			}
		}
		return all
	}
	checking.Canonical = func(s S) S {
		form := sp.Canonical(s)
		if form != s && sp.IsGoal(form) != sp.IsGoal(s) {
			r.checkAlike(sp, s)
		}
		return form
	}
	return checking
}

// checkAlike fails the script if a state is unlike its canonical form. It reports whether they are two states.
func (r runner[S]) checkAlike(sp stategraph.Space[S], s S) bool {
	form := sp.Canonical(s)
	if form == s {
		return false
	}
	if difference := alike.Difference(sp, sp.Canonical, s, form); difference != "" {
		err := fmt.Errorf("canonical calls %s and %s alike, but %s", r.quote(s), r.quote(form), difference)
		r.refute(s, r.locate(err, r.globals["canonical"]))
	}
	return true
}
