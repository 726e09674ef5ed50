package sudoku

import (
	"cmp"
	"context"

	"example.com/wend/stategraph"
)

// A cover solves a grid of any size as an exact cover. A placement is a digit in
// a cell, and meets four needs: that the cell be filled, and that its row, its
// column and its box have the digit. Each need must be met exactly once.
//
// It branches on the need with the fewest placements for the number of times
// that it has been found impossible. So it learns where the trouble lies, and
// a contradiction in one corner is not proved again for each way of filling the rest.
type cover struct {
	*geometry
	from     grid
	cells    []byte
	needsOf  [][4]int16 // by placement
	meeting  [][]int16  // the placements of each need
	open     []int8     // how many of those are still possible
	met      []bool
	failures []int32
	ruledOut []bool
	trail    []int16 // placements in the order in which they were ruled out

	check                      func() error
	steps, mostSteps, patience int64
	err                        error
}

func newCover(ctx context.Context, g *geometry, from grid, limits stategraph.Limits) *cover {
	cells := len(from)
	c := &cover{
		geometry: g, mostSteps: limits.States, from: from, cells: make([]byte, cells),
		meeting: make([][]int16, 4*cells), open: make([]int8, 4*cells), met: make([]bool, 4*cells),
		failures: make([]int32, 4*cells), ruledOut: make([]bool, cells*g.side),
	}
	c.check = func() error { return cmp.Or(context.Cause(ctx), limits.Check(c.steps, 0)) }
	for placement := range cells * g.side {
		cell, digit := placement/g.side, placement%g.side
		needs := [4]int16{int16(cell)}
		for i, unit := range g.unitsOf[cell] {
			needs[i+1] = int16(cells + unit*g.side + digit)
		}
		for _, need := range needs {
			c.meeting[need], c.open[need] = append(c.meeting[need], int16(placement)), c.open[need]+1
		}
		c.needsOf = append(c.needsOf, needs)
	}
	return c
}

// each calls found for every solution, until that returns false. Until the first,
// it starts afresh whenever it runs out of patience, with more each time.
func (c *cover) each(found func(grid) bool) error {
	if c.clash(c.from) != "" {
		return nil
	}
	for cell := range c.cells {
		if digit := c.from[cell]; digit != 0 {
			c.place(int16(cell*c.side + int(digit) - 1))
		}
	}
	for allowance := int64(400); ; allowance += allowance / 2 {
		if c.patience = c.steps + allowance; c.descend(found) || c.err != nil || c.patience < 0 {
			return c.err
		}
	}
}

// descend reports whether it searched all that lies below.
func (c *cover) descend(found func(grid) bool) bool {
	c.steps++
	if c.steps%256 == 1 || c.steps == c.mostSteps+1 {
		c.err = c.check()
	}
	if c.err != nil || 0 <= c.patience && c.patience < c.steps {
		return false
	}
	need := c.tightest()
	if need < 0 {
		c.patience = -1 // starting afresh would find this one again
		return found(grid(c.cells))
	}
	if c.open[need] == 0 {
		c.failures[need]++
	}
	for _, placement := range c.meeting[need] {
		if c.ruledOut[placement] {
			continue
		}
		mark := len(c.trail)
		c.place(placement)
		whole := c.descend(found)
		if c.unplace(placement, mark); !whole {
			return false
		}
	}
	return true
}

// tightest returns the need to branch on, or -1 if all are met.
func (c *cover) tightest() int {
	best, single := -1, -1
	for need, open := range c.open {
		switch {
		case c.met[need]:
		case open == 0:
			return need
		case open == 1:
			single = need
		case single < 0 && (best < 0 || int32(open)*(1+c.failures[best]) < int32(c.open[best])*(1+c.failures[need])):
			best = need
		}
	}
	if single >= 0 {
		return single
	}
	return best
}

func (c *cover) place(placement int16) {
	c.cells[int(placement)/c.side] = byte(int(placement)%c.side + 1)
	for _, need := range c.needsOf[placement] {
		c.met[need] = true
		for _, rival := range c.meeting[need] {
			if !c.ruledOut[rival] {
				c.trail = append(c.trail, rival)
				c.rule(rival, true, -1)
			}
		}
	}
}

func (c *cover) unplace(placement int16, mark int) {
	for _, need := range c.needsOf[placement] {
		c.met[need] = false
	}
	for _, rival := range c.trail[mark:] {
		c.rule(rival, false, 1)
	}
	c.trail = c.trail[:mark]
}

func (c *cover) rule(placement int16, out bool, change int8) {
	c.ruledOut[placement] = out
	for _, need := range c.needsOf[placement] {
		c.open[need] += change
	}
}
