package stategraph

import (
	"sync"
	"sync/atomic"
	"time"
)

// inParallel runs so many workers, which share out the numbers below n through
// take. After the first error, which it returns, take gives out no more.
func inParallel(workers, n int, work func(worker int, take func() (i int, ok bool)) error) error {
	var taken atomic.Int64
	var failure atomic.Pointer[error]
	take := func() (int, bool) {
		i := taken.Add(1) - 1
		return int(i), i < int64(n) && failure.Load() == nil
	}
	if min(workers, n) <= 1 {
		return work(0, take)
	}
	var group sync.WaitGroup
	run := func(worker int) {
		if err := work(worker, take); err != nil {
			failure.CompareAndSwap(nil, &err)
		}
	}
	for worker := 1; worker < min(workers, n); worker++ {
		group.Go(func() { run(worker) })
	}
	run(0) // here, since this core is awake already
	if group.Wait(); failure.Load() != nil {
		return *failure.Load()
	}
	return nil
}

// A workerPool shares out a job that comes again and again, when that is worth the
// cost of waking its workers. It learns what an item takes by timing them.
type workerPool struct {
	workers int
	pace    time.Duration
	untimed int // jobs in a row
}

// parts returns the number of parts to cut so many items into.
func (c *workerPool) parts(items int) int {
	const leastPerPart, mostPerWorker = 50 * time.Microsecond, 8
	if worth := int(time.Duration(items) * c.pace / leastPerPart); c.workers > 1 && worth >= 4 {
		return min(worth, items, mostPerWorker*c.workers)
	}
	return 1
}

// clock does the work on so many items, and times it unless that would be a burden.
func (c *workerPool) clock(items int, work func()) {
	c.untimed++
	if items < 8 && c.untimed < 8 {
		work()
		return
	}
	began := time.Now()
	work()
	c.pace, c.untimed = time.Since(began)/time.Duration(max(items, 1)), 0
}

// share cuts the items into parts, and does the work on each.
func (c *workerPool) share(items, parts int, work func(part, begin, end int)) {
	if parts == 1 {
		c.clock(items, func() { work(0, 0, items) })
		return
	}
	_ = inParallel(c.workers, parts, func(_ int, take func() (int, bool)) error {
		for part, ok := take(); ok; part, ok = take() {
			if part == 0 {
				c.clock(items/parts, func() { work(0, 0, items/parts) })
			} else {
				work(part, part*items/parts, (part+1)*items/parts)
			}
		}
		return nil
	})
}
