package peg

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"

	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/note"
)

// A Lattice says which holes of a drawing are neighbours.
type Lattice string

// The lattices that a board can be drawn on.
const (
	Square     Lattice = "square"   // four neighbours
	Triangular Lattice = "triangle" // six
)

// ReadOptions settles what a drawing may leave open.
type ReadOptions struct {
	// Lattice defaults to Triangular if each row sits in the gaps of the last, or the rows have 1, 2, 3…
	// holes. It must be given if other rows grow or shrink one hole at a time, and otherwise is Square.
	Lattice Lattice
	// Peg is the symbol of a peg, and Outside that of what is off the board.
	Peg, Outside string
}

// ReadBoard reads a board drawn in any two symbols, and perhaps a third for what
// is off the board. The rarer is the empty hole, unless it is a usual sign for a
// peg, such as x or 1, and has a jump to make. Symbols may be spaced apart or in
// spreadsheet cells. If no hole is empty, the one at the centre is. A drawing
// with two readings is refused.
func ReadBoard(r io.Reader, o ReadOptions) (*Board, error) {
	if o.Lattice != "" {
		if err := suggest.Check("lattice", o.Lattice, []Lattice{Square, Triangular}); err != nil {
			return nil, err
		}
	}
	text, err := textfile.Read(r, 1<<20)
	if err != nil {
		return nil, err
	}
	marks, err := findMarks(text)
	if err != nil {
		return nil, err
	}
	staggered := closeUp(marks)
	key, err := meanings(marks, o)
	if err != nil {
		return nil, err
	}
	var cells []cell
	var empty []int
	for _, m := range marks {
		if m.symbol == key.hole {
			empty = append(empty, len(cells))
		} else if m.symbol != key.peg {
			continue
		}
		cells = append(cells, m.cell)
	}
	if len(cells) == len(empty) {
		return nil, errNoBoard
	}
	lattice := o.Lattice
	if staggered {
		lattice = cmp.Or(lattice, Triangular)
	} else if cells, lattice, err = settleLattice(cells, lattice); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(cornered(cells), func(c cell) bool { return max(c.row, c.column) >= mostRows }) {
		return nil, fmt.Errorf("a board may be at most %d holes wide and high", mostRows)
	}
	b := newBoard(fmt.Sprintf("board of %d holes", len(cells)), cells, empty, lattice == Triangular)
	if empty == nil {
		b.empty = []int{b.centralHole()}
	}
	b.drawn, b.notes = true, key.notes
	return b, nil
}

var errNoBoard = errors.New("no board is drawn here: use x for a peg and . for an empty hole")

// settleLattice returns the lattice of rows that are not staggered, unless it is given, and the cells' places on it.
func settleLattice(cells []cell, given Lattice) ([]cell, Lattice, error) {
	const fewestRows = 3 // for a jump across them
	centred, widths := centreRows(cells)
	switch {
	case centred == nil, given == Square, given == "" && len(widths) < fewestRows:
		return cells, given, nil
	case given == Triangular, isTriangle(widths):
		return centred, Triangular, nil
	}
	return nil, "", note.Hint(note.Either("lattice square", "lattice triangle"),
		errors.New("the rows may be on a square grid, as they are drawn, or in each other's gaps, as their lengths suggest"))
}

// isTriangle reports whether widths that differ by one at each step run from 1 up, or down to 1.
func isTriangle(widths []int) bool {
	first, last := widths[0], widths[len(widths)-1]
	return min(first, last) == 1 && max(first, last) == len(widths)
}

// centreRows returns the cells with each row in the gaps of the last, and the rows' widths.
// It returns nil unless every row is unbroken, and one hole longer or shorter than the last.
func centreRows(cells []cell) (centred []cell, widths []int) {
	start, width := 0, 0
	for y := 0; len(cells) > 0; y++ {
		n := 1
		for ; n < len(cells) && cells[n].row == cells[0].row; n++ {
			if cells[n].column != cells[0].column+n {
				return nil, nil
			}
		}
		switch {
		case y == 0, n == width+1:
		case n == width-1:
			start++
		default:
			return nil, nil
		}
		for x := range n {
			centred = append(centred, cell{y, start + x})
		}
		cells, width, widths = cells[n:], n, append(widths, n)
	}
	return centred, widths
}

// closeUp removes the spacing between symbols, and reports whether the rows are staggered.
func closeUp(marks []mark) (staggered bool) {
	spacing := 0
	for i := 1; i < len(marks); i++ {
		if marks[i].row == marks[i-1].row {
			spacing = gcd(spacing, marks[i].column-marks[i-1].column)
		}
	}
	if spacing < 2 {
		return false
	}
	origin := marks[0].cell
	shift := func(m mark) int { return m.column - origin.column + (m.row-origin.row)*spacing/2 }
	staggered = spacing%2 == 0 && marks[len(marks)-1].row > origin.row &&
		!slices.ContainsFunc(marks, func(m mark) bool { return shift(m)%spacing != 0 })
	for i, m := range marks {
		if marks[i].column = m.column / spacing; staggered {
			marks[i].column = shift(m) / spacing
		}
	}
	return staggered
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (b *Board) centralHole() int {
	mx, my := b.middle()
	nearest, least := 0, math.Inf(1)
	for i, h := range b.holes {
		if x, y := b.point(h); math.Hypot(x-mx, y-my) < least-1e-9 {
			nearest, least = i, math.Hypot(x-mx, y-my)
		}
	}
	return nearest
}
