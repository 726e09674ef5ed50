package program

import (
	"sync"
	"sync/atomic"
)

// A session lets one question at a time be put to a process, and keeps the first failure.
type session struct {
	mu      sync.Mutex
	failure atomic.Pointer[error]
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
// gets whole batches, and one that jumps about wastes no more answers than it uses, give or take a batch.
type table[T any] struct {
	*session
	// fetch answers for the first state, and for as many of the rest, in order, as exist and do not fail.
	fetch  func(states []state) ([]T, error)
	pages  []*[pageSize]entry[T]
	useful int
	wanted []state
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

func (t *table[T]) fill(first state) {
	const mostPassedOver = 256
	size := min(2+2*t.useful, largestBatch)
	t.wanted, t.useful = append(t.wanted[:0], first), 0
	for s := first + 1; len(t.wanted) < size && int(s-first) < size+mostPassedOver; s++ {
		if t.entry(s).status == missing {
			t.wanted = append(t.wanted, s)
		}
	}
	answers, err := t.fetch(t.wanted)
	if err != nil {
		t.fail(err)
		return
	}
	for i, answer := range answers {
		*t.entry(t.wanted[i]) = entry[T]{answer, readAhead}
	}
	t.entry(first).status = used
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
