package tiles

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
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

// parse reads a board of the frame's shape.
func (f *frame) parse(text string) (board, error) {
	b, width, err := parse(text)
	if err == nil && (width != f.width || len(b) != len(f.goal)) {
		err = fmt.Errorf("board %s is not %d by %d like the start", english.Excerpt(text), f.width, f.height)
	}
	return b, err
}

// parse reads a board. A single row with a square number of cells is taken as a square.
func parse(text string) (b board, width int, err error) {
	var cells []string
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '/' || r == '\n' })
	for i, row := range rows {
		tiles := strings.FieldsFunc(row, func(r rune) bool { return strings.ContainsRune(",; \t|", r) })
		if !strings.ContainsAny(strings.TrimSpace(text), ",; \t|") && (len(rows) == 1 || len(strings.Join(rows, "")) <= 10) {
			tiles = strings.Split(strings.TrimSpace(row), "")
		}
		if i > 0 && len(tiles) != width {
			return nil, 0, fmt.Errorf("row %d of %s has %s, and the first has %d", i+1, english.Excerpt(text), english.Count(len(tiles), "cell"), width)
		}
		cells, width = append(cells, tiles...), len(tiles)
	}
	if len(cells) < 2 || len(cells) > mostCells {
		return nil, 0, fmt.Errorf("board %s must have from 2 to %d cells, as 867/254/301 does", english.Excerpt(text), mostCells)
	}
	if side := int(math.Sqrt(float64(width))); len(rows) == 1 && side*side == width && !strings.Contains(text, "/") {
		width = side
	}
	for _, cell := range cells {
		tile, err := strconv.Atoi(cell)
		switch {
		case slices.Contains([]string{"_", ".", "-", "x"}, cell):
			tile = 0
		case err != nil || tile < 0 || tile >= len(cells):
			return nil, 0, fmt.Errorf("board %s has %q, but its tiles are 1 to %d, and 0 for the blank", english.Excerpt(text), cell, len(cells)-1)
		}
		if slices.Contains(b, byte(tile)) {
			return nil, 0, fmt.Errorf("board %s has %d twice", english.Excerpt(text), tile)
		}
		b = append(b, byte(tile))
	}
	return b, width, nil
}
