package outline

import (
	"slices"

	"gonum.org/v1/gonum/graph"

	"example.com/wend/stategraph"
)

// An Origin is where a graph's depths are measured from.
type Origin struct {
	Depths []int
	// Roots holds the nodes that were chosen for a graph with no start of its own.
	Roots []int
	// Undirected says that moves had to be followed backwards too.
	Undirected bool
}

// HasStart reports whether play begins at some of a graph's nodes, and not just anywhere.
func HasStart(g *stategraph.Graph) bool {
	return g.Starts() > 0 && (g.Starts() < g.Len() || g.Len() == 1)
}

// OriginOf measures from the starts. Without any, it measures the largest component: from
// its first node, or from all that no move leads to, if one of those reaches most of it.
func OriginOf(g *stategraph.Graph) Origin {
	if HasStart(g) {
		return Origin{Depths: g.Depths()}
	}
	part, sizes := g.Components()
	size := slices.Max(sizes)
	first := slices.Index(part, slices.Index(sizes, size))
	successors := func(node int, visit func(int)) {
		for arc := range g.Arcs(node) {
			visit(arc.To)
		}
	}
	if o, reached := spread(g, []int{first}, successors); 10*reached >= 9*size {
		return o
	}
	var sources []int
	for node := range part {
		if part[node] == part[first] && g.To(int64(node)) == graph.Empty {
			sources = append(sources, node)
		}
	}
	if o, reached := spread(g, sources, successors); 10*reached >= 9*size {
		return o
	}
	o, _ := spread(g, []int{first}, func(node int, visit func(int)) {
		for others := g.Undirected().From(int64(node)); others.Next(); {
			visit(int(others.Node().ID()))
		}
	})
	o.Undirected = true
	return o
}

// spread searches breadth first.
func spread(g *stategraph.Graph, roots []int, neighbours func(node int, visit func(int))) (o Origin, reached int) {
	depths, queue := slices.Repeat([]int{stategraph.Unreachable}, g.Len()), slices.Clone(roots)
	for _, root := range roots {
		depths[root] = 0
	}
	head := 0
	visit := func(node int) {
		if depths[node] == stategraph.Unreachable {
			depths[node], queue = depths[queue[head]]+1, append(queue, node)
		}
	}
	for ; head < len(queue); head++ {
		neighbours(queue[head], visit)
	}
	return Origin{Depths: depths, Roots: roots}, len(queue)
}
