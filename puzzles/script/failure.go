package script

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/wend/puzzles/script/internal/codec"
)

// A call is one that the interpreter is to make.
type call struct {
	rank int        // of its function
	code codec.Code // of its states
	make func() error
}

func (c call) compare(other call) int {
	return cmp.Or(cmp.Compare(c.rank, other.rank), slices.Compare(c.code, other.code))
}

// failures chooses the failure to report. Workers meet failures in no fixed
// order, so it takes the least call that failed before a search asks.
//
// Once one has failed, a lesser call of the same function is only remembered, and
// made when the search asks. So a loop that is endless in every state runs a few
// times, not once for each.
type failures struct {
	// barred is one more than the rank from which calls have no result, or else 0.
	barred atomic.Int32

	sync.Mutex
	least     call
	err       error
	postponed []call
	settled   bool
}

// outrank reports whether a failure has made the results of a function useless.
func (f *failures) outrank(rank int) bool {
	barred := int(f.barred.Load())
	return barred > 0 && rank >= barred-1
}

// attempt makes a call unless it is outranked, and reports whether it succeeded.
func (f *failures) attempt(c call) bool {
	var err error
	if !f.outrank(c.rank) {
		if err = c.make(); err == nil {
			return true
		}
	}
	f.Lock()
	defer f.Unlock()
	switch {
	case f.settled || f.err != nil && c.compare(f.least) >= 0:
	case err == nil:
		f.postponed = append(f.postponed, c)
	default:
		f.least, f.err = c, err
		f.barred.Store(int32(c.rank) + 1)
	}
	return false
}

// checkRank puts what a check finds after any failed call, which would have misled it.
var checkRank = len(interfaceNames) + 1

// refute fails the script for what a check has found at a state.
func (r runner[S]) refute(s S, err error) {
	r.failures.attempt(call{rank: checkRank, code: codec.AppendCode(nil, &r.store, s), make: func() error { return err }})
}

// failure returns the script's failure, if it has one, after which nothing more is run.
func (s *script) failure() error {
	f := &s.failures
	if f.barred.Load() == 0 {
		return nil
	}
	f.Lock()
	defer f.Unlock()
	slices.SortFunc(f.postponed, call.compare)
	for _, c := range f.postponed {
		if c.compare(f.least) >= 0 || s.ended() != nil {
			break
		}
		if err := c.make(); err != nil {
			f.least, f.err = c, err
		}
	}
	f.postponed, f.settled = nil, true
	f.barred.Store(1)
	return f.err
}
