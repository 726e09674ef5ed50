package stategraph

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"
)

// A bitWalker keeps two bits for each rank: 00 for a state not yet seen, 01 or
// 10 for one in an even or odd layer that is yet to be expanded, and 11 for one
// that is done. Every change only sets bits, so workers need no locks.
//
// It never scans the whole table, which would be ruinous where layers are many
// and thin. It lists the small blocks of the table that hold the frontier.
type bitWalker[S comparable] struct {
	space  *Space[S]
	limits Limits
	ended  func() error

	marks []atomic.Uint64
	depth int
	// blocks lists the blocks of the current layer, and listed has a bit for each of the next's.
	blocks []uint32
	listed []atomic.Uint64
	found  [][]uint32 // by worker
}

const (
	ranksPerWord  = 32
	wordsPerBlock = 16
	ranksPerBlock = ranksPerWord * wordsPerBlock
	lowBits       = 0x5555555555555555
)

func newBitWalker[S comparable](ctx context.Context, sp *Space[S], limits Limits) *bitWalker[S] {
	blocks := sp.Ranks/ranksPerBlock + 1
	w := &bitWalker[S]{
		space: sp, limits: limits, ended: func() error { return context.Cause(ctx) },
		marks: make([]atomic.Uint64, blocks*wordsPerBlock), listed: make([]atomic.Uint64, blocks/64+1),
		found: make([][]uint32, limits.workers()), depth: -1,
	}
	w.found[0] = w.discover(nil, sp.Starts)
	w.turn()
	return w
}

// discover marks the states that are new as belonging to the next layer, and
// appends the blocks that it is the first to mark.
func (w *bitWalker[S]) discover(found []uint32, states []S) []uint32 {
	mark, marks, rankOf := uint64(1)<<((w.depth+1)&1), w.marks, w.space.Rank
	for _, s := range states {
		rank := rankOf(s)
		word, shift := &marks[rank/ranksPerWord], rank%ranksPerWord*2
		if word.Load()>>shift&3 != 0 {
			continue
		}
		word.Or(mark << shift)
		block := rank / ranksPerBlock
		if flags, flag := &w.listed[block/64], uint64(1)<<(block%64); flags.Load()&flag == 0 && flags.Or(flag)&flag == 0 {
			found = append(found, uint32(block))
		}
	}
	return found
}

// turn makes the next layer current. Its blocks go in order, which keeps successive look-ups near each other.
func (w *bitWalker[S]) turn() {
	w.depth, w.blocks = w.depth+1, w.blocks[:0]
	for worker, found := range w.found {
		w.blocks, w.found[worker] = append(w.blocks, found...), found[:0]
	}
	if len(w.blocks) < len(w.listed)/8 {
		slices.Sort(w.blocks)
		for _, block := range w.blocks {
			w.listed[block/64].Store(0)
		}
		return
	}
	w.blocks = w.blocks[:0]
	for i := range w.listed {
		for flags := w.listed[i].Swap(0); flags != 0; flags &= flags - 1 {
			w.blocks = append(w.blocks, uint32(64*i+bits.TrailingZeros64(flags)))
		}
	}
}

func (w *bitWalker[S]) advance(visit func(worker int, s S)) error {
	const blocksPerTask = 512
	defer w.turn()
	err := inParallel(len(w.found), (len(w.blocks)+blocksPerTask-1)/blocksPerTask, func(worker int, take func() (int, bool)) error {
		found := w.found[worker]
		defer func() { w.found[worker] = found }()
		var next []S
		for task, ok := take(); ok && w.ended() == nil; task, ok = take() {
			for _, block := range w.blocks[task*blocksPerTask : min((task+1)*blocksPerTask, len(w.blocks))] {
				next = next[:0]
				for i := uint64(block) * wordsPerBlock; i < uint64(block+1)*wordsPerBlock; i++ {
					for current := w.claim(i); current != 0; current &= current - 1 {
						s := w.space.Unrank(i*ranksPerWord + uint64(bits.TrailingZeros64(current)/2))
						visit(worker, s)
						next = w.space.Next(next, s)
					}
				}
				found = w.discover(found, next)
			}
		}
		return w.ended()
	})
	return w.space.failure(err)
}

// claim marks a word's states of the current layer as done, and returns the low bit of each.
func (w *bitWalker[S]) claim(i uint64) uint64 {
	word, parity := w.marks[i].Load(), uint(w.depth&1)
	current := word >> parity &^ (word >> (1 - parity)) & lowBits
	if current != 0 {
		w.marks[i].Or(3 * current)
	}
	return current
}
