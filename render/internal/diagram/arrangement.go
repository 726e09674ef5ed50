package diagram

import "example.com/wend/puzzles/picture"

// An Arrangement says how a diagram would best be laid out, and what in it is worth room.
type Arrangement struct {
	Form Form
	Flow picture.Flow
	// Place, which is optional, gives a node's own position, at any scale and with y downwards.
	Place func(node int) (x, y float64)

	// Level gives the row that a node belongs in, and Depth is the most steps from a start to any node.
	Level func(node int) int
	Depth int
	// Axis says what a Sankey's levels are, whose numbers are its nodes' Distance.
	Axis string
	// KeepsLevels says that a layered drawing must not choose rows of its own.
	KeepsLevels bool
	// Group, which is optional, names the nodes of a level.
	Group func(node int) string

	// NodeWordsMatter and EdgeWordsMatter say that the words are the point, more than the graph's shape.
	NodeWordsMatter, EdgeWordsMatter bool
	// NotesMatter says that the small print is what a reader has come for.
	NotesMatter bool
	// Landmarks lists nodes that are worth showing in full, besides the start and the goal, where the rest are dots.
	Landmarks []Landmark
	// PicturesShowEdges says that a node's Arrival leaves no need to name the edge.
	PicturesShowEdges bool
	// RouteIsAside says that the route is one of many as good, so that its nodes should not stand out.
	RouteIsAside bool
}

// A Landmark is a node, and why it is worth a look.
type Landmark struct {
	Node    int
	Caption string
	// Role, in a Sankey, is that of the one state that is shown for the node.
	Role Role
}

// A Form is the shape of a graph.
type Form uint8

// The forms.
const (
	General  Form = iota // any shape
	Chain                // one node after another, in order
	Tree                 // or several, whose edges are listed from the roots down
	Parallel             // routes that run side by side, and read better by their levels than in their places
	Sankey               // bands that run from level to level, as thick as their States
)
