package main

import (
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
)

var graphFormats = map[string]graphfile.Format{
	".dot": graphfile.DOT, ".gv": graphfile.DOT, ".csv": graphfile.Table, ".tsv": graphfile.Table, ".json": graphfile.JSON,
}

var graphFileEntry = entry{
	name:       "FILE.dot",
	summary:    "an existing graph, in DOT, CSV, TSV or node-link JSON",
	extensions: slices.Sorted(maps.Keys(graphFormats)),
	needsGoal:  "give --from and --to",
	prelude:    "graph hanoi -o hanoi.dot",
	examples: []string{
		"solve hanoi.dot --from ABC --to CBA",
		"graph hanoi.dot --around BBB --within 3 -o near.svg -o near.csv",
		"stats hanoi.dot --diameter",
	},
	bind: func(f *flagSet, _ string) setup {
		var o graphfile.Options
		text(f, &o.From, "from", "start at this `NODE`")
		text(f, &o.To, "to", "finish at this `NODE`")
		text(f, &o.Cost, "cost", "weigh the edges by this `ATTRIBUTE` or column")
		f.toggle(&o.Undirected, "undirected", "follow every edge both ways")
		return fromFlags(func(_ context.Context, c *call) (*puzzles.Puzzle, error) {
			o.Title, o.Warn = filepath.Base(c.name), func(message string) { c.note("%s: %s", c.name, message) }
			return readFile(c, c.name, func(r io.Reader) (*puzzles.Puzzle, error) {
				return graphfile.Read(r, graphFormats[extension(c.name)], o)
			})
		})
	},
}
