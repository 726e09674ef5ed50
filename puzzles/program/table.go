package program

import (
	"sync"
	"sync/atomic"
)

// A session lets one question at a time be put to a process, and keeps the first failure.
type session struct {
	mu      sync.Mutex
	failure atomic.Pointer[error]
	// pending, if set, waits for the answers to a question that has been put.
	pending func()
}

// settle must come before a question, with the lock held.
func (s *session) settle() {
	if s.pending != nil {
		s.pending()
		s.pending = nil
	}
}

func (s *session) fail(err error) { s.failure.CompareAndSwap(nil, &err) }

func (s *session) err() error {
	if err := s.failure.Load(); err != nil {
		return *err
	}
	return nil
}

// A table keeps each state's answer to one question.
//
// A round trip to a process costs as much as dozens of answers, and searches ask for states in
// about the order of their numbers. So with each state that it lacks, a table reads ahead: twice as
// many of the next states as have proved useful since it last did so. A breadth-first search soon
// gets whole batches, and one that jumps about wastes at most a few answers for each that it uses.
type table[T any] struct {
	*session
	// fetch answers for the first state, and for as many of the rest, in order, as exist and do not fail.
	fetch func(states []state) ([]T, error)
	// overlaps says that fetch may run while the session is not locked.
	overlaps bool

	pages  []*[pageSize]entry[T]
	useful int
	last   state // that was answered for
}

const pageSize, largestBatch = 256, 4096

type entry[T any] struct {
	answer T
	status status
}

type status uint8

const (
	missing  status = iota
	withheld        // missing, and not to be read ahead
	readAhead
	used
)

func newTable[T any](s *session, fetch func([]state) ([]T, error)) *table[T] {
	return &table[T]{session: s, fetch: fetch}
}

// get returns a state's answer. After a failure, which is kept for the search to find, it may return zero.
func (t *table[T]) get(s state) T {
	t.mu.Lock()
	defer t.mu.Unlock()
	e := t.entry(s)
	if e.status == readAhead {
		e.status = used
		t.useful++
	} else if e.status != used && t.err() == nil {
		t.fill(s)
	}
	return e.answer
}

// withhold keeps a state that play may never reach from being read ahead, with all that it leads to.
func (t *table[T]) withhold(s state) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if e := t.entry(s); e.status == missing {
		e.status = withheld
	}
}

// fill fetches a missing state's answer, unless it is on its way.
func (t *table[T]) fill(s state) {
	t.settle()
	if t.entry(s).status != readAhead {
		batch := t.batchFrom(s, min(2+2*t.useful, largestBatch))
		answers, err := t.fetch(batch)
		if err != nil {
			t.fail(err)
			return
		}
		t.store(batch, answers)
	}
	if t.overlaps && t.useful >= largestBatch/2 && t.entry(t.last+1).status == missing {
		t.fetchMeanwhile(t.batchFrom(t.last+1, largestBatch))
	}
	t.entry(s).status, t.useful = used, 0
}

// fetchMeanwhile keeps the process at work on a batch while the search goes through the last.
func (t *table[T]) fetchMeanwhile(batch []state) {
	fetched := make(chan []T, 1)
	go func() {
		answers, _ := t.fetch(batch) // a failure comes again if its state is needed
		fetched <- answers
	}()
	t.pending = func() { t.store(batch, <-fetched) }
}

// batchFrom lists a state, and some that are missing after it.
func (t *table[T]) batchFrom(first state, size int) []state {
	const mostPassedOver = 256
	batch := append(make([]state, 0, size), first)
	for s := first + 1; len(batch) < size && int(s-first) < size+mostPassedOver; s++ {
		if t.entry(s).status == missing {
			batch = append(batch, s)
		}
	}
	return batch
}

func (t *table[T]) store(batch []state, answers []T) {
	for i, answer := range answers {
		*t.entry(batch[i]), t.last = entry[T]{answer, readAhead}, batch[i]
	}
}

func (t *table[T]) entry(s state) *entry[T] {
	page := int(s / pageSize)
	for len(t.pages) <= page {
		t.pages = append(t.pages, nil)
	}
	if t.pages[page] == nil {
		t.pages[page] = new([pageSize]entry[T])
	}
	return &t.pages[page][s%pageSize]
}
