package wiring

import (
	"container/heap"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"
)

// detour returns a cheap way between the link's cards, by A* on a lattice over the grid.
func (c *choice) detour() (way []r2.Vec) {
	const squaresApart, haste = 2, 1.5
	pitch := squaresApart * c.side
	columns, rows := c.columns/squaresApart, c.rows/squaresApart
	point := func(knot int) r2.Vec {
		return r2.Add(c.origin, r2.Vec{X: (float64(knot%columns) + 0.25) * pitch, Y: (float64(knot/columns) + 0.25) * pitch})
	}
	from, to := c.Cards[c.From], c.Cards[c.To]
	column, row := c.place(from.Center())
	start := row/squaresApart*columns + column/squaresApart
	costs, parents := slices.Repeat([]float32{math.MaxFloat32}, columns*rows), make([]int32, columns*rows)
	done := make([]bool, len(costs))
	costs[start] = 0
	knot := start
	for open := (&frontier{{knot: start}}); open.Len() > 0 && !inside(point(knot), to, 0); {
		if knot = heap.Pop(open).(openEntry).knot; done[knot] {
			continue
		}
		done[knot] = true
		for near := range 9 {
			x, y := knot%columns+near%3-1, knot/columns+near/3-1
			next := y*columns + x
			if x < 0 || x >= columns || y < 0 || y >= rows || done[next] {
				continue
			}
			p, toll := point(next), 1.0
			if !inside(p, from, 0) && !inside(p, to, 0) {
				toll = c.toll(p) + 3*haloCost*float64(min(c.at(p).card, 1)) // rounding its corners will take it closer
			}
			if cost := costs[knot] + float32(toll*distance(point(knot), p)); cost < costs[next] {
				costs[next], parents[next] = cost, int32(knot)
				heap.Push(open, openEntry{next, float64(cost) + haste*distance(p, to.Center())})
			}
		}
	}
	for step := 0; knot != start; knot, step = int(parents[knot]), step+1 {
		if p := point(knot); step%2 == 0 && !inside(p, from, 2) && !inside(p, to, 2) {
			way = append(way, p)
		}
	}
	slices.Reverse(way)
	return way
}

// An openEntry is a knot of the lattice, with an estimate for the whole way through it.
type openEntry struct {
	knot     int
	estimate float64
}

// A frontier is a [heap.Interface] of leads.
type frontier []openEntry

func (f frontier) Len() int           { return len(f) }
func (f frontier) Less(i, j int) bool { return f[i].estimate < f[j].estimate }
func (f frontier) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f *frontier) Push(l any)        { *f = append(*f, l.(openEntry)) }

func (f *frontier) Pop() any {
	last := (*f)[len(*f)-1]
	*f = (*f)[:len(*f)-1]
	return last
}
