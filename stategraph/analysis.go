package stategraph

import (
	"slices"

	"example.com/wend/internal/bfs"
)

// Unreachable is the distance to a node that no route leads to.
const Unreachable = -1

// A Direction is the way that edges are followed.
type Direction int

// The directions.
const (
	Forward Direction = iota
	Backward
	EitherWay
)

// rows returns the lists of a node's neighbours in a direction.
func (g *Digraph) rows(d Direction) []func(int32) []int32 {
	switch {
	case d == Forward || g.reversible:
		return []func(int32) []int32{g.out.row}
	case d == Backward:
		return []func(int32) []int32{g.in().row}
	}
	return []func(int32) []int32{g.out.row, g.in().row}
}

// Distances returns the number of edges from the nearest of some nodes to each node.
func (g *Digraph) Distances(from []int, d Direction) []int {
	distance, queue := slices.Repeat([]int{Unreachable}, g.Len()), make([]int32, 0, g.Len())
	for _, node := range from {
		distance[node], queue = 0, append(queue, int32(node))
	}
	bfs.Walk(queue, distance, g.rows(d)...)
	return distance
}

// Depths returns the number of moves from the nearest start to each node.
func (g *Digraph) Depths() []int {
	starts := make([]int, g.starts)
	for node := range starts {
		starts[node] = node
	}
	return g.Distances(starts, Forward)
}

// GoalDistances returns the number of moves from each node to the nearest goal.
func (g *Digraph) GoalDistances() []int { return g.Distances(g.Goals(), Backward) }

// Layers returns how many nodes lie at each distance from the starts.
func (g *Digraph) Layers() []int {
	var layers []int
	for _, depth := range g.Depths() {
		if depth >= len(layers) {
			layers = append(layers, make([]int, depth+1-len(layers))...)
		}
		if depth != Unreachable {
			layers[depth]++
		}
	}
	return layers
}

// Goals returns the nodes that are goals.
func (g *Digraph) Goals() []int { return g.where(g.IsGoal) }

// DeadEnds returns the nodes that are not goals and have no move to another.
func (g *Digraph) DeadEnds() []int {
	return g.where(func(node int) bool { return !g.LeadsOn(node) && !g.goal[node] })
}

// LeadsOn reports whether a node has a move to another.
func (g *Digraph) LeadsOn(node int) bool {
	return slices.ContainsFunc(g.out.row(int32(node)), func(to int32) bool { return int(to) != node })
}

// Components divides the graph into the parts that are connected when direction
// is ignored. It returns each node's part, and the size of each part.
func (g *Digraph) Components() (part, sizes []int) {
	part = slices.Repeat([]int{Unreachable}, g.Len()) // a node's distance, until its part is known
	rows, queue := g.rows(EitherWay), make([]int32, 0, g.Len())
	for root := range part {
		if part[root] != Unreachable {
			continue
		}
		part[root] = 0
		queue = bfs.Walk(append(queue[:0], int32(root)), part, rows...)
		for _, node := range queue {
			part[node] = len(sizes)
		}
		sizes = append(sizes, len(queue))
	}
	return part, sizes
}

func (g *Digraph) where(test func(node int) bool) []int {
	var found []int
	for node := range g.Len() {
		if test(node) {
			found = append(found, node)
		}
	}
	return found
}

// sinksFirst orders the nodes so that every move leads to an earlier one, if there is no cycle.
func (g *Digraph) sinksFirst() (order []int32, acyclic bool) {
	order = make([]int32, 0, g.Len())
	waiting := make([]int32, g.Len())
	for node := range int32(g.Len()) {
		if waiting[node] = int32(len(g.out.row(node))); waiting[node] == 0 {
			order = append(order, node)
		}
	}
	in := g.in()
	for head := 0; head < len(order); head++ {
		for _, from := range in.row(order[head]) {
			if waiting[from]--; waiting[from] == 0 {
				order = append(order, from)
			}
		}
	}
	return order, len(order) == g.Len()
}
