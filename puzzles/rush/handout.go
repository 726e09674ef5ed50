package rush

import (
	"math"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

func (l *lot) handout(start position, h *picture.Handout) {
	red := l.cars[0].letter
	if again, _, err := read(h.Start, l.options); err != nil || again.exit != l.exit || again.cars[0] != l.cars[0] {
		h.Options = []string{"car " + string(rune(red)), "exit " + string(l.exit)}
	}
	h.Task = "Slide the cars along their lanes until the one with the arrow reaches the exit. A slide of any length is one move, and par is the fewest that will do it."
	if l.walls != nil {
		h.Task += " Black squares do not move."
	}
	h.Question.Picture, h.Notation = l.print(start), "B ← 2 slides car B two squares to the left."
	for i, step := range h.Steps {
		h.Steps[i] = english.Arrows(step)
	}
}

// print draws a position in its tray, with every car lettered. It does not rely on colour.
func (l *lot) print(s position) picture.Picture {
	const pitch, inset, rim, rule, outside = 20.0, 1.6, 1.8, 0.6, 12.0
	width, height, cells := float64(l.width)*pitch, float64(l.height)*pitch, l.width*l.height
	out := map[Edge][2]float64{Right: {1, 0}, Left: {-1, 0}, Top: {0, -1}, Bottom: {0, 1}}[l.exit]
	left, top := rim+outside*max(-out[0], 0), rim+outside*max(-out[1], 0)
	p := picture.Picture{Width: width + 2*rim + outside*math.Abs(out[0]), Height: height + 2*rim + outside*math.Abs(out[1])}
	span := func(first, last int, inset, radius float64, color picture.Color) picture.Rect {
		return picture.Rect{
			X: left + pitch*float64(first%l.width) + inset, Y: top + pitch*float64(first/l.width) + inset, Radius: radius, Color: color,
			Width: pitch*float64(last%l.width-first%l.width+1) - 2*inset, Height: pitch*float64(last/l.width-first/l.width+1) - 2*inset,
		}
	}
	middle := func(r picture.Rect) (x, y float64) { return r.X + r.Width/2, r.Y + r.Height/2 }
	arrow := func(x, y, length float64, color picture.Color) picture.Line {
		return picture.Line{X1: x, Y1: y, X2: x + length*out[0], Y2: y + length*out[1], Width: 1.5, Arrow: true, Color: color}
	}
	p.Add(span(0, cells-1, -rim, 3, picture.Ink), span(0, cells-1, 0, 3-rim, picture.Paper))
	for at := pitch; at < max(width, height); at += pitch {
		if at < width {
			p.Add(picture.Line{X1: left + at, Y1: top + rule, X2: left + at, Y2: top + height - rule, Width: rule, Color: picture.Faint})
		}
		if at < height {
			p.Add(picture.Line{X1: left + rule, Y1: top + at, X2: left + width - rule, Y2: top + at, Width: rule, Color: picture.Faint})
		}
	}
	for cell, letter := range l.letters(s) {
		if letter == 'x' {
			p.Add(span(cell, cell, -rule/2, 0, picture.Ink))
		}
	}
	last := l.cell(l.cars[0], l.laneLength(l.exit.axis())-1)
	if l.exit.isNear() {
		last = l.cell(l.cars[0], 0)
	}
	gate := span(last, last, rule/2, 0, picture.Paper)
	gate.X, gate.Y = gate.X+2*rim*out[0], gate.Y+2*rim*out[1]
	x, y := middle(gate)
	p.Add(gate, arrow(x+7*out[0], y+7*out[1], outside-1, picture.Accent))
	for i := range l.cars {
		c := l.cars[i]
		first, last := l.cell(c, s.offset(i)), l.cell(c, s.offset(i)+c.length-1)
		x, y := middle(span(first, last, 0, 0, picture.Ink))
		name := picture.Text{X: x, Y: y, Size: 11, Text: string(rune(c.letter)), Bold: true}
		if i == 0 {
			name.X, name.Y, name.Color = x-9*out[0], y-9*out[1], picture.Paper
			p.Add(span(first, last, inset, 4.5, picture.Accent), name, arrow(x, y, 14, picture.Paper))
		} else {
			p.Add(span(first, last, inset, 4.5, picture.Ink), span(first, last, inset+rule, 4.5-rule, picture.Faint), name)
		}
	}
	return p
}
