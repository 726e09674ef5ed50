package peg

import (
	"fmt"
	"strconv"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (g *game[P]) handout(solution stategraph.Path[P], h *picture.Handout) {
	lines, par := "across or up and down", "Par is the number of jumps."
	if g.triangular {
		lines = "along any line of holes"
	}
	if g.metric == Moves {
		par = "A run of jumps by one peg is one move, and par is the fewest that will do it."
	}
	h.Title = "Peg solitaire"
	h.Task = fmt.Sprintf("The dark holes have pegs. Jump a peg over its neighbour into an empty hole, %s, and take the neighbour away. Go on until %s. %s", lines, g.ending(), par)
	h.Notation = "Each move names the hole that a peg leaves, and where it lands."
	h.Question.Picture, h.Goal = g.print(solution.States[0]), picture.Exhibit{}
}

// ending says what solves the puzzle.
func (g *game[P]) ending() string {
	if g.finish == anywhere {
		return "one peg is left"
	}
	return fmt.Sprint("one peg is left, in hole ", g.finish+1)
}

// print draws a position with its holes numbered.
func (g *game[P]) print(p P) picture.Picture {
	const scale, radius = 2, 0.41 * 2 * pitch
	at, width, height := g.centre()
	drawing := picture.Picture{Width: scale * width, Height: scale * height}
	for i, h := range g.holes {
		x, y := at(i)
		number := picture.Text{X: scale * x, Y: scale * y, Size: 9, Text: strconv.Itoa(i + 1), Color: picture.Muted}
		hole := picture.Disc{X: number.X, Y: number.Y, Radius: radius - 0.3, Ring: 0.6, Color: picture.Muted}
		if p.has(h.bit) {
			hole.Radius, hole.Ring, hole.Color, number.Bold, number.Color = radius, 0, picture.Ink, true, picture.Paper
		}
		drawing.Add(hole, number)
		if i == g.finish {
			drawing.Add(picture.Disc{X: hole.X, Y: hole.Y, Radius: radius + 1.5, Ring: 1.3, Color: picture.Accent})
		}
	}
	return drawing
}
