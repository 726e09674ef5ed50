package wiring

import (
	"iter"
	"math"

	"gonum.org/v1/gonum/spatial/r2"
)

// A grid records what lies in each small square of a drawing.
type grid struct {
	Job
	origin        r2.Vec
	side          float64
	columns, rows int
	squares       []square
	beyond        square // stands for all that is off the grid

	stroke int32    // counts the wires marked
	steps  []r2.Vec // along the path that was last priced
}

type square struct {
	// card is 1 more than the number of a card that is close, or 0. If solid, the card covers the square.
	card  int16
	solid bool
	// These count the lines in the square, those in or next to it, and the labels over it.
	lines, near, labels int16
	// stroke is the last to be counted as near.
	stroke int32
}

func newGrid(job Job) *grid {
	const margin, leastSide, mostSquares, halo = 80, 4, 120_000, 9
	whole := grown(job.Room, margin)
	size := whole.Size()
	s := &grid{Job: job, origin: whole.Min, side: max(leastSide, math.Sqrt(size.X*size.Y/mostSquares))}
	s.columns, s.rows = int(size.X/s.side)+1, int(size.Y/s.side)+1
	s.squares = make([]square, s.columns*s.rows)
	for card, box := range job.Cards {
		for at := range s.under(grown(box, halo)) {
			at.card = int16(card + 1)
		}
	}
	for card, box := range job.Cards {
		for at := range s.under(grown(box, s.side/2)) {
			at.card, at.solid = int16(card+1), true
		}
	}
	return s
}

func (s *grid) place(p r2.Vec) (column, row int) {
	return int((p.X - s.origin.X) / s.side), int((p.Y - s.origin.Y) / s.side)
}

func (s *grid) at(p r2.Vec) *square {
	column, row := s.place(p)
	if column < 0 || column >= s.columns || row < 0 || row >= s.rows {
		s.beyond = square{}
		return &s.beyond
	}
	return &s.squares[row*s.columns+column]
}

// under yields the squares that a box touches.
func (s *grid) under(box r2.Box) iter.Seq[*square] {
	return func(yield func(*square) bool) {
		left, top := s.place(box.Min)
		right, bottom := s.place(box.Max)
		for row := max(top, 0); row <= min(bottom, s.rows-1); row++ {
			for column := max(left, 0); column <= min(right, s.columns-1); column++ {
				if !yield(&s.squares[row*s.columns+column]) {
					return
				}
			}
		}
	}
}

// mark adds a wire to the grid, or takes it off if count is -1.
func (s *grid) mark(w Wire, count int16) {
	s.stroke++
	for p := range walk(w.Path, s.side) {
		s.at(p).lines += count
		for at := range s.under(grown(r2.Box{Min: p, Max: p}, s.side)) {
			if at.stroke != s.stroke {
				at.near, at.stroke = at.near+count, s.stroke
			}
		}
	}
	if !w.Label.Empty() {
		s.cover(w.Label, count)
	}
}

func (s *grid) cover(label r2.Box, count int16) {
	for at := range s.under(label) {
		at.labels += count
	}
}

// stick takes whichever of some boxes hides least.
func (s *grid) stick(spots []r2.Box) (best r2.Box) {
	least := math.Inf(1)
	for i, spot := range spots {
		cost := float64(i)
		for at := range s.under(spot) {
			cost += float64(4*at.lines + 2*at.labels)
		}
		if cost < least {
			best, least = spot, cost
		}
	}
	s.cover(best, 1)
	return best
}

func grown(box r2.Box, margin float64) r2.Box {
	return r2.Box{Min: r2.Sub(box.Min, r2.Vec{X: margin, Y: margin}), Max: r2.Add(box.Max, r2.Vec{X: margin, Y: margin})}
}

func inside(p r2.Vec, box r2.Box, margin float64) bool {
	return box.Min.X-margin < p.X && p.X < box.Max.X+margin && box.Min.Y-margin < p.Y && p.Y < box.Max.Y+margin
}

func distance(p, q r2.Vec) float64 { return math.Sqrt(r2.Norm2(r2.Sub(p, q))) }

func between(p, q r2.Vec, part float64) r2.Vec { return r2.Add(p, r2.Scale(part, r2.Sub(q, p))) }
