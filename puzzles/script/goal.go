package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/puzzles/script/internal/codec"
	"example.com/wend/stategraph"
)

// addGoal takes a function, or one state.
func (r runner[S]) addGoal(sp *stategraph.Space[S]) error {
	sp.Goal = bind(r, "goal", func(v starlark.Value) (bool, error) { return bool(v.Truth()), nil })
	goal := r.globals["goal"]
	if sp.Goal != nil || goal == nil {
		return nil
	}
	only, err := r.asState(goal)
	if err != nil {
		return fmt.Errorf("goal must be a state or a function of one: %w", err)
	}
	sp.Goal = r.matcher(only)
	if members := r.membersOf(goal); members != nil {
		sp.Goal = r.refusing(members, sp.Goal)
	} else if !r.hasTwins {
		sp.Goals = []S{only}
	}
	return nil
}

// matcher returns the test for a state that someone has written out. They need not know
// which of its sequences the script makes lists, but True for 1 is a slip.
func (r runner[S]) matcher(wanted S) func(S) bool {
	outline, packsAlone := r.outline(wanted), codec.IsPacked(wanted) && !r.layout.HasBooleans()
	return func(s S) bool {
		if s == wanted || packsAlone && codec.IsPacked(s) || !r.hasOutline(s, outline) {
			return s == wanted
		}
		var d typeDifference
		made, written := r.valueOf(s), r.valueOf(wanted)
		if d.isAll(made, written, codec.DeepestState+1) && !d.boolean {
			return true
		}
		r.refute(s, fmt.Errorf("%s: a state is nearly the goal, but %w", r.name, booleanSlip(made, written)))
		return false
	}
}

// outline is [codec.Codec.Outline] of a state.
func (r runner[S]) outline(s S) (outline string) {
	r.inspect(s, func(w *worker, v arena.Value) { outline = string(w.Outline(v)) })
	return outline
}

func (r runner[S]) hasOutline(s S, outline string) (has bool) {
	r.inspect(s, func(w *worker, v arena.Value) { has = string(w.Outline(v)) == outline })
	return has
}

// membersOf returns the outlines of a goal's items, if it is unlike the states near the start and might be a list of them.
func (r runner[S]) membersOf(goal starlark.Value) map[string]bool {
	items, isCollection := goal.(starlark.Iterable)
	if !isCollection || nesting(goal) <= r.nesting && isLike(goal, r.start) {
		return nil
	}
	members := map[string]bool{}
	for item := range starlark.Elements(items) {
		member, _ := r.asState(item) // as the whole could be one
		members[r.outline(member)] = true
	}
	return members
}

// refusing returns a test for the goal that fails the script on meeting one of the goal's members.
func (r runner[S]) refusing(members map[string]bool, isGoal func(S) bool) func(S) bool {
	return func(s S) bool {
		if members[r.outline(s)] {
			r.refute(s, fmt.Errorf("%s: goal must be one state, and holds the state %s: for any of several, write def goal(s): return s in %s",
				r.name, r.quote(s), english.Shorten(r.globals["goal"].String())))
		}
		return isGoal(s)
	}
}

// nesting returns how many collections deep a state goes.
func nesting(v starlark.Value) (depth int) {
	items, isCollection := v.(starlark.Iterable)
	if !isCollection {
		return 0
	}
	dict, _ := v.(*starlark.Dict)
	for item := range starlark.Elements(items) {
		depth = max(depth, nesting(item))
		if dict != nil {
			value, _, _ := dict.Get(item)
			depth = max(depth, nesting(value))
		}
	}
	return depth + 1
}
