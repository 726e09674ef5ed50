package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/stategraph"
)

func (r runner[S]) rules() (puzzles.Rules[S], error) {
	start, _ := r.asState(r.start) // layOut has checked it
	title, _ := starlark.AsString(r.globals["title"])
	rules := puzzles.Rules[S]{
		Title:    cmp.Or(title, r.name),
		Notes:    r.nearMisses(),
		Space:    stategraph.Space[S]{Starts: []S{start}, Next: r.next, Err: r.failure},
		Label:    bind(r, "label", func(v starlark.Value) (string, error) { return asText(v), nil }),
		MoveName: r.moveName,
		Parse:    r.parse,
		Handout:  r.handout,
	}
	if rules.Label == nil {
		rules.Label = func(s S) string { return asText(r.valueOf(s)) }
	}
	if r.defines("picture") {
		r.addPictures(&rules)
	}
	if r.defines("canonical") {
		f := r.function("canonical")
		rules.Space.Canonical = func(s S) S { return r.canonical(f, s) }
	}
	r.addCost(&rules)
	r.addAttributes(&rules)
	var err error
	if r.isGame {
		err = r.addGame(&rules)
	} else {
		err = cmp.Or(r.addGoal(&rules.Space), r.addKind(&rules.Space))
	}
	return rules, cmp.Or(r.failure(), textfile.In(r.name, err))
}

func (r runner[S]) canonical(f *function, s S) (alike S) {
	if r.compiled(f, []S{s}, func(w *worker, v arena.Value) { alike = r.encode(w, v) }) {
		return alike
	}
	return interpret(r, f, r.asState, s)
}

// addGoal takes a function, or one state.
func (r runner[S]) addGoal(sp *stategraph.Space[S]) error {
	sp.Goal = bind(r, "goal", func(v starlark.Value) (bool, error) { return bool(v.Truth()), nil })
	if sp.Goal != nil || !r.globals.Has("goal") {
		return nil
	}
	only, err := r.asState(r.globals["goal"])
	if err != nil {
		return fmt.Errorf("goal must be a state or a function of one: %w", err)
	}
	sp.Goals = []S{only}
	return nil
}

// addKind reads reversible, unless that is only a variable that the script has for its own use.
func (r runner[S]) addKind(sp *stategraph.Space[S]) error {
	declared := r.globals["reversible"]
	switch {
	case declared == nil || len(r.users["reversible"]) > 0 || isCallable(declared):
		return nil
	case declared == starlark.False:
		sp.Kind = stategraph.Directed
		return nil
	case declared != starlark.True:
		return errors.New("reversible must be True or False")
	case sp.Cost == nil: // a move back might cost something else
		sp.Kind = stategraph.Reversible
	}
	return r.checkReversible(sp.Starts[0])
}

// checkReversible tries the moves near the start, since a false claim would make searches wrong.
func (r runner[S]) checkReversible(start S) error {
	const mostStates = 200
	near := []S{start}
	for i := 0; i < len(near); i++ {
		for _, to := range r.next(nil, near[i]) {
			if len(near) == mostStates {
				return nil
			}
			if !slices.Contains(r.next(nil, to), near[i]) {
				return fmt.Errorf("reversible is True, but no move leads back from %s to %s",
					english.Shorten(r.valueOf(to).String()), english.Shorten(r.valueOf(near[i]).String()))
			}
			if !slices.Contains(near, to) {
				near = append(near, to)
			}
		}
	}
	return nil
}
