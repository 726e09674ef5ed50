package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Target says where routes are to end, in place of a puzzle's own goals, and which ways they may take.
//
// Its texts are conditions. A condition is the name of one of the rules' Conditions, a state as a user types
// it, [GoalCondition] or [DeadEndCondition], the name of an attribute, or a pattern for labels between slashes.
// An attribute holds of a state unless its value is empty, 0, false, no, none or an empty list.
type Target struct {
	// States holds conditions. A state is a goal if it meets one, or if Patterns or DeadEnds picks it out.
	States []string
	// Patterns are matched against labels: in a graph that is Labelled, against each state's Text.
	Patterns []*regexp.Regexp
	// DeadEnds picks out the states that no move changes, even those that were goals.
	DeadEnds bool

	// Avoid and AvoidMoves take from the puzzle the states that meet a condition, and the moves whose names match.
	Avoid      []string
	AvoidMoves []*regexp.Regexp
	// Via holds conditions that a route must meet in order. It may pass a state again
	// on the way to each, so the puzzle gets a copy of its states for each.
	Via []string
}

// HasGoals reports whether the target replaces a puzzle's goals.
func (t Target) HasGoals() bool { return len(t.States)+len(t.Patterns) > 0 || t.DeadEnds }

// HasConstraints reports whether it limits the routes.
func (t Target) HasConstraints() bool { return len(t.Avoid)+len(t.AvoidMoves)+len(t.Via) > 0 }

// To returns the same puzzle with a target, whose conditions are tested as a search meets the states.
// Of several goals, any that is no state of a small graph gets a note. Whatever rested on the
// goals or the moves that are gone is dropped, such as symmetry. A game becomes a plain puzzle.
func (p *Puzzle) To(target Target) (*Puzzle, error) {
	e, err := p.engine.to(target)
	if err != nil {
		return nil, err
	}
	return &Puzzle{e}, nil
}

func (t typed[S]) to(target Target) (_ engine, err error) {
	if !target.HasGoals() && !target.HasConstraints() {
		return nil, stategraph.ErrNoGoal
	}
	if t.startsAnywhere() && (target.HasGoals() || target.Via != nil) {
		return nil, note.Hint("from", fmt.Errorf("a route needs a %s to start from as well as one to go to", t.Noun))
	}
	if target.HasConstraints() {
		if t, err = t.constrained(target); err != nil {
			return nil, err
		}
	}
	waypoints, err := t.conditions(target.Via) // while goal still means the puzzle's own
	if err == nil && target.HasGoals() {
		t, err = t.aimed(target)
	}
	if err != nil {
		return nil, err
	}
	if len(waypoints) > 0 {
		return t.via(waypoints)
	}
	return t, nil
}

// startsAnywhere reports whether the puzzle is a graph that marks no start.
func (t typed[S]) startsAnywhere() bool {
	return len(t.space.Starts) > 1 && len(t.space.Starts) == len(t.space.Others)
}

// aimed returns the puzzle with a target's goals.
func (t typed[S]) aimed(target Target) (typed[S], error) {
	goals, err := t.conditions(target.States)
	if err != nil {
		return t, err
	}
	for _, c := range goals {
		if c.isLabel && t.isNearAName(c.text) {
			if search := t.findLabel(c.text); search.misspelt {
				return t, search.refusal
			}
		}
	}
	goals = append(goals, each.Of(target.Patterns, t.matching)...)
	if target.DeadEnds {
		goals = append(goals, condition[S]{isDeadEnd: true, holds: func(s S) bool { return t.state(s).IsStuck() }})
	}
	r := t.aimless()
	r.Aim, r.Parameters = "The goal is to reach "+t.describeAny(goals)+".", t.Parameters
	r.Title, r.Heading = t.titledWith(", to " + t.describeAny(goals))
	if t.heading() == "" || slices.ContainsFunc(goals, func(c condition[S]) bool { return c.pattern != nil }) {
		r.Heading = new(t.heading()) // the goals are marked anyway
	}
	isGoal := anyOf(goals)
	r.Space.Goal, r.Space.Goals = isGoal, statesIn(goals)
	if t.waypoints > 0 {
		r.Space.Goal = func(s S) bool { return t.isPastWaypoints(s) && isGoal(s) }
	}
	r.Explain = func(ctx context.Context, start S, limits stategraph.Limits, u *UnsolvableError) {
		u.Reason.Text += t.hintAtGoals(ctx, goals, start, limits)
	}
	for i := 0; i < len(goals) && len(goals) > 1; i++ { // where one goal could hide a slip in another
		r.Notes = append(r.Notes, t.unmet(goals[i])...)
	}
	aimed := t.derive(r)
	aimed.seeksDeadEnds = slices.ContainsFunc(goals, func(c condition[S]) bool { return c.isDeadEnd })
	return aimed, nil
}

// statesIn returns the states that some conditions stand for, or nil unless each is one.
func statesIn[S comparable](conditions []condition[S]) (states []S) {
	for _, c := range conditions {
		if c.state == nil {
			return nil
		} else if !slices.Contains(states, *c.state) {
			states = append(states, *c.state)
		}
	}
	return states
}

// aimless returns the rules, from their present starts, without all that rests on their goals.
func (t typed[S]) aimless() Rules[S] {
	r, sp := t.Rules, t.space
	r.Space = stategraph.Space[S]{
		Starts: sp.Starts, Next: sp.Next, Kind: sp.Kind, Prev: sp.Prev, Others: sp.Others, Cost: sp.Cost, Penalty: sp.Penalty,
		Size: sp.Size, Ranks: sp.Ranks, Rank: sp.Rank, Unrank: sp.Unrank, Fold: sp.Fold, Hints: sp.Hints, Err: sp.Err, Weight: sp.Weight,
	}
	if t.game != nil {
		r.Space.Weight = t.game.randomWeight()
	}
	if sp.Kind == stategraph.Graded { // solutions may differ in length
		r.Space.Kind = stategraph.Directed
	}
	if r.View != GroupsView {
		r.View = LegibleView
	}
	r.Play, r.Heuristic, r.Poster, r.Status, r.Obstacle, r.Remarks = Play[S]{}, Heuristic[S]{}, nil, nil, nil, nil
	r.Symmetric, r.Solve, r.Solutions, r.Count, r.Constrained, r.Handout = nil, nil, nil, nil, nil, t.aimlessHandout
	r.Aim, r.Notes = "", slices.DeleteFunc(slices.Clone(r.Notes), func(n note.Note) bool { return n.AboutGoal })
	return r
}

// describeAny names some conditions, of which any one will do.
func (t typed[S]) describeAny(conditions []condition[S]) string {
	const mostNamed = 3
	var states, others []string
	for _, c := range conditions {
		if c.pattern != nil || c.isDeadEnd {
			others = append(others, c.String())
		} else {
			states = append(states, c.String())
		}
	}
	if len(states) > mostNamed {
		states = []string{"any of " + english.Count(len(states), t.Noun)}
	}
	return english.Or(append(states, others...))
}

// hintAtGoals helps a user who may have mistyped a label, once there proves to be no solution.
func (t typed[S]) hintAtGoals(ctx context.Context, goals []condition[S], start S, limits stategraph.Limits) string {
	const mostCompared = 200_000
	if i := slices.IndexFunc(goals, func(c condition[S]) bool { return c.isLabel && c.state == nil }); i >= 0 {
		_, states, _ := stategraph.Explore(ctx, t.space, limits.Within(mostCompared)) // with more, there is no suggestion
		return t.hint(goals[i].text, append([]S{start}, states...))
	}
	if i := slices.IndexFunc(goals, func(c condition[S]) bool { return c.pattern != nil }); i >= 0 {
		return t.hint(goals[i].pattern.String(), []S{start})
	}
	return ""
}

// heading returns what heads a picture.
func (t typed[S]) heading() string { return *cmp.Or(t.Heading, &t.Title) }

// titledWith returns the title and the heading, each with a clause added.
func (t typed[S]) titledWith(clause string) (title string, heading *string) {
	with := func(text string) string {
		if text == "" {
			return english.Sentence(strings.TrimLeft(clause, ", "))
		}
		return text + clause
	}
	return with(t.Title), new(with(t.heading()))
}
