package render

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// dotsFrame returns the room for a drawing of dots.
func (s *Scene) dotsFrame() r2.Vec {
	if !s.isFramed() {
		return r2.Vec{X: 1300, Y: 860}
	}
	const area = 1500 * 750
	room, _ := s.room(nil)
	// In a small frame, the drawing shrinks so that the cards beside it need not.
	return r2.Scale(min(math.Sqrt(area/(room.X*room.Y)), 0.85), room)
}

// isSmall reports whether the graph is one to read state by state, and so is composed for its frame.
func (s *Scene) isSmall() bool {
	return len(s.d.Nodes) <= 120 && len(s.d.Edges) <= mostDetailedLinks && s.options.Detail != Dots
}

// mightBeComposed reports whether a larger graph is worth trying as a small one: it is sparse, and known by its names.
func (s *Scene) mightBeComposed() bool {
	return len(s.d.Nodes) <= 250 && len(s.d.Edges) <= mostInLayers && s.d.NodeWordsMatter && s.isAutomatic() && s.options.Detail != Dots
}

func (s *Scene) isAutomatic() bool { return s.options.Layout == "" || s.options.Layout == AutoLayout }

// chooseLayout returns the layout that was asked for, or else the first that suits the diagram.
// For a small graph, layers and stress are only two of those that are measured.
func (s *Scene) chooseLayout() Layout {
	const deepestInLayers = 200
	d := s.d
	switch {
	case !s.isAutomatic():
		return s.options.Layout
	case d.Form == diagram.Chain:
		return StripLayout
	case d.Form == diagram.Tree:
		return LayersLayout
	case d.Place != nil && d.Form != diagram.Braid && s.options.Direction == "":
		return PuzzleLayout
	case s.isChain():
		return StripLayout
	case s.options.Direction != "" || d.Depth <= deepestInLayers && (d.Flow != diagram.Free && d.KeepsLevels || s.asTree() != nil):
		return LayersLayout
	}
	return StressLayout
}

// suitsGraphviz reports whether dot or neato lays the graph out in a moment.
func (s *Scene) suitsGraphviz() bool { return len(s.d.Nodes) <= 120 && len(s.d.Edges) <= 300 }

func (s *Scene) hasDirection() bool { return s.d.Flow != diagram.Free || s.d.Directed }

func (s *Scene) hasCuts() bool {
	return slices.ContainsFunc(s.d.Edges, func(e diagram.Edge) bool { return e.Role.Is(diagram.Cut) })
}

// hasEdgeWords reports whether the edges have words that a reader would miss.
func (s *Scene) hasEdgeWords() bool {
	return s.d.EdgeWordsMatter && slices.ContainsFunc(s.d.Edges, func(e diagram.Edge) bool { return s.d.EdgeText(e) != "" })
}

// detailsToTry lists the levels of detail, richest first. The last is used whether it fits or not.
func (s *Scene) detailsToTry(richest Detail) []Detail {
	details := []Detail{Pictures, Labels, Dots}
	if richest == Labels || !s.hasPictures() {
		details = details[1:]
	}
	if s.options.Detail != "" {
		return []Detail{details[max(slices.Index(details, s.options.Detail), 0)]}
	}
	return details
}

// mostCards returns how many cards are better than dots. In a free layout, more
// than a few hundred hide the graph's shape, unless their words are the point.
func (s *Scene) mostCards(l Layout) int {
	if l == StressLayout && !s.d.NodeWordsMatter {
		return 200
	}
	return 1500
}

// roomForCards returns the most that many cards may take up before they give way to less detail.
func (s *Scene) roomForCards(richest Detail, l Layout) r2.Vec {
	room, _ := s.room(nil)
	if s.d.NodeWordsMatter { // and are better in type of 8 pixels than not at all
		room = r2.Scale(leastType/8.0, room)
	}
	if richest == Labels || l == StripLayout { // as dots, an export loses its labels and a strip says nothing
		return layout.Bounds(r2.Vec{}, room, r2.Vec{X: 2700, Y: 2300}).Max
	}
	return room
}
