package catalog

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Request is a Spec in the making, for a command line. Each of its options parses a value as it is given.
type Request struct {
	Spec
	Entry Entry
	setup
	options option.List
}

// An Option is one of a puzzle's settings.
type Option = option.Option

// A setup makes one kind of puzzle, from the options that were declared with it. Its functions leave those as they are.
type setup struct {
	// load returns the puzzles that are asked for.
	load func(context.Context, *pass) (iter.Seq[Item], error)
	// newSetter, if the puzzle has a way of its own to set new ones, reads any files and returns that.
	newSetter func(context.Context, *pass, SetterOptions) (*Setter, error)
	// aim is nil if the purpose leaves no choice of goals.
	aim *goalOptions
}

// NewRequest returns the request for an entry under some name, with no option given.
func (e Entry) NewRequest(name string, purpose Purpose) *Request {
	r := &Request{Spec: Spec{Name: name, Purpose: purpose, Options: map[string][]string{}}, Entry: e}
	r.setup = e.declare(&r.options, purpose)
	if purpose != Generating || r.newSetter == nil {
		r.aim = &goalOptions{}
		r.aim.declare(&r.options, e, purpose)
	}
	for i, o := range r.options {
		r.options[i].Set = func(value string) error {
			r.Options[o.Name] = append(r.Options[o.Name], value)
			return o.Set(value)
		}
	}
	return r
}

// Declared lists the options that the request takes.
func (r *Request) Declared() []Option { return slices.Clone(r.options) }

// Set gives an option a value.
func (r *Request) Set(name, value string) error {
	o, ok := r.options.Find(name)
	if !ok {
		return suggest.Unknown("option", name, each.Of(r.options, func(o Option) string { return o.Name }))
	}
	if err := o.Set(value); err != nil {
		return fmt.Errorf("the option %s %w, not %s", name, err, english.Excerpt(value))
	}
	return nil
}

// request returns the request that gives a whole Spec.
func (s Spec) request() (*Request, error) {
	e, err := find(s.Name, &files{carried: s.Files})
	if err != nil {
		return nil, err
	}
	if !slices.Contains([]Purpose{Playing, Counting, Generating, Surveying}, s.Purpose) {
		return nil, fmt.Errorf("unknown purpose %s", english.Excerpt(string(s.Purpose)))
	}
	r := e.NewRequest(s.Name, s.Purpose)
	r.Args, r.Files = s.Args, s.Files
	for _, name := range slices.Sorted(maps.Keys(s.Options)) {
		for _, value := range s.Options[name] {
			if err := r.Set(name, value); err != nil {
				return nil, err
			}
		}
	}
	return r, nil
}

// A pass is one reading of a request's arguments and files.
type pass struct {
	Spec
	*files
	setup
	// forbidden says that it would start a process, and may not.
	forbidden bool
}

func (r *Request) begin(env Env) *pass {
	return &pass{r.Spec, &files{carried: r.Files, stdin: env.Stdin, kept: env.kept}, r.setup, r.Entry.Runs && !env.MayRun}
}

// SetterOptions say how new puzzles are to be set.
type SetterOptions struct {
	// Unique asks for puzzles with only one best solution.
	Unique bool
	Seed   uint64
	Limits stategraph.Limits
}

// A Setter is a puzzle's own way of setting new ones.
type Setter struct {
	puzzles.Setter
	// Proviso, if there is one, is what it asks of a solution, as in "all of common words".
	Proviso string
}

// OwnSetter returns the puzzle's own way of setting new ones, or nil if [puzzles.Puzzle.Setter] serves.
func (r *Request) OwnSetter(ctx context.Context, env Env, o SetterOptions) (*Setter, error) {
	if r.newSetter == nil {
		return nil, nil
	}
	return r.newSetter(ctx, r.begin(env), o)
}

// wantArgs returns an error unless there are from least to most arguments.
func (r *pass) wantArgs(least, most int) error {
	switch {
	case len(r.Args) > most:
		return ArgumentError("unexpected argument " + english.Excerpt(r.Args[most]))
	case len(r.Args) < least:
		return ArgumentError("an argument is missing")
	}
	return nil
}

// An ArgumentError says that a Spec has too many or too few Args.
type ArgumentError string

func (e ArgumentError) Error() string { return string(e) }
