package stategraph

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"
	"sync/atomic"
)

// A setWalker keeps the layers of a Graded or Reversible space in hash sets: as
// few of them as will tell a new state from an old one.
type setWalker[S comparable] struct {
	space    *Space[S]
	limits   Limits
	meter    *meter
	counting bool

	// frontier lists the current layer, in parts, and growth is its size over the last one's.
	frontier []batch[S]
	width    int
	growth   float64

	// A move in a reversible space leads back at most one layer.
	previous, current *set[S]
	spent             *set[S]
	buffers           []batch[S] // each worker's, to divide among the shards

	// These audit a space that is Reversible only by a hint.
	checksums []moveChecksum[S]
	owed      uint64
}

// errOverflow reports a layer with a count beyond 64 bits. The walker stays at the layer before.
var errOverflow = errors.New("a count overflowed")

func newSetWalker[S comparable](ctx context.Context, sp *Space[S], limits Limits, counting bool) *setWalker[S] {
	w := &setWalker[S]{
		space: sp, limits: limits, counting: counting, meter: newMeter(ctx, sp, limits),
		buffers: make([]batch[S], limits.workers()),
	}
	if sp.mayNotReverse() {
		w.checksums = make([]moveChecksum[S], limits.workers())
	}
	w.current = newSet(newHasher[S](), 0, counting, nil)
	for _, s := range sp.Starts {
		w.current.shards[0].add(w.current.hasher, batch[S]{[]S{s}, []uint64{1}}, nil)
	}
	w.list(w.current)
	return w
}

// known returns the test for states of earlier layers, or nil if there can be none.
func (w *setWalker[S]) known() func(S) bool {
	if w.space.Kind == Graded {
		return nil
	}
	previous, current := w.previous, w.current
	return func(s S) bool { return current.has(s) || previous != nil && previous.has(s) }
}

func (w *setWalker[S]) advance(visit func(worker int, part []S)) error {
	const fastestGrowth = 3
	f := &layerBuilder[S]{setWalker: w, known: w.known()}
	if w.space.Kind != Reversible {
		w.spent = w.current // its states are in the frontier
	} else {
		f.bytes.Store(w.previous.bytes() + w.current.bytes())
	}
	f.next = newSet(w.current.hasher, int(float64(w.width)*min(0.85*w.growth, fastestGrowth)), w.counting, w.spent)
	f.bytes.Add(f.next.bytes())
	for _, part := range w.frontier {
		f.bytes.Add(part.bytes())
	}
	// A narrow layer has few parts, which are cut smaller so that every worker gets some.
	const leastPerTask, tasksPerWorker = 512, 4
	f.cuts = max(1, min(w.width/leastPerTask, tasksPerWorker*len(w.buffers))/len(w.frontier))
	tasks := f.cuts * len(w.frontier)
	batches := make([][]batch[S], min(len(w.buffers), tasks))
	for worker := range batches {
		batches[worker] = f.divide(worker)
	}
	err := inParallel(len(batches), tasks, func(worker int, take func() (int, bool)) error {
		return f.work(worker, batches[worker], take, func(part []S) { visit(worker, part) })
	})
	// Only a whole layer is the same for any number of workers, and so has the same failure.
	if err = w.space.failure(err); err != nil {
		return err
	}
	if err := w.closeLedgers(); err != nil {
		return err
	}
	if w.space.Kind == Reversible {
		w.spent, w.previous = w.previous, w.current
	}
	w.current = f.next
	w.list(f.next)
	return nil
}

func (w *setWalker[S]) last(visit func(worker int, part []S)) error {
	for _, part := range w.frontier {
		visit(0, part.states)
	}
	if w.checksums == nil {
		return nil
	}
	// Only its own moves can show that the layer holds no state of an earlier one.
	_ = inParallel(len(w.checksums), len(w.frontier), func(worker int, take func() (int, bool)) error {
		var successors []S
		for part, ok := take(); ok && !w.meter.cancelled(); part, ok = take() {
			for _, s := range w.frontier[part].states {
				successors = w.space.Next(successors[:0], s)
				w.checksums[worker].enter(s, successors, w.current.hasher, w.previous)
			}
		}
		return nil
	})
	if err := w.meter.poll(); err != nil {
		return err
	}
	return w.closeLedgers()
}

// list makes a set's states the frontier.
func (w *setWalker[S]) list(s *set[S]) {
	before := w.width
	w.frontier, w.width = slices.Grow(w.frontier[:cap(w.frontier)], max(0, len(s.shards)-cap(w.frontier)))[:len(s.shards)], 0
	_ = inParallel(len(w.buffers), len(s.shards), func(_ int, take func() (int, bool)) error {
		for i, ok := take(); ok; i, ok = take() {
			w.frontier[i] = s.shards[i].members(w.frontier[i])
		}
		return nil
	})
	for _, part := range w.frontier {
		w.width += len(part.states)
	}
	w.growth = float64(w.width) / float64(max(before, 1))
}

// layer yields the current layer's states, each with its routes if they are counted.
func (w *setWalker[S]) layer() iter.Seq2[S, uint64] {
	return func(yield func(S, uint64) bool) {
		for _, part := range w.frontier {
			for i, s := range part.states {
				if !yield(s, part.routesTo(i)) {
					return
				}
			}
		}
	}
}

// A layerBuilder is the making of the next layer.
type layerBuilder[S comparable] struct {
	*setWalker[S]
	next  *set[S]
	known func(S) bool
	bytes atomic.Int64
	cuts  int // tasks for each part of the frontier
}

// divide cuts a worker's buffer into an empty batch for each shard. Together, the
// workers' buffers are about a third of the size of the set.
func (f *layerBuilder[S]) divide(worker int) []batch[S] {
	const smallest = 16
	buffer, batches := &f.buffers[worker], make([]batch[S], len(f.next.shards))
	// An odd size keeps the batches from competing for the same places in the cache.
	size := smallest + len(f.next.shards[0].states)/3/len(f.buffers) | 1
	if cap(buffer.states) < size*len(batches) {
		if buffer.states = make([]S, size*len(batches)); f.counting {
			buffer.routes = make([]uint64, size*len(batches))
		}
	}
	f.bytes.Add(buffer.bytes())
	for i := range batches {
		if batches[i].states = buffer.states[i*size : i*size : (i+1)*size]; f.counting {
			batches[i].routes = buffer.routes[i*size : (i+1)*size]
		}
	}
	return batches
}

func (f *layerBuilder[S]) work(worker int, batches []batch[S], take func() (int, bool), visit func([]S)) error {
	hasher, shift := f.next.hasher, f.next.shift
	var successors []S
	for task, ok := take(); ok; task, ok = take() {
		part, cut := f.frontier[task/f.cuts], task%f.cuts
		begin, end := cut*len(part.states)/f.cuts, (cut+1)*len(part.states)/f.cuts
		visit(part.states[begin:end])
		for at := begin; at < end; at++ {
			successors = f.space.Next(successors[:0], part.states[at])
			if f.checksums != nil {
				f.checksums[worker].enter(part.states[at], successors, hasher, f.previous)
			}
			for k, s := range successors {
				shard := int(hasher.hash(&successors[k]) >> shift)
				b := &batches[shard]
				if f.counting {
					b.routes[len(b.states)] = part.routes[at]
				}
				if b.states = append(b.states, s); len(b.states) < cap(b.states) {
					continue
				}
				if err := f.flush(b, shard); err != nil {
					return err
				}
			}
		}
	}
	var err error
	for shard := range batches {
		err = cmp.Or(err, f.flush(&batches[shard], shard))
	}
	return err
}

func (f *layerBuilder[S]) flush(b *batch[S], shard int) error {
	grown, overflow := f.next.shards[shard].add(f.next.hasher, *b, f.known)
	if b.states = b.states[:0]; overflow {
		return errOverflow
	}
	return cmp.Or(f.meter.cause(), f.limits.Check(0, f.bytes.Add(grown)))
}
