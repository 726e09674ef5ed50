package setter

import (
	"context"
	"math"
	"math/big"
	"slices"
)

// If a state has only one best solution, so has each state along it. Such states
// therefore form a tree from each goal, and working back need never leave it.
// Random walks seldom stay in it for long.

// canGrow reports whether the tree can be searched, and is the best way to the par.
func (r *round[S]) canGrow() bool {
	const deepest = 64 // since each move back takes searches of its own
	sp := r.Space
	canChart := 0 < sp.Size && sp.Size <= math.MaxInt32
	return r.Unique && r.knowsWayBack() && len(sp.Goals) > 0 && sp.Cost == nil && r.par <= deepest && !canChart
}

// grow offers all of the tree's states at par. For variety, it begins again at the goals after each.
func (r *round[S]) grow() (err error) {
	if r.soleLengths == nil {
		r.soleLengths = map[S]int{}
	}
	barren := map[S]bool{}
	for taken := true; taken && err == nil; {
		taken, err = r.growFrom(slices.Clone(r.Space.Goals), 0, barren)
	}
	return err
}

// growFrom offers one puzzle whose solution ends with so many moves from one of the states.
func (r *round[S]) growFrom(states []S, moves int, barren map[S]bool) (taken bool, err error) {
	r.Random.Shuffle(len(states), func(i, j int) { states[i], states[j] = states[j], states[i] })
	for _, s := range states {
		if barren[r.key(s)] {
			continue
		}
		if moves > 0 {
			length, err := r.soleLength(s)
			if err != nil {
				return false, err
			}
			if length != moves {
				continue
			}
		}
		if moves == r.par {
			taken, err = r.offerStart(s)
		} else {
			taken, err = r.growFrom(r.before(nil, s), moves+1, barren)
		}
		if taken || err != nil {
			return taken, err
		}
		barren[r.key(s)] = true
	}
	return false, context.Cause(r.ctx)
}

// soleLength returns the length of the only best solution from a state that leads to a goal, or 0 if there are several.
func (r *round[S]) soleLength(s S) (int, error) {
	length, known := r.soleLengths[r.key(s)]
	if known {
		return length, nil
	}
	if err := r.Limits.Check(int64(len(r.soleLengths)), 0); err != nil {
		return 0, err
	}
	count, err := r.Count(r.ctx, r.from(s), r.Limits)
	if err != nil {
		return 0, err
	}
	if count.Cmp(big.NewInt(1)) == 0 {
		path, err := r.Solve(r.ctx, r.from(s), r.Limits)
		if err != nil {
			return 0, err
		}
		length = len(path.Moves)
	}
	r.soleLengths[r.key(s)] = length
	return length, nil
}
