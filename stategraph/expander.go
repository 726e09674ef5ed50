package stategraph

import (
	"slices"
	"time"
)

// An expander goes through the states of an index in order, and adds their
// successors to it. It works a batch at a time: all the workers make successors
// and look them up, and then one adds the new ones in order. So the result is
// that of a plain loop, and the batches do not depend on the number of workers.
type expander[S comparable] struct {
	*index[S]
	step  func([]S, S) []S
	meter *meter
	// admit, if set, chooses among the moves. A state counts as known if it is from an earlier layer, and perhaps otherwise.
	admit func(m Transition[S], known bool) bool

	// expanded counts the states that are done, and moves their moves.
	expanded, moves int
	pool            workerPool
	batches         []successorBatch[S]
}

// A successorBatch is the successors of some consecutive states.
type successorBatch[S comparable] struct {
	ends         []int32 // of each state's successors
	states, keys []S
	places       []uint32
	ids          []int32
	_            [64]byte // keeps workers out of each other's cache lines
}

func newExpander[S comparable](x *index[S], step func([]S, S) []S, m *meter) *expander[S] {
	return &expander[S]{index: x, step: step, meter: m, pool: workerPool{workers: m.limits.workers()}, batches: make([]successorBatch[S], 1)}
}

// batchSize keeps a batch in the cache, and small beside the work done, since a search may not need all of it.
func (e *expander[S]) batchSize(end int) int {
	const bytesPerBatch, shareOfDone = 1 << 19, 16
	size := min(end-e.expanded, e.expanded/shareOfDone)
	if size > 1 {
		bytesPerState := (1 + e.moves/e.expanded) * (int(sizeOf[S]()) + 8)
		size = min(size, bytesPerBatch/bytesPerState)
	}
	return max(size, 1)
}

// A visitor is shown a state's successors and their numbers, with -1 for any that was not admitted.
type visitor[S comparable] func(from int32, next []S, ids []int32) error

// expand does the next batch of the states before end.
func (e *expander[S]) expand(end int, visit visitor[S]) (err error) {
	parents := e.states.run(e.expanded, e.expanded+e.batchSize(end))
	if e.isLight() {
		e.pool.clock(len(parents), func() { err = e.expandEach(parents, visit) })
		return err
	}
	batches := e.breed(parents)
	if err := e.meter.poll(); err != nil {
		return err
	}
	for i := range batches {
		b, begin := &batches[i], int32(0)
		for _, end := range b.ends {
			e.adopt(b, begin, end)
			e.expanded, e.moves = e.expanded+1, e.moves+int(end-begin)
			if err := visit(int32(e.expanded-1), b.states[begin:end], b.ids[begin:end]); err != nil {
				return err
			}
			begin = end
		}
	}
	return nil
}

// isLight reports whether the plain loop is faster, as it is for quick rules
// whose look-ups stay in the cache. Rules that can fail need their whole batch tried.
func (e *expander[S]) isLight() bool {
	const quick = time.Microsecond
	return e.meter.failed == nil && e.pool.pace < quick && (e.rank != nil || e.isSmall())
}

func (e *expander[S]) expandEach(parents []S, visit visitor[S]) error {
	b := &e.batches[0]
	for _, from := range parents {
		next := e.step(b.states[:0], from)
		ids := slices.Grow(b.ids[:0], len(next))[:len(next)]
		for i, to := range next {
			ids[i] = -1
			if e.admit == nil || e.admit(Transition[S]{from, to, i}, e.find(to) >= 0) {
				ids[i], _ = e.add(to)
			}
		}
		b.states, b.ids = next, ids
		e.expanded, e.moves = e.expanded+1, e.moves+len(next)
		if err := visit(int32(e.expanded-1), next, ids); err != nil {
			return err
		}
	}
	return nil
}

func (e *expander[S]) breed(parents []S) []successorBatch[S] {
	parts := e.pool.parts(len(parents))
	for len(e.batches) < parts {
		e.batches = append(e.batches, successorBatch[S]{})
	}
	e.pool.share(len(parents), parts, func(part, begin, end int) { e.fill(&e.batches[part], parents[begin:end]) })
	return e.batches[:parts]
}

// fill only reads the index.
func (e *expander[S]) fill(b *successorBatch[S], parents []S) {
	b.ends, b.states = b.ends[:0], b.states[:0]
	for _, s := range parents {
		if e.meter.cancelled() {
			return
		}
		// If the successors fit in the spare room, they are already where they belong.
		b.states = append(b.states, e.step(b.states[len(b.states):], s)...)
		b.ends = append(b.ends, int32(len(b.states)))
	}
	if e.canonical == nil {
		b.keys = b.states
	} else {
		b.keys = b.keys[:0]
		for _, s := range b.states {
			b.keys = append(b.keys, e.canonical(s))
		}
	}
	n := len(b.keys)
	b.places, b.ids = slices.Grow(b.places[:0], n)[:n], slices.Grow(b.ids[:0], n)[:n]
	e.findAll(b.keys, b.places, b.ids)
}

// adopt adds the successors of the next state, which lie between begin and end in a batch.
func (e *expander[S]) adopt(b *successorBatch[S], begin, end int32) {
	for i := begin; i < end; i++ {
		if i%warmBatch == 0 { // it may have been another core that looked them up
			e.warm(b.places[i:min(len(b.places), int(i)+warmBatch)])
		}
		if e.admit != nil && !e.admit(Transition[S]{e.state(int32(e.expanded)), b.states[i], int(i - begin)}, b.ids[i] >= 0) {
			b.ids[i] = -1
		} else if b.ids[i] < 0 {
			slot, id := e.probe(b.places[i], &b.keys[i]) // the batch may have added it
			if id < 0 {
				id = e.store(slot, b.places[i], &b.keys[i], &b.states[i])
			}
			b.ids[i] = id
		}
	}
}
