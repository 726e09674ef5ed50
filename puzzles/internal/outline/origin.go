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
func HasStart(g *stategraph.Digraph) bool {
	return g.Starts() > 0 && (g.Starts() < g.Len() || g.Len() == 1)
}

// OriginOf measures from the starts. Without any, it measures the largest component: from
// its first node, or from all that no move leads to, if one of those reaches most of it.
func OriginOf(g *stategraph.Digraph) Origin {
	if HasStart(g) {
		return Origin{Depths: g.Depths()}
	}
	part, sizes := g.Components()
	size := slices.Max(sizes)
	first := slices.Index(part, slices.Index(sizes, size))
	reachesMost := func(depths []int) bool {
		reached := len(slices.DeleteFunc(slices.Clone(depths), func(depth int) bool { return depth == stategraph.Unreachable }))
		return 10*reached >= 9*size
	}
	var sources []int
	for node := range part {
		if part[node] == part[first] && g.To(int64(node)) == graph.Empty {
			sources = append(sources, node)
		}
	}
	for _, roots := range [][]int{{first}, sources} {
		if depths := g.Distances(roots, stategraph.Forward); reachesMost(depths) {
			return Origin{Depths: depths, Roots: roots}
		}
	}
	return Origin{Depths: g.Distances([]int{first}, stategraph.EitherWay), Roots: []int{first}, Undirected: true}
}
