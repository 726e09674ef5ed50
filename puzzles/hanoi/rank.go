package hanoi

import (
	"math"
	"math/bits"
	"slices"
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

// rank reads a state as a number with a digit for each disk. If the pegs fill
// their field, the state is that number already.
func (t *towers) rank(s state) uint64 {
	if t.pegs == 1<<t.width {
		return uint64(s)
	}
	var rank uint64
	for disk := t.disks - 1; disk >= 0; disk-- {
		rank = rank*uint64(t.pegs) + uint64(t.pegOf(s, disk))
	}
	return rank
}

func (t *towers) unrank(rank uint64) state {
	if t.pegs == 1<<t.width {
		return state(rank)
	}
	var s state
	for disk := range t.disks {
		s, rank = t.with(s, disk, int(rank%uint64(t.pegs))), rank/uint64(t.pegs)
	}
	return s
}

// pegsEmptyIn returns the pegs that hold no disk in any of the states.
func (t *towers) pegsEmptyIn(states ...state) []int {
	var empty []int
	for peg := range t.pegs {
		if !slices.ContainsFunc(states, func(s state) bool { return t.disksOn(s, peg) != 0 }) {
			empty = append(empty, peg)
		}
	}
	return empty
}

// sorted swaps the stacks on interchangeable pegs into order, the stack with
// the largest disk first.
func (t *towers) sorted(s state, pegs []int) state {
	var space [mostPegs]uint64
	stacks := space[:len(pegs)]
	for i, peg := range pegs {
		stacks[i] = t.disksOn(s, peg)
		s -= state(stacks[i] * uint64(peg))
	}
	slices.Sort(stacks)
	for i, stack := range stacks {
		s += state(stack * uint64(pegs[len(pegs)-1-i]))
	}
	return s
}
