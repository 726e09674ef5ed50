package render

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/render/internal/layout"
)

// The room for a drawing of dots, and the most that cards may take up before
// they would be too small to make out when the whole is on a screen.
var (
	dotsFrame    = r2.Vec{X: 1300, Y: 860}
	largestFrame = r2.Vec{X: 2700, Y: 2300}
	mostCardArea = largestFrame.X * largestFrame.Y / 3
)

// chooseLayout returns the layout that was asked for, or else the first that suits the diagram.
func (s *Scene) chooseLayout() Layout {
	// The most levels that each way of drawing in rows can show.
	const deepestForDot, deepestInLayers = 40, 200
	d := s.d
	switch {
	case s.options.Layout != "" && s.options.Layout != AutoLayout:
		return s.options.Layout
	case d.Form == diagram.Chain:
		return StripLayout
	case d.Form == diagram.Tree:
		return LayersLayout
	case d.Place != nil && d.Form != diagram.Braid && s.options.Direction == "":
		return PuzzleLayout
	case s.suitsGraphviz() && d.Depth <= deepestForDot && (s.hasDirection() || s.needsRoomForEdgeText()):
		return "dot"
	case d.Flow != diagram.Free && d.Depth <= deepestInLayers:
		return LayersLayout
	case s.suitsGraphviz() && layout.IsConnected(len(d.Nodes), s.edges()):
		return "neato"
	}
	return StressLayout
}

// suitsGraphviz reports whether dot or neato lays the graph out well, and in a moment.
func (s *Scene) suitsGraphviz() bool { return len(s.d.Nodes) <= 120 && len(s.d.Edges) <= 300 }

func (s *Scene) hasDirection() bool { return s.d.Flow != diagram.Free || s.d.Directed }

func (s *Scene) needsRoomForEdgeText() bool {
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
	return size.X <= largestFrame.X && size.Y <= largestFrame.Y || s.hasFewNodes()
}

// hasFewNodes reports whether dots would be a waste of the page, however large the cards.
func (s *Scene) hasFewNodes() bool { return len(s.d.Nodes) <= 100 }

// textToShow returns, by edge, the words that are worth their room.
func (s *Scene) textToShow(a *arrangement) map[int]string {
	const mostAllNamed, mostWithAnyNamed = 30, 150
	d, texts := s.d, map[int]string{}
	few := len(d.Edges) <= mostAllNamed
	// Only dot and a tree can keep other edges clear of a text. A graph with hardly a cycle leaves room by itself.
	steered := (a.layout == "dot" || a.layout == LayersLayout && d.Form == diagram.Tree) && len(d.Edges) <= mostWithAnyNamed
	open := a.layout == "neato" && few && !d.Directed && len(d.Edges) <= len(d.Nodes)+3 && !s.hasParallels()
	if a.faces == nil || !steered && !open {
		return texts
	}
	pictured := a.detail == Pictures && d.PicturesShowEdges
	for i, e := range d.Edges {
		text := d.EdgeGist(e)
		if !pictured && (few || d.EdgeWordsMatter || e.Role.Is(diagram.Route)) {
			text = d.EdgeText(e)
		}
		if text != "" {
			texts[i] = english.OneLine(text)
		}
	}
	return texts
}
