package knight

import (
	"math/bits"

	"example.com/wend/stategraph"
)

// mostOnBitboard is the most squares for which following tours beats a sweep.
const mostOnBitboard = 36

// A trip is the squares that are still to be visited, under the knight's own in
// the top six bits. Walks that leave the same trip are counted together.
type trip uint64

const squareShift = 58

// A bitboard follows tours on a board of few squares, with a bit for each.
type bitboard struct {
	board
	reach [64]uint64 // from each square
	// A leap to the right is a shift, of the squares from which it stays on the board.
	rightByOne, rightByTwo uint64
	lastColor              uint64 // the squares that a tour can end on
}

// tripSpace returns the space of the open tours that begin at a square.
func (b board) tripSpace(first int) stategraph.Space[trip] {
	bb := &bitboard{board: b}
	for square := range b.squares() {
		for _, to := range b.leapsFrom(square) {
			bb.reach[square] |= 1 << to
		}
		if square%b.width+1 < b.width {
			bb.rightByOne |= 1 << square
		}
		if square%b.width+2 < b.width {
			bb.rightByTwo |= 1 << square
		}
		if b.color(square) == (b.color(first)+b.squares()-1)%2 {
			bb.lastColor |= 1 << square
		}
	}
	return stategraph.Space[trip]{
		Starts: []trip{trip(first)<<squareShift | (1<<b.squares()-1)&^(1<<first)},
		Next:   bb.next, Kind: stategraph.Graded,
		Goal: func(t trip) bool { return t&(1<<squareShift-1) == 0 },
	}
}

// degrees returns the squares that have at least one neighbour in a set, and at least two.
func (b *bitboard) degrees(set uint64) (one, two uint64) {
	row := uint(b.width) & 31
	byOne, byTwo := [2]uint64{set & b.rightByOne << 1, set >> 1 & b.rightByOne}, [2]uint64{set & b.rightByTwo << 2, set >> 2 & b.rightByTwo}
	for side := range 2 {
		for _, near := range [4]uint64{byOne[side] << (2 * row), byOne[side] >> (2 * row), byTwo[side] << row, byTwo[side] >> row} {
			one, two = one|near, two|one&near
		}
	}
	return one, two
}

// next gives up a move after which a square cannot be passed through, unless it
// alone is so and a tour can end there.
func (b *bitboard) next(dst []trip, t trip) []trip {
	left := uint64(t) & (1<<squareShift - 1)
	one, two := b.degrees(left)
	if left&^one != 0 && left&(left-1) != 0 {
		return dst
	}
	for moves := b.reach[t>>squareShift] & left; moves != 0; moves &= moves - 1 {
		to := bits.TrailingZeros64(moves)
		rest := left &^ (1 << to)
		if ends := rest &^ two; ends&(ends-1) == 0 && ends&^b.lastColor == 0 {
			dst = append(dst, trip(to)<<squareShift|trip(rest))
		}
	}
	return dst
}
