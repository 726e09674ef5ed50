// Package graphfile makes a puzzle of an existing graph: a DOT file, an edge
// list in CSV or TSV, or node-link JSON. It reads wend's own exports back to
// the same graph, and never opens any other file.
package graphfile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A Format is a way of writing a graph.
type Format string

// The formats that can be read.
const (
	DOT   Format = "dot"
	Table Format = "table" // an edge list, with any common separator
	JSON  Format = "json"
)

// Options says what to make of a graph.
type Options struct {
	// Title is used if the file has none.
	Title string
	// From and To are the ends of the route, by name or label. They default to
	// those marked in a file that wend exported.
	From, To string
	// Cost names the attribute or column that weighs the edges.
	Cost string
	// Undirected lets every edge be followed both ways.
	Undirected bool
	// Warn, if set, is told about parts of the file that were passed over.
	Warn func(message string)
}

const (
	mostBytes = 1 << 30
	// latestVersion is the newest version of wend's exports.
	latestVersion = 1
)

// A network is a graph as it was read, in any format.
type network struct {
	title    string
	directed bool
	nodes    []node
	edges    []edge
	source   *dot.Graph // if it was written by someone else, in DOT

	arcs [][]arc // by node
}

type node struct {
	name, text  string
	start, goal bool
}

type edge struct {
	from, to int
	name     string
	cost     float64
}

// An arc is an edge followed one way.
type arc struct{ to, edge int }

// Read reads a graph, and returns the puzzle of finding a route through it.
func Read(r io.Reader, format Format, o Options) (*puzzles.Puzzle, error) {
	readers := map[Format]func(string, Options) (*network, error){DOT: readDOT, Table: readTable, JSON: readJSON}
	if readers[format] == nil {
		return nil, suggest.Unknown("format", string(format), []Format{DOT, Table, JSON})
	}
	if o.Warn == nil {
		o.Warn = func(string) {}
	}
	text, err := textfile.Read(r, mostBytes)
	if err != nil {
		return nil, err
	}
	n, err := readers[format](text, o)
	if err != nil {
		return nil, err
	}
	n.directed = n.directed && !o.Undirected
	rules, err := n.rules(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func (n *network) link() {
	n.arcs = make([][]arc, len(n.nodes))
	for i, e := range n.edges {
		n.arcs[e.from] = append(n.arcs[e.from], arc{e.to, i})
		if !n.directed && e.from != e.to {
			n.arcs[e.to] = append(n.arcs[e.to], arc{e.from, i})
		}
	}
}

func (n *network) edgeOf(m stategraph.Move[int]) edge { return n.edges[n.arcs[m.From][m.Index].edge] }

func (n *network) rules(o Options) (puzzles.Rules[int], error) {
	n.link()
	r := puzzles.Rules[int]{
		Title: cmp.Or(n.title, o.Title), Noun: "node", Imported: true, View: puzzles.WholeView,
		Space:    stategraph.Space[int]{Kind: stategraph.Reversible, Next: n.next, Others: n.where(func(node) bool { return true })},
		Label:    func(i int) string { return n.nodes[i].name },
		Text:     func(i int) string { return n.nodes[i].text },
		MoveName: func(m stategraph.Move[int]) string { return n.edgeOf(m).name },
		Parse:    n.find,
	}
	if n.directed {
		r.Space.Kind, r.Explain = stategraph.Directed, n.explain
	}
	if o.Cost != "" {
		r.Space.Cost = func(m stategraph.Move[int]) float64 { return n.edgeOf(m).cost }
	}
	if n.source != nil {
		r.WriteDOT = n.writeBack
	}
	return r, n.chooseEnds(&r.Space, o)
}

func (n *network) next(dst []int, from int) []int {
	for _, a := range n.arcs[from] {
		dst = append(dst, a.to)
	}
	return dst
}

func (n *network) chooseEnds(sp *stategraph.Space[int], o Options) error {
	err := cmp.Or(
		n.mark(o.From, func(v *node) *bool { return &v.start }),
		n.mark(o.To, func(v *node) *bool { return &v.goal }))
	if err != nil {
		return err
	}
	sp.Starts, sp.Goals = n.where(func(v node) bool { return v.start }), n.where(func(v node) bool { return v.goal })
	switch {
	case sp.Starts == nil && o.To != "":
		return errors.New("a route needs a node to start from as well as one to go to")
	case sp.Starts == nil:
		sp.Starts, sp.Goals = sp.Others, nil
	case sp.Goals != nil:
		sp.Goal = func(i int) bool { return n.nodes[i].goal }
	}
	return nil
}

// mark sets a flag on the named node alone, if one is named.
func (n *network) mark(name string, flag func(*node) *bool) error {
	if name == "" {
		return nil
	}
	chosen, err := n.find(name)
	for i := range n.nodes {
		*flag(&n.nodes[i]) = i == chosen
	}
	return err
}

func (n *network) where(test func(node) bool) (found []int) {
	for i, v := range n.nodes {
		if test(v) {
			found = append(found, i)
		}
	}
	return found
}

// find returns a node by its name or else its label, exactly or else in any letter case.
func (n *network) find(name string) (int, error) {
	for _, test := range []func(node) bool{
		func(v node) bool { return v.name == name },
		func(v node) bool { return v.text == name },
		func(v node) bool { return strings.EqualFold(v.name, name) || strings.EqualFold(v.text, name) },
	} {
		if found := n.where(test); len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			return 0, fmt.Errorf("%s could be any of %d nodes", english.Excerpt(name), len(found))
		}
	}
	names := make([]string, len(n.nodes))
	for i, v := range n.nodes {
		names[i] = v.name
	}
	return 0, suggest.Unknown("node", name, names)
}

// explain says so if only the direction of the edges is in the way.
func (n *network) explain(ctx context.Context, from int, limits stategraph.Limits, u *puzzles.UnsolvableError) {
	both := network{nodes: n.nodes, edges: n.edges}
	both.link()
	_, err := stategraph.Solve(ctx, stategraph.Space[int]{
		Starts: []int{from}, Next: both.next, Goal: func(i int) bool { return n.nodes[i].goal },
	}, limits)
	if err == nil {
		u.Reason += "; there is a route if edges may be followed backwards"
		u.Option = "undirected"
	}
}

// marked returns a node with the roles that one of wend's exports lists for it.
func marked(label, roles string) node {
	names := strings.Fields(roles)
	return node{name: label, text: label, start: slices.Contains(names, "start"), goal: slices.Contains(names, "goal")}
}

func checkVersion(version int) error {
	if version > latestVersion {
		return fmt.Errorf("a later wend wrote this file, in format %d", version)
	}
	return nil
}
