package spill

import (
	"cmp"
	"context"
	"math"
	"slices"

	"example.com/wend/internal/each"
)

// A Task is one step in the making of a layer, as plain data.
type Task struct {
	// Name begins the names of the files that it writes.
	Name string
	From []List

	// Buckets, if there are any, make it expand From, in about so many bytes of Memory.
	Buckets []Bucket
	Memory  int

	// Otherwise it merges the part of From that is in a Bucket, less what is Known.
	Bucket Bucket
	Known  []List
	// PerShard, if it is set, says that the result is to be kept: weighed, cut up and synced.
	PerShard int64

	// Sum and Moves serve an [audit]. Moves says that the runs hold moves and not states. Sum asks
	// for the sum of the hashes of the moves that it makes, or of those in From that lead into Known.
	Sum, Moves bool
}

// A Result is what a task wrote.
type Result struct {
	// Runs has, after expanding, the runs of each bucket.
	Runs [][]List
	// Merged and its Weight are set after merging.
	Merged List
	Weight int64
	// Sum is set if it was asked for.
	Sum uint64
}

// An engine is the part of a census that knows the type of its keys.
type engine interface {
	// Do carries out a task. It is safe for concurrent use.
	Do(ctx context.Context, store Store, t Task) (Result, error)
	// Err reports a failure of the rules, after which no result counts.
	Err() error
	// Fingerprint is the same wherever the same rules give the same keys.
	Fingerprint() string

	reach() Reach
	wantsAudit() bool
	begin(ctx context.Context, c *census) error
	runInMemory(ctx context.Context, c *census) error
}

type keyed[K key] struct {
	space   Space[K]
	kind    keyKind[K]
	buffers pool[[2][]K]
}

func newSteps[K key](sp Space[K], kind keyKind[K]) *Steps {
	return &Steps{&keyed[K]{space: sp, kind: kind}}
}

func (e *keyed[K]) Err() error   { return e.space.Err() }
func (e *keyed[K]) reach() Reach { return e.space.Reach }

func (e *keyed[K]) wantsAudit() bool { return e.space.Audit && e.space.Reach == LastLayer }

// A job is some reading and writing. It keeps its first error, after which its streams end.
type job[K key] struct {
	*keyed[K]
	ctx     context.Context
	store   Store
	name    string
	written int // files
	cursors []*cursor[K]
	frame   []byte
	err     error
}

func (e *keyed[K]) newJob(ctx context.Context, store Store, name string) *job[K] {
	return &job[K]{keyed: e, ctx: ctx, store: store, name: name}
}

func (j *job[K]) fail(err error) { j.err = cmp.Or(j.err, err) }

func (j *job[K]) ok() bool {
	if j.err == nil && j.ctx.Err() != nil {
		j.err = context.Cause(j.ctx)
	}
	return j.err == nil
}

func (j *job[K]) close() error {
	for _, c := range j.cursors {
		c.finish()
	}
	j.ok() // rules that were interrupted may have left moves out
	return j.err
}

func (e *keyed[K]) Do(ctx context.Context, store Store, t Task) (r Result, err error) {
	if t.Moves {
		return e.doMoves(ctx, store, t)
	}
	j := e.newJob(ctx, store, t.Name)
	switch keys := j.readAll(t.From, t.Bucket); {
	case t.Buckets == nil:
		r = j.merge(keys, t)
	case t.Sum:
		r.Runs = expand(j, keys, e.summing(&r.Sum), t)
	default:
		r.Runs = expand(j, keys, e.space.Next, t)
	}
	return r, j.close()
}

// readAll streams the keys of some lists that are in a bucket.
func (j *job[K]) readAll(lists []List, b Bucket) stream[K] {
	return union(j.kind, each.Of(lists, func(l List) stream[K] { return within(j.kind, j.read(l), b) }))
}

func (j *job[K]) merge(keys stream[K], t Task) (r Result) {
	if t.PerShard == 0 {
		return Result{Merged: j.write(keys, math.MaxInt64, false)}
	}
	for _, list := range t.Known {
		keys = without(j.kind, keys, j.read(list))
	}
	r.Merged = j.write(func() []K {
		block := keys()
		r.Weight += j.space.Weigh(block)
		return block
	}, t.PerShard, true)
	return r
}

// expand writes the keys that next gives for some states, and returns the runs of each bucket.
func expand[S, K key](j *job[K], states stream[S], next func([]K, S) []K, t Task) [][]List {
	buffers := j.buffers.take()
	defer j.buffers.put(buffers)
	// Half the memory is for sorting. A buffer has room for the successors that overfill it.
	room := t.Memory / 2 / j.kind.footprint(make([]K, 1))
	buffer := slices.Grow(buffers[0][:0], room+room/16)
	runs, sieve, used := make([][]List, len(t.Buckets)), j.kind.newSieve(), 0
	flush := func() {
		buffers[0], buffers[1] = buffer, slices.Grow(buffers[1][:0], cap(buffer))
		j.writeRuns(runs, slices.Compact(j.kind.sort(buffer, buffers[1][:len(buffer)])), t.Buckets)
		buffer, used = buffer[:0], 0
	}
	const statesPerBatch = 64
	for block := states(); len(block) > 0; block = states() {
		for batch := range slices.Chunk(block, statesPerBatch) {
			before := len(buffer)
			for _, s := range batch {
				buffer = next(buffer, s)
			}
			added := sieve(buffer[before:])
			buffer, used = buffer[:before+len(added)], used+j.kind.footprint(added)
			if used >= t.Memory/2 {
				flush()
			}
		}
	}
	flush()
	return runs
}

func (j *job[K]) writeRuns(runs [][]List, keys []K, buckets []Bucket) {
	for i, b := range buckets {
		end := len(keys)
		if b.To != nil {
			end, _ = slices.BinarySearch(keys, j.kind.key(b.To))
		}
		if end > 0 {
			runs[i] = append(runs[i], j.write(streamOf(keys[:end]), math.MaxInt64, false))
		}
		keys = keys[end:]
	}
}
