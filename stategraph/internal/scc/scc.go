// Package scc finds strong components by Tarjan's search, with a stack of its own. gonum's recurses, and keeps its marks in maps.
package scc

import (
	"iter"
	"math"
	"slices"
)

// All yields the strong components of a graph in compressed rows, each after
// all that it leads to. A component's nodes may be read only until the next is yielded.
func All(offsets, targets []int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		t := search{offsets: offsets, targets: targets, low: make([]int32, len(offsets)-1)}
		for root := range t.low {
			if !t.from(int32(root), yield) {
				return
			}
		}
	}
}

// Among is [All] for the graph of only some nodes.
func Among(offsets, targets, nodes []int32) iter.Seq[[]int32] {
	return func(yield func([]int32) bool) {
		t := search{offsets: offsets, targets: targets, low: slices.Repeat([]int32{closed}, len(offsets)-1)}
		for _, node := range nodes {
			t.low[node] = unmet
		}
		for _, root := range nodes {
			if !t.from(root, yield) {
				return
			}
		}
	}
}

type search struct {
	offsets, targets []int32
	// open holds the nodes that have been met and are in no component yet. low is the
	// least place there, from 1, that a node is known to lead to, or else unmet or closed.
	open, low []int32
	route     []step
}

const unmet, closed = 0, math.MaxInt32

type step struct{ node, place, nextArc int32 }

func (t *search) from(root int32, yield func([]int32) bool) bool {
	if t.low[root] != unmet {
		return true
	}
	for t.enter(root); len(t.route) > 0; {
		at := &t.route[len(t.route)-1]
		if at.nextArc == t.offsets[at.node+1] {
			if members := t.leave(*at); members != nil && !yield(members) {
				return false
			}
		} else if to := t.targets[at.nextArc]; t.low[to] == unmet {
			t.enter(to) // and look at this arc again on the way back
		} else {
			t.low[at.node] = min(t.low[at.node], t.low[to])
			at.nextArc++
		}
	}
	return true
}

func (t *search) enter(node int32) {
	t.open = append(t.open, node)
	t.low[node] = int32(len(t.open))
	t.route = append(t.route, step{node, t.low[node], t.offsets[node]})
}

// leave returns the component that the step completes, if it does.
func (t *search) leave(at step) (members []int32) {
	t.route = t.route[:len(t.route)-1]
	if t.low[at.node] < at.place {
		return nil
	}
	t.open, members = t.open[:at.place-1], t.open[at.place-1:]
	for _, node := range members {
		t.low[node] = closed
	}
	return members
}
