package stategraph

import (
	"slices"

	"example.com/wend/stategraph/internal/scc"
)

// A run that never comes to some states stays among the others: it ends at one that is stuck, or
// goes round within one of their strong components. A component holds a weakly fair run just if each
// process either has a move within it or is unable to move somewhere in it, since one run can tour it all.

func (v *verifier[S]) decideEventually(i int) error {
	p, g := v.Properties[i], v.graph
	met, err := v.mark(p.Test)
	if err != nil {
		return err
	}
	triggers := g.where(func(node int) bool { return node < g.starts })
	if p.Trigger != nil {
		triggered, err := v.mark(p.Trigger)
		if err != nil {
			return err
		}
		triggers = g.where(func(node int) bool { return triggered[node] })
	}
	vacuous := len(triggers) == 0
	order, parent := v.unmetAfter(slices.DeleteFunc(triggers, func(node int) bool { return met[node] }), met)
	c := newComponents(g, order)
	for _, node := range order {
		if !v.Scope(v.state(node)) {
			continue
		}
		var loop []Arc
		if !isStuck(node, g.out.row(node)) {
			if loop, err = v.fairLoop(c, node); err != nil {
				return err
			} else if loop == nil {
				continue
			}
		}
		l := lasso{from: node, loop: -1}
		for ; parent[l.from] != l.from; l.from = parent[l.from] {
			l.arcs = append(l.arcs, g.arcBetween(parent[l.from], l.from))
		}
		if slices.Reverse(l.arcs); loop != nil {
			l.loop, l.arcs = len(l.arcs), append(l.arcs, loop...)
		}
		return v.refute(i, l)
	}
	v.verdicts[i] = Verdict[S]{Outcome: Holds, Vacuous: vacuous}
	return nil
}

// unmetAfter lists the nodes that the triggers lead to by way of no node that is met, nearest to
// a start first. A node's parent comes before it on such a way, or is the node itself if that begins there.
func (v *verifier[S]) unmetAfter(triggers []int, met []bool) (order, parent []int32) {
	depths := v.graph.Depths()
	parent = slices.Repeat([]int32{-1}, v.len())
	add := func(node, from int32) {
		if parent[node] < 0 && !met[node] {
			parent[node], order = from, extend(order, node)
		}
	}
	for depth, done := 0, 0; done < len(order) || len(triggers) > 0; depth++ {
		for ; len(triggers) > 0 && depths[triggers[0]] == depth; triggers = triggers[1:] {
			add(int32(triggers[0]), int32(triggers[0]))
		}
		for end := len(order); done < end; done++ {
			for _, to := range v.graph.out.row(order[done]) {
				add(to, order[done])
			}
		}
	}
	return order, parent
}

// arcBetween returns the first of the moves from one node to another.
func (g *Digraph) arcBetween(from, to int32) Arc {
	return g.arc(from, g.out.offsets[from]+int32(slices.Index(g.out.row(from), to)))
}

// components are the strong components of some of a graph's nodes.
type components struct {
	*Digraph
	part []int
	// tried says of each that it has been searched for a loop.
	tried []bool
}

func newComponents(g *Digraph, nodes []int32) *components {
	part, sizes := g.number([]int{g.Len() - len(nodes)}, scc.Among(g.out.offsets, g.out.targets, nodes)) // the other nodes are part 0
	return &components{Digraph: g, part: part, tried: make([]bool, len(sizes))}
}

// wayTo returns a shortest way from a node, within its component, that ends with an arc that is wanted, or nil.
// It says of each arc whether it is the first to lead to its node.
func (c *components) wayTo(from int, wanted func(arc Arc, isFirst bool) bool, m *meter) ([]Arc, error) {
	parent := map[int32]int32{int32(from): -1}
	for queue := []int32{int32(from)}; len(queue) > 0; queue = queue[1:] {
		if m.cancelled() {
			return nil, m.cause()
		}
		for arc := range c.Arcs(int(queue[0])) {
			if c.part[arc.To] != c.part[from] {
				continue
			}
			_, seen := parent[int32(arc.To)]
			if wanted(arc, !seen) {
				way := []Arc{arc}
				for node := queue[0]; parent[node] >= 0; node = parent[node] {
					way = append(way, c.arcBetween(parent[node], node))
				}
				slices.Reverse(way)
				return way, m.poll()
			}
			if !seen {
				parent[int32(arc.To)], queue = queue[0], append(queue, int32(arc.To))
			}
		}
	}
	return nil, m.poll()
}

// fairLoop returns a fair way round from a node, or nil if its component has none. It searches a component only once.
func (v *verifier[S]) fairLoop(c *components, node int32) (loop []Arc, err error) {
	part := c.part[node]
	if c.tried[part] || !slices.ContainsFunc(c.out.row(node), func(to int32) bool { return c.part[to] == part }) {
		return nil, nil
	}
	c.tried[part] = true
	// Only a process that is able to move here can be able to all the way round.
	at, waiting := int(node), slices.Compact(slices.Sorted(slices.Values(slices.Concat(v.processesAt(int(node))...))))
	for len(waiting) > 0 {
		var served []int
		way, err := c.wayTo(at, v.serving(waiting, &served), v.meter)
		if way == nil || err != nil {
			return nil, err
		}
		waiting = slices.DeleteFunc(waiting, func(process int) bool { return slices.Contains(served, process) })
		at, loop = way[len(way)-1].To, append(loop, way...)
	}
	if loop != nil && at == int(node) {
		return loop, nil
	}
	back, err := c.wayTo(at, func(arc Arc, _ bool) bool { return arc.To == int(node) }, v.meter)
	return append(loop, back...), err
}

// serving returns the test for an arc that some waiting processes make, or after which they are unable to move. It lists them in served.
func (v *verifier[S]) serving(waiting []int, served *[]int) func(arc Arc, isFirst bool) bool {
	frontier := map[int][][]int{} // so that the rules are asked about each move once
	from, moves := -1, [][]int(nil)
	return func(arc Arc, isFirst bool) bool {
		if arc.From != from {
			if from, moves = arc.From, frontier[arc.From]; moves == nil {
				moves = v.processesAt(from)
			}
			delete(frontier, from)
		}
		if isFirst {
			frontier[arc.To] = v.processesAt(arc.To)
		}
		for _, process := range waiting {
			isIts := func(owners []int) bool { return slices.Contains(owners, process) }
			if isIts(moves[arc.Move]) || isFirst && !slices.ContainsFunc(frontier[arc.To], isIts) {
				*served = append(*served, process)
			}
		}
		return *served != nil
	}
}

// processesAt lists, for each move from a node, the processes that it belongs to.
func (v *verifier[S]) processesAt(node int) [][]int {
	if v.Processes == nil {
		return nil
	}
	processes := make([][]int, v.graph.Degree(node))
	for arc := range v.graph.Arcs(node) {
		processes[arc.Move] = v.Processes(v.transition(arc))
	}
	return processes
}
