package catalog

import (
	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
)

// A goalOptions gathers the options that choose goals. A puzzle with its own option
// for one goal gets a lone value there, since that keeps its estimates.
type goalOptions struct {
	puzzles.Target
	setOwn func(string) error
}

func (a *goalOptions) declare(opts *option.List) {
	add := func(state string) error {
		a.States = append(a.States, state)
		return nil
	}
	if _, has := opts.Find("to"); !has {
		opts.Custom("to", "finish at this `STATE`", nil)
	}
	for i := range *opts {
		if o := &(*opts)[i]; o.Name == "to" {
			a.setOwn, o.Set, o.Usage = o.Set, add, o.Usage+" (repeatable)"
		}
	}
	opts.Custom("to-match", "finish at any state whose label matches this `REGEXP` (repeatable)", func(text string) error {
		pattern, err := option.ParsePattern(text)
		a.Patterns = append(a.Patterns, pattern)
		return err
	})
	opts.Toggle(&a.DeadEnds, "to-dead-end", "finish at any state that no move changes")
}

// settle leaves the goal to the puzzle's own option, if that is enough.
func (a *goalOptions) settle() error {
	if a == nil || a.setOwn == nil || len(a.States) != 1 || a.Patterns != nil || a.DeadEnds {
		return nil
	}
	only := a.States[0]
	a.States = nil
	return a.setOwn(only)
}

// namesGoals reports whether goals are to be told by their states or labels.
func (a *goalOptions) namesGoals() bool { return a != nil && (a.States != nil || a.Patterns != nil) }

func (a *goalOptions) apply(p *puzzles.Puzzle) (*puzzles.Puzzle, error) {
	if a.namesGoals() || a != nil && a.DeadEnds {
		return p.To(a.Target)
	}
	return p, nil
}
