// Package rush is Rush Hour: slide cars along their lanes until car A reaches
// the right edge. A slide of any length is one move.
//
// A board is in Michael Fogleman's notation: 36 characters, row by row, with a
// letter for each car, o or a dot for an empty cell and x for a wall.
package rush

import (
	"math/bits"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

const side = 6

// A state holds how far along its lane each car is, in three bits, car A lowest.
type state uint64

func (s state) offset(car int) int { return int(s >> (3 * uint(car) & 63) & 7) }

// A lot is one puzzle's cars and walls.
//
// Cells are sets of bits in which each lane is a byte, one set for the rows and
// one for the columns, so that a car finds its room in either with one shift.
type lot struct {
	cars  []car
	walls [2]uint64
}

// The two sets of lanes.
const (
	rows = iota
	columns
)

type car struct {
	letter             byte
	axis, lane, length int
	// cover[offset] is the cells that the car takes up, by rows and by columns.
	cover [8][2]uint64
}

// bitsOf returns a cell as a member of both sets.
func bitsOf(cell int) [2]uint64 {
	x, y := cell%side, cell/side
	return [2]uint64{rows: 1 << (8*y + x), columns: 1 << (8*x + y)}
}

// cell returns the cell that lies some way along a car's lane.
func (c *car) cell(along int) int {
	if c.axis == rows {
		return c.lane*side + along
	}
	return along*side + c.lane
}

// New returns the puzzle for a board.
func New(board string) (*puzzles.Puzzle, error) {
	l, start, err := parse(board)
	if err != nil {
		return nil, err
	}
	return puzzles.New(l.rules(start)), nil
}

func (l *lot) rules(start state) puzzles.Rules[state] {
	exit := side - l.cars[0].length
	return puzzles.Rules[state]{
		Title: "Rush Hour",
		Noun:  "position",
		Space: stategraph.Space[state]{
			Starts: []state{start},
			Kind:   stategraph.Reversible,
			Next:   l.next,
			Goal:   func(s state) bool { return s.offset(0) == exit },
		},
		Label: l.label, Parse: l.parse, MoveName: l.moveName, Aliases: l.aliases,
		Picture: l.picture, MovePicture: l.movePicture, Sketch: l.sketch,
	}
}

func (l *lot) next(dst []state, s state) []state {
	taken := l.walls
	for i := range l.cars {
		cover := &l.cars[i].cover[s.offset(i)]
		taken[rows] |= cover[rows]
		taken[columns] |= cover[columns]
	}
	for i := range l.cars {
		c, at, step := &l.cars[i], s.offset(i), state(1)<<(3*uint(i)&63)
		lane := uint8(taken[c.axis&1]>>(8*uint(c.lane)&63)) | 1<<side // with a wall at its far end
		for n, behind := state(1), state(at-bits.Len8(lane&(1<<at-1))); n <= behind; n++ {
			dst = append(dst, s-n*step)
		}
		for n, ahead := state(1), state(bits.TrailingZeros8(lane>>(at+c.length))); n <= ahead; n++ {
			dst = append(dst, s+n*step)
		}
	}
	return dst
}
