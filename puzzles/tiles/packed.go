package tiles

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"example.com/wend/stategraph"
)

const mostPacked = 16

// places holds the cell of each tile in a slot of four bits, the blank's lowest.
type places uint64

func (p places) cell(slot int) int { return int(p >> (4 * slot) & 15) }

// slotAt returns the lowest slot that holds a cell. Exclusive-or makes that slot
// zero, and subtracting one from every slot then borrows from it first.
func (p places) slotAt(cell int) int {
	const ones, highs = 0x1111111111111111, 0x8888888888888888
	difference := uint64(p) ^ ones*uint64(cell)
	return bits.TrailingZeros64((difference-ones)&^difference&highs) / 4
}

// packed holds a board of up to 16 cells in one word. Tiles whose homes lie
// together get neighbouring slots, so that a group of them is a run of bits.
type packed struct {
	*frame
	tiles  board // by slot
	target places
}

func newPacked(f *frame) *packed {
	// Order the homes round the board's centre, beginning at the blank's.
	bearing := func(tile byte) float64 {
		cell := slices.Index(f.goal, tile)
		return math.Atan2(float64(cell/f.width)-float64(f.height-1)/2, float64(cell%f.width)-float64(f.width-1)/2)
	}
	turn := func(tile byte) int { return int(math.Round(1000*(bearing(tile)-bearing(0)+2*math.Pi))) % 6283 }
	p := &packed{frame: f, tiles: slices.Clone(f.goal)}
	slices.SortFunc(p.tiles, func(a, b byte) int { return cmp.Or(turn(a)-turn(b), int(a)-int(b)) })
	p.target = p.pack(f.goal)
	return p
}

func (p *packed) pack(b board) (s places) {
	for slot, tile := range p.tiles {
		s |= places(slices.Index(b, tile)) << (4 * slot)
	}
	return s
}

func (p *packed) unpack(s places) board {
	b := make(board, len(p.tiles))
	for slot, tile := range p.tiles {
		b[s.cell(slot)] = tile
	}
	return b
}

func (p *packed) space() stategraph.Space[places] {
	patterns := p.sharedPatterns()
	return stategraph.Space[places]{
		Next:     p.next,
		Estimate: func(s places) int { return patterns().estimate(s) },
		Ranks:    factorial(len(p.tiles)), Rank: p.rank, Unrank: p.unrank,
	}
}

func (p *packed) next(dst []places, s places) []places {
	blank := s.cell(0)
	for _, cell := range p.neighbours[blank] {
		swap := places(blank ^ cell)
		dst = append(dst, s^swap^swap<<(4*s.slotAt(cell)))
	}
	return dst
}

// rank writes a permutation in the factorial base: each digit counts the lower
// cells that no earlier slot has taken.
func (p *packed) rank(s places) (rank uint64) {
	var taken uint16
	for slot := range p.tiles {
		cell := s.cell(slot)
		rank = rank*uint64(len(p.tiles)-slot) + uint64(cell-bits.OnesCount16(taken&(1<<cell-1)))
		taken |= 1 << cell
	}
	return rank
}

func (p *packed) unrank(rank uint64) (s places) {
	var digits [mostPacked]uint64
	for slot := len(p.tiles) - 1; slot >= 0; slot-- {
		base := uint64(len(p.tiles) - slot)
		digits[slot], rank = rank%base, rank/base
	}
	free := places(0xfedcba9876543210) // the cells not yet taken, in order
	for slot, digit := range digits[:len(p.tiles)] {
		below := places(1)<<(4*digit) - 1
		s |= places(free.cell(int(digit))) << (4 * slot)
		free = free&below | free>>4&^below
	}
	return s
}
