package peg

import (
	"fmt"
	"math"
	"strconv"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

const pitch = 11 // pixels between holes

// centre returns a function that gives a hole's place in a picture, and the picture's size.
func (b *Board) centre() (at func(hole int) (x, y float64), width, height float64) {
	left, right := math.Inf(1), math.Inf(-1)
	for _, h := range b.holes {
		x, y := b.point(h)
		left, right, height = min(left, x), max(right, x), max(height, y)
	}
	return func(hole int) (x, y float64) {
		x, y = b.point(b.holes[hole])
		return (x - left + 0.5) * pitch, (y + 0.5) * pitch
	}, (right - left + 1) * pitch, (height + 1) * pitch
}

func (g *game[P]) picture(p P) picture.Picture { return g.draw(p, nil) }

// board numbers the holes.
func (g *game[P]) board(p P) picture.Picture {
	drawing := g.picture(p)
	at, _, _ := g.centre()
	for i, h := range g.holes {
		number := picture.Text{Size: 0.3 * pitch, Text: strconv.Itoa(i + 1), Color: picture.Ink}
		number.X, number.Y = at(i)
		if p.has(h.bit) {
			number.Color = picture.Paper
		}
		drawing.Add(number)
	}
	return drawing
}

func (g *game[P]) movePicture(m stategraph.Transition[P]) picture.Picture {
	return g.draw(m.To, g.route(m.From, m.To))
}

// draw shows a position, and the route by which its last peg to move came.
func (g *game[P]) draw(p P, route []int) picture.Picture {
	at, width, height := g.centre()
	drawing := picture.Picture{Width: width, Height: height}
	for i, h := range g.holes {
		x, y := at(i)
		if p.has(h.bit) {
			drawing.Add(picture.Disc{X: x, Y: y, Radius: 0.39 * pitch, Color: picture.Ink})
		} else {
			drawing.Add(picture.Disc{X: x, Y: y, Radius: 0.25 * pitch, Color: picture.Faint})
		}
	}
	for i := 1; i < len(route); i++ {
		x1, y1 := at(route[i-1])
		x2, y2 := at(route[i])
		drawing.Add(picture.Line{X1: x1, Y1: y1, X2: x2, Y2: y2, Width: 1.6, Color: picture.Accent})
		if i == len(route)-1 {
			drawing.Add(picture.Disc{X: x2, Y: y2, Radius: 0.41 * pitch, Color: picture.Accent})
		}
	}
	return drawing
}

func (g *game[P]) sketch(p P) picture.Sketch {
	var sketch picture.Sketch
	g.layOut(1, func(gap string, i int) {
		if p.has(g.holes[i].bit) {
			sketch.Add(gap+"●", picture.Piece(0))
		} else {
			sketch.Add(gap+"·", picture.Muted)
		}
	})
	return sketch
}

// Key shows the number of each hole.
func (b *Board) Key() picture.Sketch {
	var sketch picture.Sketch
	width := len(strconv.Itoa(len(b.holes)))
	b.layOut(width, func(gap string, i int) { sketch.Add(fmt.Sprintf("%s%*d", gap, width, i+1), picture.Muted) })
	return sketch
}
