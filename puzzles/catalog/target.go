package catalog

import (
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
)

// A goalOptions gathers the options that choose goals and limit routes. A puzzle with its own option
// for one goal gets a lone state there, since that keeps its estimates.
type goalOptions struct {
	puzzles.Target
	setOwn func(string) error
	entry  Entry
}

func (a *goalOptions) declare(opts *option.List, e Entry, purpose Purpose) {
	a.entry = e
	if _, has := opts.Find("to"); !has {
		opts.Custom("to", "finish at this `STATE`", nil)
	}
	to := declared(opts, "to")
	a.setOwn, to.Set, to.Usage = to.Set, appendTo(&a.States), to.Usage+", or at any that meets this condition (repeatable)"
	opts.Custom("to-match", "finish at any state whose label matches this `REGEXP` (repeatable)", appendPatternTo(&a.Patterns))
	opts.Toggle(&a.DeadEnds, "to-dead-end", "finish at any state that no move changes")
	if purpose == Generating { // a new puzzle could not say what limits it
		return
	}
	if _, hasWords := opts.Find("via"); hasWords {
		a.shareWords(opts)
	} else {
		opts.Custom("avoid", "enter no state that meets this `CONDITION`: a state, a name or a /pattern/ (repeatable)", appendTo(&a.Avoid))
		opts.Custom("via", "pass a state that meets this `CONDITION` (repeatable, in order)", appendTo(&a.Via))
	}
	opts.Custom("avoid-move", "make no move whose name matches this `REGEXP` (repeatable)", appendPatternTo(&a.AvoidMoves))
}

// shareWords is for a ladder, whose list gains the words to pass and loses those to avoid.
func (a *goalOptions) shareWords(opts *option.List) {
	avoid, via := declared(opts, "avoid"), declared(opts, "via")
	drop, admit := avoid.Set, via.Set
	avoid.Usage, avoid.Set = avoid.Usage+", or those that match a /pattern/", func(text string) error {
		if isNoState(text) {
			return appendTo(&a.Avoid)(text)
		}
		return drop(text)
	}
	via.Usage, via.Set = via.Usage+", or one that matches a /pattern/", func(text string) error {
		if isNoState(text) {
			return appendTo(&a.Via)(text)
		}
		a.Via = append(a.Via, strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })...)
		return admit(text)
	}
}

// declared returns an option that is in the list, to be changed.
func declared(opts *option.List, name string) *Option {
	return &(*opts)[slices.IndexFunc(*opts, func(o Option) bool { return o.Name == name })]
}

func appendTo(texts *[]string) func(string) error {
	return func(text string) error {
		*texts = append(*texts, text)
		return nil
	}
}

func appendPatternTo(patterns *[]*regexp.Regexp) func(string) error {
	return func(text string) error {
		pattern, err := option.ParsePattern(text)
		*patterns = append(*patterns, pattern)
		return err
	}
}

// isNoState reports whether a condition is of a kind that a puzzle's own options know nothing of.
func isNoState(condition string) bool {
	return puzzles.IsPattern(condition) || condition == puzzles.DeadEndCondition
}

// settle leaves the goal to the puzzle's own option, if that is enough.
func (a *goalOptions) settle() error {
	if a == nil || a.setOwn == nil || len(a.States) != 1 || a.Patterns != nil || a.DeadEnds {
		return nil
	}
	only := a.States[0]
	// The condition goal needs the puzzle to keep its own. But it is a word to a ladder, and a file's reader tells it from a node.
	needsOwn := only == puzzles.GoalCondition && !a.entry.IsFile() || slices.Contains(slices.Concat(a.Avoid, a.Via), puzzles.GoalCondition)
	if isNoState(only) || needsOwn && !a.entry.ByEnds {
		return nil
	}
	a.States = nil
	return a.setOwn(only)
}

// namesGoals reports whether goals are to be told by their states or labels.
func (a *goalOptions) namesGoals() bool {
	isNamed := func(c string) bool { return c != puzzles.GoalCondition && c != puzzles.DeadEndCondition }
	return a != nil && (slices.ContainsFunc(a.States, isNamed) || a.Patterns != nil)
}

func (a *goalOptions) apply(p *puzzles.Puzzle) (*puzzles.Puzzle, error) {
	if a != nil && (a.HasGoals() || a.HasConstraints()) {
		return p.To(a.Target)
	}
	return p, nil
}
