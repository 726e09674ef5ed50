// Package layout gives positions to the nodes of a graph. It knows nothing of
// puzzles or of how nodes are drawn, and its results are the same on every run.
package layout

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/bfs"
)

// An Edge joins two nodes, which are numbered from 0.
type Edge struct{ From, To int32 }

// A network is a simple undirected graph in compressed rows.
type network struct{ offsets, targets []int32 }

func newNetwork(nodes int, edges []Edge) network {
	ends := make([]int32, nodes+1)
	for _, e := range edges {
		ends[e.From+1]++
		ends[e.To+1]++
	}
	for node := range nodes {
		ends[node+1] += ends[node]
	}
	all, free := make([]int32, 2*len(edges)), slices.Clone(ends)
	for _, e := range edges {
		all[free[e.From]], free[e.From] = e.To, free[e.From]+1
		all[free[e.To]], free[e.To] = e.From, free[e.To]+1
	}
	n := network{offsets: make([]int32, nodes+1), targets: all[:0]}
	for node := range int32(nodes) {
		row := all[ends[node]:ends[node+1]]
		slices.Sort(row)
		n.targets = append(n.targets, slices.DeleteFunc(slices.Compact(row), func(to int32) bool { return to == node })...)
		n.offsets[node+1] = int32(len(n.targets))
	}
	return n
}

func (n network) len() int { return len(n.offsets) - 1 }

func (n network) row(node int32) []int32 { return n.targets[n.offsets[node]:n.offsets[node+1]] }

// search visits, breadth first, the nodes whose distance is still negative. It
// sets their distances and returns them in order, in the queue's memory.
func (n network) search(source int32, distance, queue []int32) []int32 {
	distance[source] = 0
	return bfs.Walk(append(queue[:0], source), distance, n.row)
}

// A component is a connected part of a network, with its nodes renumbered.
type component struct {
	network
	nodes []int32 // their numbers in the whole
}

func (n network) components() []component {
	var parts []component
	seen, local := slices.Repeat([]int32{-1}, n.len()), make([]int32, n.len())
	for root := range int32(n.len()) {
		if seen[root] >= 0 {
			continue
		}
		part := component{network{offsets: []int32{0}}, n.search(root, seen, nil)}
		for i, node := range part.nodes {
			local[node] = int32(i)
		}
		for _, node := range part.nodes {
			for _, to := range n.row(node) {
				part.targets = append(part.targets, local[to])
			}
			part.offsets = append(part.offsets, int32(len(part.targets)))
		}
		parts = append(parts, part)
	}
	return parts
}

// Bounds returns the smallest box that holds the points.
func Bounds(points ...r2.Vec) r2.Box {
	box := r2.Box{Min: r2.Vec{X: math.Inf(1), Y: math.Inf(1)}, Max: r2.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, p := range points {
		box.Min = r2.Vec{X: min(box.Min.X, p.X), Y: min(box.Min.Y, p.Y)}
		box.Max = r2.Vec{X: max(box.Max.X, p.X), Y: max(box.Max.Y, p.Y)}
	}
	return box
}

// Scale multiplies the points by a factor.
func Scale(points []r2.Vec, factor float64) {
	for i, p := range points {
		points[i] = r2.Scale(factor, p)
	}
}

// TypicalLength returns the median length of the edges that have any, or 0.
func TypicalLength(points []r2.Vec, edges []Edge) float64 {
	const sampled = 2000
	var lengths []float64
	for i := 0; i < len(edges); i += 1 + len(edges)/sampled {
		if length := r2.Norm(r2.Sub(points[edges[i].From], points[edges[i].To])); length > 0 {
			lengths = append(lengths, length)
		}
	}
	if lengths == nil {
		return 0
	}
	slices.Sort(lengths)
	return lengths[len(lengths)/2]
}
