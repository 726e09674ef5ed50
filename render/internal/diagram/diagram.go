// Package diagram says what is to be shown, as plain data. Whoever makes a
// [Diagram] decides what everything in it means. Those who paint and export it
// know only nodes, edges, roles and channels.
//
// What costs much for a million nodes is a function, which is called only for
// what is shown. A function that is marked as optional may be nil.
package diagram

import (
	"io"
	"iter"

	"example.com/wend/puzzles/picture"
)

// A Diagram is a graph with all that a reader is to be told of it.
type Diagram struct {
	// Caption says what is shown and what is left out, and Noun what a node is called.
	Title, Caption, Noun string

	// Nodes holds the role of each node, whose id is its place here.
	Nodes []Role
	// Edges lists each edge once.
	Edges    []Edge
	Directed bool
	// Leaving yields all the ways out of a node, so an undirected edge comes up at both its ends.
	Leaving func(node int) iter.Seq[Edge]

	NodeWords
	EdgeWords
	// Picture draws a node, or has no shapes. Arrival draws it with the way to it marked.
	Picture, Arrival func(node int) picture.Picture

	NodeChannels Channels[int]
	EdgeChannels Channels[Edge]
	// Colouring is nil if colour tells nothing, and IsUncoloured says that the cards are to have none at all.
	Colouring    *Colouring
	IsUncoloured bool
	Legend       []Key
	// Colourings yields the others that there could be.
	Colourings iter.Seq[Choice]

	Arrangement
	// Nesting is nil unless some nodes lie in boxes.
	Nesting *Nesting
	// Route yields the edges of the way that is being shown, in order.
	Route iter.Seq[Edge]
	// Frames yields the steps that a reader is led through. They are the moves of the Route, unless
	// FramesChange: then the first says how every node begins, and the rest how some change.
	Frames       iter.Seq[Frame]
	FramesChange bool

	// Chart or Poster, if there is one, takes the graph's place in a still picture.
	Chart  *Chart
	Poster *picture.Picture
	// Original, which is optional, writes the graph as DOT in the way that its author did.
	Original func(w io.Writer, routeColor string, position func(node int) string) error
	// Err reports a failure of any of the functions, after which what they gave is worthless.
	Err func() error
}

// NodeWords is what is written of each node.
type NodeWords struct {
	// Label is what a reader knows it by, and Text what is written in its place in a picture.
	Label, Text func(node int) string
	// Name, which is optional, is what the node was called where it came from, if that is not its label.
	Name func(node int) string
	// Note is a line or two of small print beneath it, and Badge a short mark at its corner. Both are optional.
	Note, Badge func(node int) string
	// About is the few lines of its tooltip.
	About func(node int) string
}

// EdgeWords is what is written of each edge.
type EdgeWords struct {
	// EdgeName may be empty. EdgeText adds what else is worth writing on the
	// edge, and EdgeGist is the part of that which no picture could show.
	EdgeName, EdgeText, EdgeGist func(Edge) string
	EdgeAbout                    func(Edge) string
}

// An Edge leads from one node to another.
type Edge struct {
	From, To int
	// Index tells it from the other ways out of From.
	Index int
	Cost  float64
	Role  Role
}

// A Role is a set of the things that a node or an edge stands for.
type Role uint32

// The roles.
const (
	Start    Role = 1 << iota
	Goal          // of a node
	Route         // on the way that is being shown
	DeadEnd       // of a node
	Best          // an edge that is as good as any from its node
	Frontier      // a node that waits its turn
	Repeated      // a node that stands for the same as another
	Cut           // a node that is ruled out, or the edge to it
	Highlighted

	Minor   // an edge that is not Best, where others are
	Faded   // of no account
	Back    // an edge that leads back towards the start
	TwoWay  // an edge that runs both ways, in a directed graph
	Hidden  // a node that a frame has yet to bring in
	Ending  // a dead end that is not marked as one
	Attempt // an edge of a player's route
	Chance  // a node from which chance moves
	Added   // in the new one of two versions
	Removed
	Altered

	Changed = Added | Removed | Altered
)

// Is reports whether the role has any part of another.
func (r Role) Is(other Role) bool { return r&other != 0 }

// Names returns the words that exports use for the role. Those that are only for the eye have none.
func (r Role) Names() (names []string) {
	if r.Is(Ending) {
		r |= DeadEnd
	}
	for bit, name := range []string{"start", "goal", "solution", "dead_end", "best", "frontier", "repeated", "cut", "highlighted"} {
		if r.Is(1 << bit) {
			names = append(names, name)
		}
	}
	for bit, name := range []string{"attempt", "chance", "added", "removed", "changed"} {
		if r.Is(Attempt << bit) {
			names = append(names, name)
		}
	}
	return names
}

// A Frame is one step of an animation.
type Frame struct {
	Caption string
	// Node is where the step leads.
	Node int
	// Changes lists the nodes that look different from here on.
	Changes []Change
}

// A Change gives a node a new role, a new value in the colouring, and new words.
type Change struct {
	Node        int
	Role        Role
	Value       float64
	Note, Badge string
}

// A Chart has a bar for each node, or is a distribution.
type Chart struct {
	// Axis says what the bars' names are, if they do not show that themselves.
	Axis string
	Bars []Bar
	// Span, in a distribution, is how many whole numbers each bar stands for. The heights are then percentages.
	Span int
	// Rules are drawn upright at some of those numbers.
	Rules []Rule
}

// A Bar is a count, of which a part stands out. If that is the whole in every bar, it needs no key.
type Bar struct {
	Name        string
	Count, Part float64
}

// A Rule marks a place along a distribution.
type Rule struct {
	At   float64
	Text string
}

// HasPictures reports whether the nodes have any.
func (d *Diagram) HasPictures() bool { return len(d.Picture(0).Shapes) > 0 }

// Having returns the nodes with a role.
func (d *Diagram) Having(role Role) (nodes []int) {
	for node, r := range d.Nodes {
		if r.Is(role) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
