package stategraph

import (
	"cmp"
	"context"
	"math"
)

// A Fold is a symmetry that leaves each start where it is, for a census.
type Fold[S comparable] struct {
	// Next is the space's Next, with each successor replaced by the one state
	// that stands for its class. A start must stand for itself.
	Next func(dst []S, s S) []S
	// Size returns the number of states in the class that s stands for.
	Size func(s S) int
}

// Census counts the states at each distance from the starts, on all cores and
// without storing moves. If it is stopped, it returns the layers that it
// finished along with the error.
//
// A space with a Rank takes two bits a state. Otherwise it keeps two layers of
// a Graded space, three of a Reversible one, and all of any other. A [Spill]
// keeps them on disk instead.
func Census[S comparable](ctx context.Context, sp Space[S], limits Limits) ([]int64, error) {
	sp, weigh := sp.folded()
	w, err := newWalker(ctx, &sp, limits)
	if err != nil {
		return nil, err
	}
	var layers []int64
	counts := make([]counter, limits.workers())
	count := func(worker int, states []S) { counts[worker].n += weigh(states) }
	for total := int64(0); ; {
		isLast := limits.hasLayers(len(layers) + 1)
		if isLast {
			err = w.last(count)
		} else {
			err = w.advance(count)
		}
		width := drain(counts)
		total += width
		if err = sp.failure(cmp.Or(err, limits.Check(total, 0))); err != nil || width == 0 {
			return layers, err
		}
		layers = append(layers, width)
		if isLast {
			return layers, nil
		}
		limits.report(Progress{Layer: len(layers), States: total})
	}
}

// folded returns the space that a census walks, and how many of this one's states some of its own stand for.
func (sp Space[S]) folded() (Space[S], func([]S) int64) {
	if sp.reduced {
		sp = sp.quotient()
	} else if fold := sp.Fold; fold != nil {
		sp.Next = fold.Next
		return sp, func(states []S) (n int64) {
			for _, s := range states {
				n += int64(fold.Size(s))
			}
			return n
		}
	}
	return sp, func(states []S) int64 { return int64(len(states)) }
}

// A counter has a cache line to itself, so that workers do not slow each other.
type counter struct {
	n int64
	_ [120]byte
}

// drain returns the sum of the counters, and resets them.
func drain(counts []counter) (sum int64) {
	for i := range counts {
		sum, counts[i].n = sum+counts[i].n, 0
	}
	return sum
}

// quotient returns the space whose states are the canonical forms of this one's.
func (sp Space[S]) quotient() Space[S] {
	if sp.Canonical == nil {
		return sp
	}
	next, canonical, starts := sp.Next, sp.Canonical, make([]S, len(sp.Starts))
	for i, s := range sp.Starts {
		starts[i] = canonical(s)
	}
	if sp.Starts, sp.Next = starts, sp.CanonicalNext; sp.Next == nil {
		sp.Next = func(dst []S, s S) []S {
			first := len(dst)
			dst = next(dst, s)
			for i := first; i < len(dst); i++ {
				dst[i] = canonical(dst[i])
			}
			return dst
		}
	}
	sp.Canonical, sp.CanonicalNext = nil, nil
	return sp
}

// A walker goes through a space a layer at a time, and forgets what it can.
type walker[S comparable] interface {
	// advance visits the current layer in parts, from several workers at once
	// and in no fixed order, and makes the next layer current.
	advance(visit func(worker int, part []S)) error
	// last visits the current layer, and ends the walk.
	last(visit func(worker int, part []S)) error
}

// newWalker refuses at once a space that is known not to fit, unless a limit on
// states or layers shows that only its beginning is wanted.
func newWalker[S comparable](ctx context.Context, sp *Space[S], limits Limits) (walker[S], error) {
	const statesPerByte, mostBytes = 4, 1 << 38 // block numbers are 32 bits wide
	bounded := Limits{Bytes: min(cmp.Or(limits.Bytes, math.MaxInt64), mostBytes)}
	err := bounded.Check(0, int64(max(sp.Ranks, sp.Size)/statesPerByte))
	switch {
	case err == nil && sp.Rank != nil:
		return newBitWalker(ctx, sp, limits), nil
	case err != nil && limits.States == 0 && limits.Layers == 0:
		return nil, err
	case sp.Kind != Graded && sp.Kind != Reversible:
		return newIndexWalker(ctx, sp, limits), nil
	}
	return newSetWalker(ctx, sp, limits, false), nil
}
