package klotski

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
)

const (
	mostCells               = 64
	usualWidth, usualHeight = 4, 5

	space, wall = ".", "#"
)

// A drawing is a board as it was written, but with one symbol for all spaces.
type drawing struct {
	width, height int
	symbols       []string
}

// readDrawings reads the boards in a text, which blank lines or headings separate.
func readDrawings(text string) (drawings []drawing, err error) {
	var rows [][]string
	lines := strings.Split(strings.TrimSpace(strings.ReplaceAll(comment().ReplaceAllString(text, ""), "/", "\n")), "\n")
	for _, line := range append(lines, "") {
		row := rowOf(line)
		if len(rows) == 1 && row != nil && len(row) != len(rows[0]) && isTitle(rows[0], row) {
			rows = nil
		}
		if row != nil {
			rows = append(rows, row)
			continue
		}
		if len(lines) == 1 && len(rows) == 1 && len(rows[0]) == usualWidth*usualHeight {
			rows = slices.Collect(slices.Chunk(rows[0], usualWidth))
		}
		// Rows that blank lines have come between are still one board.
		if !puzzlefile.IsRule(line) && (len(rows) > 1 || len(rows) == 1 && len(lines) == 1) {
			d, err := newDrawing(rows)
			if err != nil {
				return nil, err
			}
			drawings, rows = append(drawings, d), nil
		}
	}
	if len(drawings) > 2 {
		return nil, fmt.Errorf("%d boards are drawn here: expected one, and perhaps a goal after a blank line", len(drawings))
	}
	if len(drawings) == 0 {
		return nil, errors.New("expected a board such as " + classic + ", and perhaps a goal after a blank line")
	}
	if len(rows) > 0 && len(rows[0]) == drawings[0].width {
		return nil, fmt.Errorf("row %s stands apart from the board", english.Excerpt(strings.Join(rows[0], "")))
	}
	return drawings, nil
}

var (
	comment = lazy.Regexp(`(?m)(^|\s)//.*$`)
	title   = lazy.Regexp(`^(#?\p{Lu}?\p{Ll}{3,}\d*|\pL\d|KLOTSKI|\d{4}-\d\d-\d\d)$`)
)

// isTitle reports whether a first row of the wrong width is a word, a date or the board's size.
func isTitle(first, next []string) bool {
	first = slices.DeleteFunc(slices.Clone(first), func(cell string) bool { return cell == "" })
	a, b, isSize := puzzlefile.Size(strings.Join(first, " "))
	return isSize && (a == len(next) || b == len(next) || len(first) == 1) || title().MatchString(strings.Join(first, ""))
}

// rowOf returns the cells of a line, or nil if it is blank, a comment, a rule or a heading.
func rowOf(line string) []string {
	line = strings.TrimRight(line, "\r ")
	if strings.HasSuffix(strings.TrimRight(line, ",;\t"), ":") || puzzlefile.IsBlank(line) || puzzlefile.IsGoalHeading(line) || puzzlefile.IsRule(line) {
		return nil
	}
	return puzzlefile.Cells(line)
}

func newDrawing(rows [][]string) (drawing, error) {
	// A sheet that marks its spaces may have empty columns beside the board.
	if slices.ContainsFunc(slices.Concat(rows...), func(cell string) bool { return cell == space || cell == "0" }) {
		for !slices.ContainsFunc(rows, func(row []string) bool { return len(row) < 2 || row[len(row)-1] != "" }) {
			for i, row := range rows {
				rows[i] = row[:len(row)-1]
			}
		}
	}
	d := drawing{width: len(rows[0]), height: len(rows), symbols: slices.Concat(rows...)}
	if i := slices.IndexFunc(rows, func(row []string) bool { return len(row) != d.width }); i >= 0 {
		return d, fmt.Errorf("row %s has %s, and the first has %d", english.Excerpt(strings.Join(rows[i], "")), english.Count(len(rows[i]), "cell"), d.width)
	}
	if len(d.symbols) > mostCells || d.width > 26 {
		return d, fmt.Errorf("a board may have at most %d cells and 26 columns, and this is %d by %d", mostCells, d.width, d.height)
	}
	spaces := []string{"", "_", "-", "·", "@", "0"}
	if slices.Contains(d.symbols, "-1") {
		spaces = []string{"", "-1"} // the blocks count from 0
	}
	if !slices.ContainsFunc(d.symbols, func(symbol string) bool { return symbol == space || slices.Contains(spaces, symbol) }) {
		spaces = []string{"o"} // as in Rush Hour, since no block could move otherwise
	}
	for cell, symbol := range d.symbols {
		if slices.Contains(spaces, symbol) {
			d.symbols[cell] = space
		}
	}
	return d, nil
}

func (d drawing) walls() (cells uint64) {
	for cell, symbol := range d.symbols {
		if symbol == wall {
			cells |= 1 << cell
		}
	}
	return cells
}

// closeGate walls up a gap in the bottom of a border, and reports whether there was one.
func (d drawing) closeGate() bool {
	var gap []int
	for cell, symbol := range d.symbols {
		x, y := cell%d.width, cell/d.width
		switch side := x == 0 || x == d.width-1 || y == 0; {
		case !side && y == d.height-1 && symbol == space:
			gap = append(gap, cell)
		case (side || y == d.height-1) && symbol != wall:
			return false
		}
	}
	if len(gap) == 0 || gap[0]%d.width+gap[len(gap)-1]%d.width != d.width-1 {
		return false
	}
	for _, cell := range gap {
		d.symbols[cell] = wall
	}
	return true
}
