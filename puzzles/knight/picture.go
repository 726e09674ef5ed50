package knight

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A diagram is a picture of a board whose squares have a given side.
type diagram struct {
	picture.Picture
	board
	side, margin float64
}

// diagram draws the empty board within a size, with its coordinates if there is room.
func (b board) diagram(largestSide, size float64) *diagram {
	const leastChequered, leastLabelled = 4, 18
	d := &diagram{board: b, side: min(largestSide, size/float64(max(b.width, b.height)))}
	if d.side >= leastLabelled {
		d.margin = 22
	}
	d.Width, d.Height = d.side*float64(b.width)+d.margin, d.side*float64(b.height)+d.margin
	for square := 0; square < b.squares() && d.side >= leastChequered; square++ {
		x, y := d.centre(square)
		if b.color(square) == 0 {
			d.Add(picture.Rect{X: x - d.side/2, Y: y - d.side/2, Width: d.side, Height: d.side, Color: picture.Faint})
		}
		if square < b.width && d.margin > 0 {
			d.Add(picture.Text{X: x, Y: d.Height - d.margin/2, Size: 12, Text: columnName(square), Color: picture.Muted})
		}
		if square%b.width == 0 && d.margin > 0 {
			d.Add(picture.Text{X: d.margin / 2, Y: y, Size: 12, Text: strconv.Itoa(square/b.width + 1), Color: picture.Muted})
		}
	}
	return d
}

func (d *diagram) centre(square int) (x, y float64) {
	return d.margin + d.side*(float64(square%d.width)+0.5), d.side * (float64(d.height-square/d.width) - 0.5)
}

func (d *diagram) line(from, to int, width float64, color picture.Color) {
	x1, y1 := d.centre(from)
	x2, y2 := d.centre(to)
	d.Add(picture.Line{X1: x1, Y1: y1, X2: x2, Y2: y2, Width: width * d.side, Color: color})
}

// counter puts a disc on a square, with a number if it can be read.
func (d *diagram) counter(square, number int, color picture.Color) {
	const leastNumbered = 26
	x, y := d.centre(square)
	if d.Add(picture.Disc{X: x, Y: y, Radius: 0.26 * d.side, Color: color}); d.side >= leastNumbered {
		d.Add(picture.Text{X: x, Y: y, Size: 0.26 * d.side, Text: strconv.Itoa(number), Bold: true, Color: picture.Paper})
	}
}

func (d *diagram) route(squares []int, width float64, color picture.Color) {
	for i := range squares[1:] {
		d.line(squares[i], squares[i+1], width, color)
	}
}

func (t *touring) picture(w walk) picture.Picture {
	const least, perSquare, most = 52, 20, 200
	// A card grows with the walk's board only once it is whole, so that a tree of them stays compact.
	size := float64(least)
	if len(w.leaps) == t.length() && t.squares() > 16 {
		size = min(most, perSquare*float64(max(t.width, t.height))*0.85)
	}
	d := t.diagram(17, size)
	d.route(t.visited(w), 0.12, picture.Piece(0))
	d.counter(t.first, 0, picture.Piece(2))
	d.counter(w.at, 0, picture.Accent)
	return d.Picture
}

// playing returns the empty board to play on, or nil if it is too large to have coordinates.
func (b board) playing() *diagram {
	if d := b.diagram(40, 400); d.margin > 0 {
		return d
	}
	return nil
}

// numbered draws a walk with its squares numbered.
func (t *touring) numbered(w walk) picture.Picture {
	d, squares := t.playing(), t.visited(w)
	if d == nil {
		return t.picture(w)
	}
	d.route(squares, 0.06, picture.Piece(0))
	for i, square := range squares[:len(squares)-1] {
		d.counter(square, i+1, picture.Piece(0))
	}
	d.counter(w.at, len(squares), picture.Accent)
	return d.Picture
}

// between draws the knight on its way to a square.
func (b board) between(square, goal int) picture.Picture {
	d := b.playing()
	if d == nil {
		return picture.Picture{}
	}
	x, y := d.centre(goal)
	d.Add(picture.Disc{X: x, Y: y, Radius: 0.38 * d.side, Ring: 0.08 * d.side, Color: picture.Piece(1)})
	x, y = d.centre(square)
	d.Add(picture.Disc{X: x, Y: y, Radius: 0.3 * d.side, Color: picture.Accent}, picture.Text{X: x, Y: y, Size: 0.4 * d.side, Text: "N", Bold: true, Color: picture.Paper})
	return d.Picture
}

func (t *touring) poster(ctx context.Context, limits stategraph.Limits) (puzzles.Poster, error) {
	path, err := t.solve(ctx, walk{at: t.first}, limits)
	if path.States == nil {
		return puzzles.Poster{}, err // the view finds the reason
	}
	squares, d := t.visited(path.States[len(path.Moves)]), t.diagram(64, 1100)
	d.route(squares, 0.06+0.6/d.side, picture.Piece(0))
	for i := 1; i < t.squares() && d.side >= 26; i++ {
		d.counter(squares[i], i+1, picture.Piece(0))
	}
	d.counter(squares[t.squares()-1], t.squares(), picture.Accent)
	d.counter(t.first, 1, picture.Piece(2))
	return puzzles.Poster{
		Picture: d.Picture, Caption: fmt.Sprintf("One tour, of %s; the search for it is left out", english.Count(t.length(), "move")),
		Legend: []picture.Span{{Text: "first square", Color: picture.Piece(2)}, {Text: "last square", Color: picture.Accent}},
	}, nil
}

func (t *touring) sketch(w walk) picture.Sketch {
	cells := make([]picture.Cell, t.squares())
	visited := t.visited(w)
	for i, square := range visited[:min(len(visited), len(cells))] {
		cells[square] = picture.Cell{Text: strconv.Itoa(i + 1), Fill: picture.Piece(0)}
	}
	cells[w.at].Fill = picture.Accent
	return t.labelled(cells)
}

// labelled writes the board with its coordinates.
func (b board) labelled(cells []picture.Cell) picture.Sketch {
	return picture.NewGrid(b.width+1, b.height+1, func(cell int) picture.Cell {
		switch x, y := cell%(b.width+1)-1, b.height-1-cell/(b.width+1); {
		case x < 0 && y < 0:
			return picture.Cell{Text: strings.Repeat(" ", len(strconv.Itoa(b.squares())))}
		case x < 0:
			return picture.Cell{Text: strconv.Itoa(y+1) + "│", Fill: picture.Muted}
		case y < 0:
			return picture.Cell{Text: columnName(x), Fill: picture.Muted}
		default:
			return cells[y*b.width+x]
		}
	}).Sketch()
}
