// Package motion works out how the pieces of a board move, from nothing but the
// pictures before and after. A shape that goes from one place and comes in
// another has moved there. Whatever else differs changes at the end.
package motion

import (
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
)

// A Move leads from one picture to the next.
type Move struct {
	// parts are in the order of drawing.
	parts []part
	// Rise is how far a piece is lifted above the top of the picture.
	Rise float64
}

// A part is some shapes that stay, follow a track of offsets, or are one bar that stretches to a box.
type part struct {
	shapes  []picture.Shape
	track   []r2.Vec
	stretch *r2.Box
}

// Between returns the move from each of the pictures to the next.
func Between(pictures []picture.Picture) []Move {
	// Lamps that go on and off can look like a move by chance, so a kind of piece must mostly make sense to be believed.
	var changes []*change
	doubt := map[string]int{}
	for i := 1; i < len(pictures); i++ {
		c := newChange(pictures[i-1], pictures[i])
		c.eachLook(func(look string, gone, come []*piece) {
			if sources(gone, come) == nil {
				doubt[look] += 2
			} else {
				doubt[look]--
			}
		})
		changes = append(changes, c)
	}
	isBelieved := func(p *piece) bool { return doubt[p.look] <= 0 }
	moves := make([]Move, len(changes))
	for i, c := range changes {
		c.eachLook(func(_ string, gone, come []*piece) {
			for k, from := range where(sources(gone, come), isBelieved) {
				c.pair(from, come[k])
			}
		})
		c.pairRecoloured(isBelieved)
		moves[i] = c.move()
	}
	return moves
}

// move draws what stays, then what is uncovered, and what slides over both.
func (c *change) move() (m Move) {
	var fixtures []picture.Shape
	var sliders []*piece
	next := 0
	keep := func(end int) {
		m.parts = append(m.parts, part{shapes: c.before.Shapes[next:end]})
		fixtures = append(fixtures, c.before.Shapes[next:end]...)
	}
	for _, from := range where(c.gone, func(p *piece) bool { return c.goal[p] != nil }) {
		keep(from.first)
		next = from.first + len(from.shapes)
		if to := c.goal[from]; stretches(from, to) {
			m.parts = append(m.parts, part{shapes: from.shapes, stretch: &to.box})
		} else {
			sliders = append(sliders, from)
		}
	}
	keep(len(c.before.Shapes))
	for _, p := range where(c.come, c.isUncovered) {
		m.parts = append(m.parts, part{shapes: p.shapes})
	}
	for _, from := range sliders {
		// Pieces that go the same way go together, since they may be the parts of one figure.
		box := from.box
		for _, other := range sliders {
			if r2.Norm(r2.Sub(c.offset(other), c.offset(from))) < slack {
				box = box.Union(other.box)
			}
		}
		track := trackOf(box, c.offset(from), fixtures)
		m.Rise = max(m.Rise, -box.Min.Y-track[1].Y)
		m.parts = append(m.parts, part{shapes: from.shapes, track: track})
	}
	return m
}

func (c *change) offset(p *piece) r2.Vec { return r2.Sub(c.goal[p].box.Min, p.box.Min) }

// Slides reports whether anything moves.
func (m Move) Slides() bool {
	return slices.ContainsFunc(m.parts, func(p part) bool { return p.track != nil || p.stretch != nil })
}

// At returns the shapes a part of the way through the move. They are as many, and in the same order, for any part.
func (m Move) At(part float64) (shapes []picture.Shape) {
	for _, p := range m.parts {
		for _, shape := range p.shapes {
			if p.track != nil {
				shape = moved(shape, along(p.track, part), round)
			} else if bar, ok := shape.(picture.Rect); ok && p.stretch != nil {
				corner := along([]r2.Vec{{X: bar.X, Y: bar.Y}, p.stretch.Min}, part)
				size := along([]r2.Vec{{X: bar.Width, Y: bar.Height}, p.stretch.Size()}, part)
				bar.X, bar.Y, bar.Width, bar.Height = corner.X, corner.Y, size.X, size.Y
				shape = bar
			}
			shapes = append(shapes, shape)
		}
	}
	return shapes
}
