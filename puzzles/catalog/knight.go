package catalog

import (
	"cmp"
	"context"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/knight"
)

var knightEntry = Entry{
	Name:    "knight",
	Summary: "knight's tours and routes on any rectangle",
	declare: func(opts *option.List, purpose Purpose) setup {
		var o knight.Options
		opts.Size(&o.Width, &o.Height, "size", "play on a board of this `SIZE` (default 8x8)")
		opts.Text(&o.From, "from", "begin on this `SQUARE` (default a1; count adds up every square's open tours)")
		opts.Toggle(&o.Closed, "closed", "end with a move back to the first square")
		opts.Text(&o.To, "to", "find a shortest route to this `SQUARE` instead of a tour")
		return fromOptions(func(_ context.Context, r *pass) (*puzzles.Puzzle, error) {
			if purpose != Counting {
				o.From = cmp.Or(o.From, "a1")
			}
			if r.aim.namesGoals() { // which are squares, so the states must be too
				o.To = cmp.Or(o.From, "a1")
			}
			return knight.New(o)
		})
	},
}
