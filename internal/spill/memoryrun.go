package spill

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"time"
)

// A memoryRun makes narrow layers in memory, since syncing files for each would take far longer
// than the layer does. It saves them together, at intervals.
type memoryRun[K key] struct {
	*keyed[K]
	census *census
	// seen holds at least the states that a move may lead back to, in about so many bytes.
	seen        map[K]struct{}
	bytes, room int

	frontier, previous []K
	// Since the last save there have been these layers, and these states have left the frontier.
	widths []int64
	states int64
	passed []K
	// sum is for any audit, and is over the moves from those states.
	sum uint64

	// next makes moves. In an audit it adds them to layerSum, which counts only if the layer is finished.
	next     func([]K, K) []K
	layerSum uint64
}

// footprintFactor is the memory that a run in memory takes for a key, over the key's own.
const footprintFactor = 6

func (e *keyed[K]) begin(ctx context.Context, c *census) error {
	s := &memoryRun[K]{keyed: e, census: c, frontier: slices.Compact(slices.Sorted(slices.Values(e.space.Starts)))}
	if len(s.frontier) > 0 {
		s.widths = []int64{e.space.Weigh(s.frontier)}
	}
	return s.save(ctx)
}

// runInMemory takes the census on for as long as its layers are narrow, which may be not at all.
func (e *keyed[K]) runInMemory(ctx context.Context, c *census) error {
	const mostBytes = 1 << 30
	interval := cmp.Or(c.SaveInterval, time.Second/4)
	s := &memoryRun[K]{keyed: e, census: c, seen: map[K]struct{}{}, room: int(min(mostBytes, c.Memory/2)) / footprintFactor}
	s.next = e.space.Next
	if c.Audit != nil {
		s.next = e.summing(&s.layerSum)
	}
	if fits, err := s.load(ctx); !fits || err != nil {
		return err
	}
	for saved := time.Now(); s.wantsMore() && ctx.Err() == nil && s.step(ctx); {
		if err := e.Err(); err != nil {
			return err
		}
		if time.Since(saved) >= interval {
			if err := s.save(context.WithoutCancel(ctx)); err != nil {
				return err
			}
			saved = time.Now()
		}
	}
	if len(s.widths) == 0 && len(s.frontier) > 0 || len(c.Frontier) == 0 {
		return context.Cause(ctx)
	}
	return cmp.Or(s.save(context.WithoutCancel(ctx)), context.Cause(ctx))
}

func (s *memoryRun[K]) wantsMore() bool {
	c := s.census
	layers := len(c.Layers) + len(s.widths)
	return len(s.frontier) > 0 && int64(len(s.frontier)) <= c.narrow && !c.Enough(layers, c.states+s.states) && !c.isCheckDue(layers)
}

// load reads what the census goes on from, and reports whether that leaves room to do so.
func (s *memoryRun[K]) load(ctx context.Context) (fits bool, err error) {
	c := s.census
	keys := c.Frontier.keys()
	for _, list := range c.Earlier {
		keys += list.keys()
	}
	typical := s.kind.footprint([]K{s.kind.key(c.Frontier[0].Last)})
	if c.Frontier.keys() > c.narrow || keys*int64(typical) > int64(s.room/2) {
		return false, nil
	}
	s.buffers.drain()
	j := s.newJob(ctx, c.Store, "")
	for _, list := range append(slices.Clip(c.Earlier), c.Frontier) {
		s.previous, s.frontier = s.frontier, nil
		next := within(s.kind, j.read(list), Bucket{})
		for block := next(); len(block) > 0; block = next() {
			s.frontier = append(s.frontier, block...)
		}
		s.remember(s.frontier)
	}
	return true, j.close()
}

func (s *memoryRun[K]) remember(keys []K) {
	for _, k := range keys {
		s.seen[k] = struct{}{}
	}
	s.bytes += s.kind.footprint(keys)
}

// step makes a layer. If it runs out of room or time it leaves the frontier as it was, and the run in memory must end.
func (s *memoryRun[K]) step(ctx context.Context) bool {
	const statesPerBatch, worthSharing, leastTimed = 64, 10 * time.Millisecond, 2048
	s.forget()
	began := time.Now()
	var next, successors []K
	s.layerSum = 0
	for batch := range slices.Chunk(s.frontier, statesPerBatch) {
		if s.bytes > s.room || ctx.Err() != nil {
			return false
		}
		successors = successors[:0]
		for _, k := range batch {
			successors = s.next(successors, k)
		}
		before := len(next)
		for _, k := range successors {
			size := len(s.seen)
			s.seen[k] = struct{}{}
			if len(s.seen) > size {
				next = append(next, k)
			}
		}
		s.bytes += s.kind.footprint(next[before:])
	}
	if ctx.Err() != nil {
		return false // rules that were interrupted may have left moves out
	}
	if s.census.Grain == 0 && len(s.frontier) >= leastTimed && time.Since(began) > worthSharing {
		s.census.narrow = int64(len(s.frontier))
	}
	if s.space.Reach == AnyLayer {
		s.passed = append(s.passed, s.frontier...)
	}
	s.previous, s.frontier, s.sum = s.frontier, next, s.sum+s.layerSum
	if len(next) > 0 {
		width := s.space.Weigh(next)
		s.widths, s.states = append(s.widths, width), s.states+width
	}
	return true
}

// forget drops the layers that no move leads back to, once they are most of what is held.
func (s *memoryRun[K]) forget() {
	const fewest = 1 << 14
	if s.space.Reach != AnyLayer && (len(s.seen) > fewest+4*(len(s.frontier)+len(s.previous)) || s.bytes > s.room/2) {
		clear(s.seen)
		s.bytes = 0
		s.remember(s.previous)
		s.remember(s.frontier)
	}
}

func (s *memoryRun[K]) save(ctx context.Context) (err error) {
	c := s.census
	j := s.newJob(ctx, c.Store, c.newName())
	write := func(keys []K) List {
		return j.write(streamOf(s.kind.sort(slices.Clone(keys), make([]K, len(keys)))), c.perShard(int64(len(keys))), true)
	}
	var earlier []List
	switch {
	case len(s.frontier) == 0:
	case s.space.Reach == LastLayer:
		earlier = []List{write(s.previous)}
	case s.space.Reach == AnyLayer:
		earlier = append(slices.Clip(c.Earlier), write(s.passed))
	}
	frontier := write(s.frontier)
	if err := j.close(); err != nil {
		return err
	}
	// These lists are small, and an interruption does not stop a save, so it must start no job.
	defer func(r Runner) { c.Runner = r }(c.Runner)
	c.Runner = nil
	if earlier, err = c.compact(ctx, earlier); err != nil {
		return err
	}
	widths, sum := s.widths, s.sum
	s.widths, s.states, s.passed, s.sum = nil, 0, nil, 0
	return c.commit(ctx, widths, frontier, earlier, sum)
}

// Fingerprint hashes the first few states of the first few layers. It tells apart most puzzles
// that a caller gives one name, and notices if their states come to be encoded in another way.
func (e *keyed[K]) Fingerprint() string {
	const layers, statesPerLayer = 12, 16
	hash, seen := sha256.New(), map[K]bool{}
	next := slices.Clone(e.space.Starts)
	for range layers {
		slices.Sort(next)
		layer := slices.DeleteFunc(slices.Compact(next), func(k K) bool { return seen[k] })
		fmt.Fprintln(hash, e.space.Reach, e.space.Weigh(layer))
		next = nil
		for i, k := range layer {
			fmt.Fprintf(hash, "%x\n", e.kind.bytes(k))
			seen[k] = true
			if i < statesPerLayer {
				next = e.space.Next(next, k)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:16])
}
