package puzzles

import (
	"slices"

	"example.com/wend/stategraph"
)

// Stats are the main figures of a [Graph].
type Stats struct {
	States, Edges int
	// Directed says that some move cannot be undone.
	Directed   bool
	Components int
	// Layers is the number of states at each distance from the start, and Depth the greatest distance.
	Layers []int
	Depth  int
	// Goals counts a game's endings, and a game has no DeadEnds.
	Goals, DeadEnds int
	// Winnable is the number of states that lead to a goal, or -1 if the puzzle has none.
	Winnable int
	// Par is the fewest moves from a start to a goal, or -1 if there is no way, no start, or costs decide.
	Par int
}

// Stats measures the graph, in time that is linear in its size.
func (g *Graph) Stats() Stats {
	layers, goals := g.Layers(), len(g.Goals())
	s := Stats{
		States: g.Len(), Edges: g.LinkCount(), Directed: !g.Reversible(), Components: 1,
		Layers: layers, Depth: max(len(layers)-1, 0),
		Goals: goals, DeadEnds: len(g.DeadEnds()), Winnable: -1,
	}
	if g.IsGame() { // its goal is to end
		s.Goals, s.DeadEnds = 0, 0
		for node := range g.Len() {
			if g.Degree(node) == 0 {
				s.Goals++
			}
		}
	}
	reached := 0
	for _, width := range layers {
		reached += width
	}
	if g.Starts() != 1 || reached < g.Len() { // otherwise the start joins them all
		_, components := g.Components()
		s.Components = len(components)
	}
	if s.Par = -1; goals > 0 && !g.HasCosts && g.HasStart() {
		s.Par = g.par(layers)
	}
	switch {
	case !g.HasGoal:
	case g.Reversible() && s.Components == 1 && goals > 0:
		s.Winnable = g.Len()
	default:
		s.Winnable = len(slices.DeleteFunc(g.GoalDistances(), func(d int) bool { return d == stategraph.Unreachable }))
	}
	return s
}

// par finds the layer of the first goal, since nodes are in breadth-first order.
func (g *Graph) par(layers []int) int {
	first := g.Goals()[0]
	for depth, width := range layers {
		if first -= width; first < 0 {
			return depth
		}
	}
	return -1
}

// HasStart reports whether play begins somewhere in particular.
func (g *Graph) HasStart() bool {
	return g.Starts() == 1 || 0 < g.Starts() && (g.Starts() < g.Len() || !g.Imported)
}
