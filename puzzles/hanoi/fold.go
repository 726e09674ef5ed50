package hanoi

import (
	"slices"

	"example.com/wend/stategraph"
)

// fold treats the pegs that start empty as interchangeable, which they are
// under the classic rule if the goal does not matter.
func (t *towers) fold() *stategraph.Fold[state] {
	spare := t.pegsEmptyIn(t.from)
	if t.rule != Classic || len(spare) < 2 || t.pegs > mostFolded {
		return nil
	}
	var towers [mostFolded]state
	for peg := range t.pegs {
		towers[peg] = t.tower(peg)
	}
	return &stategraph.Fold[state]{
		Next: func(dst []state, s state) []state {
			var space [mostFolded]uint64
			on := space[:t.pegs]
			for peg := range on {
				on[peg] = t.zeroFields(s ^ towers[peg])
			}
			for q, onQ := range on {
				for p, onP := range on[:q] {
					disk := smallest(onP | onQ)
					to := s ^ state(disk*uint64(p^q))
					// The stacks' order can change only if a bottom disk comes or goes.
					if min(onP&^disk, onQ&^disk) == 0 {
						to = t.sorted(to, spare)
					}
					dst = append(dst, to) // between two empty pegs, a harmless s
				}
			}
			return dst
		},
		Size: func(s state) int {
			arrangements := 1
			for i := 0; i < len(spare) && t.zeroFields(s^towers[spare[i]]) != 0; i++ {
				arrangements *= len(spare) - i
			}
			return arrangements
		},
	}
}

const mostFolded = 8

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
		for j := i; j > 0; j-- { // an insertion sort without branches
			stacks[j-1], stacks[j] = max(stacks[j-1], stacks[j]), min(stacks[j-1], stacks[j])
		}
	}
	for i, stack := range stacks {
		s += state(stack * uint64(pegs[i]))
	}
	return s
}
