package stategraph

import "slices"

// Unreachable is the distance to a node that no route leads to.
const Unreachable = -1

// Depths returns the number of moves from the nearest start to each node.
func (g *Graph) Depths() []int {
	starts := make([]int, g.starts)
	for node := range starts {
		starts[node] = node
	}
	return g.out.distances(starts)
}

// GoalDistances returns the number of moves from each node to the nearest goal.
func (g *Graph) GoalDistances() []int { return g.in().distances(g.where(g.IsGoal)) }

// Layers returns how many nodes lie at each distance from the starts.
func (g *Graph) Layers() []int {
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
func (g *Graph) Goals() []int { return g.where(g.IsGoal) }

// DeadEnds returns the nodes that are not goals and have no move to another.
func (g *Graph) DeadEnds() []int {
	return g.where(func(node int) bool { return !g.LeadsOn(node) && !g.goal[node] })
}

// LeadsOn reports whether a node has a move to another.
func (g *Graph) LeadsOn(node int) bool {
	return slices.ContainsFunc(g.out.row(int32(node)), func(to int32) bool { return int(to) != node })
}

// Components divides the graph into the parts that are connected when direction
// is ignored. It returns each node's part, and the size of each part.
func (g *Graph) Components() (part, sizes []int) {
	sides := []adjacency{g.out}
	if !g.reversible {
		sides = append(sides, g.in())
	}
	part = slices.Repeat([]int{-1}, g.Len())
	queue := make([]int32, 0, g.Len())
	for root := range part {
		if part[root] >= 0 {
			continue
		}
		part[root], queue = len(sizes), append(queue[:0], int32(root))
		for head := 0; head < len(queue); head++ {
			for _, side := range sides {
				for _, to := range side.row(queue[head]) {
					if part[to] < 0 {
						part[to], queue = len(sizes), append(queue, to)
					}
				}
			}
		}
		sizes = append(sizes, len(queue))
	}
	return part, sizes
}

func (g *Graph) where(test func(node int) bool) []int {
	var found []int
	for node := range g.Len() {
		if test(node) {
			found = append(found, node)
		}
	}
	return found
}

// distances searches breadth first. A plain loop over the arrays is twenty
// times faster than gonum's traversal through interfaces.
func (a adjacency) distances(sources []int) []int {
	distance := slices.Repeat([]int{Unreachable}, a.len())
	queue := make([]int32, 0, a.len())
	for _, source := range sources {
		distance[source], queue = 0, append(queue, int32(source))
	}
	for head := 0; head < len(queue); head++ {
		from := queue[head]
		for _, to := range a.row(from) {
			if distance[to] == Unreachable {
				distance[to], queue = distance[from]+1, append(queue, to)
			}
		}
	}
	return distance
}

// sinksFirst orders the nodes so that every move leads to an earlier one, if there is no cycle.
func (g *Graph) sinksFirst() (order []int32, acyclic bool) {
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
