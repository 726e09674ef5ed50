package catalog

import (
	"context"
	"errors"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile"
)

var graphFileEntry = Entry{
	Name:    "FILE.dot",
	Summary: "a graph or a state machine: DOT, a table, JSON, GraphML, Mermaid, PlantUML, SCXML and more",
	isFile:  func(name string, in *files) bool { return filepath.Ext(name) != "" || in.looksLikeFile(name) },
	declare: func(opts *option.List, purpose Purpose) setup {
		o := graphfile.Options{Anywhere: purpose == Generating}
		var format graphfile.Format
		opts.Text(&o.From, "from", "start at this `NODE`")
		opts.Text(&o.To, "to", "finish at this `NODE`")
		opts.Number(&o.Diagram, "diagram", 1, "read the `N`th graph of a file that holds several")
		opts.Words(&o.Columns, "columns", "take a table's edges from these `COLUMNS`: from,to or from,to,move")
		opts.Text(&o.Cost, "cost", "weigh the edges by this `ATTRIBUTE` or column")
		opts.Text(&o.Odds, "odds", "make the edges as likely as this `ATTRIBUTE` or column says, in random play")
		opts.Text(&o.Estimate, "estimate", "guide a search by this `ATTRIBUTE` of the nodes, or by a file of nodes and values")
		opts.Toggle(&o.Undirected, "undirected", "follow every edge both ways")
		opts.Toggle(&o.Directed, "directed", "follow every edge only from the end that is written first")
		opts.Text((*string)(&format), "input", "read the file, or -, as this `FORMAT`: "+english.Or(graphfile.Formats()))
		return fromOptions(func(_ context.Context, r *pass) (p *puzzles.Puzzle, err error) {
			o, format := o, format
			if format != "" {
				err = suggest.Check("format", format, graphfile.Formats())
			} else if format, err = graphfile.FormatOf(r.Name); err != nil {
				err = textfile.In(r.Name, err)
			}
			if err != nil {
				return nil, err
			}
			if r.Name != "-" {
				o.Title = filepath.Base(r.Name)
			}
			if r.isEstimateTable(o.Estimate) {
				if o.Estimate == "-" && r.Name == "-" {
					return nil, errors.New("the graph and its estimates cannot both be on standard input")
				}
				table, name, err := r.open(o.Estimate)
				if err != nil {
					return nil, err
				}
				defer table.Close()
				o.Estimate, o.EstimateTable = name, table
			}
			return readFile(r, r.Name, func(in io.Reader) (*puzzles.Puzzle, error) { return graphfile.Read(in, format, o) })
		})
	},
}

// isEstimateTable tells a file's name from an attribute's.
// A bare word is an attribute, whatever the current folder happens to hold.
func (f *files) isEstimateTable(arg string) bool {
	if arg != "-" && !strings.ContainsAny(arg, `./\`) {
		return false
	}
	return f.looksLikeFile(arg) || slices.Contains([]string{".json", ".md"}, extension(arg))
}
