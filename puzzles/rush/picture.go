package rush

import (
	"example.com/wend/puzzles/picture"
)

func (l *lot) colorOf(letter byte) picture.Color {
	switch letter {
	case l.cars[0].letter:
		return picture.Accent
	case 'o':
		return picture.Faint
	case 'x':
		return picture.Muted
	}
	return picture.Piece([]int{0, 2, 5, 4, 6}[int(letter-'B')%5]) // none that could pass for the red car
}

func (l *lot) picture(s position) picture.Picture {
	return l.draw(s, func(int) bool { return false }, 0)
}

func (l *lot) board(s position) picture.Picture { return l.draw(s, func(int) bool { return true }, 6) }

func (l *lot) movePicture(from, to position) picture.Picture {
	car, _ := l.moved(from, to)
	return l.draw(to, func(i int) bool { return i == car }, 10)
}

// draw shows a position, with the letters of some cars.
func (l *lot) draw(s position, isNamed func(car int) bool, letterSize float64) picture.Picture {
	const pitch, gap, gate = 13, 1.6, 4
	tray := float64(l.laneLength(l.exit.axis()))*pitch - gap
	// The gate is a bar beside the tray, which makes room for it.
	p := picture.Picture{Width: tray + gate, Height: float64(l.laneLength(1-l.exit.axis()))*pitch - gap}
	bar := picture.Rect{X: tray + gate/2, Y: pitch * float64(l.cars[0].lane), Width: gate / 2, Height: pitch - gap, Radius: 1, Color: picture.Accent}
	var left, top float64
	if l.exit.isNear() {
		bar.X, left = 0, gate
	}
	if l.exit.axis() == columns {
		p.Width, p.Height, left, top = p.Height, p.Width, top, left
		bar.X, bar.Y, bar.Width, bar.Height = bar.Y, bar.X, bar.Height, bar.Width
	}
	span := func(first, last int, color picture.Color) picture.Rect {
		return picture.Rect{
			X: left + pitch*float64(first%l.width), Y: top + pitch*float64(first/l.width), Radius: 3, Color: color,
			Width: pitch*float64(last%l.width-first%l.width+1) - gap, Height: pitch*float64(last/l.width-first/l.width+1) - gap,
		}
	}
	for cell, letter := range l.letters(s) {
		if r := span(cell, cell, picture.Muted); letter == 'x' {
			p.Add(r)
		} else if letter == 'o' {
			p.Add(picture.Disc{X: r.X + r.Width/2, Y: r.Y + r.Height/2, Radius: 1.3, Color: picture.Faint})
		}
	}
	for i := range l.cars {
		c := l.cars[i]
		r := span(l.cell(c, s.offset(i)), l.cell(c, s.offset(i)+c.length-1), l.colorOf(c.letter))
		p.Add(r)
		if isNamed(i) {
			p.Add(picture.Text{X: r.X + r.Width/2, Y: r.Y + r.Height/2, Size: letterSize, Text: string(rune(c.letter)), Bold: true, Color: picture.Paper})
		}
	}
	p.Add(bar)
	return p
}

func (l *lot) sketch(s position) picture.Sketch {
	cells := string(l.letters(s))
	return picture.NewGrid(l.width, l.height, func(cell int) picture.Cell {
		if cells[cell] == 'o' {
			return picture.Cell{}
		}
		return picture.Cell{Text: cells[cell : cell+1], Fill: l.colorOf(cells[cell])}
	}).Sketch()
}
