package main

import (
	"context"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/hanoi"
)

var hanoiEntry = entry{
	name:    "hanoi",
	summary: "the Towers of Hanoi, on three or more pegs",
	examples: []string{
		"graph hanoi --disks 4 -o hanoi.svg",
		"solve hanoi --disks 4 --pegs 4",
		"solve hanoi --from ABC --to CBA --rule cyclic",
		"count hanoi --disks 8 --pegs 4",
		"stats hanoi --disks 5 --diameter",
		"census hanoi --pegs 4 --disks 10 -o layers.svg",
		"check hanoi --disks 2 A-B A-C B-C",
	},
	bind: func(f *flagSet, _ string) setup {
		var o hanoi.Options
		f.number(&o.Disks, "disks", 1, "use `N` disks (default 3)")
		f.number(&o.Pegs, "pegs", 3, "use `N` pegs (default 3)")
		text(f, &o.Rule, "rule", "move by this `RULE`: classic, adjacent or cyclic (default classic)")
		text(f, &o.From, "from", "start at `STATE`: a peg letter for each disk, smallest first (default all A)")
		text(f, &o.To, "to", "finish at `STATE` (default all on the last peg)")
		return fromFlags(func(context.Context, *call) (*puzzles.Puzzle, error) { return hanoi.New(o) })
	},
}
