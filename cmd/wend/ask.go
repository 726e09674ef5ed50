package main

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
)

// ask returns the action that puts a question to each puzzle that a call names.
func ask(q question) action {
	return func(ctx context.Context, c *call) (int, error) {
		if c.batch.sweeps != nil {
			return c.askSweep(ctx, q)
		}
		next, stop := iter.Pull(c.request.Load(ctx, c.env()))
		first, _ := next() // there is always one
		if err := c.checkBatch(first.Several); err != nil {
			stop()
			return 0, err
		}
		if !first.Several {
			stop()
			return c.askOne(ctx, q, first)
		}
		if !c.verb.batches {
			c.single = c.verb.name
		}
		if c.single != "" {
			stop()
			return 0, fmt.Errorf("%s takes one puzzle, and the input holds several", c.single)
		}
		return c.askAll(ctx, q, func(yield func(catalog.Item) bool) {
			defer stop()
			for item, more := first, true; more && yield(item); {
				item, more = next()
			}
		})
	}
}

func (c *call) askOne(ctx context.Context, q question, item catalog.Item) (int, error) {
	s, err := c.build(item.With(c.attempt))
	if err != nil && c.sizeSeemsPixels() {
		return 0, fmt.Errorf("%w; %s", err, sizeIsTheBoards)
	} else if err != nil {
		return 0, err
	}
	about := s.Describe()
	note.Tell(ctx, about.Notes...)
	if c.sizeSeemsPixels() && c.flags.Given("out") {
		c.Note(sizeIsTheBoards)
	}
	if c.symmetry && !about.HasSymmetry {
		c.Note("--symmetry changes nothing: no symmetry of this puzzle and its goals is known")
	}
	r, err := q(ctx, c, s)
	if err == nil || r.Status != exit.Done || r.Parts != nil {
		c.print(r) // a failure may come with part of a result
	}
	return r.Status, cmp.Or(err, s.Err())
}

const sizeIsTheBoards = "--size is the board's here, and the picture's is --pixels"

// sizeSeemsPixels reports whether a board was given a size that may have been meant for its picture.
func (c *call) sizeSeemsPixels() bool {
	const smallestPicture = 200
	isLarge := func(size string) bool {
		var width int
		_, _ = fmt.Sscanf(size, "%d", &width) // it has been checked
		return width >= smallestPicture
	}
	return c.flags.Has("pixels") && !c.flags.Given("pixels") && slices.ContainsFunc(c.request.Options["size"], isLarge)
}

// A subject is a puzzle to put a question to, with the item that it was built from.
type subject struct {
	*puzzles.Puzzle
	item catalog.Item
}

func (c *call) build(item catalog.Item) (subject, error) {
	p, err := item.Build()
	if err == nil && c.symmetry {
		p = p.Reduced()
	}
	return subject{p, item}, err
}
