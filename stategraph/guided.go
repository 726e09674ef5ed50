package stategraph

import (
	"context"
	"errors"
)

// An informedSearch is one that follows an Estimate, and can go by turns.
type informedSearch[S comparable] interface {
	// resume returns a shortest route, or pauses some time after its work passes the budget.
	resume(budget int64) ([]S, error)
	// progress returns its work so far, in states, and the length below which it has ruled solutions out.
	progress() (work int64, bound float64)
}

// guided solves a space that has an Estimate. A weak estimate saves fewer states
// than a search from both ends, or too few to pay for its slower steps. So a
// blind search takes turns with A*, and gets most of the time unless A* is
// ruling out short solutions much faster.
//
// A* goes on while memory lasts, and then gives way to iterative deepening. That
// searches a state again for every route to it, so it is the last resort unless
// A* has found that routes seldom meet. If they do not, and the space is known to
// be far too large to hold, it takes over early, being both faster and smaller.
func guided[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	const (
		saving     = 4 // the factor that makes an estimate worth following
		blindShare = 8 // states for each of A*'s, where it is not
	)
	trial, isVast := int64(1<<17), sp.Size > maxIDs // states, within which the estimate is not even called
	if isVast {
		trial /= 4
	}
	third := limits
	third.Bytes = (limits.Bytes + 2) / 3 // one for each search, and one for what their states point to
	blind := newTwoWaySearch(ctx, sp, third)
	var informed informedSearch[S]
	for work, bound := trial/blindShare, 0.0; ; work, bound = informed.progress() {
		if blind != nil && blind.reach(saving*work) >= bound {
			switch err := blind.run(blindShare * work); {
			case err == nil:
				return blind.route(), nil
			case errors.Is(err, ErrLimit):
				blind = nil
			case !errors.Is(err, errPaused):
				return nil, err
			}
		}
		if informed == nil {
			informed = newBestFirst(ctx, sp, third)
		}
		route, err := informed.resume(2 * work)
		aStar, isAStar := informed.(*bestFirst[S])
		full, vast := isAStar && errors.Is(err, ErrLimit), isAStar && isVast
		switch {
		case !full && !errors.Is(err, errPaused):
			return route, err
		case (full || vast) && aStar.seldomRejoins():
			informed = newDeepener(ctx, sp, int(aStar.bound), true, limits)
		case full:
			return lastResort(ctx, sp, int(aStar.bound), limits)
		}
	}
}

// lastResort follows an A* search that has stopped at a limit.
func lastResort[S comparable](ctx context.Context, sp *Space[S], bound int, limits Limits) ([]S, error) {
	route, err := thrifty(ctx, sp, limits)
	if errors.Is(err, ErrLimit) {
		return newDeepener(ctx, sp, bound, false, limits).resume(toTheEnd)
	}
	return route, err
}
