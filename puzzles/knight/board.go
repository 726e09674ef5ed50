package knight

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
)

// A board numbers its squares row by row from a1.
type board struct{ width, height int }

const mostSquares = 1_000_000

func newBoard(width, height int) (board, error) {
	if min(width, height) < 1 || max(width, height) > mostSquares || width*height > mostSquares {
		return board{}, fmt.Errorf("a board must have from 1 to %s squares, which %dx%d has not", english.Number(mostSquares), width, height)
	}
	return board{width, height}, nil
}

var leaps = [8][2]int{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}

func (b board) squares() int { return b.width * b.height }

func (b board) offset(leap int) int { return leaps[leap][0] + b.width*leaps[leap][1] }

// leapsFrom yields each leap that stays on the board, with the square that it reaches.
func (b board) leapsFrom(square int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for leap, d := range leaps {
			x, y := square%b.width+d[0], square/b.width+d[1]
			if 0 <= x && x < b.width && 0 <= y && y < b.height && !yield(leap, y*b.width+x) {
				return
			}
		}
	}
}

func (b board) joins(from, to int) bool {
	area := (from%b.width - to%b.width) * (from/b.width - to/b.width)
	return area == 2 || area == -2
}

// color is 0 for the squares of a1's colour, and 1 for the rest.
func (b board) color(square int) int { return (square%b.width + square/b.width) % 2 }

// isInner reports whether a square lies on one of the middle two lines of a side of 4.
func (b board) isInner(square int) bool {
	return b.width == 4 && square%4%3 != 0 || b.height == 4 && square/b.width%3 != 0
}

// upright returns the board turned, if need be, so that its rows are the
// shorter way, and the functions that take squares there and back.
func (b board) upright() (turned board, there, back func(square int) int) {
	if b.width <= b.height {
		same := func(square int) int { return square }
		return b, same, same
	}
	turned = board{b.height, b.width}
	return turned, b.transposed, turned.transposed
}

func (b board) transposed(square int) int { return square%b.width*b.height + square/b.width }

func columnName(x int) (name string) {
	for x++; x > 0; x = (x - 1) / 26 {
		name = string(rune('a'+(x-1)%26)) + name
	}
	return name
}

func (b board) name(square int) string {
	return columnName(square%b.width) + strconv.Itoa(square/b.width+1)
}

var squareName = lazy.Regexp(`^([a-z]{1,5})(\d{1,7})$`)

func (b board) parse(name string) (square int, err error) {
	x, y := 0, 0
	if m := squareName().FindStringSubmatch(strings.ToLower(name)); m != nil {
		for _, letter := range m[1] {
			x = 26*x + int(letter-'a') + 1
		}
		y, _ = strconv.Atoi(m[2])
	}
	if x < 1 || x > b.width || y < 1 || y > b.height {
		return 0, fmt.Errorf("there is no square %s: the board runs from a1 to %s", english.Excerpt(name), b.name(b.squares()-1))
	}
	return (y-1)*b.width + x - 1, nil
}

// illegalLeap returns the square that a text begins with, or why the knight cannot leap there.
func (b board) illegalLeap(from int, typed string) (int, error) {
	name, _, _ := strings.Cut(strings.ReplaceAll(typed, ",", " "), " ")
	to, err := b.parse(name)
	if err != nil {
		return 0, err
	} else if !b.joins(from, to) {
		return 0, fmt.Errorf("%s to %s is not a knight's move", b.name(from), b.name(to))
	}
	return to, nil
}
