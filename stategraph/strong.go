package stategraph

import (
	"iter"

	"example.com/wend/stategraph/internal/scc"
)

// StrongComponents divides the graph into the parts within which every node
// leads to every other. It returns each node's part, and the size of each part.
// A move between parts always leads to one with a lower number.
func (g *Digraph) StrongComponents() (part, sizes []int) {
	if g.reversible {
		return g.Components()
	}
	return g.number(nil, scc.All(g.out.offsets, g.out.targets))
}

// number gives each component the next number after those of the parts that have sizes already.
func (g *Digraph) number(before []int, components iter.Seq[[]int32]) (part, sizes []int) {
	part, sizes = make([]int, g.Len()), before
	for members := range components {
		for _, node := range members {
			part[node] = len(sizes)
		}
		sizes = append(sizes, len(members))
	}
	return part, sizes
}
