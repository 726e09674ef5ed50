package diagram

import (
	"slices"

	"example.com/wend/puzzles/picture"
)

// Nesting puts nodes in boxes.
type Nesting struct {
	// Boxes lists them, each after the one that it lies in.
	Boxes []*picture.Box
	// Within gives each node its innermost box, or nil, and IsInitial says whether that is entered at it.
	Within    []*picture.Box
	IsInitial []bool
	// Borders holds, by their places in the diagram's list, the edges that are drawn from or to a box.
	Borders map[int]Border
}

// A Border is the boxes that an edge leaves and enters as wholes. Either may be nil.
type Border struct {
	From, To *picture.Box
	// IsImplied says that another edge from that box stands for this one.
	IsImplied bool
}

// IsStatechart reports whether the boxes are states themselves, with arrows of their own.
func (n *Nesting) IsStatechart() bool {
	return len(n.Borders) > 0 || slices.Contains(n.IsInitial, true)
}

// Inside returns the boxes and the nodes that lie directly in a box or, if that is nil, in none.
func (n *Nesting) Inside(box *picture.Box) (boxes []*picture.Box, nodes []int) {
	for _, other := range n.Boxes {
		if other.Parent == box {
			boxes = append(boxes, other)
		}
	}
	for node, within := range n.Within {
		if within == box {
			nodes = append(nodes, node)
		}
	}
	return boxes, nodes
}
