package klotski

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
)

const mostCells = 64

// A drawing is a board as it was written.
type drawing struct {
	width, height int
	walls         uint64
	pieces        []piece
}

// A piece is one block in a drawing.
type piece struct {
	letter rune
	cells  uint64
}

func (p piece) first() byte { return byte(bits.TrailingZeros64(p.cells)) }

// readDrawings reads the boards in a text, which blank lines or headings separate.
func readDrawings(text string) (drawings []drawing, err error) {
	var rows [][]rune
	for line := range strings.SplitSeq(strings.ReplaceAll(text, "/", "\n")+"\n", "\n") {
		row := rowOf(line)
		if row != nil {
			rows = append(rows, row)
			continue
		}
		// Rows that blank lines have come between are still one board.
		if len(rows) > 1 || len(rows) == 1 && !strings.Contains(strings.TrimSpace(text), "\n") {
			d, err := newDrawing(rows)
			if err != nil {
				return nil, err
			}
			drawings, rows = append(drawings, d), nil
		}
	}
	if len(drawings) == 0 || len(drawings) > 2 {
		return nil, errors.New("expected a board such as " + classic + ", and perhaps a goal after a blank line")
	}
	return drawings, nil
}

// rowOf returns the cells of a line, or nil if it is blank, a comment or a heading.
func rowOf(line string) []rune {
	line = strings.TrimSpace(line)
	if strings.HasSuffix(line, ":") || strings.Trim(line, ",; \t") == "" || strings.EqualFold(line, "goal") {
		return nil
	}
	cells := strings.Split(strings.NewReplacer(";", ",", "\t", ",", `"`, "").Replace(line), ",")
	if len(cells) == 1 {
		cells = strings.Fields(line)
	}
	if len(cells) == 1 {
		return []rune(line)
	}
	var row []rune
	for _, cell := range cells {
		letters := []rune(strings.TrimSpace(cell) + ".")
		if row = append(row, letters[0]); len(letters) > 2 {
			return nil // words
		}
	}
	return row
}

func newDrawing(rows [][]rune) (drawing, error) {
	d := drawing{width: len(rows[0]), height: len(rows)}
	if i := slices.IndexFunc(rows, func(row []rune) bool { return len(row) != d.width }); i >= 0 {
		return d, fmt.Errorf("row %s has %s, and the first has %d", english.Excerpt(string(rows[i])), english.Count(len(rows[i]), "cell"), d.width)
	}
	letters := slices.Concat(rows...)
	if len(letters) > mostCells || d.width > 26 {
		return d, fmt.Errorf("a board may have at most %d cells, and 26 columns", mostCells)
	}
	for cell, letter := range letters {
		switch {
		case strings.ContainsRune("._-0·", letter):
		case letter == '#':
			d.walls |= 1 << cell
		case unicode.IsLetter(letter) || unicode.IsDigit(letter):
			d.pieces = append(d.pieces, piece{letter, d.erase(letters, cell, letter)})
		default:
			return d, fmt.Errorf("%q is not part of a board: use letters for blocks, . for a space and # for a wall", letter)
		}
	}
	return d, nil
}

// erase rubs out the block that covers a cell, and returns its cells.
func (d drawing) erase(letters []rune, cell int, letter rune) (cells uint64) {
	if cell < 0 || cell >= len(letters) || letters[cell] != letter {
		return 0
	}
	letters[cell] = '.'
	if cell%d.width > 0 {
		cells |= d.erase(letters, cell-1, letter)
	}
	if (cell+1)%d.width > 0 {
		cells |= d.erase(letters, cell+1, letter)
	}
	return cells | 1<<cell | d.erase(letters, cell-d.width, letter) | d.erase(letters, cell+d.width, letter)
}

// covers returns the cells that a piece would cover with its first cell at each place.
func (d drawing) covers(p piece) []uint64 {
	covers := make([]uint64, d.width*d.height)
	for place := range covers {
		dx, dy := place%d.width-int(p.first())%d.width, place/d.width-int(p.first())/d.width
		for cells := p.cells; cells != 0; cells &= cells - 1 {
			cell := bits.TrailingZeros64(cells)
			x, y := cell%d.width+dx, cell/d.width+dy
			if x < 0 || x >= d.width || y < 0 || y >= d.height {
				covers[place] = 0
				break
			}
			covers[place] |= 1 << (y*d.width + x)
		}
	}
	return covers
}
