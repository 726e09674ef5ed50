package tiles

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"sync/atomic"

	"example.com/wend/stategraph"
)

const mostPacked = 16

// places holds the cell of each tile in a slot of four bits, the blank's lowest.
type places uint64

func (p places) cell(slot int) int { return int(p >> (4 * slot) & 15) }

// slotAt returns the lowest slot that holds a cell.
func (p places) slotAt(cell int) int { return bits.TrailingZeros64(uint64(p.unitAt(places(cell)))) / 4 }

// unitAt returns the lowest bit of that slot. Exclusive-or makes the slot
// zero, and subtracting one from every slot then borrows from it first.
func (p places) unitAt(cell places) places {
	const ones, highs = 0x1111111111111111, 0x8888888888888888
	difference := p ^ ones*cell
	borrowed := (difference - ones) &^ difference & highs
	return borrowed & -borrowed >> 3
}

// packed holds a board of up to 16 cells in one word. Tiles whose homes lie
// together get neighbouring slots, so that a group of them is a run of bits.
type packed struct {
	*frame
	tiles  board // by slot
	target places
	near   [mostPacked]struct {
		cells [4]places
		count int
	}
}

func newPacked(f *frame) *packed {
	// Order the homes round the board's centre, beginning at the blank's. Any in line with that come last, which
	// makes the groups of the 15-puzzle those that are known to be best.
	bearing := func(tile byte) float64 {
		cell := slices.Index(f.goal, tile)
		return math.Atan2(float64(cell/f.width)-float64(f.height-1)/2, float64(cell%f.width)-float64(f.width-1)/2)
	}
	turn := func(tile byte) int {
		const whole = 6283 // milliradians
		if tile == 0 {
			return 0
		}
		return cmp.Or(int(math.Round(1000*(bearing(tile)-bearing(0)+2*math.Pi)))%whole, whole)
	}
	p := &packed{frame: f, tiles: slices.Clone(f.goal)}
	slices.SortFunc(p.tiles, func(a, b byte) int { return cmp.Or(turn(a)-turn(b), int(a)-int(b)) })
	p.target = p.pack(f.goal)
	for cell, neighbours := range f.neighbours {
		for i, other := range neighbours {
			p.near[cell].cells[i], p.near[cell].count = places(other), i+1
		}
	}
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
	shared := p.sharedPatterns()
	var own atomic.Pointer[patterns] // which is quicker to ask
	estimate := func(s places) int {
		if own.Load() == nil {
			own.Store(shared())
		}
		return own.Load().estimate(s)
	}
	return stategraph.Space[places]{
		Next:     p.next,
		Estimate: estimate,
		Ranks:    factorial(len(p.tiles)), Rank: p.rank, Unrank: p.unrank,
	}
}

// next makes four moves and drops the excess, since a loop whose length varies would be mispredicted.
func (p *packed) next(dst []places, s places) []places {
	blank := s & 15
	near := &p.near[blank]
	slide := func(cell places) places { return s ^ (blank^cell)*(1|s.unitAt(cell)) }
	return append(dst, slide(near.cells[0]), slide(near.cells[1]), slide(near.cells[2]), slide(near.cells[3]))[:len(dst)+near.count]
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
