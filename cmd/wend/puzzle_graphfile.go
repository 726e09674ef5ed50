package main

import (
	"context"
	"io"
	"path/filepath"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
)

var graphFileEntry = entry{
	name:      "FILE.dot",
	summary:   "an existing graph: DOT, a table, JSON, GraphML, GEXF, GML, Aldebaran or Mermaid",
	isFile:    func(name string) bool { return filepath.Ext(name) != "" || looksLikeFile(name) },
	needsGoal: "give --from and --to",
	prelude:   "graph hanoi -o hanoi.dot",
	examples: []string{
		"solve hanoi.dot --from ABC --to CBA",
		"graph hanoi.dot --around BBB --within 3 -o near.svg -o near.csv",
		"stats hanoi.dot --diameter",
	},
	bind: func(f *flagSet, _ string) setup {
		var o graphfile.Options
		var format graphfile.Format
		text(f, &o.From, "from", "start at this `NODE`")
		text(f, &o.To, "to", "finish at this `NODE`")
		text(f, &o.Cost, "cost", "weigh the edges by this `ATTRIBUTE` or column")
		f.toggle(&o.Undirected, "undirected", "follow every edge both ways")
		f.toggle(&o.Directed, "directed", "follow every edge only from the end that is written first")
		text(f, &format, "input", "read the file, or -, as this `FORMAT`: "+english.Or(graphfile.Formats()))
		return fromFlags(func(_ context.Context, c *call) (p *puzzles.Puzzle, err error) {
			if format != "" {
				err = suggest.Check("format", format, graphfile.Formats())
			} else if format, err = graphfile.FormatOf(c.name); err != nil {
				err = textfile.In(c.name, err)
			}
			if err != nil {
				return nil, err
			}
			if c.name != "-" {
				o.Title = filepath.Base(c.name)
			}
			return readFile(c, c.name, func(r io.Reader) (*puzzles.Puzzle, error) { return graphfile.Read(r, format, o) })
		})
	},
}
