package catalog

import (
	"context"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
)

var hanoiEntry = Entry{
	Name:    "hanoi",
	Summary: "the Towers of Hanoi, on three or more pegs",
	declare: func(opts *option.List, _ Purpose) setup {
		var o hanoi.Options
		opts.Number(&o.Disks, "disks", 1, "use `N` disks (default 3)")
		opts.Number(&o.Pegs, "pegs", 3, "use `N` pegs (default 3)")
		opts.Text((*string)(&o.Rule), "rule", "move by this `RULE`: classic, adjacent or cyclic (default classic)")
		opts.Text(&o.From, "from", "start at `STATE`: a peg letter for each disk, smallest first (default all A)")
		opts.Text(&o.To, "to", "finish at `STATE` (default all on the last peg)")
		return fromOptions(func(context.Context, *pass) (*puzzles.Puzzle, error) { return hanoi.New(o) })
	},
}
