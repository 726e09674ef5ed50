package stategraph

// Subgraph returns the graph of the nodes that keep accepts and the moves
// between them. The nodes stay in order, and the slice gives each one's number in g.
func (g *Graph) Subgraph(keep func(node int) bool) (*Graph, []int) {
	sub, nodes := g.filter(keep, func(Arc) bool { return true })
	sub.reversible = g.reversible
	return sub, nodes
}

// filter returns the directed graph of the chosen nodes and arcs.
func (g *Graph) filter(keepNode func(int) bool, keepArc func(Arc) bool) (*Graph, []int) {
	var nodes []int
	renumbered := make([]int32, g.Len())
	for node := range g.Len() {
		renumbered[node] = -1
		if keepNode(node) {
			renumbered[node] = int32(len(nodes))
			nodes = append(nodes, node)
		}
	}
	sub := &Graph{out: adjacency{offsets: []int32{0}}}
	for _, node := range nodes {
		for arc := range g.Arcs(node) {
			if renumbered[arc.To] < 0 || !keepArc(arc) {
				continue
			}
			sub.out.targets = append(sub.out.targets, renumbered[arc.To])
			sub.moves = append(sub.moves, int32(arc.Move))
			if g.costs != nil {
				sub.costs = append(sub.costs, arc.Cost)
			}
		}
		sub.out.offsets = append(sub.out.offsets, int32(len(sub.out.targets)))
		sub.goal = append(sub.goal, g.goal[node])
		if node < g.starts {
			sub.starts++
		}
	}
	return sub, nodes
}

// pick returns the states of the given nodes.
func pick[S any](states []S, nodes []int) []S {
	picked := make([]S, len(nodes))
	for i, node := range nodes {
		picked[i] = states[node]
	}
	return picked
}
