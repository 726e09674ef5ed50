// Package cycle looks for the shortest cycle of a state graph.
package cycle

import (
	"slices"

	"example.com/wend/stategraph"
)

// Shortest returns the moves of a short cycle, or nil if there is none, given each node's strong component.
// A move that changes nothing is no cycle and nor, in a reversible graph, is a move and its undoing.
//
// To prove a cycle shortest takes a search from every node. Once one is known,
// those may follow only so many moves in all, and proved says whether that was enough.
func Shortest(g *stategraph.Digraph, component []int, effort int) (cycle []stategraph.Arc, proved bool) {
	s := &search{Digraph: g, component: component, effort: effort, marks: make([]mark, g.Len()), spent: make([]bool, g.Len())}
	for root := range g.Len() {
		if s.best != nil && s.effort <= 0 {
			return s.best, false
		}
		if !s.spent[root] {
			s.from(int32(root))
		}
	}
	return s.best, true
}

// A search looks for cycles through one root after another, and then does without that root.
type search struct {
	*stategraph.Digraph
	component []int
	effort    int
	best      []stategraph.Arc

	marks []mark
	spent []bool // on no cycle that is yet to be found
	queue []int32
}

// A mark says how a node was reached from the root.
type mark struct {
	met           bool
	depth, parent int32
}

func (s *search) from(root int32) {
	s.marks[root], s.queue = mark{met: true}, append(s.queue[:0], root)
	head, closes := 0, false
	for ; head < len(s.queue) && s.improves(s.least(s.queue[head])); head++ {
		closes = s.expand(root, s.queue[head]) || closes
	}
	isTree := head == len(s.queue) && !closes
	for _, node := range s.queue {
		s.marks[node], s.spent[node] = mark{}, isTree
	}
	s.spent[root] = true
}

// least returns the length of the shortest cycle that a move from a node could be the first to close.
func (s *search) least(node int32) int {
	if s.Reversible() {
		return max(3, 2*int(s.marks[node].depth)+1)
	}
	return max(2, int(s.marks[node].depth)+1)
}

func (s *search) improves(length int) bool { return s.best == nil || length < len(s.best) }

// expand follows the moves from a node, and reports whether any leads to one that was met by another way.
func (s *search) expand(root, node int32) (closes bool) {
	here := s.marks[node]
	for arc := range s.Arcs(int(node)) {
		s.effort--
		to, there := int32(arc.To), &s.marks[arc.To]
		switch {
		case to == node || s.spent[to] || s.component[to] != s.component[root]:
		case !there.met:
			*there, s.queue = mark{true, here.depth + 1, node}, append(s.queue, to)
		case !s.Reversible():
			closes = true
			if to == root {
				s.keep(node, root)
			}
		case to != here.parent && there.parent != node:
			closes = true
			if s.improves(int(here.depth+there.depth) + 1) {
				s.keep(node, to)
			}
		}
	}
	return closes
}

// keep records the cycle that goes out to one node, across to another, and back to where their ways parted.
func (s *search) keep(out, back int32) {
	there, home := []int32{out}, []int32{back}
	for out != back {
		if s.marks[out].depth > s.marks[back].depth {
			out = s.marks[out].parent
			there = append(there, out)
		} else {
			back = s.marks[back].parent
			home = append(home, back)
		}
	}
	slices.Reverse(there)
	nodes := slices.Concat(there, home)
	s.best = nil
	for i, to := range nodes[1:] {
		arcs := slices.Collect(s.Arcs(int(nodes[i])))
		s.best = append(s.best, arcs[slices.IndexFunc(arcs, func(arc stategraph.Arc) bool { return arc.To == int(to) })])
	}
}
