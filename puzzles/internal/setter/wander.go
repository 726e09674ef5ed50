package setter

import (
	"math"
	"math/bits"
	"slices"

	"example.com/wend/stategraph"
)

// A randomWalker looks for puzzles in a space too large to chart. It walks at random
// from a state of a best solution, and solves the state that it comes to. The
// end of a best solution is one too, so any that is long enough holds a puzzle,
// and any other is where to walk from next.
type randomWalker[S comparable] struct {
	*round[S]
	// patience is how many more walks to take, and farthest is the largest par met.
	patience, farthest int
	// effort bounds the search from a state that may lead nowhere, and for ever.
	effort int64
	// hopeful says that the rules do not claim that moves can be undone, but so far all could.
	hopeful bool
}

// wander offers puzzles until it stops finding them, and returns the largest par that it met.
func (r *round[S]) wander() (farthest int, err error) {
	w := &randomWalker[S]{round: r, effort: leastEffort, hopeful: r.seemsReversible()}
	walks := 64
	if r.Space.Size > math.MaxInt32 || r.Space.Kind == stategraph.Graded { // there will be no chart to fall back on
		walks = 1024
	}
	for taken := true; taken; {
		taken, w.patience = false, walks
		for climb := 1; !taken && w.patience > 0; climb++ {
			route, err := w.base(climb)
			if isUnsolvable(err) {
				return 0, nil
			} else if err != nil {
				return 0, err
			}
			// Most climbs give up early, and every so often one persists.
			if taken, err = w.climb(route, 4<<bits.TrailingZeros(uint(climb))); err != nil {
				return 0, err
			}
		}
	}
	return w.farthest, nil
}

// base returns the solution that a climb begins with: by turns a goal alone, and the start's own.
func (w *randomWalker[S]) base(climb int) ([]S, error) {
	goals := w.Space.Goals
	if len(goals) == 0 || climb%2 == 0 {
		if opening, err := w.solveOpening(w.ctx); err == nil || len(goals) == 0 {
			return opening.States, err
		}
	}
	return []S{goals[w.Random.IntN(len(goals))]}, nil
}

// climb walks from a solution to ever longer ones, until one holds a puzzle or it has had enough setbacks.
func (w *randomWalker[S]) climb(route []S, setbacks int) (taken bool, err error) {
	for ; setbacks > 0 && w.patience > 0 && !taken; w.patience-- {
		path, err := w.probe(w.stray(route))
		if len(path.Moves) < len(route) || len(path.Moves) >= w.par {
			setbacks--
		}
		w.farthest = max(w.farthest, len(path.Moves))
		if len(path.Moves) >= w.par {
			taken, err = w.offerEnd(path)
		}
		switch {
		case w.isSetback(err) && w.knowsWayBack():
			w.patience /= 4 // it was a long search, and so will the next be
		case err != nil && !w.isSetback(err) && !isUnsolvable(err):
			return false, err
		case len(path.States) >= min(len(route), w.par):
			route = path.States
		}
	}
	return taken, nil
}

const leastEffort = 1 << 12

// probe solves the end of a walk. If that went forwards it may lead nowhere,
// so the search is short, and longer only while such searches keep failing.
func (w *randomWalker[S]) probe(start S) (stategraph.Path[S], error) {
	if w.knowsWayBack() {
		return w.Solve(w.ctx, w.from(start), w.patientLimits())
	}
	if w.hopeful { // which is far quicker, and offerEnd checks what it finds
		sp := w.from(start)
		sp.Kind, sp.Hints = stategraph.Reversible, nil
		path, err := w.Solve(w.ctx, sp, w.Limits.Within(16*w.Small))
		w.hopeful = err == nil
		if w.hopeful {
			return path, nil
		}
	}
	path, err := w.Solve(w.ctx, w.from(start), w.Limits.Within(w.effort))
	if w.isSetback(err) {
		w.effort = min(2*w.effort, max(2*w.Small, leastEffort))
	} else {
		w.effort = max(w.effort/2, leastEffort)
	}
	return path, err
}

// seemsReversible tries the moves around the goals of a space that does not say.
func (r *round[S]) seemsReversible() bool {
	near := r.Space
	if near.Kind != stategraph.Unknown || near.Cost != nil {
		return false
	}
	near.Starts, near.Size = near.Goals, 0
	g, _, err := stategraph.Around(r.ctx, near, 2, r.Limits.Within(r.Small))
	return err == nil && g.Reversible()
}

// stray returns the end of a walk that leaves a solution, and is long enough to end at par.
func (w *randomWalker[S]) stray(route []S) S {
	left := len(route) - 1
	if left >= w.par {
		left = w.Random.IntN(min(left, 2*w.par) + 1)
	}
	at := route[len(route)-1-left]
	seen := map[S]bool{at: true}
	if left > 0 {
		seen[route[len(route)-left]] = true
	}
	var next []S
	for range max(w.par-left, left-w.par, 1) + w.Random.IntN(3) {
		next = slices.DeleteFunc(w.before(next[:0], at), func(s S) bool { return seen[s] })
		if len(next) == 0 || w.ctx.Err() != nil {
			break
		}
		at = next[w.Random.IntN(len(next))]
		seen[at] = true
	}
	return at
}

// offerEnd offers the state of a best solution that is par moves from its end.
func (w *randomWalker[S]) offerEnd(path stategraph.Path[S]) (taken bool, err error) {
	start := path.States[len(path.Moves)-w.par]
	if w.tried[w.key(start)] {
		return false, nil
	}
	if len(path.Moves) > w.par || !w.knowsWayBack() { // with costs, a search from there may give another length
		if path, err = w.Solve(w.ctx, w.from(start), w.patientLimits()); err != nil || len(path.Moves) != w.par {
			return false, err
		}
	}
	return w.offer(path, w.patientLimits())
}
