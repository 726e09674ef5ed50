package sudoku

import (
	"fmt"
	"slices"
)

const largestSide = 16

// A geometry is the cells and units of one size of grid. A unit is a row, a column or a box.
type geometry struct {
	box, side int
	units     [][]int  // the rows, then the columns, then the boxes
	unitsOf   [][3]int // by cell
	names     []string // by cell
}

// geometries holds each size by its number of cells.
var geometries = map[int]*geometry{16: newGeometry(2), 81: newGeometry(3), 256: newGeometry(4)}

func newGeometry(box int) *geometry {
	side := box * box
	g := &geometry{box: box, side: side, units: make([][]int, 3*side)}
	for cell := range side * side {
		row, column := cell/side, cell%side
		units := [3]int{row, side + column, 2*side + row/box*box + column/box}
		for _, unit := range units {
			g.units[unit] = append(g.units[unit], cell)
		}
		g.unitsOf, g.names = append(g.unitsOf, units), append(g.names, fmt.Sprintf("r%dc%d", row+1, column+1))
	}
	return g
}

func (g *geometry) unitName(unit int) string {
	return fmt.Sprintf("%s %d", [...]string{"row", "column", "box"}[unit/g.side], unit%g.side+1)
}

// clash names two cells of a unit that hold the same digit, or returns "".
func (g *geometry) clash(cells grid) string {
	for u, unit := range g.units {
		var seen uint32
		for _, cell := range unit {
			digit := cells[cell]
			if seen&^1>>digit&1 != 0 {
				other := unit[slices.IndexFunc(unit, func(c int) bool { return cells[c] == digit })]
				return fmt.Sprintf("%s and %s are both %d in %s", g.names[other], g.names[cell], digit, g.unitName(u))
			}
			seen |= 1 << digit
		}
	}
	return ""
}
