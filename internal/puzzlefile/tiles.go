package puzzlefile

import (
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// TileBoards is the [Splitter] for sliding tiles. A board is on one line, with or
// without numbers beside it, or has a row on each. Its text keeps the line that
// gives its size, and a board below it that is headed as its goal.
func TileBoards(r io.Reader) iter.Seq2[textfile.Line, error] { return gather(r, &tileGatherer{}) }

// TileCells splits a row of tiles at its separators.
func TileCells(row string) []string {
	return strings.FieldsFunc(Plain(row), func(r rune) bool { return strings.ContainsRune(",; \t|", r) })
}

// Tile returns the number in a cell, which is 0 for any sign of the blank.
func Tile(cell string) (tile int, ok bool) {
	if slices.Contains([]string{"_", "__", ".", "·", "-", "--", "-1", "*", "x", "b"}, strings.ToLower(cell)) {
		return 0, true
	}
	tile, err := strconv.Atoi(cell)
	return tile, err == nil && tile >= 0
}

// isBoard reports whether cells hold each tile once. The blank may be the highest number.
func isBoard(cells []string) bool {
	seen := make([]bool, len(cells))
	for _, cell := range cells {
		tile, ok := Tile(cell)
		if !ok || tile > len(cells) || seen[tile%len(cells)] {
			return false
		}
		seen[tile%len(cells)] = true
	}
	return len(cells) > 1
}

// A tileGatherer collects rows until one repeats a tile, and so begins the next board.
type tileGatherer struct {
	start []textfile.Line // a board that waits for its goal
	size  textfile.Line
	rows  []textfile.Line
	cells []string
	// compact says that the rows are digits with nothing between them, and
	// parted that a blank line has come since the last.
	compact, parted bool
	// A list with a board on each line keeps to the columns of its first line.
	columns, from, to int
}

var (
	numbering = lazy.Regexp(`^\s*(#\d+[:.]?|\d+[:.)]|\pL[\pL\d _]*:)\s+`)
	date      = lazy.Regexp(`^(\d\d?/\d\d?/20\d\d|20\d\d/\d\d/\d\d)\W*$`)
)

const fewestOnALine = 9

func (g *tileGatherer) take(line textfile.Line) (found []textfile.Line) {
	if IsGoalHeading(line.Text) && g.rows != nil && g.start == nil {
		g.start = append(g.flush(), textfile.Line{Number: line.Number, Text: "goal:"})
		return nil
	}
	text, _, _ := strings.Cut(numbering().ReplaceAllString(line.Text, ""), "#")
	text, _, _ = strings.Cut(text, "//")
	cells := TileCells(strings.ReplaceAll(text, "/", " "))
	a, b, isSize := Size(text)
	compact := len(cells) == 1 && len(cells[0]) > 1
	switch {
	case len(cells) == 0 || IsRule(text) || strings.Contains(text, "---"):
		g.parted = g.parted || !IsRule(text)
		return nil
	case isSize && (len(cells) == 1 && len(cells[0]) == 1 || strings.ContainsAny(text, "x×")):
		found = g.end()
		g.size = textfile.Line{Number: line.Number, Text: strconv.Itoa(a)}
		if strings.ContainsAny(text, "x×") {
			g.size.Text += " " + strconv.Itoa(b)
		}
		return found
	case date().MatchString(text) || !mostlyTiles(cells):
		return g.end()
	case strings.Contains(text, "/"):
		found = g.end()
		g.rows, g.cells = []textfile.Line{{Number: line.Number, Text: slashed(text)}}, nil
		return found
	case compact:
		cells = strings.Split(cells[0], "")
	}
	if g.columns > 0 && len(cells) < fewestOnALine/2 && !isSize || g.columns > 0 && compact {
		return nil // figures about the last board
	}
	if board := g.within(cells); board != nil {
		cells = board
	}
	if g.isOver(cells, compact) {
		found = g.end()
	}
	g.rows = append(g.rows, textfile.Line{Number: line.Number, Text: strings.Join(cells, " ")})
	g.cells, g.compact, g.parted = append(g.cells, cells...), compact, false
	return found
}

// mostlyTiles tells a row, even one with a slip in it, from a title.
func mostlyTiles(cells []string) bool {
	words := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool {
		return strings.Trim(cell, "0123456789_.·-*xXbB") == ""
	})
	return 2*len(words) < len(cells) && (len(words) == 0 || len(cells) > fewestOnALine || len(words[0]) < 3)
}

// slashed returns the board in a line such as "7 867/254/301 31".
func slashed(text string) string {
	for _, word := range strings.Fields(text) {
		rows := strings.ReplaceAll(word, "/", ",")
		if strings.Count(word, "/") == strings.Count(text, "/") && (isBoard(TileCells(rows)) || isBoard(strings.Split(strings.ReplaceAll(rows, ",", ""), ""))) {
			return word
		}
	}
	return text
}

// within returns the square board in a line that has other columns too, or nil.
func (g *tileGatherer) within(cells []string) []string {
	if len(cells) == g.columns {
		return cells[g.from:g.to]
	}
	for _, word := range cells {
		if digits := strings.Split(word, ""); len(digits) == fewestOnALine && isBoard(digits) {
			return digits
		}
	}
	side := int(math.Sqrt(float64(len(cells))))
	size := side * side
	if size < fewestOnALine || size == len(cells) || isBoard(cells) && cells[0] != strconv.Itoa(size) {
		return nil
	}
	// If the first number equals the one after the board, either could be a tile. Lists count from 0 or 1.
	order := []int{0, 1, 2}
	if cells[0] == "0" || cells[0] == "1" || cells[0] == strconv.Itoa(size) || g.from == 1 {
		order = []int{1, 0, 2}
	}
	for _, from := range order {
		if to := from + size; to <= len(cells) && isBoard(cells[from:to]) {
			g.columns, g.from, g.to = len(cells), from, to
			return cells[from:to]
		}
	}
	return nil
}

// isOver reports whether a row belongs to another board than those so far.
func (g *tileGatherer) isOver(row []string, compact bool) bool {
	if len(g.rows) == 1 && len(g.cells) == 2 && (len(row) > 2 || g.cells[0] == g.cells[1]) {
		if _, _, isSize := Size(g.rows[0].Text); isSize && !g.compact {
			g.size = g.rows[0]
		}
		if g.compact && !compact || g.size == g.rows[0] {
			g.rows, g.cells = nil, nil
		}
	}
	const mostRows = 256
	repeats := slices.ContainsFunc(row, func(cell string) bool { return slices.Contains(g.cells, cell) })
	full := len(g.rows) == 1 && len(g.cells) >= fewestOnALine || len(row) > 2 && len(g.rows) >= len(row)
	return g.rows != nil && (g.cells == nil || len(g.rows) > mostRows || repeats && (g.parted || full || isBoard(g.cells)))
}

// end closes the board that is under way, if there is one.
func (g *tileGatherer) end() []textfile.Line {
	if g.rows == nil {
		return nil
	}
	return g.flush()
}

func (g *tileGatherer) flush() []textfile.Line {
	lines := g.rows
	// A number alone is the size if it is the width. Otherwise it numbers the board, or counts its tiles.
	if len(lines) > 0 && (strings.Contains(g.size.Text, " ") || g.size.Text == strconv.Itoa(len(TileCells(lines[0].Text)))) {
		lines = append([]textfile.Line{g.size}, lines...)
	}
	lines = append(g.start, lines...)
	g.start, g.size, g.rows, g.cells = nil, textfile.Line{}, nil, nil
	if lines == nil {
		return nil
	}
	return []textfile.Line{joined(lines)}
}
