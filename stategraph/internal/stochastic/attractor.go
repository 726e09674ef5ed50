package stochastic

import "slices"

// inward lists the arcs into each node and exit of a component.
type inward struct {
	offsets []int32
	arcs    []inArc
}

type inArc struct{ from, arc int32 }

func (c *component[T]) arcsInto(node int32) []inArc {
	in := &c.inward
	if in.offsets == nil {
		in.offsets, in.arcs = make([]int32, len(c.values)+1), make([]inArc, len(c.targets))
		for _, to := range c.targets {
			in.offsets[to+1]++
		}
		for to := range c.values {
			in.offsets[to+1] += in.offsets[to]
		}
		free := slices.Clone(in.offsets)
		for from := range c.len() {
			for arc, end := c.arcs(from, nobody); arc < end; arc++ {
				in.arcs[free[c.targets[arc]]] = inArc{from, arc}
				free[c.targets[arc]]++
			}
		}
	}
	return in.arcs[in.offsets[node]:in.offsets[node+1]]
}

// An arcKind is what an arc means to an attractor.
type arcKind uint8

const (
	unused arcKind = iota
	inner
	escape
)

// attract ranks each node by the moves within which play may be made to escape, or gives it 0 if it cannot.
// At a node that resists, every arc in use must lead that way. At the others, one will do.
func (c *component[T]) attract(kindOf func(node, arc int32) arcKind, resists func(node int32) bool) (rank []int32) {
	rank = make([]int32, c.len())
	waiting, kinds := make([]int32, c.len()), make([]arcKind, len(c.targets))
	var queue []int32
	for node := range c.len() {
		var count [escape + 1]int32
		for arc, end := c.arcs(node, nobody); arc < end; arc++ {
			kinds[arc] = kindOf(node, arc)
			count[kinds[arc]]++
		}
		if waiting[node] = 1 - min(count[escape], 1); resists(node) {
			waiting[node] = count[inner]
		}
		if waiting[node] == 0 {
			rank[node], queue = 1, append(queue, node)
		}
	}
	for head := 0; head < len(queue); head++ {
		for _, in := range c.arcsInto(queue[head]) {
			if kinds[in.arc] != inner {
				continue
			}
			if waiting[in.from]--; waiting[in.from] == 0 {
				rank[in.from], queue = rank[queue[head]]+1, append(queue, in.from)
			}
		}
	}
	return rank
}

// progress ranks each node by the moves within which its winner may bring play out of the component,
// when no move gives up any value. At a node of rank 0, the loser can keep play going for ever.
func (c *component[T]) progress(fixed Player) []int32 {
	winners := make([]Player, c.len())
	for node := range c.len() {
		winners[node] = c.winner(node)
	}
	kindOf := func(node, arc int32) arcKind {
		switch turn, to := c.turn[node], c.targets[arc]; {
		case turn == fixed && arc != c.choice[node], turn != Chance && !c.isTight(node, arc):
			return unused
		case c.isExit(to) || winners[to] != winners[node] || winners[node] == nobody:
			return escape
		}
		return inner
	}
	return c.attract(kindOf, func(node int32) bool { return c.turn[node] != Chance && c.turn[node] != winners[node] })
}

// retrograde values a component without chance. Each player's exits are taken from the best down, and
// give their value to the nodes from which that player can force such an exit. What is left is drawn.
func (c *component[T]) retrograde() {
	waiting := make([]int32, c.len())
	for node := range c.len() {
		c.values[node] = c.even
	}
	for _, p := range []Player{Max, Min} {
		for node, turn := range c.turn {
			if waiting[node] = 1; turn != p {
				waiting[node] = c.offsets[node+1] - c.offsets[node]
			}
		}
		var exits, queue []int32
		for exit := c.len(); int(exit) < len(c.values); exit++ {
			if c.winner(exit) == p {
				exits = append(exits, exit)
			}
		}
		slices.SortFunc(exits, func(a, b int32) int { return c.gain(p, c.values[b], c.values[a]) })
		for _, exit := range exits {
			queue = append(queue[:0], exit)
			for head := 0; head < len(queue); head++ {
				for _, in := range c.arcsInto(queue[head]) {
					if waiting[in.from]--; waiting[in.from] == 0 {
						c.values[in.from], queue = c.values[exit], append(queue, in.from)
					}
				}
			}
		}
	}
}
