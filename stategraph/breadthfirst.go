package stategraph

import (
	"context"
	"slices"
)

// A tree is a breadth-first search in progress, grown a layer at a time.
type tree[S comparable] struct {
	*index[S]
	step   func([]S, S) []S
	parent []int32
	// layers[d] is the id of the first state at depth d. The last layer is the frontier.
	layers []int32
}

func newTree[S comparable](roots []S, step func([]S, S) []S, canonical func(S) S) *tree[S] {
	t := &tree[S]{index: newIndex(canonical), step: step, layers: []int32{0}}
	for _, root := range roots {
		t.sprout(root, -1)
	}
	return t
}

func (t *tree[S]) sprout(s S, parent int32) (added bool) {
	if _, added = t.add(s); added {
		t.parent = append(t.parent, parent)
	}
	return added
}

func (t *tree[S]) depth() int { return len(t.layers) - 1 }

func (t *tree[S]) frontier() []S { return t.states[t.layers[t.depth()]:] }

// depthOf returns the depth of the state with the given id.
func (t *tree[S]) depthOf(id int32) int {
	depth, first := slices.BinarySearch(t.layers, id)
	if first {
		return depth
	}
	return depth - 1
}

// ancestry returns the states from the one with the given id back to its root.
func (t *tree[S]) ancestry(id int32) []S {
	var states []S
	for ; id >= 0; id = t.parent[id] {
		states = append(states, t.states[id])
	}
	return states
}

// A meeting searches forward from the starts and, if it can, backward from the
// goals, until the two searches touch.
type meeting[S comparable] struct {
	forward, backward *tree[S] // backward is nil in a one-way search
	isGoal            func(S) bool
	meter             *meter
	// prune, if set, rejects a state at the given depth of the forward search.
	prune func(s S, depth int) bool
	next  []S
}

func newMeeting[S comparable](ctx context.Context, sp *Space[S], limits Limits) *meeting[S] {
	m := &meeting[S]{
		forward: newTree(sp.Starts, sp.Next, sp.Canonical),
		isGoal:  sp.goalTest(),
		meter:   newMeter(ctx, sp, limits),
	}
	if prev := sp.predecessors(); prev != nil && len(sp.Goals) > 0 {
		m.backward = newTree(sp.Goals, prev, sp.Canonical)
	}
	return m
}

// touches reports whether s, which one search has found, is known to the other.
func (m *meeting[S]) touches(t *tree[S], s S) bool {
	switch {
	case m.backward == nil:
		return m.isGoal(s)
	case t == m.forward:
		return m.backward.find(s) >= 0
	default:
		return m.forward.find(s) >= 0
	}
}

// run returns a state where the searches touch. Because they grow by whole
// layers, the first such state is on a shortest solution. If finish is set, it
// completes the last layer, which then holds all such states.
func (m *meeting[S]) run(finish bool) (junction S, err error) {
	for _, s := range m.forward.states {
		if m.touches(m.forward, s) {
			return s, nil
		}
	}
	for {
		t := m.forward
		if m.backward != nil && len(m.backward.frontier()) < len(t.frontier()) {
			t = m.backward
		}
		if len(t.frontier()) == 0 {
			return junction, &UnsolvableError{States: t.len(), Backward: t == m.backward}
		}
		if junction, met, err := m.grow(t, finish); met || err != nil {
			return junction, err
		}
	}
}

// grow adds a layer to t.
func (m *meeting[S]) grow(t *tree[S], finish bool) (junction S, met bool, err error) {
	begin, end := t.layers[t.depth()], int32(t.len())
	t.layers = append(t.layers, end)
	for id := begin; id < end; id++ {
		m.next = t.step(m.next[:0], t.states[id])
		for _, s := range m.next {
			if t == m.forward && m.prune != nil && m.prune(s, t.depth()) {
				continue
			}
			if t.sprout(s, id) && !met && m.touches(t, s) {
				if junction, met = s, true; !finish {
					return junction, true, nil
				}
			}
		}
		if err := m.hold(); err != nil {
			return junction, false, err
		}
	}
	return junction, met, nil
}

func (m *meeting[S]) hold() error {
	states, bytes := m.forward.len(), m.forward.bytes()
	if m.backward != nil {
		states, bytes = states+m.backward.len(), bytes+m.backward.bytes()
	}
	return m.meter.hold(states, bytes+4*int64(states))
}

func breadthFirst[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	m := newMeeting(ctx, sp, limits)
	junction, err := m.run(false)
	if err != nil {
		return nil, err
	}
	route := m.forward.ancestry(m.forward.find(junction))
	slices.Reverse(route)
	if m.backward != nil {
		route = append(route, m.backward.ancestry(m.backward.find(junction))[1:]...)
	}
	return route, nil
}
