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
	return t.rank, t.unrank
}

func (t *towers) fillsFields() bool { return t.pegs == 1<<t.width }

func (t *towers) rank(s state) uint64 {
	var rank uint64
	for disk := t.disks - 1; disk >= 0; disk-- {
		rank = rank*uint64(t.pegs) + uint64(t.pegOf(s, disk))
	}
	return rank
}

func (t *towers) unrank(rank uint64) state {
	var s state
	for disk := range t.disks {
		s, rank = t.with(s, disk, int(rank%uint64(t.pegs))), rank/uint64(t.pegs)
	}
	return s
}
