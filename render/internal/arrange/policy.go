package arrange

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// dotsFrame returns the room for a drawing of dots.
func (j *job) dotsFrame() r2.Vec {
	if !j.isFramed() {
		return r2.Vec{X: 1300, Y: 860}
	}
	const area = 1500 * 750
	room, _ := j.room(nil)
	// In a small frame, the drawing shrinks so that the cards beside it need not.
	return r2.Scale(min(math.Sqrt(area/(room.X*room.Y)), 0.85), room)
}

// isSmall reports whether the graph is one to read state by state, and so is fitted to its frame.
func (j *job) isSmall() bool {
	return j.hasBoxes() || len(j.d.Nodes) <= 120 && len(j.d.Edges) <= MostDetailedEdges && j.options.Detail != Dots
}

// mightBeSmall reports whether a larger graph is worth trying as a small one: it is sparse, and known by its names.
func (j *job) mightBeSmall() bool {
	return len(j.d.Nodes) <= 250 && len(j.d.Edges) <= 300 && j.d.NodeWordsMatter && j.isAutomatic() && j.options.Detail != Dots
}

func (j *job) isAutomatic() bool { return j.options.Layout == "" || j.options.Layout == AutoLayout }

// HasOwnPlaces reports whether the nodes would go where the diagram puts them.
func HasOwnPlaces(d *diagram.Diagram, o Options) bool {
	return (&job{d, o}).chooseLayout() == PuzzleLayout
}

// chooseLayout returns the layout that was asked for, or else the first that suits the diagram.
// For a small graph, Graphviz takes the place of layers and stress.
func (j *job) chooseLayout() Layout {
	const deepestInLayers = 200
	d := j.d
	switch {
	case !j.isAutomatic():
		return j.options.Layout
	case d.Form == diagram.Chain:
		return StripLayout
	case d.Form == diagram.Tree:
		return LayersLayout
	case d.Place != nil && d.Form != diagram.Parallel && j.options.Direction == "":
		return PuzzleLayout
	case j.isChain():
		return StripLayout
	case j.options.Direction != "" || d.Depth <= deepestInLayers && (d.Flow != picture.Free && d.KeepsLevels || j.asTree() != nil):
		return LayersLayout
	}
	return StressLayout
}

// suitsGraphviz reports whether dot or neato lays the graph out in a moment.
func (j *job) suitsGraphviz() bool { return len(j.d.Nodes) <= 120 && len(j.d.Edges) <= 300 }

func (j *job) hasCuts() bool {
	return slices.ContainsFunc(j.d.Edges, func(e diagram.Edge) bool { return e.Role.Is(diagram.Cut) })
}

// hasEdgeWords reports whether the edges have words that a reader would miss.
func (j *job) hasEdgeWords() bool {
	return j.d.EdgeWordsMatter && slices.ContainsFunc(j.d.Edges, func(e diagram.Edge) bool { return j.d.EdgeText(e) != "" })
}

// detailsToTry lists the levels of detail, richest first. The last is used whether it fits or not.
func (j *job) detailsToTry(richest Detail) []Detail {
	details := []Detail{Pictures, Labels, Dots}
	if richest == Labels || !j.d.HasPictures() {
		details = details[1:]
	}
	if j.options.Detail != "" {
		return []Detail{details[max(slices.Index(details, j.options.Detail), 0)]}
	}
	return details
}

// mostCards returns how many cards are better than dots. In a free layout, more
// than a few hundred hide the graph's shape, unless their words are the point.
func (j *job) mostCards(l Layout) int {
	if l == StressLayout && !j.d.NodeWordsMatter {
		return 200
	}
	return 1500
}

// roomForCards returns the most that many cards may take up before they give way to less detail.
func (j *job) roomForCards(richest Detail, l Layout) r2.Vec {
	room, _ := j.room(nil)
	if j.d.NodeWordsMatter && len(j.d.Edges) < 3*len(j.d.Nodes) { // and are better in type of 8 pixels than not at all
		room = r2.Scale(LeastType/8.0, room)
	}
	if richest == Labels || l == StripLayout { // as dots, an export loses its labels and a strip says nothing
		return layout.Bounds(r2.Vec{}, room, r2.Vec{X: 2700, Y: 2300}).Max
	}
	return room
}
