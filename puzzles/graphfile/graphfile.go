// Package graphfile makes a puzzle of an existing graph, in any of the usual
// [Formats]. It reads wend's own exports back to the same graph, and never
// opens any other file. The puzzle's notes say which conventions it followed.
//
// The states of a state machine are its configurations, which are worked out as a search meets them.
package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
)

// Options says what to make of a graph.
type Options struct {
	// Title is used if the file has none.
	Title string
	// Diagram chooses among a file's graphs, counting from 1. The default is the first.
	Diagram int
	// From and To are the ends of the route, by name or label. They default to the starts and
	// the goals that the file marks. A nested state stands for every state that holds it.
	From, To string
	// Anywhere lets a route begin at any node, if no start is named or marked.
	Anywhere bool
	// Columns says where a table has each edge's start, its end and, if there is
	// a third, its name: by heading, or by number from 1.
	Columns []string
	// Cost names the attribute or column that weighs the edges.
	Cost string
	// Odds names, in its place, one that says how likely each edge is under random play.
	Odds string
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
	m, err := readMaze(r, format, o)
	if err != nil {
		return nil, err
	}
	var target puzzles.Target
	if o.To != "" && m.called(o.To) == nil && (o.To == puzzles.GoalCondition || slices.Contains(m.AttributeNames(), o.To)) {
		target.States, o.To = []string{o.To}, ""
	}
	var p *puzzles.Puzzle
	if m.Chart != nil {
		p, err = puzzleOf(newMachineRules(m, o))
	} else {
		p, err = puzzleOf(newRules(m, o))
	}
	if err != nil {
		return nil, m.blameColumns(err, o.From, o.To)
	}
	for i := 0; i < len(m.Notes) && o.Warn != nil; i++ {
		o.Warn(m.Notes[i].Text)
	}
	if target.HasGoals() {
		return p.To(target)
	}
	return p, nil
}

func puzzleOf[S comparable](rules puzzles.Rules[S], err error) (*puzzles.Puzzle, error) {
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func readMaze(r io.Reader, format Format, o Options) (*walkable, error) {
	if err := suggest.Check("format", cmp.Or(format, Table), Formats()); err != nil {
		return nil, err
	}
	blank := network.Network{Costs: network.Costs{Cost: cmp.Or(o.Odds, o.Cost), AreOdds: o.Odds != ""}, Columns: o.Columns}
	if o.EstimateTable == nil {
		blank.Estimate = o.Estimate
	}
	switch {
	case o.Columns != nil && (len(o.Columns) < 2 || len(o.Columns) > 3):
		return nil, note.Hint("columns FROM,TO", errors.New("an edge takes two columns for its ends, and may take a third for its name"))
	case o.Diagram < 0 || o.Diagram > mostDiagrams:
		return nil, fmt.Errorf("wend reads a file's diagrams from 1 to %d, and not %d", mostDiagrams, o.Diagram)
	case o.Cost != "" && o.Odds != "":
		return nil, errors.New("the edges cannot be given both costs and odds")
	case o.Undirected && o.Directed:
		return nil, errors.New("the edges cannot be both directed and undirected")
	case o.Undirected:
		blank.Direction = network.TwoWay
	case o.Directed:
		blank.Direction = network.OneWay
	}
	text, err := textfile.Read(r, mostBytes)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the file is empty")
	}
	d := &document{format: format, blank: blank, unread: diagramsOf(text)}
	n, err := d.choose(o.Diagram)
	if err != nil {
		return nil, err
	}
	return &walkable{Network: n, text: text, later: sync.OnceValue(d.readRest)}, nil
}

// blameColumns adds to an error the guess, if there was one, at which columns
// hold the nodes, when a name is in the file and yet is no node.
func (m *walkable) blameColumns(err error, names ...string) error {
	isLost := func(name string) bool {
		_, known := m.Find(name)
		return name != "" && !known && strings.Contains(m.text, name)
	}
	for _, n := range m.Notes {
		if slices.Contains(n.Options(), "columns") && slices.ContainsFunc(names, isLost) {
			return note.Hint(n.Option, fmt.Errorf("%w; wend %s", err, n.Text))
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
	switch shown, unsupported := recognise(text); {
	case unsupported != nil:
		return unsupported
	case shown != format && shown != Table:
		return note.Hint("input "+string(shown), fmt.Errorf("this is not %s, and looks like %s", format, shown))
	}
	return err
}
