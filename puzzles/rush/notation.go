package rush

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// parse reads a board as it is or, failing that, as if its letter case had been lost.
func parse(board string) (*lot, state, error) {
	cells := strings.NewReplacer("/", "", " ", "", "\n", "", ".", "o", "#", "x").Replace(board)
	if n := len([]rune(cells)); n != side*side {
		return nil, 0, fmt.Errorf("board %s has %s, not %d", english.Excerpt(board), english.Count(n, "cell"), side*side)
	}
	l, start, err := parseCells(cells)
	if recased := strings.NewReplacer("O", "o", "X", "x").Replace(strings.ToUpper(cells)); err != nil && len(recased) == len(cells) {
		if l, start, again := parseCells(recased); again == nil {
			return l, start, nil
		}
	}
	return l, start, err
}

func parseCells(cells string) (l *lot, start state, err error) {
	l = &lot{}
	for cell, letter := range cells {
		if letter == 'x' {
			l.walls = union(l.walls, bitsOf(cell))
		} else if letter != 'o' && (letter < 'A' || letter > 'Z') {
			return nil, 0, fmt.Errorf("%q is not part of a board: use A to Z for cars, o or . for a space and x for a wall", letter)
		}
	}
	for letter := byte('A'); letter <= 'Z'; letter++ {
		first, length := strings.IndexByte(cells, letter), strings.Count(cells, string(rune(letter)))
		if length == 0 {
			continue
		}
		c, offset := car{letter: letter, axis: rows, lane: first / side, length: length}, first%side
		if strings.LastIndexByte(cells, letter)-first >= side {
			c.axis, c.lane, offset = columns, first%side, first/side
		}
		for along := offset; along < offset+length; along++ {
			if length == 1 || along >= side || cells[c.cell(along)] != letter {
				return nil, 0, fmt.Errorf("car %c must be two or more cells in a straight line", letter)
			}
		}
		for at := range side - length + 1 {
			for along := at; along < at+length; along++ {
				c.cover[at] = union(c.cover[at], bitsOf(c.cell(along)))
			}
		}
		start, l.cars = start|state(offset)<<(3*len(l.cars)), append(l.cars, c)
	}
	if len(l.cars) == 0 || l.cars[0].letter != 'A' || l.cars[0].axis != rows {
		return nil, 0, errors.New("the board needs a car A that lies along a row")
	}
	return l, start, nil
}

func union(a, b [2]uint64) [2]uint64 { return [2]uint64{a[0] | b[0], a[1] | b[1]} }

func (l *lot) parse(label string) (state, error) {
	other, s, err := parse(label)
	if err == nil && (other.walls != l.walls || !slices.Equal(other.cars, l.cars)) {
		err = fmt.Errorf("position %s does not have this puzzle's cars and walls", label)
	}
	return s, err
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
func (l *lot) moved(m stategraph.Move[state]) (car, distance int) {
	for m.From.offset(car) == m.To.offset(car) {
		car++
	}
	return car, m.To.offset(car) - m.From.offset(car)
}

func (l *lot) moveName(m stategraph.Move[state]) string {
	i, distance := l.moved(m)
	ways := [2][2]string{rows: {"left", "right"}, columns: {"up", "down"}}[l.cars[i].axis]
	if distance < 0 {
		return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[0], -distance)
	}
	return fmt.Sprintf("%c %s %d", l.cars[i].letter, ways[1], distance)
}

// aliases gives Fogleman's form, such as B-2, and lets a single step go without its 1.
func (l *lot) aliases(m stategraph.Move[state]) []string {
	i, distance := l.moved(m)
	return []string{fmt.Sprintf("%c%+d", l.cars[i].letter, distance), strings.TrimSuffix(l.moveName(m), " 1")}
}
