package render

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
)

// The most that many cards may take up before they would be too small to make out when the whole is on a screen.
var (
	largestFrame = r2.Vec{X: 2700, Y: 2300}
	mostCardArea = largestFrame.X * largestFrame.Y / 3
)

// dotsFrame returns the room for a drawing of dots.
func (s *Scene) dotsFrame() r2.Vec {
	if !s.isFramed() {
		return r2.Vec{X: 1300, Y: 860}
	}
	const area = 1500 * 750
	room, _ := s.room(nil)
	return r2.Scale(math.Sqrt(area/(room.X*room.Y)), room)
}

// isSmall reports whether the graph is one to read state by state, and so is composed for its frame.
func (s *Scene) isSmall() bool {
	return len(s.d.Nodes) <= 120 && len(s.d.Edges) <= mostDetailedLinks && s.options.Detail != Dots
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

// isWorthItsSize reports whether an arrangement should stand, or give way to one with less detail.
func (s *Scene) isWorthItsSize(a *arrangement) bool {
	size := a.bounds().Size()
	return size.X <= largestFrame.X && size.Y <= largestFrame.Y
}
