package sudoku

import (
	"cmp"
	"context"
	"math"
	"math/bits"

	"example.com/wend/stategraph"
)

// The solver for 9 by 9 works on bands: three rows, as 27 bits in one word. It
// keeps a word for each digit in each band, with the cells where that digit may
// go. A triad is the three cells that a row shares with a box. Within a band, a
// digit takes one triad in each row and one in each box, so one look-up by its
// nine triads applies every rule of rows and boxes at once.
const (
	wholeBand = 1<<27 - 1
	wholeRow  = 1<<9 - 1
	// everyRow times a set of columns is those columns in all three rows.
	everyRow = 1 | 1<<9 | 1<<18
)

// bandTables are indexed by nine bits: a row's cells, a band's triads or its columns.
var bandTables = newBandTables()

type tables struct {
	// triads is the triads that a row's cells touch.
	triads [512]uint8
	// usable is the cells of the triads that are part of some way to take one in
	// each row and box, and sole those of the triads that are part of every way.
	usable, sole [512]uint32
	// alone is the cells of the columns that are the only one in their box.
	alone [512]uint32
	// peers is, for a cell of a band, the others in its row and box.
	peers [32]uint32
}

func newBandTables() *tables {
	t := &tables{}
	triad := func(row, box int) uint32 { return 7 << (9*row + 3*box) }
	for set := range 512 {
		t.sole[set] = wholeBand
		for _, boxes := range [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if way := 1<<boxes[0] | 8<<boxes[1] | 64<<boxes[2]; set&way == way {
				cells := triad(0, boxes[0]) | triad(1, boxes[1]) | triad(2, boxes[2])
				t.usable[set], t.sole[set] = t.usable[set]|cells, t.sole[set]&cells
			}
		}
		for box := range 3 {
			columns := uint32(set) & triad(0, box)
			if columns != 0 {
				t.triads[set] |= 1 << box
			}
			if bits.OnesCount32(columns) == 1 {
				t.alone[set] |= columns * everyRow
			}
		}
	}
	for cell := range 27 {
		t.peers[cell] = (wholeRow<<(cell/9*9) | triad(0, cell%9/3)*everyRow) &^ (1 << cell)
	}
	return t
}

// bands is a grid in the making. Word 9*band + digit is for that digit, from 0, in that band.
type bands struct {
	places [32]uint32
	// settled is each word as it was when its consequences were last drawn.
	settled [32]uint32
	blank   [4]uint32
}

// settle draws the consequences of every word that has changed, and reports whether the grid can still be solved.
func (b *bands) settle() bool {
	t := bandTables
	for {
		var changed uint32
		for word := range 27 {
			changed |= (-(b.places[word] ^ b.settled[word]) >> 31) << word
		}
		if changed == 0 {
			return true
		}
		for ; changed != 0; changed &= changed - 1 {
			word := uint(bits.TrailingZeros32(changed)) & 31
			cells := b.places[word]
			triads := (uint(t.triads[cells&wholeRow]) | uint(t.triads[cells>>9&wholeRow])<<3 | uint(t.triads[cells>>18&wholeRow])<<6) & 511
			if cells &= t.usable[triads]; cells == 0 {
				return false
			}
			// A digit confined to one column of a box is barred from it in the other bands.
			alone, kin := t.alone[(cells|cells>>9|cells>>18)&wholeRow], &kinOf[word]
			b.places[kin.second&31] &^= alone
			b.places[kin.third&31] &^= alone
			placed := cells & alone & t.sole[triads]
			b.blank[kin.band&3] &^= placed
			digits := (*[9]uint32)(b.places[kin.first:])
			digits[0], digits[1], digits[2] = digits[0]&^placed, digits[1]&^placed, digits[2]&^placed
			digits[3], digits[4], digits[5] = digits[3]&^placed, digits[4]&^placed, digits[5]&^placed
			digits[6], digits[7], digits[8] = digits[6]&^placed, digits[7]&^placed, digits[8]&^placed
			b.places[word], b.settled[word] = cells, cells
		}
	}
}

// kinOf gives a word's band, that band's first word, and its digit's words in the other two.
var kinOf = func() (kin [32]struct{ band, first, second, third uint8 }) {
	for word := range uint8(27) {
		kin[word].band, kin[word].first, kin[word].second, kin[word].third = word/9, word/9*9, (word+9)%27, (word+18)%27
	}
	return kin
}()

// propagate settles, and fills the cells that have one candidate, until neither
// helps. It returns the cells that have two, and whether the grid can still be solved.
func (b *bands) propagate() (pairs [3]uint32, viable bool) {
	for progress := true; progress; {
		if progress = false; !b.settle() {
			return pairs, false
		}
		for band := range pairs {
			digits := (*[9]uint32)(b.places[9*band:])
			var once, twice, thrice uint32
			for _, cells := range digits {
				once, twice, thrice = once|cells, twice|once&cells, thrice|twice&cells
			}
			if once != wholeBand {
				return pairs, false
			}
			pairs[band] = twice &^ thrice
			for singles := b.blank[band] &^ twice; singles != 0; singles &= singles - 1 {
				cell := bits.TrailingZeros32(singles) & 31
				for digit, cells := range digits {
					digits[digit] &^= bandTables.peers[cell] & -(cells >> cell & 1)
				}
				progress = true
			}
		}
	}
	return pairs, true
}

// choose returns the cell to guess at: one with two candidates if there is
// any, and among those the one whose guess tells on the most blanks.
func (b *bands) choose(pairs [3]uint32) (band, cell int) {
	if pairs == [3]uint32{} {
		pairs = [3]uint32(b.blank[:3])
	}
	most := -1
	for at, cells := range pairs {
		for ; cells != 0; cells &= cells - 1 {
			c := bits.TrailingZeros32(cells) & 31
			peers, column := bandTables.peers[c], uint32(everyRow)<<(c%9)
			reach := bits.OnesCount32(b.blank[at]&peers) + bits.OnesCount32(b.blank[(at+1)%3]&column) + bits.OnesCount32(b.blank[(at+2)%3]&column)
			if reach > most {
				band, cell, most = at, c, reach
			}
		}
	}
	return band, cell
}

type bandSearch struct {
	finding
	limit int
	// patience is the guesses left before giving up, which each solution renews.
	patience    int
	mostVisited int64
	cancelled   func() bool
}

const bandPatience = 4000

// searchBands counts solutions up to a limit, unless it gives up. It also stops once past the limit on states.
func searchBands(ctx context.Context, from grid, limit int, limits stategraph.Limits) (found finding, finished bool) {
	b := bands{blank: [4]uint32{wholeBand, wholeBand, wholeBand}}
	for word := range 27 {
		b.places[word] = wholeBand
	}
	for cell := range 81 {
		if digit := int(from[cell]); digit != 0 {
			b.places[cell/27*9+digit-1] &^= bandTables.peers[cell%27]
		}
	}
	s := bandSearch{finding: finding{visited: 1}, limit: limit, patience: bandPatience, mostVisited: cmp.Or(limits.States, math.MaxInt64), cancelled: func() bool { return ctx.Err() != nil }}
	s.descend(&b)
	return s.finding, s.patience > 0
}

func (s *bandSearch) descend(b *bands) {
	for s.count < s.limit && s.patience > 0 && s.visited <= s.mostVisited {
		pairs, viable := b.propagate()
		if !viable {
			return
		}
		if b.blank == [4]uint32{} {
			s.record(b)
			return
		}
		band, cell := b.choose(pairs)
		word := 9 * band
		for b.places[word]>>cell&1 == 0 {
			word++
		}
		guess := *b
		guess.places[word] &^= bandTables.peers[cell]
		s.patience--
		s.visited++
		s.descend(&guess)
		b.places[word] &^= 1 << cell
	}
}

func (s *bandSearch) record(b *bands) {
	if s.count, s.patience = s.count+1, bandPatience; s.count%4096 == 0 && s.cancelled() {
		s.patience = 0
	}
	if s.count > 1 {
		return
	}
	var cells [81]byte
	for word, places := range b.places[:27] {
		for ; places != 0; places &= places - 1 {
			cells[word/9*27+bits.TrailingZeros32(places)] = byte(word%9 + 1)
		}
	}
	s.first = grid(cells[:])
}
