package tiles

import (
	"math/bits"
	"slices"
	"sync"
)

const groupSize = 5

// patterns is an additive pattern database, after Korf and Felner. For each
// group of tiles and each way of placing them, it holds the fewest moves of
// those tiles alone that bring them home. No move belongs to two groups, so the
// sum over the groups never overestimates.
type patterns struct {
	tables [][]uint8
	// If the goal's blank lies on the diagonal of a square, a board's mirror image
	// is as far from the goal as it is, and gives a second estimate. The image
	// of a board is the sum of mirror[slot][cell] over its slots.
	mirror [][mostPacked]places
}

// latest holds the patterns of the goal that was last asked for. They take
// longer to build than most boards take to solve, and a batch has one goal.
var latest struct {
	sync.Mutex
	*frame
	patterns func() *patterns
}

// sharedPatterns builds them on first use, since small boards are solved without them.
func (p *packed) sharedPatterns() func() *patterns {
	latest.Lock()
	defer latest.Unlock()
	if latest.frame == nil || latest.width != p.width || !slices.Equal(latest.goal, p.goal) {
		latest.frame, latest.patterns = p.frame, sync.OnceValue(p.newPatterns)
	}
	return latest.patterns
}

func (p *packed) newPatterns() *patterns {
	db := &patterns{tables: make([][]uint8, (len(p.tiles)-2)/groupSize+1)}
	var builders sync.WaitGroup
	for group := range db.tables {
		first := 1 + group*groupSize
		builders.Go(func() { db.tables[group] = p.table(first, min(groupSize, len(p.tiles)-first)) })
	}
	builders.Wait()
	flip := func(cell int) int { return cell%p.width*p.width + cell/p.width }
	if p.width == p.height && flip(p.target.cell(0)) == p.target.cell(0) {
		db.mirror = make([][mostPacked]places, len(p.tiles))
		for slot := range p.tiles {
			for cell := range p.tiles {
				db.mirror[slot][cell] = places(flip(cell)) << (4 * p.target.slotAt(flip(p.target.cell(slot))))
			}
		}
	}
	return db
}

func (db *patterns) estimate(s places) int {
	if db.mirror == nil {
		return db.sum(s)
	}
	var image places
	for slot := range db.mirror {
		image |= db.mirror[slot][s.cell(slot)]
	}
	return max(db.sum(s), db.sum(image))
}

func (db *patterns) sum(s places) (moves int) {
	s >>= 4
	for _, table := range db.tables {
		moves, s = moves+int(table[s&places(len(table)-1)]), s>>(4*groupSize)
	}
	return moves
}

// table searches backwards from the goal for the tiles in a run of slots. Moves
// of other tiles are free, so the blank is known only by the region it can roam.
func (p *packed) table(first, count int) []uint8 {
	type visit struct {
		pattern uint32
		region  uint16
	}
	moves, roamed := make([]uint8, 1<<(4*count)), make([]uint16, 1<<(4*count))
	open := func(pattern places) uint16 {
		cells := uint16(1<<len(p.tiles) - 1)
		for slot := range count {
			cells &^= 1 << pattern.cell(slot)
		}
		return cells
	}
	spread := p.spreader()
	var layer, next []visit
	enter := func(pattern places, blank int, depth uint8) {
		if roamed[pattern]&(1<<blank) != 0 {
			return
		}
		region, cells := uint16(1)<<blank, open(pattern)
		for spread(region)&cells != region {
			region = spread(region) & cells
		}
		if roamed[pattern] == 0 {
			moves[pattern] = depth
		}
		roamed[pattern] |= region
		next = append(next, visit{uint32(pattern), region})
	}
	enter(p.target>>(4*first)&places(len(moves)-1), p.target.cell(0), 0)
	for depth := uint8(1); len(next) > 0; depth++ {
		layer, next = next, layer[:0]
		for _, v := range layer {
			for slot := range count {
				from := places(v.pattern).cell(slot)
				for targets := spread(1<<from) & v.region; targets != 0; targets &= targets - 1 {
					enter(places(v.pattern)^places(from^bits.TrailingZeros16(targets))<<(4*slot), from, depth)
				}
			}
		}
	}
	return moves
}

// spreader returns a function that adds their neighbours to a set of cells.
func (f *frame) spreader() func(uint16) uint16 {
	var leftEdge uint16
	for row := range f.height {
		leftEdge |= 1 << (row * f.width)
	}
	width := uint(f.width)
	return func(cells uint16) uint16 {
		return cells | cells<<1&^leftEdge | cells&^leftEdge>>1 | cells<<width | cells>>width
	}
}
