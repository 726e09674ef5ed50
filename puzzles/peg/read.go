package peg

import (
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/textfile"
)

// The symbols that people draw boards with, in lower case. What one means
// depends on its company: o is a hole beside x, but a peg beside a dot.
const (
	solids  = "x*●•1p@+"
	rings   = "o○◦"
	hollows = "0_"
	dots    = ".·-"
	walls   = "#2"
	symbols = solids + rings + hollows + dots + walls
)

var cellSeparator = regexp.MustCompile(`[,;\t]`)

// A mark is a symbol at its place in the text.
type mark struct {
	cell
	symbol rune
}

// ReadBoard reads a board drawn in text. Pegs are x, *, ● or 1, empty holes are
// o, 0, _ or dots, and anything off the board is blank or #. In a drawing
// without those pegs, o is a peg. Symbols may be spaced apart or in spreadsheet
// cells, and if each row sits in the gaps of the last, the board is triangular.
// If no hole is empty, the one at the centre is.
func ReadBoard(r io.Reader) (*Board, error) {
	text, err := textfile.Read(r, 1<<20)
	if err != nil {
		return nil, err
	}
	marks, err := findMarks(text)
	if err != nil {
		return nil, err
	}
	pegs, holes := meanings(marks)
	triangular := closeUp(marks)
	var cells []cell
	var empty []int
	for _, m := range marks {
		if strings.ContainsRune(holes, m.symbol) {
			empty = append(empty, len(cells))
		} else if !strings.ContainsRune(pegs, m.symbol) {
			continue
		}
		cells = append(cells, m.cell)
	}
	if len(cells) == len(empty) {
		return nil, errors.New("no board is drawn here: use x for a peg and . for an empty hole")
	}
	if slices.ContainsFunc(cornered(cells), func(c cell) bool { return max(c.row, c.column) >= mostRows }) {
		return nil, fmt.Errorf("a board may be at most %d holes wide and high", mostRows)
	}
	b := newBoard(fmt.Sprintf("board of %d holes", len(cells)), cells, empty, triangular)
	if empty == nil {
		b.empty = []int{b.centralHole()}
	}
	return b, nil
}

// findMarks skips blank lines, comments and a title.
func findMarks(text string) ([]mark, error) {
	var marks []mark
	row := 0
	for number, line := range strings.Split(strings.ToLower(text), "\n") {
		if cells := cellSeparator.Split(line, -1); len(cells) > 1 {
			line = ""
			for _, c := range cells {
				line += fmt.Sprintf("%1s", strings.Trim(c, ` "`))
			}
		}
		stray := strings.TrimFunc(line, func(r rune) bool { return r == ' ' || r == '\u00a0' || strings.ContainsRune(symbols, r) })
		drawn := strings.TrimSpace(line)
		switch comment := strings.HasPrefix(drawn, "#") || strings.HasPrefix(drawn, "//"); {
		case drawn == "" || stray != "" && comment:
			continue
		case stray != "" && len(marks) == 0 && len([]rune(stray)) > 2:
			continue
		case stray != "":
			return nil, textfile.Errorf(number+1, "%q is not part of a board: use x for a peg and . for an empty hole", []rune(stray)[0])
		}
		for column, r := range []rune(line) {
			if strings.ContainsRune(symbols, r) {
				marks = append(marks, mark{cell{row, column}, r})
			}
		}
		row++
	}
	return marks, nil
}

// meanings takes the boldest symbols in a drawing for pegs, and the next for holes.
func meanings(marks []mark) (pegs, holes string) {
	used := slices.DeleteFunc([]string{solids, rings, hollows, dots}, func(group string) bool {
		return !slices.ContainsFunc(marks, func(m mark) bool { return strings.ContainsRune(group, m.symbol) })
	})
	if len(used) == 0 || used[0] == hollows || used[0] == dots {
		used = slices.Insert(used, 0, "#")
	}
	return used[0], append(used, "")[1]
}

// closeUp removes the spacing between symbols, and reports whether the rows are staggered.
func closeUp(marks []mark) (staggered bool) {
	spacing := 0
	for i := 1; i < len(marks); i++ {
		if marks[i].row == marks[i-1].row {
			spacing = gcd(spacing, marks[i].column-marks[i-1].column)
		}
	}
	if spacing < 2 {
		return false
	}
	origin := marks[0].cell
	shift := func(m mark) int { return m.column - origin.column + (m.row-origin.row)*spacing/2 }
	staggered = spacing%2 == 0 && marks[len(marks)-1].row > origin.row &&
		!slices.ContainsFunc(marks, func(m mark) bool { return shift(m)%spacing != 0 })
	for i, m := range marks {
		if marks[i].column = m.column / spacing; staggered {
			marks[i].column = shift(m) / spacing
		}
	}
	return staggered
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func (b *Board) centralHole() int {
	mx, my := b.middle()
	nearest, least := 0, math.Inf(1)
	for i, h := range b.holes {
		if x, y := b.point(h); math.Hypot(x-mx, y-my) < least-1e-9 {
			nearest, least = i, math.Hypot(x-mx, y-my)
		}
	}
	return nearest
}
