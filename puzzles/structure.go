package puzzles

import (
	"cmp"
	"slices"

	"example.com/wend/puzzles/internal/cycle"
	"example.com/wend/stategraph"
)

// Structure is what a designer wants to know of a [Graph]. Its states are given as nodes.
type Structure struct {
	// Bottlenecks lists, in order, what every solution passes through, start and goals aside.
	Bottlenecks []int
	// Lost counts the states from which no goal can be reached, and FatalMoves lists
	// the moves that lead to one of them from a state that can be won, earliest first.
	Lost       int
	FatalMoves []stategraph.Arc
	// Hardest is the first of the states that need the most moves to reach a goal,
	// and HardestMoves their number. Both are -1 if none can be won.
	Hardest, HardestMoves int

	// Components lists the strong components, largest first.
	Components []Component
	// Cycle is a short one, or nil if there is none. It is a shortest if IsShortest,
	// which in a large graph can take too long to prove. A move that changes nothing
	// is no cycle and nor, in a reversible graph, is a move and its undoing.
	Cycle      []stategraph.Arc
	IsShortest bool

	// DeadEnds lists the states that are no goals and have no move that changes them, nearest first. A game has none.
	DeadEnds []int
}

// A Component is a set of states that all lead to each other.
type Component struct {
	// First is the one nearest to the start.
	First, States int
	// Closed says that no move leads out of it.
	Closed bool
}

// Structure analyses the graph, in time that is close to linear in its size.
func (g *Graph) Structure() Structure {
	s := Structure{Hardest: -1, HardestMoves: -1}
	if g.HasGoal {
		s.Bottlenecks = g.Bottlenecks()
		s.findLosses(g.Digraph)
	}
	if !g.IsGame() {
		s.DeadEnds = g.DeadEnds()
	}
	const effort = 5_000_000
	part, sizes := g.StrongComponents()
	s.Components = components(g.Digraph, part, sizes)
	s.Cycle, s.IsShortest = cycle.Shortest(g.Digraph, part, effort)
	return s
}

func (s *Structure) findLosses(g *stategraph.Digraph) {
	toGoal := g.GoalDistances()
	for node, distance := range toGoal {
		if distance == stategraph.Unreachable {
			s.Lost++
			continue
		}
		if distance > s.HardestMoves {
			s.Hardest, s.HardestMoves = node, distance
		}
		for arc := range g.Arcs(node) {
			if toGoal[arc.To] == stategraph.Unreachable {
				s.FatalMoves = append(s.FatalMoves, arc)
			}
		}
	}
}

func components(g *stategraph.Digraph, part, sizes []int) []Component {
	list := make([]Component, len(sizes))
	for node, p := range part {
		if list[p].States == 0 {
			list[p] = Component{First: node, States: sizes[p], Closed: true}
		}
		for arc := range g.Arcs(node) {
			list[p].Closed = list[p].Closed && part[arc.To] == p
		}
	}
	slices.SortFunc(list, func(a, b Component) int { return cmp.Or(b.States-a.States, a.First-b.First) })
	return list
}
