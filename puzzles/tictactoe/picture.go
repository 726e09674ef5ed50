package tictactoe

import (
	"cmp"
	"math/bits"

	"example.com/wend/puzzles/internal/lettering"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (b *board) picture(p position) picture.Picture { return b.draw(p, -1) }

func (b *board) lettered(p position) picture.Picture {
	return lettering.Margins(b.picture(p), b.width, b.height, lettering.Letters, lettering.Numbers)
}

func (b *board) movePicture(m stategraph.Transition[position]) picture.Picture {
	return b.draw(m.To, played(m.From, m.To))
}

// draw shows a position with one square picked out, and strikes through a winning line.
func (b *board) draw(p position, latest int) picture.Picture {
	const side, arm, pen = 14, 3.4, 1.7
	d := picture.Picture{Width: side * float64(b.width), Height: side * float64(b.height)}
	for x := side; x < side*b.width; x += side {
		d.Add(picture.Line{X1: float64(x), X2: float64(x), Y2: d.Height, Width: 0.7, Color: picture.Muted})
	}
	for y := side; y < side*b.height; y += side {
		d.Add(picture.Line{Y1: float64(y), X2: d.Width, Y2: float64(y), Width: 0.7, Color: picture.Muted})
	}
	centre := func(square int) (x, y float64) {
		return side * (float64(square%b.width) + 0.5), side * (float64(square/b.width) + 0.5)
	}
	for square := range b.squares() {
		x, y := centre(square)
		color := picture.Ink
		if square == latest {
			color = picture.Accent
		}
		switch p.mark(square) {
		case 'X':
			d.Add(picture.Line{X1: x - arm, Y1: y - arm, X2: x + arm, Y2: y + arm, Width: pen, Color: color},
				picture.Line{X1: x - arm, Y1: y + arm, X2: x + arm, Y2: y - arm, Width: pen, Color: color})
		case 'O':
			d.Add(picture.Disc{X: x, Y: y, Radius: arm + 0.4, Ring: pen, Color: color})
		}
	}
	if line := cmp.Or(b.lineIn(p.x), b.lineIn(p.o)); line != 0 {
		x1, y1 := centre(bits.TrailingZeros64(line))
		x2, y2 := centre(bits.Len64(line) - 1)
		d.Add(picture.Line{X1: x1, Y1: y1, X2: x2, Y2: y2, Width: pen, Color: picture.Accent})
	}
	return d
}

func (b *board) sketch(p position) picture.Sketch {
	cells := map[byte]picture.Cell{'X': {Text: "X", Fill: picture.Piece(0)}, 'O': {Text: "O", Fill: picture.Accent}}
	return picture.NewGrid(b.width, b.height, func(square int) picture.Cell { return cells[p.mark(square)] }).Sketch()
}

func (b *board) key() picture.Sketch {
	return picture.NewGrid(b.width, b.height, func(square int) picture.Cell {
		return picture.Cell{Text: b.squareName(square), Fill: picture.Muted}
	}).Sketch()
}
