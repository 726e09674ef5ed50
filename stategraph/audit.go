package stategraph

import (
	"cmp"
	"slices"
	"sync"
)

// An audit looks for a move with no opposite among states that are expanded in
// order. It stores no moves: a state's moves to earlier states must have the
// same checksum as their moves to it.
type audit struct {
	owed   list[uint64] // by id
	sorted []int32
}

func (a *audit) bytes() int64 {
	if a == nil {
		return 0
	}
	return a.owed.bytes()
}

// balances records a state's moves, and reports whether those between it and the earlier states pair up.
func (a *audit) balances(from int32, ids []int32) bool {
	a.sorted = append(a.sorted[:0], ids...)
	slices.Sort(a.sorted)
	for a.owed.len <= int(from) || len(ids) > 0 && a.owed.len <= int(a.sorted[len(ids)-1]) {
		a.owed.add(0)
	}
	for _, to := range slices.Compact(a.sorted) {
		if to > from {
			*a.owed.at(to) += mix(uint64(from) + 1)
		} else if 0 <= to && to < from {
			*a.owed.at(from) -= mix(uint64(to) + 1)
		}
	}
	return *a.owed.at(from) == 0
}

// checkMoves audits the moves from a state. A move with no opposite refutes a hint, or else only ends the audit.
func (m *twoWaySearch[S]) checkMoves(t *tree[S], from int32, ids []int32) error {
	switch balanced, hinted := t.audit.balances(from, ids), m.space.mayNotReverse(); {
	case !balanced && hinted:
		var suspects []S
		for id := t.layers[max(t.depthOf(from)-1, 0)]; id <= from; id++ {
			suspects = append(suspects, t.state(id))
		}
		return cmp.Or(m.space.findOneWay(suspects, m.meter), errBadRules)
	case !balanced:
		t.audit = nil
	case !hinted && t.len() > mostUnhinted:
		t.audit = nil
		m.space.Hints.SeemsReversible()
	}
	return nil
}

// checkJunctions tries the move from each junction towards the goals, where it rests on a
// hint. The audit vouches for the rest of the way, whose states have been expanded.
func (m *twoWaySearch[S]) checkJunctions() error {
	t := m.backward
	if t == nil || t.audit == nil {
		return nil
	}
	var next []S
	for id := int32(t.lastLayer()); int(id) < t.len(); id++ {
		s, parent := t.state(id), *t.parent.at(id)
		if parent < 0 || !m.touches(t, s) {
			continue
		}
		next = t.step(next[:0], s)
		if !slices.ContainsFunc(next, func(to S) bool { return t.find(to) == parent }) {
			return m.space.Hints.OneWay(t.state(parent), s)
		}
	}
	return nil
}

// checkReversal says whether a graph is reversible, where its space is so only by a hint.
// If more moves lead one way than the other, the hint holds and the graph is still directed.
func (b *builder[S]) checkReversal() (reversible bool, err error) {
	g := b.graph
	if len(g.out.targets) == 0 || g.movesPairUp() {
		return true, nil
	}
	in := g.in()
	for from := range int32(g.Len()) {
		for _, to := range g.out.row(from) {
			if _, undone := slices.BinarySearch(in.row(from), to); !undone {
				return false, b.space.Hints.OneWay(b.state(from), b.state(to))
			}
		}
	}
	return false, nil
}

// A moveChecksum is the audit of a walk that keeps only its last layers. Each move has a
// checksum that its opposite cancels. So all that the moves from the earlier layers leave
// over must be cancelled by those that lead back from the current one. Each worker has its own.
type moveChecksum[S comparable] struct {
	all, back uint64
	targets   []uint64
	_         [64]byte // keeps workers out of each other's cache lines
}

// enter adds the moves from one state. Two to the same place are undone by one, and count once.
func (l *moveChecksum[S]) enter(from S, next []S, h *hasher[S], previous *set[S]) {
	origin, seen := h.hash(&from), uint64(0)
	l.targets = l.targets[:0]
	for i := range next {
		target := h.hash(&next[i])
		// One bit for each target rules out most repeats without a scan.
		bit := uint64(1) << (target >> 58)
		if seen&bit != 0 && slices.Contains(l.targets, target) {
			continue
		}
		l.targets, seen = append(l.targets, target), seen|bit
		checksum := scramble(origin, target) - scramble(target, origin)
		l.all += checksum
		if previous != nil && previous.has(next[i]) {
			l.back += checksum
		}
	}
}

// closeLedgers ends the audit of the current layer.
func (w *setWalker[S]) closeLedgers() error {
	unpaid := w.owed
	for i := range w.checksums {
		l := &w.checksums[i]
		unpaid, w.owed = unpaid+l.back, w.owed+l.all
		l.all, l.back = 0, 0
	}
	if unpaid == 0 {
		return nil
	}
	suspects := append(w.previous.states(), w.current.states()...)
	return cmp.Or(w.space.findOneWay(suspects, w.meter), errBadRules)
}

// scramble hashes an ordered pair of hashes.
func scramble(a, b uint64) uint64 {
	pair := mix(mix(a+golden) ^ b)
	return pair ^ pair>>32
}

// findOneWay returns the error for a move from one of the states that no move undoes, or nil
// if there is none. It chooses the same whatever their order.
func (sp *Space[S]) findOneWay(states []S, m *meter) (found error) {
	var mutex sync.Mutex
	_ = inParallel(m.limits.workers(), len(states), func(_ int, take func() (int, bool)) error {
		var next, back []S
		for i, ok := take(); ok && !m.cancelled(); i, ok = take() {
			from, key := states[i], sp.key(states[i])
			next = sp.Next(next[:0], from)
			for _, to := range next {
				back = sp.Next(back[:0], to)
				if slices.ContainsFunc(back, func(s S) bool { return sp.key(s) == key }) {
					continue
				}
				err := sp.Hints.OneWay(from, to)
				mutex.Lock()
				if found == nil || err.Error() < found.Error() {
					found = err
				}
				mutex.Unlock()
			}
		}
		return nil
	})
	return cmp.Or(m.poll(), found)
}
