package stategraph

import (
	"context"
	"math/bits"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"
)

// A bitWalker keeps two bits for each rank: 00 for a state not yet seen, 01 or
// 10 for one in an even or odd layer that is yet to be expanded, and 11 for one
// that is done. Every change only sets bits, so workers need no locks.
//
// It never scans the whole table, which would be ruinous where layers are many
// and thin. It lists the small blocks of the table that hold the frontier.
//
// It takes a batch of blocks through one step at a time. What a step keeps cannot be
// predicted, so it writes every item and counts only those, without a branch. The
// cache misses of a whole batch then overlap.
type bitWalker[S comparable] struct {
	space *Space[S]
	ended func() error
	// ownRank says that a state and its rank are the same eight bytes.
	ownRank bool

	marks []uint64
	depth int
	// blocks lists the blocks of the current layer, and listed has a bit for each of the next's.
	blocks  []uint32
	listed  []atomic.Uint64
	workers []bitWorker[S]
}

// A bitWorker has the blocks of the next layer that one worker has found, and its buffers.
type bitWorker[S comparable] struct {
	found          []uint32
	states, next   []S
	ranks, reached []uint64
}

const (
	ranksPerWord   = 32
	wordsPerBlock  = 16
	ranksPerBlock  = ranksPerWord * wordsPerBlock
	blocksPerBatch = 16
	lowBits        = 0x5555555555555555
)

func newBitWalker[S comparable](ctx context.Context, sp *Space[S], limits Limits) *bitWalker[S] {
	blocks := sp.Ranks/ranksPerBlock + 1
	newMarks := newTable[uint64]
	if sp.Fold != nil || limits.Layers > 0 || limits.States > 0 && uint64(limits.States) < sp.Ranks { // most pages are never touched
		newMarks = func(length int) []uint64 { return make([]uint64, length) }
	}
	w := &bitWalker[S]{
		space: sp, ended: func() error { return context.Cause(ctx) },
		marks: newMarks(int(blocks * wordsPerBlock)), listed: make([]atomic.Uint64, blocks/64+1),
		workers: make([]bitWorker[S], limits.workers()), depth: -1,
		ownRank: sp.OwnRank && reflect.TypeFor[S]().Kind() == reflect.Uint64,
	}
	w.workers[0].found = w.discover(nil, w.rankAll(nil, slices.Clone(sp.Starts)))
	w.turn()
	return w
}

// rankAll returns the ranks of the states, in the memory of the buffer or of the states themselves.
func (w *bitWalker[S]) rankAll(buffer []uint64, states []S) []uint64 {
	if w.ownRank {
		return unsafe.Slice((*uint64)(unsafe.Pointer(unsafe.SliceData(states))), len(states))
	}
	ranks, rankOf := slices.Grow(buffer[:0], len(states))[:len(states)], w.space.Rank
	for i, s := range states {
		ranks[i] = rankOf(s)
	}
	return ranks
}

// unseen keeps the ranks that have no mark. Inlined, its loop would be short of registers.
//
//go:noinline
func unseen(marks, ranks []uint64) []uint64 {
	n := 0
	for _, rank := range ranks {
		word := atomic.LoadUint64(&marks[rank/ranksPerWord])
		ranks[n] = rank
		n += count(word>>(rank*2%64)&3 == 0)
	}
	return ranks[:n]
}

// discover marks the ranks that are new as belonging to the next layer, and appends the blocks
// that it is the first to mark. A rank may come twice, or from two workers, with no harm.
func (w *bitWalker[S]) discover(found []uint32, ranks []uint64) []uint32 {
	mark, marks := uint64(1)<<((w.depth+1)&1), w.marks
	ranks = unseen(marks, ranks)
	for _, rank := range ranks {
		w.set(&marks[rank/ranksPerWord], mark<<(rank*2%64))
	}
	for _, rank := range ranks {
		block := rank / ranksPerBlock
		if flags, flag := &w.listed[block/64], uint64(1)<<(block%64); flags.Load()&flag == 0 && flags.Or(flag)&flag == 0 {
			found = append(found, uint32(block))
		}
	}
	return found
}

// set sets some bits. A lone worker does without the atomic instruction, which on Intel's processors stalls all other reads.
func (w *bitWalker[S]) set(word *uint64, bits uint64) {
	if len(w.workers) == 1 {
		*word |= bits
	} else {
		atomic.OrUint64(word, bits)
	}
}

// turn makes the next layer current. Its blocks go in order, which keeps successive look-ups near each other.
func (w *bitWalker[S]) turn() {
	w.depth, w.blocks = w.depth+1, w.blocks[:0]
	for i, worker := range w.workers {
		w.blocks, w.workers[i].found = append(w.blocks, worker.found...), worker.found[:0]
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

func (w *bitWalker[S]) advance(visit func(worker int, part []S)) error {
	const blocksPerTask = 32 * blocksPerBatch
	defer w.turn()
	err := inParallel(len(w.workers), (len(w.blocks)+blocksPerTask-1)/blocksPerTask, func(worker int, take func() (int, bool)) error {
		own := w.workers[worker] // a copy, which shares no cache line
		defer func() { w.workers[worker] = own }()
		for task, ok := take(); ok && w.ended() == nil; task, ok = take() {
			for blocks := range slices.Chunk(w.blocks[task*blocksPerTask:min((task+1)*blocksPerTask, len(w.blocks))], blocksPerBatch) {
				own.ranks = w.claim(own.ranks[:0], blocks)
				own.states = w.unrankAll(own.states, own.ranks)
				visit(worker, own.states)
				own.next = w.expand(own.next[:0], own.states)
				own.reached = w.rankAll(own.reached, own.next)
				own.found = w.discover(own.found, own.reached)
			}
		}
		return w.ended()
	})
	return w.space.failure(err)
}

func (w *bitWalker[S]) expand(dst, states []S) []S {
	next := w.space.Next
	for _, s := range states {
		dst = next(dst, s)
	}
	return dst
}

// claim marks the current layer's states in some blocks as done, and appends their ranks.
func (w *bitWalker[S]) claim(ranks []uint64, blocks []uint32) []uint64 {
	var words [blocksPerBatch * wordsPerBlock]struct{ index, current uint64 }
	marks, parity, n := w.marks, uint(w.depth&1), uint64(0)
	for _, block := range blocks {
		for i := uint64(block) * wordsPerBlock; i < uint64(block+1)*wordsPerBlock; i++ {
			word := atomic.LoadUint64(&marks[i])
			current := (word ^ word>>1) & (word >> parity) & lowBits
			words[n%uint64(len(words))].index, words[n%uint64(len(words))].current = i, current
			n += -current >> 63
		}
	}
	for _, word := range words[:n] {
		w.set(&marks[word.index], 3*word.current)
		ranks = appendRanks(ranks, word.index*ranksPerWord, word.current)
	}
	return ranks
}

// appendRanks appends the rank of each bit. It writes four at a time, and drops the excess.
func appendRanks(ranks []uint64, first, lows uint64) []uint64 {
	n := len(ranks) + bits.OnesCount64(lows)
	for a := lows; a != 0; {
		b := a & (a - 1)
		c := b & (b - 1)
		d := c & (c - 1)
		ranks = append(ranks, first+uint64(bits.TrailingZeros64(a)/2), first+uint64(bits.TrailingZeros64(b)/2),
			first+uint64(bits.TrailingZeros64(c)/2), first+uint64(bits.TrailingZeros64(d)/2))
		a = d & (d - 1)
	}
	return ranks[:n]
}

// unrankAll undoes rankAll.
func (w *bitWalker[S]) unrankAll(buffer []S, ranks []uint64) []S {
	if w.ownRank {
		return unsafe.Slice((*S)(unsafe.Pointer(unsafe.SliceData(ranks))), len(ranks))
	}
	states := buffer[:0]
	for _, rank := range ranks {
		states = append(states, w.space.Unrank(rank))
	}
	return states
}

func (w *bitWalker[S]) last(visit func(worker int, part []S)) error {
	var states []S
	var ranks []uint64
	for blocks := range slices.Chunk(w.blocks, blocksPerBatch) {
		ranks = w.claim(ranks[:0], blocks)
		states = w.unrankAll(states, ranks)
		visit(0, states)
	}
	return nil
}
