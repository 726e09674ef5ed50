package statechart

import (
	"encoding/binary"
	"slices"
	"sort"
)

// A Configuration is all that decides what a machine can do next: its innermost
// active states, what it remembers that may still matter, and the events that it has raised.
type Configuration string

// A snapshot is a Configuration unpacked.
type snapshot struct {
	leaves []*node  // in document order
	memory []record // in the order of the machine's histories
	queue  []string
}

// A record is the states that a history pseudo-state would enter.
type record struct {
	history *history
	states  []*node
}

func (s snapshot) pack() Configuration {
	packed := make([]byte, 0, 64)
	number := func(n int) { packed = binary.AppendUvarint(packed, uint64(n)) }
	list := func(nodes []*node) {
		number(len(nodes))
		for _, n := range nodes {
			number(n.index)
		}
	}
	list(s.leaves)
	number(len(s.memory))
	for _, r := range s.memory {
		number(r.history.number)
		list(r.states)
	}
	for _, event := range s.queue {
		number(len(event))
		packed = append(packed, event...)
	}
	return Configuration(packed)
}

func (m *Machine) unpack(c Configuration) (s snapshot) {
	rest := []byte(c)
	number := func() int {
		n, length := binary.Uvarint(rest)
		rest = rest[length:]
		return int(n)
	}
	list := func() []*node {
		nodes := make([]*node, number())
		for i := range nodes {
			nodes[i] = m.nodes[number()]
		}
		return nodes
	}
	s.leaves = list()
	for range number() {
		s.memory = append(s.memory, record{m.histories[number()], list()})
	}
	for len(rest) > 0 {
		length := number()
		s.queue, rest = append(s.queue, string(rest[:length])), rest[length:]
	}
	return s
}

func (s snapshot) clone() snapshot {
	return snapshot{slices.Clone(s.leaves), slices.Clone(s.memory), slices.Clone(s.queue)}
}

// span returns the bounds of the nodes that n holds, among some in document order.
func span(nodes []*node, n *node) (begin, end int) {
	begin = sort.Search(len(nodes), func(i int) bool { return nodes[i].index >= n.index })
	end = sort.Search(len(nodes), func(i int) bool { return nodes[i].index > n.last })
	return begin, end
}

// heldBy returns the nodes that n holds, of some in document order.
func heldBy(n *node, nodes []*node) []*node {
	begin, end := span(nodes, n)
	return nodes[begin:end]
}

func (s snapshot) isActive(n *node) bool { return len(heldBy(n, s.leaves)) > 0 }

// activeWithin returns the active states that lie within n, in document order.
func (s snapshot) activeWithin(n *node) []*node {
	leaves, previous := heldBy(n, s.leaves), n
	active := make([]*node, 0, 2*len(leaves)+1)
	for _, leaf := range leaves {
		begin := len(active)
		for state := leaf; !state.holds(previous); state = state.parent {
			active = append(active, state)
		}
		slices.Reverse(active[begin:])
		previous = leaf
	}
	return active
}

// isEnabled reports whether a transition could be taken, were its event to come and its guard to hold.
func (m *Machine) isEnabled(s snapshot, t *transition) bool {
	return !slices.ContainsFunc(t.sources, func(n *node) bool { return !s.isActive(n) }) &&
		!slices.ContainsFunc(t.awaited, func(n *node) bool { return !m.isDone(s, n) })
}

// isDone reports whether a state has come to its end. In a drawing, one that has
// none always has, unless it is only a frame round another.
func (m *Machine) isDone(s snapshot, n *node) bool {
	switch {
	case n.Kind == Parallel:
		return !slices.ContainsFunc(n.children, func(region *node) bool { return !m.isDone(s, region) })
	case n.finals == nil && n.endings == nil:
		return !m.Executable && (len(n.children) != 1 || m.isDone(s, n.children[0]))
	}
	return slices.ContainsFunc(n.finals, s.isActive) ||
		slices.ContainsFunc(n.endings, func(t *transition) bool { return m.isEnabled(s, t) })
}

// HasEnd reports whether the machine as a whole has a final state or marker.
func (m *Machine) HasEnd() bool { return m.root().finals != nil || m.root().endings != nil }

// Remembers reports whether a configuration may be more than its active states.
func (m *Machine) Remembers() bool { return m.histories != nil || m.Executable }

// IsDone reports whether the machine as a whole has come to its end.
func (m *Machine) IsDone(c Configuration) bool { return m.HasEnd() && m.isDone(m.unpack(c), m.root()) }

// Innermost returns the active states that have none active within them, in the file's order.
func (m *Machine) Innermost(c Configuration) []*State {
	leaves := m.unpack(c).leaves
	states := make([]*State, len(leaves))
	for i, leaf := range leaves {
		states[i] = leaf.State
	}
	return states
}
