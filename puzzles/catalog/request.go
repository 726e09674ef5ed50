package catalog

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A request is a Spec on its way to being a puzzle, with its options applied.
type request struct {
	Spec
	*files
	setup
	entry  Entry
	notify func(Notice)
}

// A setup makes one kind of puzzle, from the options that were declared with it.
type setup struct {
	// load returns the puzzles that the request names.
	load func(context.Context, *request) (iter.Seq[Item], error)
	// newSetter, if the puzzle has a way of its own to set new ones, reads any files and returns that.
	newSetter func(context.Context, *request, Order, stategraph.Limits) (puzzles.Setter, error)
	// brief is nil unless the purpose is Generating. A puzzle that has no par brings an empty one.
	brief *brief
	// spent lists the options that chose among new puzzles, and mean something else to those.
	spent []string
	// aim is nil if the purpose leaves no choice of goals.
	aim *aim
}

func newRequest(s Spec, env Env) (*request, error) {
	r := &request{Spec: s, files: &files{carried: s.Files, stdin: env.Stdin}, notify: env.Notify}
	if r.notify == nil {
		r.notify = func(Notice) {}
	}
	e, err := find(s.Name, r.files)
	if err != nil {
		return nil, err
	}
	if s.Purpose != Playing && s.Purpose != Counting && s.Purpose != Generating {
		return nil, fmt.Errorf("unknown purpose %s", english.Excerpt(string(s.Purpose)))
	}
	var declared option.List
	r.entry, r.setup = e, e.declareAll(&declared, s.Purpose)
	if s.Purpose == Generating && !e.CanGenerate() {
		return nil, fmt.Errorf("%s is a game, so it has no puzzles to set", e.Name)
	}
	if err := apply(declared, s.Options); err != nil {
		return nil, err
	}
	return r, r.aim.settle()
}

func apply(declared option.List, values map[string][]string) error {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		o, ok := declared.Find(name)
		if !ok {
			var names []string
			for _, o := range declared {
				names = append(names, o.Name)
			}
			return suggest.Unknown("option", name, names)
		}
		for _, value := range values[name] {
			if err := o.Set(value); err != nil {
				return fmt.Errorf("the option %s %w, not %s", name, err, english.Excerpt(value))
			}
		}
	}
	return nil
}

// readEverything reads the request's files to their ends, without building a whole batch.
func (r *request) readEverything(ctx context.Context) error {
	if r.Purpose == Generating {
		_, err := r.newSetter(ctx, r, Order{}, stategraph.Limits{})
		return err
	}
	for item := range r.items(ctx) {
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if !item.Several {
			_, err := item.Build()
			return err
		}
	}
	return nil
}

func (r *request) note(format string, args ...any) {
	r.notify(Notice{Note: puzzles.Note{Text: fmt.Sprintf(format, args...)}})
}

// wantArgs returns an error unless there are from least to most arguments.
func (r *request) wantArgs(least, most int) error {
	switch {
	case len(r.Args) > most:
		return &kindError{ErrArguments, "unexpected argument " + english.Excerpt(r.Args[most])}
	case len(r.Args) < least:
		return &kindError{ErrArguments, "an argument is missing"}
	}
	return nil
}

// A kindError matches an exported error, and has words of its own.
type kindError struct {
	kind error
	text string
}

func (e *kindError) Error() string { return e.text }

func (e *kindError) Unwrap() error { return e.kind }
