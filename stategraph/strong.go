package stategraph

import "slices"

// StrongComponents divides the graph into the parts within which every node
// leads to every other. It returns each node's part, and the size of each part.
// A move between parts always leads to one with a lower number.
func (g *Digraph) StrongComponents() (part, sizes []int) {
	if g.reversible {
		return g.Components()
	}
	t := tarjan{out: g.out, part: slices.Repeat([]int{-1}, g.Len()), low: make([]int32, g.Len())}
	for root := range int32(g.Len()) {
		if t.low[root] == 0 {
			t.search(root)
		}
	}
	return t.part, t.sizes
}

// tarjan is Tarjan's search with a stack of its own. gonum's recurses, and keeps its marks in maps.
type tarjan struct {
	out         adjacency
	part, sizes []int

	// open holds the nodes that have been met and have no part yet. low is the
	// least place there, from 1, that a node is known to lead to.
	open, low []int32
	route     []tarjanStep
}

type tarjanStep struct{ node, place, nextArc int32 }

func (t *tarjan) search(root int32) {
	for t.enter(root); len(t.route) > 0; {
		step := &t.route[len(t.route)-1]
		if step.nextArc == t.out.offsets[step.node+1] {
			t.leave(*step)
			continue
		}
		to := t.out.targets[step.nextArc]
		if t.low[to] == 0 {
			t.enter(to) // and look at this arc again on the way back
			continue
		}
		if t.part[to] < 0 {
			t.low[step.node] = min(t.low[step.node], t.low[to])
		}
		step.nextArc++
	}
}

func (t *tarjan) enter(node int32) {
	t.open = append(t.open, node)
	t.low[node] = int32(len(t.open))
	t.route = append(t.route, tarjanStep{node, t.low[node], t.out.offsets[node]})
}

func (t *tarjan) leave(step tarjanStep) {
	t.route = t.route[:len(t.route)-1]
	if t.low[step.node] < step.place {
		return
	}
	members := t.open[step.place-1:]
	for _, node := range members {
		t.part[node] = len(t.sizes)
	}
	t.open, t.sizes = t.open[:step.place-1], append(t.sizes, len(members))
}
