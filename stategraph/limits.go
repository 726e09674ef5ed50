package stategraph

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
)

// Limits bounds a search. A zero field sets no bound.
type Limits struct {
	// States is the most states that a search may visit.
	States int64
	// Bytes is the most memory that a search may take for its own tables.
	// What a state points to, such as the bytes of a string, is not counted.
	Bytes int64
	// Layers is the most layers that a census counts. Reaching it is no error.
	Layers int
	// Workers is the most goroutines that may search at once, by default one
	// for each core. It never changes an answer.
	Workers int
	// Progress, if set, is called now and then during a long search.
	Progress func(Progress)
}

// Progress is how far a search has got.
type Progress struct {
	// Layer is the distance that it has reached, or 0 if it does not go by layers.
	Layer  int
	States int64
	// Disk is the bytes that a [Spill] has in its folder.
	Disk int64
}

func (l Limits) report(p Progress) {
	if l.Progress != nil {
		l.Progress(p)
	}
}

// Within returns the limits with the bound on states lowered to at most n.
func (l Limits) Within(n int64) Limits {
	if l.States == 0 || l.States > n {
		l.States = n
	}
	return l
}

// Check returns a [*LimitError] if a job of that size passes the limits.
func (l Limits) Check(states, bytes int64) error {
	if l.States > 0 && states > l.States {
		return &LimitError{Limit: l.States, Need: states}
	}
	if l.Bytes > 0 && bytes > l.Bytes {
		return &LimitError{Memory: true, Limit: l.Bytes, Need: bytes}
	}
	return nil
}

func (l Limits) hasLayers(n int) bool { return l.Layers > 0 && n >= l.Layers }

func (l Limits) workers() int {
	if l.Workers > 0 {
		return l.Workers
	}
	return runtime.GOMAXPROCS(0)
}

// A LimitError reports a search that was stopped, or never begun, because it
// would pass its [Limits]. It says nothing about whether a solution exists.
type LimitError struct {
	// Memory says that the figures are bytes, not states.
	Memory bool
	// Limit is the bound, and Need the least that the search would take.
	Limit, Need int64
}

// ErrLimit matches every error that reports a limit, under [errors.Is].
var ErrLimit = errors.New("a limit was reached")

// Is reports whether target is [ErrLimit].
func (e *LimitError) Is(target error) bool { return target == ErrLimit }

func (e *LimitError) Error() string {
	unit := "states"
	if e.Memory {
		unit = "bytes"
	}
	return fmt.Sprintf("the search needs at least %d %s, past its limit of %d", e.Need, unit, e.Limit)
}

// An UnsolvableError reports a search that proved that there is no solution.
type UnsolvableError struct {
	// States is the number of states, up to symmetry, that the starts lead to
	// or, if Backward is set, that lead to a goal.
	States   int
	Backward bool
}

func (e *UnsolvableError) Error() string {
	if e.Backward {
		return fmt.Sprintf("no solution: the start is not among the %d states that lead to a goal", e.States)
	}
	return fmt.Sprintf("no solution: none of the %d reachable states is a goal", e.States)
}

// ErrNoGoal is the error for solving a space that has neither Goal nor Goals.
var ErrNoGoal = errors.New("the puzzle has no goal")

// errBadRules is the error for rules that contradict themselves.
var errBadRules = errors.New("the rules are inconsistent: a move that the search found cannot be made again " +
	"(moves must not vary, and a canonical form must respect them)")

// maxIDs bounds the states and moves of one table, whose ids are 32 bits wide.
const maxIDs = math.MaxInt32 - 1<<16

// A meter stops a search at its limits.
type meter struct {
	done   <-chan struct{}
	cause  func() error
	failed func() error
	limits Limits
	ticks  uint
}

func newMeter[S comparable](ctx context.Context, sp *Space[S], limits Limits) *meter {
	return &meter{done: ctx.Done(), cause: func() error { return context.Cause(ctx) }, failed: sp.Err, limits: limits}
}

// hold is called once for each state expanded, with the size of the search's tables.
func (m *meter) hold(states int, bytes int64) error {
	if states > maxIDs {
		return &LimitError{Limit: maxIDs, Need: int64(states)}
	}
	return m.tick(int64(states), bytes)
}

// tick is hold for a search that visits more states than it stores.
func (m *meter) tick(states, bytes int64) error {
	if err := m.limits.Check(states, bytes); err != nil {
		return err
	}
	const pollInterval, reportInterval = 32, 1 << 14
	if m.ticks++; m.ticks%pollInterval != 1 {
		return nil
	}
	if m.ticks%reportInterval == 1 {
		m.limits.report(Progress{States: states})
	}
	return m.poll()
}

// poll returns the error of a context that has ended, or of rules that have failed.
func (m *meter) poll() error {
	switch {
	case m.cancelled():
		return m.cause()
	case m.failed != nil:
		return m.failed()
	}
	return nil
}

// cancelled is the one method that is safe for concurrent use.
func (m *meter) cancelled() bool {
	select {
	case <-m.done:
		return true
	default:
		return false
	}
}

// product multiplies a count by a size, stopping short of overflow.
func product(count uint64, size int64) int64 {
	if count > math.MaxInt64/uint64(size) {
		return math.MaxInt64
	}
	return int64(count) * size
}
