package stategraph

import (
	"context"
	"math"
	"slices"
)

// A bestFirst is an A* search in progress or, without an estimate, a search by
// uniform cost. It takes the state whose cost so far plus estimate is least, and
// takes it again if a cheaper way there turns up. It does not go on through goals.
type bestFirst[S comparable] struct {
	*index[S]
	space    *Space[S]
	meter    *meter
	isGoal   func(S) bool
	estimate func(S) float64

	ways list[bestRoute] // by id
	open queue[openEntry]
	// bound is the most that a state has promised when taken. No solution costs less.
	bound float64
	goal  int32 // the first to be taken, or -1

	pool  workerPool
	batch []openEntry
	next  [][]S // of each in the batch

	queued, rejoined int64
}

// A bestRoute is the cheapest known to a state.
type bestRoute struct {
	cost   sum
	parent int32
	taken  bool
}

// An openEntry is a state that waits to be taken. It is stale if a cheaper way has been found since.
type openEntry struct {
	promise, cost float64
	id            int32
}

// precedes breaks ties for the lead that has got further, and then for the older state.
func (a openEntry) precedes(b openEntry) bool {
	if a.promise != b.promise {
		return a.promise < b.promise
	}
	return a.cost > b.cost || a.cost == b.cost && a.id < b.id
}

func newBestFirst[S comparable](ctx context.Context, sp *Space[S], limits Limits) *bestFirst[S] {
	b := &bestFirst[S]{
		space: sp, meter: newMeter(ctx, sp, limits), isGoal: sp.goalTest(),
		open: queue[openEntry]{before: openEntry.precedes}, goal: -1, pool: workerPool{workers: limits.workers()},
	}
	switch {
	case sp.Cost != nil: // which a symmetry need not respect
		b.index, b.estimate = newIndex[S](nil), sp.CostEstimate
	case sp.Estimate != nil:
		b.index, b.estimate = newIndex(sp.Canonical), func(s S) float64 { return float64(sp.Estimate(s)) }
	default:
		b.index = newIndex(sp.Canonical)
	}
	for _, s := range sp.Starts {
		b.offer(s, -1, sum{})
	}
	return b
}

// offer records a way to s if it is the cheapest yet.
func (b *bestFirst[S]) offer(s S, parent int32, cost sum) {
	id, added := b.add(s)
	if added {
		b.ways.add(bestRoute{})
	} else if parent < 0 || id != b.ways.at(parent).parent {
		b.rejoined++
	}
	if !added && cost.compare(b.ways.at(id).cost) >= 0 {
		return
	}
	b.queued++
	b.ways.at(id).cost, b.ways.at(id).parent = cost, parent
	promise := cost.value
	if b.estimate != nil {
		// An inconsistent estimate can fall below the bound. Taking such states by cost
		// alone, as Martelli's algorithm B does, saves taking them exponentially often.
		if rest := b.estimate(s); rest > 0 && promise+rest >= b.bound {
			promise += rest
		}
	}
	b.open.push(openEntry{promise, cost.value, id})
}

// run takes states for as long as there are any and more says to.
func (b *bestFirst[S]) run(more func() bool) error {
	for b.open.len() > 0 && more() {
		if err := b.expand(b.takeBatch()); err != nil {
			return b.space.failure(err)
		}
	}
	return b.space.failure(nil)
}

// takeBatch takes the best state and, once the search is large, some that tie with it, so that all cores can
// make their moves. The batch depends on neither timing nor the number of cores, and so nor does the answer.
func (b *bestFirst[S]) takeBatch() []openEntry {
	const statesPerPlace, largest = 1 << 10, 256
	size, best := min(1+b.len()/statesPerPlace, largest), b.open.items[0].promise
	for b.batch = b.batch[:0]; len(b.batch) < size && b.open.len() > 0 && b.open.items[0].promise == best; {
		l := b.open.pop()
		if l.cost != b.ways.at(l.id).cost.value {
			continue
		}
		b.bound, b.ways.at(l.id).taken = max(b.bound, l.promise), true
		if !b.isGoal(b.state(l.id)) {
			b.batch = append(b.batch, l)
			continue
		}
		if b.goal < 0 {
			b.goal = l.id
		}
		break
	}
	return b.batch
}

func (b *bestFirst[S]) expand(batch []openEntry) error {
	for len(b.next) < len(batch) {
		b.next = append(b.next, nil)
	}
	b.pool.share(len(batch), b.pool.parts(len(batch)), func(_, begin, end int) {
		for i := begin; i < end; i++ {
			b.next[i] = b.space.Next(b.next[i][:0], b.state(batch[i].id))
		}
	})
	for at, l := range batch {
		from, spent := b.state(l.id), b.ways.at(l.id).cost
		for i, to := range b.next[at] {
			cost, err := b.space.checkedCost(Transition[S]{from, to, i})
			if err != nil {
				return err
			}
			if !math.IsInf(cost, 1) {
				b.offer(to, l.id, spent.plus(sumOf(cost)))
			}
		}
		if err := b.meter.hold(b.len(), b.bytes()+b.ways.bytes()+sizeOf[openEntry]()*int64(cap(b.open.items))); err != nil {
			return err
		}
	}
	return nil
}

// resume runs until it takes a goal, and returns the route there.
func (b *bestFirst[S]) resume(budget int64) ([]S, error) {
	switch err := b.run(func() bool { return b.goal < 0 && b.queued <= budget }); {
	case err != nil:
		return nil, err
	case b.goal < 0 && b.open.len() > 0:
		return nil, errPaused
	case b.goal < 0:
		return nil, &UnsolvableError{States: b.len()}
	}
	var route []S
	for id := b.goal; id >= 0; id = b.ways.at(id).parent {
		route = append(route, b.state(id))
	}
	slices.Reverse(route)
	return route, nil
}

func (b *bestFirst[S]) progress() (work int64, bound float64) {
	if b.queued > 2*int64(b.len()) { // an inconsistent estimate has it going over old ground
		return b.queued, 0
	}
	return b.queued, b.bound
}

// seldomRejoins reports whether few moves have led to known states, other than straight back.
func (b *bestFirst[S]) seldomRejoins() bool { return 4*b.rejoined < int64(b.len()) }

// covers reports whether every solution of at most that cost lies among the states taken.
func (b *bestFirst[S]) covers(cost float64) bool {
	const generous = 1 + 1e-10 // for the rounding in estimates, which is not known
	return b.open.len() == 0 || b.open.items[0].promise > cost*generous
}

// graph builds the graph of the states taken and the moves between them.
func (b *bestFirst[S]) graph(ctx context.Context, limits Limits) (*Digraph, []S, error) {
	untaken := func(s S) bool {
		id := b.find(s)
		return id < 0 || !b.ways.at(id).taken
	}
	sp := *b.space
	sp.reduced, sp.Starts = false, slices.DeleteFunc(slices.Clone(sp.Starts), untaken)
	g, states, err := Restrict(ctx, sp, func(m Transition[S]) bool { return !untaken(m.To) }, limits)
	if err != nil {
		return nil, nil, err
	}
	return g, states, sp.checkEstimates(ctx, g, states)
}
