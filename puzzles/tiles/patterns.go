package tiles

import (
	"math/bits"
	"slices"
	"sync"
)

const (
	groupSize = 5
	tableSize = 1 << (4 * groupSize)
)

// patterns is an additive pattern database, after Korf and Felner. For each
// group of tiles and each way of placing them, it holds the fewest moves of
// those tiles alone that bring them home. No move belongs to two groups, so the
// sum over the groups never overestimates.
type patterns struct {
	tables [3]*[tableSize]uint8
	// If the goal's blank lies on the diagonal of a square, a board's mirror image
	// is as far from the goal as it is, and gives a second estimate. The image
	// of a board is the sum of mirror[i][b] over its bytes.
	mirror *[8][256]places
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
	db := &patterns{}
	var builders sync.WaitGroup
	for group := range db.tables {
		first := 1 + group*groupSize
		builders.Go(func() { db.tables[group] = p.table(first, min(groupSize, max(len(p.tiles)-first, 0))) })
	}
	builders.Wait()
	flip := func(cell int) int { return cell%p.width*p.width + cell/p.width }
	if p.width == p.height && flip(p.target.cell(0)) == p.target.cell(0) {
		db.mirror = new([8][256]places)
		for slot := range p.tiles {
			image := 4 * p.target.slotAt(flip(p.target.cell(slot)))
			for pair := range places(256) {
				db.mirror[slot/2][pair] |= places(flip(pair.cell(slot%2))&15) << image
			}
		}
	}
	return db
}

func (db *patterns) estimate(s places) int {
	m := db.mirror
	if m == nil {
		return db.sum(s)
	}
	image := m[0][byte(s)] | m[1][byte(s>>8)] | m[2][byte(s>>16)] | m[3][byte(s>>24)] |
		m[4][byte(s>>32)] | m[5][byte(s>>40)] | m[6][byte(s>>48)] | m[7][byte(s>>56)]
	return max(db.sum(s), db.sum(image))
}

func (db *patterns) sum(s places) int {
	const slots = 4 * groupSize
	return int(db.tables[0][s>>4%tableSize] + db.tables[1][s>>(4+slots)%tableSize] + db.tables[2][s>>(4+2*slots)])
}

// table searches backwards from the goal for the tiles in a run of slots. Moves
// of other tiles are free, so the blank is known only by the region it can roam.
func (p *packed) table(first, count int) *[tableSize]uint8 {
	type visit struct {
		pattern uint32
		region  uint16
	}
	moves, roamed := new([tableSize]uint8), make([]uint16, 1<<(4*count))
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
	enter(p.target>>(4*first)&places(len(roamed)-1), p.target.cell(0), 0)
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
