package setter

import (
	"context"
	"errors"
	"math/big"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// A round is the search for the puzzles of one par.
type round[S comparable] struct {
	*Setter[S]
	ctx   context.Context
	par   int
	tried map[S]bool
	yield func(Set[S], error) bool
}

// errEnough ends a round whose puzzles are no longer wanted.
var errEnough = errors.New("no more puzzles are wanted")

func (r *round[S]) run() error {
	if err := r.chartIfSmall(r.ctx); err != nil {
		return err
	}
	if r.whole != nil {
		return r.offerAll(r.whole)
	}
	if err := r.workBack(r.Small); !errors.Is(err, stategraph.ErrLimit) {
		return err
	}
	if r.canGrow() {
		return r.grow()
	}
	if err := r.workForward(); !errors.Is(err, stategraph.ErrLimit) {
		return err
	}
	farthest, err := r.wander()
	if err != nil {
		return err
	}
	// The walks have stopped finding any, and only a chart can say whether there are more.
	large := 32 * r.Small
	if r.knowsWayBack() {
		if err := r.workBack(large); !errors.Is(err, stategraph.ErrLimit) {
			return err
		}
	}
	limits := r.Limits
	if r.Space.Size == 0 { // it may be endless
		limits = limits.Within(large)
	}
	if err := r.chartWhole(r.ctx, limits); r.isSetback(err) {
		return undecidedError{r.par, farthest}
	} else if err != nil {
		return err
	}
	return r.offerAll(r.whole)
}

// An undecidedError is for a par that has been neither found again nor ruled out.
type undecidedError struct{ par, farthest int }

func (e undecidedError) Error() string {
	found := "no more puzzles of par " + english.Number(e.par)
	if e.farthest < e.par {
		found = "no par above " + english.Number(e.farthest)
	}
	return "random walks found " + found + ", and there are too many states to try them all"
}

func (undecidedError) Unwrap() error { return stategraph.ErrLimit }

// offerAll yields those of a chart's candidates that prove right.
func (r *round[S]) offerAll(c *chart[S]) error {
	for start := range c.candidates(r.par, r.Unique, r.Random) {
		if _, err := r.offerStart(start); err != nil && !isUnsolvable(err) {
			return err
		}
	}
	return nil
}

// offerStart yields the puzzle that begins at a state, if it proves right.
func (r *round[S]) offerStart(start S) (taken bool, err error) {
	if r.tried[r.key(start)] {
		return false, nil
	}
	path, err := r.Solve(r.ctx, r.from(start), r.Limits)
	if err != nil || len(path.Moves) != r.par {
		return false, err
	}
	return r.offer(path, r.Limits)
}

// offer yields the puzzle that a best solution solves, if it is as wanted.
func (r *round[S]) offer(path stategraph.Path[S], limits stategraph.Limits) (taken bool, err error) {
	if !r.Unique && r.whole == nil {
		limits = limits.Within(r.Small / 4)
	}
	count, err := r.Count(r.ctx, r.from(path.States[0]), limits)
	if err != nil && (r.Unique || !r.isSetback(err)) {
		return false, err
	}
	r.tried[r.key(path.States[0])] = true
	if r.Unique && count.Cmp(big.NewInt(1)) != 0 {
		return false, nil
	}
	if !r.yield(Set[S]{path, count}, nil) {
		return true, errEnough
	}
	return true, nil
}

// isSetback reports whether an error is one search's limit, and not the end of all searching.
func (r *round[S]) isSetback(err error) bool {
	return errors.Is(err, stategraph.ErrLimit) && r.ctx.Err() == nil
}

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*stategraph.UnsolvableError](err)
	return ok
}
