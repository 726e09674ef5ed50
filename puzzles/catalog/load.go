package catalog

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
)

// New returns the one puzzle that a Spec describes. A script or a program runs under the
// context for as long as its puzzle is used.
func New(ctx context.Context, s Spec, env Env) (*puzzles.Puzzle, error) {
	return only(Load(ctx, s, env)).Build()
}

// Load yields the puzzles that a Spec describes, in order, reading a file of many
// as it goes. It yields at least one: any failure is an Item that does not build.
// The context's listener is told how files were read, and what a script prints.
func Load(ctx context.Context, s Spec, env Env) iter.Seq[Item] {
	r, err := s.request()
	if err != nil {
		return slices.Values([]Item{failed(err)})
	}
	return r.Load(ctx, env)
}

// Load is as the function [Load].
func (r *Request) Load(ctx context.Context, env Env) iter.Seq[Item] {
	return func(yield func(Item) bool) { r.begin(env).items(ctx)(yield) }
}

// An Item is a puzzle that is yet to be built, so that many can be built at once.
type Item struct {
	// File and Line say where it is in a file that may hold many.
	File string
	Line int
	// Several says that it is not the only one.
	Several bool
	// Settings are those that a sweep has given it.
	Settings []Setting

	load    func(context.Context) Item
	text    string
	err     error
	builder *builder
	aim     *goalOptions
	attempt attempt.Attempt
}

// A builder makes the items of one Spec.
type builder struct {
	build func(Item) (*puzzles.Puzzle, error)
	// spell, if there is one, rewrites the attempt for an item's text.
	spell func(text string, steps []string) ([]string, error)
}

// Build returns the puzzle.
func (i Item) Build() (*puzzles.Puzzle, error) {
	if i.err != nil {
		return nil, i.err
	}
	p, err := i.builder.build(i)
	if err == nil {
		p, err = i.aim.apply(p)
	}
	return p, i.locate(err)
}

// Attempt returns the item's attempt as [attempt.Check] takes it: a
// Sudoku's filled grid, for one, becomes the moves that fill it.
func (i Item) Attempt() ([]string, error) {
	if i.err != nil {
		return nil, i.err
	}
	steps := i.attempt.Steps
	if i.builder.spell == nil {
		return steps, nil
	}
	steps, err := i.builder.spell(i.text, steps)
	return steps, i.locate(err)
}

// With returns the item with an attempt to check. A ladder takes from that any ends that it lacks.
func (i Item) With(a attempt.Attempt) Item {
	i.attempt = a
	return i
}

func (i Item) locate(err error) error {
	switch {
	case err == nil || i.File == "":
		return err
	case i.Line == 0:
		return textfile.In(i.File, err)
	}
	return textfile.In(i.File, &textfile.Error{Line: i.Line, Err: err})
}

func failed(err error) Item { return Item{err: err} }

func (r *pass) items(ctx context.Context) iter.Seq[Item] {
	var items iter.Seq[Item]
	err := r.aim.settle()
	if r.forbidden {
		err = fmt.Errorf("%s would start a process, which is not allowed here", english.Excerpt(r.Name))
	}
	if err == nil {
		items, err = r.load(ctx, r)
	}
	if err != nil {
		return slices.Values([]Item{failed(err)})
	}
	return func(yield func(Item) bool) {
		for item := range items {
			item.aim = r.aim
			if !yield(item) {
				return
			}
		}
	}
}

// only returns the items of a request for one puzzle.
func (r *pass) only(p *puzzles.Puzzle, err error) (iter.Seq[Item], error) {
	b := &builder{build: func(Item) (*puzzles.Puzzle, error) { return p, nil }}
	return slices.Values([]Item{{builder: b}}), err
}

// fromOptions returns the setup of a puzzle that takes no arguments.
func fromOptions(build func(context.Context, *pass) (*puzzles.Puzzle, error)) setup {
	return setup{load: func(ctx context.Context, r *pass) (iter.Seq[Item], error) {
		if err := r.wantArgs(0, 0); err != nil {
			return nil, err
		}
		return r.only(build(ctx, r))
	}}
}
