// Package rush is Rush Hour: slide cars along their lanes until the red one
// reaches the exit. A slide of any length is one move.
//
// A board is 6 by 6, on one line or a row to a line, with a letter or number for
// each car, o or a dot for an empty cell and x for a wall. Positions are written
// in Michael Fogleman's notation: 36 characters, row by row.
package rush

import (
	"fmt"
	"math/bits"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

const side = 6

// An Edge is a side of the board.
type Edge string

// The edges that an exit can be in.
const (
	Right  Edge = "right"
	Left   Edge = "left"
	Top    Edge = "top"
	Bottom Edge = "bottom"
)

// axis returns that of the cars that can leave by an edge.
func (e Edge) axis() int {
	if e == Top || e == Bottom {
		return columns
	}
	return rows
}

// isNear reports whether an edge is where lanes begin.
func (e Edge) isNear() bool { return e == Left || e == Top }

// Options is a board, with what that may leave open.
type Options struct {
	// Board is 36 cells on a line, or six rows of six.
	Board string
	// Car is the symbol of the red car. The default is the car in line with the exit.
	Car string
	// Exit defaults to the one that the board shows, or else the right of the third row.
	Exit Edge
}

// A state holds how far along its lane each car is, in three bits, the red car lowest.
type state uint64

func (s state) offset(car int) int { return int(s >> (3 * uint(car) & 63) & 7) }

// A lot is one puzzle's cars and walls.
//
// Cells are sets of bits in which each lane is a byte, one set for the rows and
// one for the columns, so that a car finds its room in either with one shift.
type lot struct {
	cars    []car
	walls   [2]uint64
	exit    Edge
	notes   []note.Note
	options Options // that it was read with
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

func newCar(letter byte, f figure) car {
	c := car{letter: letter, axis: f.axis, lane: f.lane, length: len(f.cells)}
	for at := range side - c.length + 1 {
		for along := at; along < at+c.length; along++ {
			c.cover[at] = union(c.cover[at], bitsOf(c.cell(along)))
		}
	}
	return c
}

func union(a, b [2]uint64) [2]uint64 { return [2]uint64{a[0] | b[0], a[1] | b[1]} }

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

// New returns the puzzle for a board. Its notes say which car it took for the red one, if not A.
func New(o Options) (*puzzles.Puzzle, error) {
	l, start, err := read(o.Board, o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(reading.Doubted(l.rules(start), func() string {
		return fmt.Sprintf("%s, with o for a space, x for a wall, and car %c to leave by the %s edge", l.label(start), l.cars[0].letter, l.exit)
	})), nil
}

func (l *lot) rules(start state) puzzles.Rules[state] {
	exit := side - l.cars[0].length
	if l.exit.isNear() {
		exit = 0
	}
	return puzzles.Rules[state]{
		Title: "Rush Hour",
		Space: stategraph.Space[state]{
			Starts: []state{start},
			Kind:   stategraph.Reversible,
			Next:   l.next,
			Goal:   func(s state) bool { return s.offset(0) == exit },
		},
		Label: l.label, Parse: l.parse, MoveName: l.moveName, Picture: l.picture,
		Notation:   puzzles.Notation[state]{Noun: "position", Aliases: l.aliases},
		Appearance: puzzles.Appearance[state]{Board: l.board, MovePicture: l.movePicture, Sketch: l.sketch, Handout: l.handout},
		Commentary: puzzles.Commentary[state]{Notes: l.notes},
		Shortcuts: puzzles.Shortcuts[state]{
			Heuristic: puzzles.Heuristic[state]{
				Name: "the number of cars between the red one and the exit, plus one until it is there",
				Of:   func(s state) float64 { return float64(l.mustMove(s, exit)) },
			},
		},
	}
}

// mustMove counts the cars on the red one's way to an offset, itself among them unless it is there.
func (l *lot) mustMove(s state, exit int) (cars int) {
	at := s.offset(0)
	if at == exit {
		return 0
	}
	var way uint64
	for _, cover := range l.cars[0].cover[min(at, exit) : max(at, exit)+1] {
		way |= cover[rows]
	}
	for i := range l.cars {
		if l.cars[i].cover[s.offset(i)][rows]&way != 0 {
			cars++
		}
	}
	return cars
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
