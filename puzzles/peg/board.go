package peg

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wend/puzzles/note"
)

// A Board is an arrangement of holes, and says which of them start empty.
type Board struct {
	name       string
	holes      []hole
	empty      []int
	triangular bool // each hole has six neighbours, not four
	rows       int
	// stride is the bits in a row. One spare bit keeps jumps from wrapping round.
	stride int
	// drawn says that the board was read from a drawing, and notes says how.
	drawn bool
	notes []note.Note
}

// A cell is a place in the grid. On a triangular board the row below is shifted
// half a hole to the left, so that (1, 1) is a direction too.
type cell struct{ row, column int }

type hole struct {
	cell
	bit        int
	class      class
	neighbours []int
	jumps      []jump
}

// A jump is three holes in a line, as indices into the board's holes.
type jump struct{ from, over, to int }

const mostRows = 60

// Triangle returns the triangular board with that many rows, empty at its apex.
func Triangle(rows int) (*Board, error) {
	if rows < 1 || rows > mostRows {
		return nil, fmt.Errorf("rows must be from 1 to %d, not %d", mostRows, rows)
	}
	var cells []cell
	for row := range rows {
		for column := range row + 1 {
			cells = append(cells, cell{row, column})
		}
	}
	return newBoard(fmt.Sprintf("%d-hole triangle", len(cells)), cells, []int{0}, true), nil
}

// English returns the cross of 33 holes, empty at its centre.
func English() *Board { return centred("English board", 3, 3, 7, 7, 7, 3, 3) }

// French returns the octagon of 37 holes, empty at its centre.
func French() *Board { return centred("French board", 3, 5, 7, 7, 7, 5, 3) }

func centred(name string, widths ...int) *Board {
	var cells []cell
	for row, width := range widths {
		for column := range width {
			cells = append(cells, cell{row, column + (len(widths)-width)/2})
		}
	}
	return newBoard(name, cells, []int{len(cells) / 2}, false)
}

func newBoard(name string, cells []cell, empty []int, triangular bool) *Board {
	b := &Board{name: name, empty: empty, triangular: triangular}
	cells = cornered(cells)
	index := map[cell]int{}
	for i, c := range cells {
		index[c], b.rows, b.stride = i, max(b.rows, c.row+1), max(b.stride, c.column+2)
	}
	for i, c := range cells {
		h := hole{cell: c, bit: c.row*b.stride + c.column, class: classOf(c, triangular)}
		for _, d := range b.directions() {
			for _, way := range []int{1, -1} {
				over, beside := index[cell{c.row + way*d.row, c.column + way*d.column}]
				to, beyond := index[cell{c.row + 2*way*d.row, c.column + 2*way*d.column}]
				if beside {
					h.neighbours = append(h.neighbours, over)
				}
				if beside && beyond {
					h.jumps = append(h.jumps, jump{i, over, to})
				}
			}
		}
		b.holes = append(b.holes, h)
	}
	return b
}

// cornered moves cells so that their least row and least column are 0.
func cornered(cells []cell) []cell {
	corner := cells[0]
	for _, c := range cells {
		corner = cell{min(corner.row, c.row), min(corner.column, c.column)}
	}
	moved := make([]cell, len(cells))
	for i, c := range cells {
		moved[i] = cell{c.row - corner.row, c.column - corner.column}
	}
	return moved
}

func (b *Board) directions() []cell {
	if b.triangular {
		return []cell{{0, 1}, {1, 0}, {1, 1}}
	}
	return []cell{{0, 1}, {1, 0}}
}

func (b *Board) bits() int { return b.holes[len(b.holes)-1].bit + 1 }

// across returns a hole's distance from the left, in half holes. It may be negative.
func (b *Board) across(h hole) int {
	if b.triangular {
		return 2*h.column - h.row
	}
	return 2 * h.column
}

// point returns where a hole lies, with neighbours one unit apart.
func (b *Board) point(h hole) (x, y float64) {
	x, y = float64(b.across(h))/2, float64(h.row)
	if b.triangular {
		y *= math.Sqrt(3) / 2
	}
	return x, y
}

// middle returns the holes' centre of gravity.
func (b *Board) middle() (x, y float64) {
	for _, h := range b.holes {
		hx, hy := b.point(h)
		x, y = x+hx, y+hy
	}
	return x / float64(len(b.holes)), y / float64(len(b.holes))
}

const mostSymmetries = 8

// symmetries returns the turns and flips that map the board onto itself and
// keep a hole in place, as permutations of the holes. The first changes nothing.
func (b *Board) symmetries(keep int) [][]int {
	turn, turns := func(c cell) cell { return cell{c.column, -c.row} }, 4
	if b.triangular {
		turn, turns = func(c cell) cell { return cell{c.column, c.column - c.row} }, 6
	}
	var found [][]int
	for k := range 2 * turns {
		cells := make([]cell, len(b.holes))
		for i, h := range b.holes {
			if cells[i] = h.cell; k >= turns {
				cells[i] = cell{h.column, h.row}
			}
			for range k % turns {
				cells[i] = turn(cells[i])
			}
		}
		var images []int
		for _, c := range cornered(cells) {
			images = append(images, slices.IndexFunc(b.holes, func(h hole) bool { return h.cell == c }))
		}
		if !slices.Contains(images, -1) && (keep == anywhere || images[keep] == keep) {
			found = append(found, images)
		}
	}
	if len(found) > mostSymmetries {
		return found[:turns] // a hexagon's turns are a group by themselves
	}
	return found
}

// String draws the board as [ReadBoard] reads it.
func (b *Board) String() string {
	var text strings.Builder
	b.layOut(1, func(gap string, i int) {
		symbol := "x"
		if slices.Contains(b.empty, i) {
			symbol = "."
		}
		text.WriteString(gap + symbol)
	})
	return text.String()
}

// layOut calls write for each hole, with the white space that goes before it
// when each is written in that many characters.
func (b *Board) layOut(width int, write func(gap string, i int)) {
	left := b.across(slices.MinFunc(b.holes, func(g, h hole) int { return b.across(g) - b.across(h) }))
	half := width/2 + 1
	row, column := 0, 0
	for i, h := range b.holes {
		if h.row > row {
			column = 0
		}
		at := (b.across(h) - left) * half
		write(strings.Repeat("\n", h.row-row)+strings.Repeat(" ", at-column), i)
		row, column = h.row, at+width
	}
}
