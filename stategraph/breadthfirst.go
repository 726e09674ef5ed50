package stategraph

import (
	"context"
	"errors"
	"math"
	"slices"
)

// A twoWaySearch searches forward from the starts and, if it can, backward from the
// goals, until the two searches touch.
type twoWaySearch[S comparable] struct {
	forward, backward *tree[S] // backward is nil in a one-way search
	space             *Space[S]
	isGoal            func(S) bool
	meter             *meter
	pool              workerPool

	growing *tree[S] // whose last layer is being added, or nil between layers
	// sizes[n] is the number of states that it took to try every route of n moves.
	sizes []int64
	// junction is the first state where the searches touched, if they have met.
	junction S
	met      bool
	// finish says to complete the layer where they meet, which then holds every junction.
	finish bool
}

// errPaused ends a turn of a search that can go on later.
var errPaused = errors.New("the search is paused")

// toTheEnd is the budget of a search that is not to pause.
const toTheEnd = math.MaxInt64

// newTwoWaySearch searches from both ends if the goals are listed, and the space says how to undo moves.
func newTwoWaySearch[S comparable](ctx context.Context, sp *Space[S], limits Limits) *twoWaySearch[S] {
	m := &twoWaySearch[S]{space: sp, isGoal: sp.goalTest(), meter: newMeter(ctx, sp, limits), pool: workerPool{workers: limits.workers()}}
	m.forward = newTree(sp.Starts, sp.Next, sp.Canonical, m.meter)
	if sp.mayNotReverse() || sp.mightGainByReversing() {
		m.forward.audit = &audit{}
	}
	if prev := sp.predecessors(); prev != nil && len(sp.Goals) > 0 {
		m.backward = newTree(sp.Goals, prev, sp.Canonical, m.meter)
		if sp.mayNotReverse() {
			m.backward.audit = &audit{}
		}
	}
	m.seekJunction(m.forward, 0)
	return m
}

func breadthFirst[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	m := newTwoWaySearch(ctx, sp, limits)
	if err := m.run(toTheEnd); err != nil {
		return nil, err
	}
	return m.route(), nil
}

func (m *twoWaySearch[S]) size() (states, bytes int64) {
	if m.backward == nil {
		return int64(m.forward.len()), m.forward.bytes()
	}
	return int64(m.forward.len() + m.backward.len()), m.forward.bytes() + m.backward.bytes()
}

func (m *twoWaySearch[S]) hold() error {
	states, bytes := m.size()
	return m.meter.hold(int(states), bytes)
}

// run goes on until the searches meet, or pauses once they hold more states than
// the budget. Because they grow by whole layers, the first junction is on a
// shortest solution.
func (m *twoWaySearch[S]) run(budget int64) error {
	for !m.met || m.finish && m.growing != nil {
		if states, _ := m.size(); states > budget {
			return errPaused
		}
		if err := m.grow(); err != nil {
			return err
		}
	}
	return m.checkJunctions()
}

// grow adds a batch to the layer that is growing, or begins one at the narrower end.
func (m *twoWaySearch[S]) grow() error {
	if m.growing == nil {
		t := m.forward
		if m.backward != nil && m.backward.width() < t.width() {
			t = m.backward
		}
		if t.width() == 0 && t == m.backward && t.audit != nil { // a one-way move may still lead in
			m.backward = nil
			return nil
		} else if t.width() == 0 {
			return &UnsolvableError{States: t.len(), Backward: t == m.backward}
		}
		states, _ := m.size()
		m.growing, m.sizes, t.layers = t, append(m.sizes, states), append(t.layers, int32(t.len()))
	}
	t, known := m.growing, m.growing.len()
	err := t.expand(t.lastLayer(), func(from int32, _ []S, ids []int32) error {
		t.setParents(from)
		if t.audit != nil {
			if err := m.checkMoves(t, from, ids); err != nil {
				return err
			}
		}
		return m.hold()
	})
	if t.expanded == t.lastLayer() {
		m.growing = nil
	}
	if !m.met && (err == nil || errors.Is(err, ErrLimit)) {
		m.seekJunction(t, known)
		if m.met && !m.finish {
			return nil
		}
	}
	return err
}

// seekJunction looks among a tree's states after those known. It tests them all, so that it tests the same on every run.
func (m *twoWaySearch[S]) seekJunction(t *tree[S], known int) {
	first, fresh := 0, t.len()-known
	if parts := m.pool.parts(fresh); parts == 1 {
		m.pool.clock(fresh, func() { first = m.firstTouch(t, known, t.len()) })
	} else {
		firsts := make([]int, parts)
		m.pool.share(fresh, parts, func(part, begin, end int) { firsts[part] = m.firstTouch(t, known+begin, known+end) })
		first = slices.Min(firsts)
	}
	if first < t.len() {
		m.junction, m.met = t.state(int32(first)), true
	}
}

func (m *twoWaySearch[S]) firstTouch(t *tree[S], begin, end int) int {
	first := t.len()
	for id := begin; id < end; id++ {
		if m.touches(t, t.state(int32(id))) {
			first = min(first, id)
		}
	}
	return first
}

// touches reports whether s, which one search has found, is known to the other.
func (m *twoWaySearch[S]) touches(t *tree[S], s S) bool {
	switch {
	case m.backward == nil:
		return m.isGoal(s)
	case t == m.forward:
		return m.backward.find(s) >= 0
	default:
		return m.forward.find(s) >= 0
	}
}

// route returns the states of the solution through the junction.
func (m *twoWaySearch[S]) route() []S {
	route := m.forward.ancestry(m.junction)
	slices.Reverse(route)
	if m.backward != nil {
		route = append(route, m.backward.ancestry(m.junction)[1:]...)
	}
	return route
}

// reach foretells how long the routes would be that the search could try with so
// many states. Past what it has seen, it takes the layers to grow by a steady factor.
func (m *twoWaySearch[S]) reach(states int64) float64 {
	const window = 64
	length := func(states int64) float64 {
		n, _ := slices.BinarySearch(m.sizes, states)
		return float64(n)
	}
	held, _ := m.size()
	if states <= held {
		return length(states)
	}
	windows := math.Log(float64(states)/float64(held)) / math.Log(window)
	return length(held) + (length(held)-length(held/window))*windows
}
