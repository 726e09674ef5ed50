package rush

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
)

// A drawing is a board as it was written: a symbol for each cell, and the exit if it shows one.
type drawing struct {
	size
	cells []string
	exits []exit
}

// An exit is a gap in one edge. Its lane is unknown if the drawing does not show it.
type exit struct {
	Edge
	lane int
}

const unknown = -1

var unspaced = strings.NewReplacer("/", "", " ", "", "\n", "", "\r", "")

func readDrawing(text string) (drawing, error) {
	text = strings.Trim(text, "\r\n")
	if !strings.Contains(text, "\n") {
		if board := puzzlefile.RushLine(text); strings.Contains(text, "://") && board != "" {
			text = board
		}
	}
	cells, lines := strings.Split(unspaced.Replace(text), ""), strings.Split(strings.NewReplacer("/", "\n", "\r", "").Replace(text), "\n")
	switch {
	case len(cells) == usualLane*usualLane && !strings.ContainsAny(text, ",;\t|") && (len(lines) == 1 || len(lines) == usualLane):
	case len(lines) > 1:
		return readRows(lines)
	case puzzlefile.Cells(text) != nil:
		cells = puzzlefile.Cells(text)
	}
	side := int(math.Sqrt(float64(len(cells))))
	if side*side != len(cells) || side < shortestLane || side > longestLane {
		return drawing{}, fmt.Errorf("board %s has %s, not 36 or another square: part its rows with slashes", english.Excerpt(text), english.Count(len(cells), "cell"))
	}
	return drawing{size: size{side, side}, cells: cells}, nil
}

var brokenRule = lazy.Regexp(`^(\s*\S*[-─=])( +)[-─=]\S*\s*$`)

func readRows(lines []string) (drawing, error) {
	var d drawing
	var rows [][]string
	var texts []string
	lines = withoutPadding(lines)
	for _, line := range lines {
		edge := Bottom
		if rows == nil {
			edge = Top
		}
		switch row, isExit := puzzlefile.RushRow(line); {
		case puzzlefile.IsRushExit(line), puzzlefile.IsRule(line) && brokenRule().MatchString(line):
			d.exits = append(d.exits, exit{edge, laneOf(line, lines)})
		case row != nil:
			if isExit {
				d.exits = append(d.exits, exit{Right, len(rows)})
			}
			rows, texts = append(rows, row), append(texts, strings.TrimSpace(puzzlefile.Plain(line)))
		}
	}
	if len(rows) == 0 {
		return d, errors.New("no board is drawn here: expected 36 cells, or rows of cells")
	}
	if inner := d.withoutBorder(rows); inner != nil {
		rows = inner
	} else {
		evenOut(rows, texts)
		d.findSideExit(rows, texts)
	}
	if err := checkSize(rows); err != nil {
		return d, err
	}
	if d.exits = slices.Compact(d.exits); len(d.exits) > 1 {
		return d, errors.New("the board shows more than one exit")
	}
	d.size, d.cells = size{len(rows[0]), len(rows)}, slices.Concat(rows...)
	return d, nil
}

// laneOf returns the column that is in line with a gap in a rule, or with the mark of an exit.
// A mark that is not indented may be for any.
func laneOf(mark string, lines []string) int {
	from := utf8.RuneCountInString(mark) - utf8.RuneCountInString(strings.TrimLeft(mark, " "))
	width := 1
	if parts := brokenRule().FindStringSubmatch(mark); parts != nil {
		from, width = utf8.RuneCountInString(parts[1]), len(parts[2])
	}
	for _, line := range lines {
		if places := placesOfCells(line); from > 0 && len(places) >= shortestLane {
			inGap := func(place int) bool { return from <= place && place < from+width }
			if lane := slices.IndexFunc(places, inGap); lane >= 0 && !slices.ContainsFunc(places[lane+1:], inGap) {
				return lane
			}
			break
		}
	}
	return unknown
}

// placesOfCells returns where each cell of a row stands in its line, or nil if some cell is not written out.
func placesOfCells(line string) (places []int) {
	cells, _ := puzzlefile.RushRow(line)
	end := 0
	for _, cell := range cells {
		at := strings.Index(line[end:], cell)
		if at < 0 || cell == "" {
			return nil
		}
		places, end = append(places, utf8.RuneCountInString(line[:end+at])), end+at+len(cell)
	}
	return places
}

// withoutPadding drops lines of dashes or of a sheet's empty cells, if the board is whole without them.
func withoutPadding(lines []string) []string {
	kept := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return strings.Trim(line, "-_,;\" \t") == "" })
	var rows [][]string
	for _, line := range kept {
		if row, _ := puzzlefile.RushRow(line); row != nil {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 || len(rows) < usedWidth(rows) {
		return lines
	}
	return kept
}

// usedWidth returns the commonest length of the rows. Where that is a sheet's, it leaves out the empty columns beyond the usual size.
func usedWidth(rows [][]string) int {
	lengths, filled := each.Of(rows, func(row []string) int { return len(row) }), usualLane
	for _, row := range rows {
		for x, cell := range row {
			if cell != "" {
				filled = max(filled, x+1)
			}
		}
	}
	slices.Sort(lengths)
	return min(lengths[len(lengths)/2], filled)
}

// evenOut drops a sheet's empty columns, but keeps a square board square, and fills out a row whose frame is open at the end.
func evenOut(rows [][]string, texts []string) {
	width := usedWidth(rows)
	if width < len(rows) && len(rows) <= len(rows[0]) && rows[0][len(rows[0])-1] == "" {
		width = len(rows)
	}
	for y, row := range rows {
		for len(row) > width && row[len(row)-1] == "" {
			row = row[:len(row)-1]
		}
		for len(row) < width && strings.HasPrefix(texts[y], "|") && !strings.HasSuffix(texts[y], "|") {
			row = append(row, ".")
		}
		rows[y] = row
	}
}

// withoutBorder takes off a ring of one symbol, in which any other is the exit. It returns nil if there is none.
func (d *drawing) withoutBorder(rows [][]string) [][]string {
	last, bottom, wall := len(rows[0])-1, len(rows)-1, rows[0][0]
	if min(last, bottom) <= shortestLane || last == usualLane-1 && bottom == last || slices.Contains(spaces, wall) || slices.Contains([]string{"o", "O", "0"}, wall) {
		return nil
	}
	ringed := make([][]string, len(rows))
	for y, row := range rows {
		if len(row) == last && row[0] != wall {
			row = append([]string{""}, row...)
		} else if len(row) == last {
			row = append(row, "")
		}
		if ringed[y] = row; len(row) != last+1 {
			return nil
		}
	}
	var gaps []exit
	var inner [][]string
	look := func(symbol string, way exit) {
		if symbol != wall {
			gaps = append(gaps, way)
		}
	}
	for x := 1; x < last; x++ {
		look(ringed[0][x], exit{Top, x - 1})
		look(ringed[bottom][x], exit{Bottom, x - 1})
	}
	for y, row := range ringed[1:bottom] {
		look(row[0], exit{Left, y})
		look(row[last], exit{Right, y})
		inner = append(inner, row[1:last])
	}
	if len(gaps) > 1 {
		return nil
	}
	d.exits = gaps
	return inner
}

// findSideExit looks for a K beside a row, or for the one row that lacks a bar of the frame.
func (d *drawing) findSideExit(rows [][]string, texts []string) {
	side := len(slices.MinFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for y, row := range rows {
		if len(row) == side+1 && row[side] == "K" {
			rows[y], d.exits = row[:side], append(d.exits, exit{Right, y})
		} else if len(row) == side+1 && row[0] == "K" {
			rows[y], d.exits = row[1:], append(d.exits, exit{Left, y})
		}
	}
	for _, end := range []struct {
		Edge
		has func(text, bar string) bool
	}{{Left, strings.HasPrefix}, {Right, strings.HasSuffix}} {
		isOpen := func(text string) bool { return !end.has(text, "|") }
		if y := slices.IndexFunc(texts, isOpen); y >= 0 && !slices.ContainsFunc(texts[y+1:], isOpen) {
			d.exits = append(d.exits, exit{end.Edge, y})
		}
	}
}

func checkSize(rows [][]string) error {
	width := len(rows[0])
	if y := slices.IndexFunc(rows, func(row []string) bool { return len(row) != width }); y >= 0 {
		return fmt.Errorf("row %d of the board has %s, and the first has %d", y+1, english.Count(len(rows[y]), "cell"), width)
	}
	// A list gives each car's axis and length.
	isListed := func(row []string) bool {
		return slices.ContainsFunc(row, func(cell string) bool { return strings.EqualFold(cell, "H") || strings.EqualFold(cell, "V") }) &&
			slices.ContainsFunc(row, func(cell string) bool { return cell == "2" || cell == "3" })
	}
	switch {
	case !slices.ContainsFunc(rows, func(row []string) bool { return !isListed(row) }):
		return errors.New("a board must be drawn as a grid, and a list of cars and their places is not read")
	case min(width, len(rows)) < shortestLane || max(width, len(rows)) > longestLane:
		return fmt.Errorf("the board has %s of %d cells, and must have from %d to %d each way", english.Count(len(rows), "row"), width, shortestLane, longestLane)
	}
	return nil
}
