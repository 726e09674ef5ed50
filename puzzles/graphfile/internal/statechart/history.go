package statechart

import (
	"cmp"
	"slices"
	"sync"
)

// A history is a history pseudo-state, with what is known of when its memory matters.
type history struct {
	*node
	number int
	// fromWithin says that it can be entered without leaving its parent, which would overwrite its memory.
	fromWithin bool
	// leadsHere returns what may lead to it while its memory lasts.
	leadsHere func() map[vertex]bool
}

func (s *snapshot) recordOf(h *history) (at int, found bool) {
	return slices.BinarySearchFunc(s.memory, h, func(r record, h *history) int { return cmp.Compare(r.history.number, h.number) })
}

func (s *snapshot) forget(h *history) {
	if at, found := s.recordOf(h); found {
		s.memory = slices.Delete(s.memory, at, at+1)
	}
}

func (s *snapshot) store(r record) {
	s.forget(r.history)
	at, _ := s.recordOf(r.history)
	s.memory = slices.Insert(s.memory, at, r)
}

// remember records what is active within a history's parent, unless it would be entered anyway.
func (s *step) remember(h *history) {
	r := record{history: h}
	for _, n := range s.activeWithin(h.parent) {
		if h.Kind == ShallowHistory && n.parent == h.parent || h.Kind == DeepHistory && slices.Contains(s.leaves, n) {
			r.states = append(r.states, n)
		}
	}
	if r.states != nil && !s.isDefault(r) {
		s.store(r)
	}
}

// isDefault reports whether a record is sure to have the same effect as none.
func (m *Machine) isDefault(r record) bool {
	h := r.history
	if h.fromWithin && m.Executable { // the two may leave different states, whose actions would show it
		return len(h.out) == 1 && h.out[0].actions == nil && slices.Equal(h.out[0].targets, r.states)
	}
	resume := func(memory ...record) (to Configuration, sure bool) {
		s := step{Machine: m, snapshot: snapshot{memory: memory}, choices: &choices{}}
		s.enterWithin(h.parent, []*node{h.node})
		s.memory = nil
		return s.pack(), s.err == nil && s.recalls == 1 && len(s.choices.made) == 0
	}
	with, sure := resume(r)
	without, alsoSure := resume()
	return sure && alsoSure && with == without
}

// recall returns the states that a history stands for, with the actions of its default
// transition if it takes that. It returns none if its parent's initial states are to serve.
func (s *step) recall(h *history) ([]*node, []Action) {
	s.recalls++
	if at, found := s.recordOf(h); found {
		return s.memory[at].states, nil
	}
	if h.out == nil {
		return nil, nil
	}
	t := h.out[s.choices.choose(len(h.out))]
	return t.targets, t.actions
}

// matters reports whether the history might be entered before its memory is overwritten.
func (h *history) matters(s snapshot) bool {
	if s.isActive(h.parent) && !h.fromWithin {
		return false
	}
	leadsHere := h.leadsHere()
	for _, leaf := range s.leaves {
		for n := leaf; n != nil; n = n.parent {
			if leadsHere[vertex{node: n}] {
				return true
			}
		}
	}
	return false
}

// A vertex is a state's being active, or else its being entered with no target within it.
type vertex struct {
	node      *node
	byDefault bool
}

func (m *Machine) analyseHistories() {
	causes := sync.OnceValue(m.causes)
	byNode := map[*node]*history{}
	for i, h := range m.histories {
		h.number, byNode[h.node] = i, h
		h.leadsHere = sync.OnceValue(func() map[vertex]bool { return h.searchBack(causes()) })
	}
	for _, t := range m.transitions {
		for _, target := range t.targets {
			if h := byNode[target]; h != nil && !t.sources[0].Kind.IsPseudo() && h.parent.holds(t.domain) {
				h.fromWithin = true
			}
		}
	}
}

// causes returns what may lead straight to each vertex, whatever the events, guards and other regions.
func (m *Machine) causes() map[vertex][]vertex {
	causes := map[vertex][]vertex{}
	link := func(from, to vertex) { causes[to] = append(causes[to], from) }
	follow := func(from vertex, t *transition) {
		for _, target := range t.targets {
			link(from, vertex{target, true})
			for n := target; n != t.domain; n = n.parent {
				if n != target {
					link(from, vertex{node: n})
				}
				for i := 0; n.parent.Kind == Parallel && i < len(n.parent.children); i++ {
					if region := n.parent.children[i]; region != n {
						link(from, vertex{region, true})
					}
				}
			}
		}
	}
	for _, n := range m.nodes {
		active, entered := vertex{node: n}, vertex{n, true}
		link(entered, active)
		for _, t := range n.initial {
			follow(entered, t)
		}
		for _, t := range n.out {
			follow(active, t)
		}
		if n.parent != nil && n.parent.Kind == Parallel && !n.Kind.IsPseudo() {
			link(vertex{n.parent, true}, entered)
		}
		if n.Kind.isHistory() { // it may stand for anything within its parent
			link(entered, vertex{n.parent, true})
			for _, inner := range m.nodes[n.parent.index+1 : n.parent.last+1] {
				link(entered, vertex{inner, true})
			}
		}
	}
	return causes
}

// searchBack returns the vertices from which the history may be reached. Unless it
// can be from within, a way that leads through its parent does not count.
func (h *history) searchBack(causes map[vertex][]vertex) map[vertex]bool {
	goal := vertex{h.node, true}
	found := map[vertex]bool{goal: true}
	for queue := []vertex{goal}; len(queue) > 0; queue = queue[1:] {
		for _, v := range causes[queue[0]] {
			overwrites := !v.byDefault && !v.node.Kind.IsPseudo() && h.parent.holds(v.node) && !h.fromWithin
			if !found[v] && !overwrites {
				found[v], queue = true, append(queue, v)
			}
		}
	}
	return found
}
