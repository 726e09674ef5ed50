// Package graphfile makes a puzzle of an existing graph, in any of the usual
// [Formats]. It reads wend's own exports back to the same graph, and never
// opens any other file. Where a file has two readings it takes the likelier,
// and says so in the puzzle's notes.
package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/remedy"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// Options says what to make of a graph.
type Options struct {
	// Title is used if the file has none.
	Title string
	// From and To are the ends of the route, by name or label. They default to
	// the starts and the goals that the file marks.
	From, To string
	// Anywhere lets a route begin at any node, if no start is named or marked.
	Anywhere bool
	// Columns says where a table has each edge's start, its end and, if there is
	// a third, its name: by heading, or by number from 1.
	Columns []string
	// Cost names the attribute or column that weighs the edges.
	Cost string
	// Estimate names the attribute of the nodes that guides the textbook searches.
	// Given an EstimateTable, of nodes and their values, it is only what to call that.
	Estimate      string
	EstimateTable io.Reader
	// Undirected lets every edge be followed both ways, and Directed only from
	// the end that is written first, whatever the file says.
	Undirected, Directed bool
	// Warn, if set, is told the text of each of the puzzle's notes.
	Warn func(message string)
}

// Read reads a graph, and returns the puzzle of finding a route through it.
func Read(r io.Reader, format Format, o Options) (*puzzles.Puzzle, error) {
	rules, err := readRules(r, format, o)
	if err != nil {
		return nil, err
	}
	for i := 0; i < len(rules.Notes) && o.Warn != nil; i++ {
		o.Warn(rules.Notes[i].Text)
	}
	return puzzles.New(rules), nil
}

func readRules(r io.Reader, format Format, o Options) (none puzzles.Rules[int], err error) {
	if err := suggest.Check("format", cmp.Or(format, Table), Formats()); err != nil {
		return none, err
	}
	n := &network.Network{Costs: network.Costs{Cost: o.Cost}, Columns: o.Columns}
	if o.EstimateTable == nil {
		n.Estimate = o.Estimate
	}
	switch {
	case o.Columns != nil && (len(o.Columns) < 2 || len(o.Columns) > 3):
		return none, remedy.By("columns FROM,TO", errors.New("an edge takes two columns for its ends, and may take a third for its name"))
	case o.Undirected && o.Directed:
		return none, errors.New("the edges cannot be both directed and undirected")
	case o.Undirected:
		n.Direction = network.TwoWay
	case o.Directed:
		n.Direction = network.OneWay
	}
	text, err := textfile.Read(r, mostBytes)
	if err != nil {
		return none, err
	}
	if strings.TrimSpace(text) == "" {
		return none, errors.New("the file is empty")
	}
	if err := parse(unfence(text, n), format, n); err != nil {
		return none, err
	}
	rules, err := newRules(n, o)
	isLost := func(name string) bool {
		_, known := n.Find(name)
		return name != "" && !known && strings.Contains(text, name)
	}
	if err != nil && (isLost(o.From) || isLost(o.To)) {
		err = blameColumns(err, n.Notes)
	}
	return rules, err
}

// blameColumns adds to an error the guess, if there was one, at which columns hold the nodes.
func blameColumns(err error, notes []puzzles.Note) error {
	for _, note := range notes {
		if slices.Contains(remedy.Alternatives(note.Option), "columns") {
			return remedy.By(note.Option, fmt.Errorf("%w; wend %s", err, note.Text))
		}
	}
	return err
}

// parse reads a text in the given format. Since almost anything makes a table,
// it asks what the text looks like before it reads one. It asks too when
// another format fails, since the file's name may be what is wrong.
func parse(text string, format Format, n *network.Network) error {
	if format == "" || format == Table {
		shown, err := recognise(text)
		if err != nil {
			return err
		}
		format = shown
	}
	if n.Columns != nil && format != Table && format != Edges {
		return network.ErrNoColumns
	}
	r := readers[slices.IndexFunc(readers, func(r reader) bool { return r.format == format })]
	if int64(len(text)) > r.mostBytes {
		return textfile.TooLong(r.mostBytes)
	}
	err := r.read(text, n)
	if err == nil {
		return nil
	}
	switch shown, stranger := recognise(text); {
	case stranger != nil:
		return stranger
	case shown != format && shown != Table:
		return remedy.By("input "+string(shown), fmt.Errorf("this is not %s, and looks like %s", format, shown))
	}
	return err
}
