package rush

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// parse reads a position of this lot's cars, in their own letter case or another.
func (l *lot) parse(label string) (s state, err error) {
	d, err := readDrawing(label)
	if err != nil {
		return 0, err
	}
	foreign := fmt.Errorf("position %s does not have this puzzle's cars and walls", english.Excerpt(label))
	figures := d.figures()
	for i, c := range l.cars {
		at := slices.IndexFunc(figures, func(f figure) bool { return f.is(string(rune(c.letter))) })
		if at < 0 {
			at = slices.IndexFunc(figures, func(f figure) bool { return strings.EqualFold(f.symbol, string(rune(c.letter))) })
		}
		if at < 0 || !figures[at].isCar || newCar(c.letter, figures[at]) != c {
			return 0, foreign
		}
		s |= state(figures[at].offset) << (3 * i)
		figures = slices.Delete(figures, at, at+1)
	}
	var walls [2]uint64
	for _, f := range figures {
		if !f.is(spaces...) && !f.is("o", "O", "0", "x", "X", "#") {
			return 0, foreign
		}
		for _, cell := range f.cells {
			if f.is("x", "X", "#") {
				walls = union(walls, bitsOf(cell))
			}
		}
	}
	if walls != l.walls {
		return 0, foreign
	}
	return s, nil
}

func (l *lot) label(s state) string {
	cells := bytes.Repeat([]byte{'o'}, side*side)
	for cell := range cells {
		if l.walls[rows]&bitsOf(cell)[rows] != 0 {
			cells[cell] = 'x'
		}
	}
	for i := range l.cars {
		for c, along := &l.cars[i], 0; along < c.length; along++ {
			cells[c.cell(s.offset(i)+along)] = c.letter
		}
	}
	return string(cells)
}

// moved returns the car that moved, and how far.
func (l *lot) moved(m stategraph.Transition[state]) (car, distance int) {
	for m.From.offset(car) == m.To.offset(car) {
		car++
	}
	return car, m.To.offset(car) - m.From.offset(car)
}

func (l *lot) moveName(m stategraph.Transition[state]) string {
	i, distance := l.moved(m)
	ways := [2][2]string{rows: {"left", "right"}, columns: {"up", "down"}}[l.cars[i].axis]
	if distance < 0 {
		return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[0], -distance)
	}
	return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[1], distance)
}

// aliases gives Fogleman's form, such as B-2, and lets a single step go without its 1.
func (l *lot) aliases(m stategraph.Transition[state]) []string {
	i, distance := l.moved(m)
	return []string{fmt.Sprintf("%c%+d", l.cars[i].letter, distance), strings.TrimSuffix(l.moveName(m), " 1")}
}
