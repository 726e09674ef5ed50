package stategraph

// Subgraph returns the graph of the nodes that keep accepts and the moves
// between them. The nodes stay in order, and the slice gives each one's number in g.
func (g *Digraph) Subgraph(keep func(node int) bool) (*Digraph, []int) {
	sub, nodes := g.filter(keep, func(int32, Arc) bool { return true })
	sub.reversible = g.reversible
	return sub, nodes
}

// reach returns the directed graph of the chosen arcs that can be reached from the chosen starts.
func (g *Digraph) reach(keepStart func(int) bool, keepArc func(i int32, arc Arc) bool) (*Digraph, []int) {
	chosen, _ := g.filter(func(int) bool { return true }, keepArc)
	depths := chosen.Distances(g.where(func(node int) bool { return node < g.starts && keepStart(node) }), Forward)
	return g.filter(func(node int) bool { return depths[node] != Unreachable }, keepArc)
}

// filter returns the directed graph of the chosen nodes and arcs. An arc comes with its place among all the arcs.
func (g *Digraph) filter(keepNode func(int) bool, keepArc func(i int32, arc Arc) bool) (*Digraph, []int) {
	var nodes []int
	renumbered := make([]int32, g.Len())
	for node := range g.Len() {
		renumbered[node] = -1
		if keepNode(node) {
			renumbered[node] = int32(len(nodes))
			nodes = append(nodes, node)
		}
	}
	sub := &Digraph{out: adjacency{offsets: []int32{0}}}
	for _, node := range nodes {
		for i := g.out.offsets[node]; i < g.out.offsets[node+1]; i++ {
			arc := g.arc(int32(node), i)
			if renumbered[arc.To] < 0 || !keepArc(i, arc) {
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
