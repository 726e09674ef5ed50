package stategraph

import (
	"context"
	"math"
	"slices"
)

// An iterativeDeepening runs iterative-deepening A*: depth-first searches that turn back
// where the moves made plus the Estimate pass a bound, which rises each round.
//
// A table of bounded size holds the fewest moves known to reach each state, so
// that a state is not searched again by a longer way round. It also lets the
// search end on an unsolvable space that fits in it.
type iterativeDeepening[S comparable] struct {
	space  *Space[S]
	meter  *meter
	isGoal func(S) bool

	known    *index[S]
	arrivals list[arrival]
	capacity int

	bound, nextBound int
	visited          int64
	route            []S
	successors       [][]S // a reused buffer for each depth
}

// An arrival records the fewest moves to a state, and the bound when it was last searched.
type arrival struct{ depth, bound int32 }

// newDeepener begins at a bound below which there is no solution.
func newDeepener[S comparable](ctx context.Context, sp *Space[S], bound int, limits Limits) *iterativeDeepening[S] {
	d := &iterativeDeepening[S]{
		space:    sp,
		meter:    newMeter(ctx, sp, limits),
		isGoal:   sp.goalTest(),
		known:    newIndex(sp.Canonical),
		capacity: 1 << 22,
		bound:    bound,
	}
	if limits.Bytes > 0 {
		d.capacity = int(min(int64(d.capacity), limits.Bytes/(4*sizeOf[S]()+64)))
	}
	return d
}

func (d *iterativeDeepening[S]) progress() (work int64, bound float64) {
	return d.visited, float64(d.bound)
}

func (d *iterativeDeepening[S]) resume(budget int64) ([]S, error) {
	for ; d.bound < math.MaxInt; d.bound = d.nextBound {
		if d.visited > budget {
			return nil, errPaused
		}
		d.nextBound = math.MaxInt
		for _, s := range d.space.Starts {
			if found, err := d.search(s); found || err != nil {
				return slices.Clone(d.route), err
			}
		}
	}
	return nil, &UnsolvableError{States: d.known.len()}
}

func (d *iterativeDeepening[S]) search(s S) (bool, error) {
	depth := len(d.route)
	if least := depth + d.space.Estimate(s); least > d.bound {
		// Only a state that the search has never reached sooner calls for another round.
		if least < d.nextBound && !d.reachedSooner(s, depth) {
			d.nextBound = least
		}
		return false, nil
	}
	if !d.arrive(s, depth) {
		return false, nil
	}
	d.route = append(d.route, s)
	if d.isGoal(s) {
		return true, nil
	}
	d.visited++
	if err := d.meter.tick(d.visited, 0); err != nil {
		return false, err
	}
	if depth == len(d.successors) {
		d.successors = append(d.successors, nil)
	}
	d.successors[depth] = d.space.Next(d.successors[depth][:0], s)
	for _, next := range d.successors[depth] {
		if depth > 0 && next == d.route[depth-1] {
			continue
		}
		if found, err := d.search(next); found || err != nil {
			return found, err
		}
	}
	d.route = d.route[:depth]
	return false, nil
}

func (d *iterativeDeepening[S]) reachedSooner(s S, depth int) bool {
	id := d.known.find(s)
	return id >= 0 && int(d.arrivals.at(id).depth) < depth
}

// arrive records a visit to s, and reports whether it can find anything new.
func (d *iterativeDeepening[S]) arrive(s S, depth int) bool {
	now := arrival{int32(depth), int32(d.bound)}
	id := d.known.find(s)
	if id < 0 {
		if d.known.len() < d.capacity {
			d.known.add(s)
			d.arrivals.add(now)
		}
		return true
	}
	if before := *d.arrivals.at(id); before.depth < now.depth || before == now {
		return false
	}
	*d.arrivals.at(id) = now
	return true
}
