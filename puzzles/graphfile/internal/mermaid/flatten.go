package mermaid

import (
	"cmp"
	"slices"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// entries returns the nodes at which a state is entered.
func (s *state) entries() (nodes []int32) {
	if s.node >= 0 {
		return []int32{s.node}
	}
	for _, inner := range s.inner {
		if slices.Contains(s.initial, inner) {
			nodes = append(nodes, inner.entries()...)
		}
	}
	return nodes
}

// all returns every node that stands for a state or one within it.
func (s *state) all() (nodes []int32) {
	if s.node >= 0 {
		nodes = append(nodes, s.node)
	}
	for _, inner := range s.inner {
		nodes = append(nodes, inner.all()...)
	}
	return nodes
}

// endings returns the nodes at which a state is done: its final ones or, if it has none, any.
func (s *state) endings() (nodes []int32) {
	for _, inner := range s.inner {
		if slices.Contains(s.final, inner) {
			nodes = append(nodes, inner.endings()...)
		}
	}
	if nodes == nil {
		return s.all()
	}
	return nodes
}

// flatten makes nodes of the simple states. As in UML, a composite state is entered at
// its initial state, and left from its final one or, on a named event, from any.
func (m *machine) flatten(whole *state) error {
	n := m.n
	for _, s := range m.order {
		if s.node = -1; !slices.ContainsFunc(s.initial, func(inner *state) bool { return inner.outer == s }) {
			s.node = n.Node(s.id)
			n.Nodes[s.node].Label = s.label
		}
	}
	for _, s := range m.order {
		if len(s.inner) > 0 {
			n.Note("", "replaced each composite state with the states within it")
			entry := &n.Nodes[s.entries()[0]]
			entry.Alias = cmp.Or(entry.Alias, s.id)
		}
	}
	for _, t := range m.steps {
		sources, targets := t.from.all(), t.to.entries()
		if t.name == "" {
			sources = t.from.endings()
		}
		if err := joinAll(n, sources, targets, move{Edge: network.Edge{Line: int32(t.line)}, name: t.name}); err != nil {
			return err
		}
	}
	for _, s := range whole.initial {
		for _, node := range s.entries() {
			n.Nodes[node].Start = true
		}
	}
	for _, s := range whole.final {
		for _, node := range s.endings() {
			n.Nodes[node].Goal = true
		}
	}
	return nil
}
