package stategraph

import (
	"sync"
	"sync/atomic"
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
	for worker := range min(workers, n) {
		group.Go(func() {
			if err := work(worker, take); err != nil {
				failure.CompareAndSwap(nil, &err)
			}
		})
	}
	if group.Wait(); failure.Load() != nil {
		return *failure.Load()
	}
	return nil
}
