package stategraph

import (
	"cmp"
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
//
// It takes a batch of nodes at one depth through a step at a time, as a [bitWalker] does and for its reasons.
type iterativeDeepening[S comparable] struct {
	space  *Space[S]
	meter  *meter
	isGoal func(S) bool

	known    *index[S]
	arrivals list[arrival]
	capacity int

	routesSeldomMeet bool

	// inner and lastBound are the bounds of the two rounds before this.
	inner, lastBound, bound, nextBound int
	visited                            int64
	// levels holds, for each depth, the children of one batch of the nodes above.
	levels [][]deepNode[S]

	// These are buffers.
	next     []S
	isFirst  []uint8
	places   []uint32
	families []family[S]
}

// A deepNode is a state, with its parent's place in the level above. A start is its own parent.
type deepNode[S comparable] struct {
	state            S
	parent, estimate int
}

// A family is the successors of one node, which begin at some place in a list.
type family[S comparable] struct {
	parent, begin int
	grandparent   S
}

// An arrival records the fewest moves to a state, and the bound when it was last searched.
type arrival struct{ depth, bound int32 }

// newDeepener begins at a bound below which there is no solution.
func newDeepener[S comparable](ctx context.Context, sp *Space[S], bound int, routesSeldomMeet bool, limits Limits) *iterativeDeepening[S] {
	d := &iterativeDeepening[S]{
		space:            sp,
		meter:            newMeter(ctx, sp, limits),
		isGoal:           sp.goalTest(),
		known:            newIndex(sp.Canonical),
		capacity:         1 << 22,
		bound:            bound,
		routesSeldomMeet: routesSeldomMeet,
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
	for ; d.bound < math.MaxInt; d.inner, d.lastBound, d.bound = d.lastBound, d.bound, d.nextBound {
		if d.visited > budget {
			return nil, errPaused
		}
		d.nextBound = math.MaxInt
		d.levels = [][]deepNode[S]{nil}
		for i, s := range d.space.Starts {
			d.levels[0] = append(d.levels[0], deepNode[S]{state: s, parent: i})
		}
		if route, err := d.search(0); route != nil || err != nil {
			return route, err
		}
	}
	return nil, &UnsolvableError{States: d.known.len()}
}

// search goes on from the nodes at a depth, and returns the route to the first goal that it finds.
func (d *iterativeDeepening[S]) search(depth int) ([]S, error) {
	const batch = 64
	if depth+1 == len(d.levels) {
		d.levels = append(d.levels, nil)
	}
	nodes := d.unvisited(d.withinBound(d.levels[depth], depth), depth)
	for first := 0; first < len(nodes); first += batch {
		last := min(first+batch, len(nodes))
		for i := first; i < last; i++ {
			if nodes[i].estimate <= 0 && d.isGoal(nodes[i].state) {
				return d.routeTo(depth, i), nil
			}
		}
		d.visited += int64(last - first)
		if err := cmp.Or(d.meter.tick(d.visited, 0), d.meter.poll()); err != nil {
			return nil, err
		}
		d.expand(depth, first, last)
		if route, err := d.search(depth + 1); route != nil || err != nil {
			return route, err
		}
	}
	return nil, nil
}

// expand fills the level below with the children of some nodes, but for those that lead straight back.
func (d *iterativeDeepening[S]) expand(depth, first, last int) {
	nodes, above := d.levels[depth], d.levels[max(depth-1, 0)]
	next, families := d.next[:0], d.families[:0]
	for i := first; i < last; i++ {
		before := len(next)
		if next = d.space.Next(next, nodes[i].state); len(next) > before {
			families = append(families, family[S]{i, before, above[nodes[i].parent].state})
		}
	}
	isFirst := slices.Grow(d.isFirst[:0], len(next))[:len(next)]
	clear(isFirst)
	for _, f := range families {
		isFirst[f.begin] = 1
	}
	children, n, at := slices.Grow(d.levels[depth+1][:0], len(next))[:len(next)], 0, -1
	for i, s := range next {
		at += int(isFirst[i])
		children[n].state, children[n].parent = s, families[at].parent
		n += count(s != families[at].grandparent)
	}
	d.levels[depth+1], d.next, d.families, d.isFirst = children[:n], next, families, isFirst
}

// withinBound estimates some nodes, and keeps those that might lead to a solution within the bound.
func (d *iterativeDeepening[S]) withinBound(nodes []deepNode[S], depth int) []deepNode[S] {
	n, left, estimate := 0, d.bound-depth, d.space.Estimate
	for _, node := range nodes {
		node.estimate = estimate(node.state)
		nodes[n] = node
		n += count(node.estimate <= left)
		// Only a state that the search has never reached sooner calls for another round.
		if count(node.estimate > left)&count(depth+node.estimate < d.nextBound) != 0 && !d.reachedSooner(node.state, depth) {
			d.nextBound = depth + node.estimate
		}
	}
	return nodes[:n]
}

// unvisited keeps the nodes that can find anything new. Most lie near the bound, with too little beyond them to pay
// for a look at the table. Two routes that meet there go on together, so a look every few moves still finds them out.
func (d *iterativeDeepening[S]) unvisited(nodes []deepNode[S], depth int) []deepNode[S] {
	const stride = 8
	n, isOutlying := 0, d.routesSeldomMeet && depth%stride != 0
	isSpared := func(node *deepNode[S]) bool { return isOutlying && depth+node.estimate > d.inner }
	d.places = d.places[:0]
	for i := range nodes {
		if !isSpared(&nodes[i]) && d.space.Canonical == nil {
			d.places = append(d.places, d.known.locate(&nodes[i].state))
		}
	}
	d.known.warm(d.places)
	for _, node := range nodes {
		if isSpared(&node) || d.arrive(node.state, depth) {
			nodes[n] = node
			n++
		}
	}
	return nodes[:n]
}

func (d *iterativeDeepening[S]) routeTo(depth, i int) []S {
	route := make([]S, depth+1)
	for ; depth >= 0; depth-- {
		route[depth], i = d.levels[depth][i].state, d.levels[depth][i].parent
	}
	return route
}

// count is 1 if a condition holds. It compiles to no branch.
func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (d *iterativeDeepening[S]) reachedSooner(s S, depth int) bool {
	id := d.known.find(s)
	return id >= 0 && int(d.arrivals.at(id).depth) < depth
}

// arrive records a visit to s, and reports whether it can find anything new.
func (d *iterativeDeepening[S]) arrive(s S, depth int) bool {
	now := arrival{int32(depth), int32(d.bound)}
	var id int32
	var isNew bool
	if d.known.len() < d.capacity {
		id, isNew = d.known.add(s)
	} else if id = d.known.find(s); id < 0 {
		return true
	}
	if isNew {
		d.arrivals.add(now)
		return true
	}
	if before := *d.arrivals.at(id); before.depth < now.depth || before == now {
		return false
	}
	*d.arrivals.at(id) = now
	return true
}
