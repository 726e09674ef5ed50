package layout

import (
	"slices"

	"example.com/wend/internal/bfs"
)

// successors lists, for each node, where its edges lead, in their order.
func successors(nodes int, edges []Edge) [][]int32 {
	next := make([][]int32, nodes)
	for _, e := range edges {
		next[e.From] = append(next[e.From], e.To)
	}
	return next
}

// Levels returns each node's distance from the first of the roots that leads to
// it, and the edges that first reach the nodes. Every node must be among the roots.
func Levels(edges []Edge, roots []int32) (levels []int, branches []Edge) {
	next, isJoined := successors(len(roots), edges), make([]bool, len(roots))
	levels = slices.Repeat([]int{-1}, len(roots))
	for _, root := range roots {
		if levels[root] >= 0 {
			continue
		}
		levels[root] = 0
		for _, from := range bfs.Walk([]int32{root}, levels, func(node int32) []int32 { return next[node] }) {
			for _, to := range next[from] {
				if !isJoined[to] && levels[to] == levels[from]+1 {
					isJoined[to], branches = true, append(branches, Edge{from, to})
				}
			}
		}
	}
	return levels, branches
}
