package puzzles

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// mostNearby bounds the searches that only look for a user's slips.
const mostNearby = 10_000

// findNearby looks for a state that passes a test, near the start. If it finds none it returns
// those that it tried, and whether they are all that play can reach.
func (t typed[S]) findNearby(test func(S) bool) (found bool, tried []S, all bool) {
	space := stategraph.Space[S]{Starts: t.space.Starts, Next: t.space.Next, Err: t.space.Err, Kind: stategraph.Directed, Goal: func(S) bool { return false }}
	for e, err := range stategraph.Search(context.Background(), space, stategraph.Plan[S]{Method: stategraph.BFS}, stategraph.Limits{States: mostNearby}) {
		switch {
		case err != nil:
			_, all = errors.AsType[*stategraph.UnsolvableError](err)
		case e.Kind != stategraph.Taken:
		case test(e.State):
			return true, nil, false
		default:
			tried = append(tried, e.State)
		}
	}
	return false, tried, all && tried != nil
}

// A labelSearch is what a short search can tell of a text that is no condition unless it is a label.
type labelSearch struct {
	found bool
	// absent says that no state has it, and misspelt that it is close to the name of a condition.
	absent, misspelt bool
	// refusal is the error for it, unless it is found.
	refusal error
}

func (t typed[S]) findLabel(text string) labelSearch {
	if t.unconstrained != nil {
		return t.unconstrained.findLabel(text)
	}
	found, tried, all := t.findNearby(func(s S) bool { return label.Is(text, t.shownLabel(s)) })
	switch names := t.conditionNames(); {
	case found:
		return labelSearch{found: true}
	case t.err() != nil:
		return labelSearch{absent: true, refusal: t.err()}
	case suggest.Nearest(text, names, 1) != nil:
		return labelSearch{absent: all, misspelt: true, refusal: suggest.Unknown("condition", text, names)}
	}
	return labelSearch{absent: all, refusal: fmt.Errorf("no %s within reach is called %s%s; a label that may never arise goes between slashes",
		t.Noun, english.Excerpt(text), t.hint(text, slices.Concat(tried, t.space.Starts)))}
}

// vet refuses a label that is a slip, and warns of any other condition that picks out nothing in a small graph.
func (t typed[S]) vet(conditions []condition[S]) (notes []note.Note, err error) {
	for _, c := range conditions {
		if c.pattern != nil {
			notes = append(notes, t.unmet(c)...)
		} else if c.isLabel {
			switch search := t.findLabel(c.text); {
			case search.absent || search.misspelt:
				return nil, search.refusal
			case !search.found:
				notes = append(notes, note.Note{Text: fmt.Sprintf("took %s for a label, though no %s near the start has it", english.Excerpt(c.text), t.Noun)})
			}
		}
	}
	return notes, nil
}

// unmet warns of a condition that picks out nothing in a small graph.
func (t typed[S]) unmet(c condition[S]) []note.Note {
	_, tried, all := t.findNearby(c.holds)
	var text string
	switch {
	case !all || c.isDeadEnd:
		return nil
	case c.pattern != nil:
		text = fmt.Sprintf("no %s within reach matches %s", t.Noun, english.Excerpt(c.pattern.String()))
	case c.isLabel && c.state == nil:
		text = fmt.Sprintf("no %s within reach is called %s%s", t.Noun, english.Excerpt(c.text), t.hint(c.text, tried))
	case c.state != nil:
		text = fmt.Sprintf("the goal %s is out of reach", english.Excerpt(english.OneLine(t.shownLabel(*c.state))))
	default:
		text = fmt.Sprintf("the goal %s is out of reach", english.Excerpt(c.text))
	}
	return []note.Note{{Text: text}}
}

// unmatched warns of the patterns that match no move of a small graph.
func (t typed[S]) unmatched(patterns []*regexp.Regexp, option string) (notes []note.Note) {
	for _, pattern := range patterns {
		example := ""
		_, _, all := t.findNearby(func(s S) bool {
			names := each.Of(t.state(s).Moves(), Move.String)
			if example == "" && len(names) > 0 {
				example = "; moves are named like " + english.Excerpt(english.OneLine(names[0]))
			}
			return slices.ContainsFunc(names, func(name string) bool { return label.Matches(pattern, name) })
		})
		if all {
			notes = append(notes, note.Note{Text: "no move within reach matches " + english.Excerpt(pattern.String()) + example, Option: option})
		}
	}
	return notes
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
