// Package network is a graph as a file gives it, whatever the format. Each
// reader fills in a [Network], and package graphfile makes a puzzle of it.
package network

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/statechart"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
)

// A Network is the nodes and edges of a file.
type Network struct {
	Title string
	Nodes []Node
	Edges []Edge
	// Undirected says that the file calls its graph so, which tells only where there are no edges.
	Undirected bool
	// Flow is the way that its author would have it read.
	Flow picture.Flow

	// Chart is set if the file is a state machine that is more than a plain graph. The nodes are then its named states, and the edges its arrows.
	Chart *statechart.Chart
	// Boxes holds the innermost cluster round each node that is in one.
	Boxes map[int32]*picture.Box
	// Rest is the end of the text, from where another graph begins, if one does.
	Rest string

	// Notes says how the file was read. StartNote and GoalNote say how its
	// starts and goals were told, and matter only if the user names none.
	Notes               []note.Note
	StartNote, GoalNote string

	// WriteBack, if set, writes a part of the graph as its author did.
	WriteBack func(w io.Writer, part Part)

	Costs
	Estimates
	NodeAttributes
	// Direction is what the user has said of the edges, whatever the file does.
	Direction Direction
	// Columns are those that the user has named for a table's edges: from, to and perhaps the move.
	Columns []string

	ids    map[string]int32
	arrows map[*statechart.Transition]int32
	// Many edges have few names, so each name is kept once.
	names   []string
	nameIDs map[string]int32
}

// ErrNoColumns refuses [Network.Columns] for a file that is not a table of edges.
var ErrNoColumns = errors.New("the file is not a table of edges, so it has no columns to choose")

// A Direction overrules the way that a file's edges run.
type Direction int

// The directions.
const (
	AsGiven Direction = iota
	OneWay            // from the first end that is written to the second
	TwoWay
)

// A Node is a state.
type Node struct {
	// Name tells it from the others, and Label, if it has one, is how it is shown.
	// Alias is one more thing that a user may call it.
	Name, Label, Alias string
	Start, Goal        bool
}

// An Edge joins two of the Nodes.
type Edge struct {
	From, To int32
	// Line is where the file gives it, or 0.
	Line int32
	name int32
	// TwoWay says that it can be followed either way, and Backward that only from To to From.
	TwoWay, Backward bool
}

// Rejoin undoes an export's listing of a two-way edge as two opposite ones. It
// reports whether to keep the edge.
func (e *Edge) Rejoin(twoWay bool) bool {
	e.TwoWay = e.TwoWay || twoWay
	return !twoWay || e.From <= e.To
}

// A Part is what a view shows of a network, by node and by edge.
type Part struct {
	Nodes, Edges []Showing
	puzzles.DOTMarks
}

// A Showing says how a view shows a node or an edge.
type Showing struct {
	Shown, OnRoute, DeadEnd bool
	// At is a node's number in the view.
	At int
}

// Note records a choice between readings. The option, if any, gives the other.
func (n *Network) Note(option, format string, args ...any) {
	if n.Direction != AsGiven && (option == "directed" || option == "undirected") {
		return // the user has made this choice
	}
	note := note.Note{Text: fmt.Sprintf(format, args...), Option: option}
	if !slices.Contains(n.Notes, note) {
		n.Notes = append(n.Notes, note)
	}
}

// Find returns the node that the file knows by an id, if it has been met.
func (n *Network) Find(id string) (node int32, known bool) {
	node, known = n.ids[id]
	return node, known
}

// Node returns the node that the file knows by an id. A new one takes the id for its name.
func (n *Network) Node(id string) int32 {
	node, known := n.ids[id]
	if !known {
		if n.ids == nil {
			n.ids = map[string]int32{}
		}
		node = int32(len(n.Nodes))
		n.ids[id], n.Nodes = node, append(n.Nodes, Node{Name: id})
	}
	return node
}

// Enclose puts a node in a box, unless it is in another that does not hold that one.
func (n *Network) Enclose(node int32, box *picture.Box) {
	if n.Boxes == nil {
		n.Boxes = map[int32]*picture.Box{}
	}
	if n.Boxes[node].Holds(box) {
		n.Boxes[node] = box
	}
}

// Join adds an edge, with its name and the text that the file gives for its cost.
func (n *Network) Join(e Edge, name, cost string) {
	var known bool
	if e.name, known = n.nameIDs[name]; !known {
		if n.nameIDs == nil {
			n.nameIDs = map[string]int32{}
		}
		e.name = int32(len(n.names))
		n.nameIDs[name], n.names = e.name, append(n.names, name)
	}
	n.Edges = append(n.Edges, e)
	if n.Cost != "" {
		n.written = append(n.written, cost)
	}
}

// NameOf returns an edge's name.
func (n *Network) NameOf(e Edge) string { return n.names[e.name] }

// Filter keeps the edges that pass a test.
func (n *Network) Filter(keep func(i int, e Edge) bool) {
	edges, written := n.Edges, n.written
	n.Edges, n.written = edges[:0], written[:0]
	for i, e := range edges {
		if !keep(i, e) {
			continue
		}
		n.Edges = append(n.Edges, e)
		if n.Cost != "" {
			n.written = append(n.written, written[i])
		}
	}
}

// Names lists the first few of the nodes that pass a test, or returns "".
func (n *Network) Names(test func(node int) bool) string {
	const mostListed = 4
	var names []string
	for i, v := range n.Nodes {
		if test(i) {
			names = append(names, english.Shorten(v.Name))
		}
	}
	return english.Some(names, mostListed)
}

// Marks is what one of wend's own exports says of a node.
type Marks struct {
	// Name is given only where it differs from Label.
	Name, Label string
	// Roles lists words such as "start" and "goal".
	Roles string
}

// Node returns the node that was exported.
func (m Marks) Node() Node {
	roles := strings.Fields(m.Roles)
	node := Node{Name: m.Name, Label: m.Label, Start: slices.Contains(roles, "start"), Goal: slices.Contains(roles, "goal")}
	if m.Name == "" {
		node.Name, node.Label = m.Label, ""
	}
	return node
}

// CheckVersion refuses an export whose format is newer than this program.
func CheckVersion(version string) error {
	if version != "1" {
		return fmt.Errorf("a later wend wrote this file, in format %s", english.Shorten(version))
	}
	return nil
}
