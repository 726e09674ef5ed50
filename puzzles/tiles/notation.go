package tiles

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles/note"
)

const mostCells = 256

func (f *frame) label(b board) string {
	var text []byte
	for cell, tile := range b {
		if cell > 0 && cell%f.width == 0 {
			text = append(text, '/')
		} else if cell > 0 && len(b) > 10 {
			text = append(text, ',')
		}
		text = strconv.AppendInt(text, int64(tile), 10)
	}
	return string(text)
}

// parse reads a board of the frame's shape. Its rows may run on.
func (f *frame) parse(text string) (board, error) {
	d, err := read(text)
	if err == nil && (d.width != f.width && !d.flat || len(d.board) != f.width*f.height) {
		err = fmt.Errorf("board %s is not %d by %d like the start", english.Excerpt(text), f.width, f.height)
	}
	return d.board, err
}

// A drawing is a board as it was read.
type drawing struct {
	board
	width int
	flat  bool // it was written without rows
	// widths lists those that it may have, if that leaves a choice.
	widths []int
	notes  []note.Note
}

// settleWidth takes the goal's shape for a board that could have several, and otherwise refuses it.
func (d *drawing) settleWidth(goal string) error {
	if d.widths == nil {
		return nil
	}
	if g, err := read(goal); err == nil && !g.flat && len(g.board) == len(d.board) {
		d.width = g.width
		return nil
	}
	inRowsOf := func(width int) string { return (&frame{width: width}).label(d.board) }
	return fmt.Errorf("the board may be %s or %s: end each row with /", inRowsOf(d.widths[0]), inRowsOf(d.widths[1]))
}

// cutGoal parts a board from one below it that is headed as its goal.
func cutGoal(text string) (start, goal string) {
	lines := strings.Split(text, "\n")
	if at := slices.IndexFunc(lines, puzzlefile.IsGoalHeading); at > 0 {
		return strings.Join(lines[:at], "\n"), strings.Join(lines[at+1:], "\n")
	}
	return text, ""
}

// read reads a board, below a line that gives its size or not. A single row with
// a square number of cells is taken as a square.
func read(text string) (d drawing, err error) {
	text = strings.TrimSpace(text)
	size, rest := cutSize(text)
	rows := rowsOf(rest)
	for i, row := range rows {
		if len(row) != len(rows[0]) {
			return d, fmt.Errorf("row %d of %s has %s, and the first has %d", i+1, english.Excerpt(rest), english.Count(len(row), "cell"), len(rows[0]))
		}
	}
	cells := slices.Concat(rows...)
	if len(cells) < 2 || len(cells) > mostCells {
		return d, fmt.Errorf("board %s must have from 2 to %d cells, as 867/254/301 does", english.Excerpt(text), mostCells)
	}
	d.width, d.flat = len(rows[0]), len(rows) == 1 && !strings.Contains(text, "/")
	switch side := int(math.Sqrt(float64(len(cells)))); {
	case size != nil && (size[0]*size[1] != len(cells) || !d.flat && !slices.Contains(size, d.width)):
		return d, fmt.Errorf("the first line says that the board is %d by %d, but it has %s of %d", size[0], size[1], english.Count(len(rows), "row"), d.width)
	case !d.flat:
	case size != nil && size[0] != size[1]:
		d.widths = []int{size[1], size[0]}
	case side*side == len(cells):
		d.width = side
	default:
		for width := len(cells) / 2; width > 1; width-- {
			if len(cells)%width == 0 {
				d.widths = append(d.widths, width)
			}
		}
	}
	return d, d.fill(cells, text)
}

func (d *drawing) note(format string, args ...any) {
	d.notes = append(d.notes, note.Note{Text: fmt.Sprintf(format, args...)})
}

// cutSize takes off a first line that gives the size and cannot be a row.
func cutSize(text string) (size []int, rest string) {
	first, rest, _ := strings.Cut(text, "\n")
	a, b, isSize := puzzlefile.Size(first)
	below := rowsOf(rest)
	if !isSize || below == nil || len(rowsOf(text)[0]) == len(below[0]) && a*b != len(slices.Concat(below...)) {
		return nil, text
	}
	return []int{a, b}, rest
}

// rowsOf splits a board into cells, which are single digits if it is small and has no separators.
func rowsOf(text string) (rows [][]string) {
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == '/' || r == '\n' || r == '\r' }) {
		if cells := puzzlefile.TileCells(row); len(cells) > 0 {
			rows = append(rows, cells)
		}
	}
	if all := slices.Concat(rows...); len(all) == len(rows) && (len(rows) == 1 || len(strings.Join(all, "")) <= 10) {
		for i, row := range rows {
			rows[i] = strings.Split(row[0], "")
		}
	}
	return rows
}

func (d *drawing) fill(cells []string, text string) error {
	isBlank := func(cell string) bool { tile, ok := puzzlefile.Tile(cell); return ok && tile == 0 }
	if at := slices.Index(cells, strconv.Itoa(len(cells))); at >= 0 && !slices.ContainsFunc(cells, isBlank) {
		d.note("the board has no 0, so %s is read as the blank", cells[at])
		cells[at] = "0"
	}
	for _, cell := range cells {
		tile, ok := puzzlefile.Tile(cell)
		if !ok || tile >= len(cells) {
			return fmt.Errorf("board %s has %q, but its tiles are 1 to %d, and 0 for the blank", english.Excerpt(text), cell, len(cells)-1)
		}
		if slices.Contains(d.board, byte(tile)) {
			return fmt.Errorf("board %s has %d twice", english.Excerpt(text), tile)
		}
		d.board = append(d.board, byte(tile))
	}
	return nil
}
