package rush

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// parse reads a position of this lot's cars, in their own letter case or another.
func (l *lot) parse(label string) (s largeState, err error) {
	d, err := readDrawing(label)
	if err != nil {
		return s, err
	}
	foreign := fmt.Errorf("position %s does not have this puzzle's cars and walls", english.Excerpt(label))
	if d.size != l.size {
		return s, foreign
	}
	figures := d.figures()
	for i, c := range l.cars {
		at := slices.IndexFunc(figures, func(f figure) bool { return f.is(string(rune(c.letter))) })
		if at < 0 {
			at = slices.IndexFunc(figures, func(f figure) bool { return strings.EqualFold(f.symbol, string(rune(c.letter))) })
		}
		if at < 0 || !figures[at].isCar || newCar(c.letter, figures[at]) != c {
			return s, foreign
		}
		s = s.slid(i, figures[at].offset)
		figures = slices.Delete(figures, at, at+1)
	}
	var walls []int
	for _, f := range figures {
		if !f.is(spaces...) && !f.is("o", "O", "0", "x", "X", "#") {
			return s, foreign
		}
		if f.is("x", "X", "#") {
			walls = append(walls, f.cells...)
		}
	}
	if slices.Sort(walls); !slices.Equal(walls, l.walls) {
		return s, foreign
	}
	return s, nil
}

// letters returns one for each cell.
func (l *lot) letters(p position) []byte {
	cells := bytes.Repeat([]byte{'o'}, l.width*l.height)
	for _, cell := range l.walls {
		cells[cell] = 'x'
	}
	for i, c := range l.cars {
		for along := range c.length {
			cells[l.cell(c, p.offset(i)+along)] = c.letter
		}
	}
	return cells
}

func (l *lot) label(p position) string {
	if l.size == (size{usualLane, usualLane}) {
		return string(l.letters(p))
	}
	return string(bytes.Join(slices.Collect(slices.Chunk(l.letters(p), l.width)), []byte("/")))
}

// moved returns the car that moved, and how far.
func (l *lot) moved(from, to position) (car, distance int) {
	for from.offset(car) == to.offset(car) {
		car++
	}
	return car, to.offset(car) - from.offset(car)
}

func (l *lot) moveName(from, to position) string {
	i, distance := l.moved(from, to)
	ways := [2][2]string{rows: {"left", "right"}, columns: {"up", "down"}}[l.cars[i].axis]
	if distance < 0 {
		return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[0], -distance)
	}
	return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[1], distance)
}

// aliases gives Fogleman's form, such as B-2, and lets a single step go without its 1.
func (l *lot) aliases(from, to position) []string {
	i, distance := l.moved(from, to)
	return []string{fmt.Sprintf("%c%+d", l.cars[i].letter, distance), strings.TrimSuffix(l.moveName(from, to), " 1")}
}
