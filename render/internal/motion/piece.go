package motion

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
)

// A piece is a shape that only one of two pictures has, with the shapes that are drawn on it.
type piece struct {
	shapes []picture.Shape
	first  int // the place of the first in its picture
	box    r2.Box
	// look is the same for pieces that differ only in where they are.
	look string
}

// piecesOf returns what one picture has and the other lacks.
func piecesOf(p, other picture.Picture) (pieces []*piece) {
	shared := map[[2]picture.Shape]int{}
	for i := range other.Shapes {
		shared[tileAt(other.Shapes, i)]++
	}
	var last *piece
	for i, shape := range p.Shapes {
		switch tile := tileAt(p.Shapes, i); {
		case shared[tile] > 0:
			shared[tile]--
			last = nil
		case last != nil && encloses(last.box, boxOf(shape)):
			last.shapes = append(last.shapes, shape)
		default:
			last = &piece{shapes: []picture.Shape{shape}, first: i, box: boxOf(shape)}
			pieces = append(pieces, last)
		}
	}
	for _, piece := range pieces {
		var look strings.Builder
		for _, shape := range piece.shapes {

			fmt.Fprintf(&look, "%T%v", shape, moved(shape, r2.Scale(-1, piece.box.Min), round))
		}
		piece.look = look.String()
	}
	return pieces
}

// tileAt returns a shape with the text that is written in its middle, or the text with
// its shape. They change together, or a row of tiles would seem only to trade numbers.
func tileAt(shapes []picture.Shape, i int) [2]picture.Shape {
	for k := max(i, 1); k <= i+1 && k < len(shapes); k++ {
		plate := boxOf(shapes[k-1])
		if text, ok := shapes[k].(picture.Text); ok && isNear(text.X, plate.Center().X) && isNear(text.Y, plate.Center().Y) {
			return [2]picture.Shape{shapes[k-1], text}
		}
	}
	return [2]picture.Shape{shapes[i]}
}

// round forgets the errors of arithmetic, and the sign of 0.
func round(x float64) float64 { return math.Round(x*100)/100 + 0 }

// isFloor reports whether the piece is only an empty place.
func (p *piece) isFloor() bool { return len(p.shapes) == 1 && isFloor(p.shapes[0]) }

func isFloor(shape picture.Shape) bool {
	color := picture.Ink
	switch shape := shape.(type) {
	case picture.Rect:
		color = shape.Color
	case picture.Disc:
		color = shape.Color
	}
	return color == picture.Faint || color == picture.Paper
}

// boxOf returns the box that a shape fills. That of a text is only its middle.
func boxOf(shape picture.Shape) r2.Box {
	switch s := shape.(type) {
	case picture.Rect:
		return r2.NewBox(s.X, s.Y, s.X+s.Width, s.Y+s.Height)
	case picture.Disc:
		return r2.NewBox(s.X-s.Radius, s.Y-s.Radius, s.X+s.Radius, s.Y+s.Radius)
	case picture.Line:
		return grown(r2.NewBox(s.X1, s.Y1, s.X2, s.Y2), s.Width/2)
	case picture.Text:
		return r2.NewBox(s.X, s.Y, s.X, s.Y)
	}
	return r2.Box{}
}

// moved returns a shape in another place, with each of its measures tidied.
func moved(shape picture.Shape, by r2.Vec, tidy func(float64) float64) picture.Shape {
	switch s := shape.(type) {
	case picture.Rect:
		s.X, s.Y, s.Width, s.Height = tidy(s.X+by.X), tidy(s.Y+by.Y), tidy(s.Width), tidy(s.Height)
		return s
	case picture.Disc:
		s.X, s.Y = tidy(s.X+by.X), tidy(s.Y+by.Y)
		return s
	case picture.Line:
		s.X1, s.Y1, s.X2, s.Y2 = tidy(s.X1+by.X), tidy(s.Y1+by.Y), tidy(s.X2+by.X), tidy(s.Y2+by.Y)
		return s
	case picture.Text:
		s.X, s.Y = tidy(s.X+by.X), tidy(s.Y+by.Y)
		return s
	}
	return shape
}

// slack is a distance too small to see.
const slack = 0.05

func isNear(a, b float64) bool { return math.Abs(a-b) < slack }

func grown(box r2.Box, by float64) r2.Box {
	return r2.Box{Min: r2.Sub(box.Min, r2.Vec{X: by, Y: by}), Max: r2.Add(box.Max, r2.Vec{X: by, Y: by})}
}

func encloses(outer, inner r2.Box) bool {
	outer = grown(outer, slack)
	return outer.Contains(inner.Min) && outer.Contains(inner.Max)
}

func overlap(a, b r2.Box) bool {
	return a.Min.X+slack < b.Max.X && b.Min.X+slack < a.Max.X && a.Min.Y+slack < b.Max.Y && b.Min.Y+slack < a.Max.Y
}
