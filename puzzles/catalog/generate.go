package catalog

import (
	"context"
	"errors"
	"iter"
	"slices"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// An Order says how many puzzles to set, and which.
type Order struct {
	// Number defaults to one for each par that the Spec's option "steps" names.
	Number int
	Seed   uint64
	// Symmetry counts symmetric starts as one puzzle.
	Symmetry bool
}

// A Problem is a newly set puzzle, with the Spec that gives it.
type Problem struct {
	puzzles.Problem
	Spec Spec
}

// ErrNoMore matches the error that ends a [Generate] that has found too few. That error says why.
var ErrNoMore = errors.New("no more puzzles")

// Generate yields new puzzles of the kind that a Spec describes, each as soon as
// it is found. The Spec's purpose is taken to be [Generating]. An error comes last.
func Generate(ctx context.Context, s Spec, env Env, o Order, limits stategraph.Limits) iter.Seq2[Problem, error] {
	s.Purpose = Generating
	return func(yield func(Problem, error) bool) {
		r, err := newRequest(s, env)
		var setter puzzles.Setter
		if err == nil {
			setter, err = r.newSetter(ctx, r, o, limits)
		}
		if err == nil {
			err = r.brief.fill(ctx, setter, o.Number, func(p puzzles.Problem) bool { return yield(Problem{p, r.specOf(p.Handout)}, nil) })
		}
		if err != nil {
			yield(Problem{}, err)
		}
	}
}

// specOf returns the request as it is when a new puzzle's start takes the place of its own.
func (r *request) specOf(h picture.Handout) Spec {
	s := Spec{Name: r.Name, Options: map[string][]string{}, Files: r.Files}
	for _, o := range r.entry.Options(Playing) {
		if values := r.Options[o.Name]; values != nil && !slices.Contains(r.spent, o.Name) {
			s.Options[o.Name] = values
		}
	}
	if r.entry.Arguments == "" {
		s.Options["from"] = []string{h.Start}
	} else {
		s.Args = strings.Fields(h.Start)
	}
	for _, option := range h.Options {
		name, value, _ := strings.Cut(option, " ")
		s.Options[name] = []string{value}
	}
	return s
}
