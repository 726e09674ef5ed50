package stategraph

import "slices"

// A tree is a breadth-first search in progress.
type tree[S comparable] struct {
	*expander[S]
	parent list[int32]
	// layers[d] is the id of the first state at depth d. The last layer is the
	// frontier, once all the states before it are expanded.
	layers []int32
	audit  *audit // nil unless moves are being checked for opposites
}

func newTree[S comparable](roots []S, step func([]S, S) []S, canonical func(S) S, m *meter) *tree[S] {
	t := &tree[S]{expander: newExpander(newIndex(canonical), step, m), layers: []int32{0}}
	for _, root := range roots {
		t.add(root)
	}
	t.setParents(-1)
	return t
}

func (t *tree[S]) depth() int { return len(t.layers) - 1 }

// lastLayer returns the id of the first state of the last layer.
func (t *tree[S]) lastLayer() int { return int(t.layers[t.depth()]) }

func (t *tree[S]) width() int { return t.len() - t.lastLayer() }

func (t *tree[S]) bytes() int64 { return t.index.bytes() + t.parent.bytes() + t.audit.bytes() }

// setParents gives the states that are new their parent.
func (t *tree[S]) setParents(parent int32) {
	for t.parent.len < t.len() {
		t.parent.add(parent)
	}
}

// depthOf returns the depth of the state with the given id.
func (t *tree[S]) depthOf(id int32) int {
	depth, first := slices.BinarySearch(t.layers, id)
	if first {
		return depth
	}
	return depth - 1
}

// ancestry returns the states from s back to its root.
func (t *tree[S]) ancestry(s S) []S {
	var states []S
	for id := t.find(s); id >= 0; id = *t.parent.at(id) {
		states = append(states, t.state(id))
	}
	return states
}
