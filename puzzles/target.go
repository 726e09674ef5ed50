package puzzles

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Target is goals to take the place of a puzzle's own. A state is one if any of the fields picks it out.
type Target struct {
	// States holds states as a user types them.
	States []string
	// Patterns are matched against labels: in a graph that is Labelled, against each state's Text.
	Patterns []*regexp.Regexp
	// DeadEnds picks out the states that no move changes.
	DeadEnds bool
}

// To returns the same puzzle with other goals, which are tested as a search meets them.
// Of several, any that is no state of a small graph gets a note.
// Whatever rested on its own goals is dropped, such as estimates and symmetry. A game becomes a plain puzzle.
func (p *Puzzle) To(target Target) (*Puzzle, error) {
	e, err := p.engine.to(target)
	if err != nil {
		return nil, err
	}
	return &Puzzle{e}, nil
}

func (t typed[S]) to(target Target) (engine, error) {
	if len(target.States)+len(target.Patterns) == 0 && !target.DeadEnds {
		return nil, stategraph.ErrNoGoal
	}
	if starts := len(t.space.Starts); starts > 1 && starts == len(t.space.Others) {
		return nil, note.Hint("from", fmt.Errorf("a route needs a %s to start from as well as one to go to", t.Noun))
	}
	q := &goalSet[S]{typed: t, Target: target}
	if err := q.readStates(); err != nil {
		return nil, err
	}
	r := t.aimless()
	r.Title = strings.TrimPrefix(t.Title+", to "+q.describe(), ", ")
	r.Space.Goal, r.Explain, r.Notes = q.isGoal, q.explain, append(r.Notes, q.unmet()...)
	if q.unread == nil && q.selected == nil && target.Patterns == nil && !target.DeadEnds {
		r.Space.Goals = q.states
	}
	book := newRulebook(r)
	book.labelled, book.seeksDeadEnds = t.labelled, target.DeadEnds
	return typed[S]{rulebook: book, space: r.Space}, nil
}

// aimless returns the rules, from their present starts, without all that rests on their goals.
func (t typed[S]) aimless() Rules[S] {
	r, sp := t.Rules, t.space
	r.Space = stategraph.Space[S]{
		Starts: sp.Starts, Next: sp.Next, Kind: sp.Kind, Prev: sp.Prev, Others: sp.Others, Cost: sp.Cost, Penalty: sp.Penalty,
		Size: sp.Size, Ranks: sp.Ranks, Rank: sp.Rank, Unrank: sp.Unrank, Fold: sp.Fold, Hints: sp.Hints, Err: sp.Err,
	}
	if sp.Kind == stategraph.Graded { // solutions may differ in length
		r.Space.Kind = stategraph.Directed
	}
	if r.View != GroupsView {
		r.View = LegibleView
	}
	r.Play, r.Heuristic, r.Poster, r.Status, r.Obstacle, r.Remarks = Play[S]{}, Heuristic[S]{}, nil, nil, nil, nil
	r.Symmetric, r.Solve, r.Solutions, r.Count, r.Handout = nil, nil, nil, nil, t.aimlessHandout
	r.Notes = slices.DeleteFunc(slices.Clone(r.Notes), func(n note.Note) bool { return n.AboutGoal })
	return r
}

// A goalSet is a target in the terms of one puzzle.
type goalSet[S comparable] struct {
	typed[S]
	Target
	states   []S
	matchers []func(S) bool
	// unread holds the States that can be told only by their labels.
	unread []string
	// selected holds a test for each of the States, if the rules have Select.
	selected []func(S) bool
}

func (q *goalSet[S]) readStates() error {
	for _, text := range q.States {
		if q.Select != nil {
			holds, err := q.Select(text)
			if err != nil {
				return err
			}
			q.selected = append(q.selected, holds)
			continue
		}
		var s S
		err := errors.ErrUnsupported
		if q.Parse != nil {
			s, err = q.Parse(text)
		}
		switch {
		case errors.Is(err, errors.ErrUnsupported):
			q.unread = append(q.unread, text)
		case err != nil:
			return err
		case !slices.Contains(q.states, s):
			q.states = append(q.states, s)
			if q.Matcher != nil {
				q.matchers = append(q.matchers, q.Matcher(s))
			}
		}
	}
	return nil
}

func (q *goalSet[S]) isGoal(s S) bool {
	if slices.Contains(q.states, s) || q.DeadEnds && isStuck(q.space.Next(nil, s), s) {
		return true
	}
	if slices.ContainsFunc(q.matchers, func(matches func(S) bool) bool { return matches(s) }) {
		return true
	}
	if slices.ContainsFunc(q.selected, func(holds func(S) bool) bool { return holds(s) }) {
		return true
	}
	if q.unread == nil && q.Patterns == nil {
		return false
	}
	text := q.shownLabel(s)
	return slices.ContainsFunc(q.unread, func(typed string) bool { return label.Is(typed, text) }) ||
		slices.ContainsFunc(q.Patterns, func(pattern *regexp.Regexp) bool { return label.Matches(pattern, text) })
}

func (q *goalSet[S]) describe() string {
	const mostNamed = 3
	goals := each.Of(q.States, func(text string) string { return english.Shorten(english.OneLine(text)) })
	if len(goals) > mostNamed {
		goals = []string{"any of " + english.Count(len(goals), q.Noun)}
	}
	for _, pattern := range q.Patterns {
		goals = append(goals, "a match for "+english.Shorten(pattern.String()))
	}
	if q.DeadEnds {
		goals = append(goals, "a dead end")
	}
	return english.Or(goals)
}

// unmet warns of the goals that pick out nothing, which other goals would hide. It tells only in a small graph.
func (q *goalSet[S]) unmet() (notes []note.Note) {
	const mostTried = 10_000
	states, labels, patterns := slices.Clone(q.states), slices.Clone(q.unread), slices.Clone(q.Patterns)
	if len(q.States)+len(patterns) == 1 && !q.DeadEnds {
		return nil
	}
	var seen []S
	space := stategraph.Space[S]{Starts: q.space.Starts, Next: q.space.Next, Err: q.space.Err, Kind: stategraph.Directed, Goal: func(S) bool { return false }}
	for e, err := range stategraph.Search(context.Background(), space, stategraph.Plan[S]{Method: stategraph.BFS}, stategraph.Limits{States: mostTried}) {
		if _, exhausted := errors.AsType[*stategraph.UnsolvableError](err); err != nil && !exhausted || len(states)+len(labels)+len(patterns)+len(q.selected) == 0 {
			return nil
		} else if err == nil && e.Kind == stategraph.Taken {
			text := q.shownLabel(e.State)
			states = slices.DeleteFunc(states, func(s S) bool { return s == e.State })
			labels = slices.DeleteFunc(labels, func(typed string) bool { return label.Is(typed, text) })
			patterns = slices.DeleteFunc(patterns, func(pattern *regexp.Regexp) bool { return label.Matches(pattern, text) })
			seen = append(seen, e.State)
		}
	}
	if seen == nil {
		return nil
	}
	for _, s := range states {
		notes = append(notes, note.Note{Text: fmt.Sprintf("the goal %s is out of reach", english.Excerpt(english.OneLine(q.shownLabel(s))))})
	}
	for i, holds := range q.selected {
		if !slices.ContainsFunc(seen, holds) {
			notes = append(notes, note.Note{Text: fmt.Sprintf("the goal %s is out of reach", english.Excerpt(q.States[i]))})
		}
	}
	for _, typed := range labels {
		notes = append(notes, note.Note{Text: fmt.Sprintf("no %s within reach is called %s%s", q.Noun, english.Excerpt(typed), q.hint(typed, seen))})
	}
	for _, pattern := range patterns {
		notes = append(notes, note.Note{Text: fmt.Sprintf("no %s within reach matches %s", q.Noun, english.Excerpt(pattern.String()))})
	}
	return notes
}

// explain helps a user who has mistyped a label.
func (q *goalSet[S]) explain(ctx context.Context, start S, limits stategraph.Limits, u *UnsolvableError) {
	const mostCompared = 200_000
	switch {
	case q.unread != nil:
		_, states, _ := stategraph.Explore(ctx, q.space, limits.Within(mostCompared)) // with more, there is no suggestion
		u.Reason.Text += q.hint(q.unread[0], append([]S{start}, states...))
	case q.Patterns != nil:
		u.Reason.Text += q.hint(q.Patterns[0].String(), []S{start})
	}
}

// hint offers the label that is nearest to what was typed, or else shows how the first is written.
func (r *rulebook[S]) hint(typed string, states []S) string {
	labels := each.Of(states, func(s S) string { return english.OneLine(r.shownLabel(s)) })
	if near := suggest.Nearest(typed, labels, 1); near != nil {
		return "; the nearest label is " + english.Excerpt(near[0])
	}
	return "; labels look like " + english.Excerpt(labels[0])
}

// shownLabel returns what a reader knows a state by.
func (r *rulebook[S]) shownLabel(s S) string {
	if r.labelled {
		return r.Text(s)
	}
	return r.Label(s)
}
