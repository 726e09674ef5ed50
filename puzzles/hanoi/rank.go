package hanoi

import (
	"math"
	"math/bits"
)

// size returns pegs to the power of disks, or the largest number if that overflows.
func (t *towers) size() uint64 {
	size := uint64(1)
	for range t.disks {
		over, product := bits.Mul64(size, uint64(t.pegs))
		if over != 0 {
			return math.MaxUint64
		}
		size = product
	}
	return size
}

// ranking returns the functions that read a state as a number with a digit for
// each disk, and back. If the pegs fill their field, it is that number already.
func (t *towers) ranking() (rank func(state) uint64, unrank func(uint64) state) {
	if t.fillsFields() {
		return func(s state) uint64 { return uint64(s) }, func(rank uint64) state { return state(rank) }
	}
	return t.ranker(), t.unrank
}

func (t *towers) fillsFields() bool { return t.pegs == 1<<t.width }

// ranker joins neighbouring fields in pairs, all at once, until there is one.
func (t *towers) ranker() func(state) uint64 {
	type join struct {
		shift      uint
		lows, base uint64
	}
	var joins []join
	for shift, base := t.width, uint64(t.pegs); shift < t.width*uint(t.disks); shift, base = 2*shift, base*base {
		j := join{shift: shift, base: base}
		for at := uint(0); at < 64; at += 2 * shift {
			j.lows |= (1<<shift - 1) << at
		}
		joins = append(joins, j)
	}
	return func(s state) uint64 {
		rank := uint64(s)
		for _, j := range joins {
			rank = rank&j.lows + rank>>(j.shift%64)&j.lows*j.base
		}
		return rank
	}
}

func (t *towers) unrank(rank uint64) state {
	var s state
	for disk := range t.disks {
		s, rank = t.with(s, disk, int(rank%uint64(t.pegs))), rank/uint64(t.pegs)
	}
	return s
}
