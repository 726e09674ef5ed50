package rush

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/puzzlefile"
)

// A drawing is a board as it was written: a symbol for each cell, and the exit if it shows one.
type drawing struct {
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
	cells := strings.Split(unspaced.Replace(text), "")
	switch {
	case len(cells) == side*side && !strings.ContainsAny(text, ",;\t|"):
	case strings.ContainsAny(text, "/\n"):
		return readRows(strings.Split(strings.NewReplacer("/", "\n", "\r", "").Replace(text), "\n"))
	case puzzlefile.Cells(text) != nil:
		cells = puzzlefile.Cells(text)
	}
	if len(cells) != side*side {
		return drawing{}, fmt.Errorf("board %s has %s, not %d", english.Excerpt(text), english.Count(len(cells), "cell"), side*side)
	}
	return drawing{cells: cells}, nil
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
	if len(rows) == side+2 && len(rows[0]) == side+2 {
		rows = d.withoutBorder(rows)
	} else {
		d.findSideExit(rows, texts)
	}
	if err := checkSize(rows); err != nil {
		return d, err
	}
	if d.exits = slices.Compact(d.exits); len(d.exits) > 1 {
		return d, errors.New("the board shows more than one exit")
	}
	d.cells = slices.Concat(rows...)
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
		if places := placesOfCells(line); from > 0 && len(places) == side {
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
	rows := 0
	for _, line := range kept {
		if row, _ := puzzlefile.RushRow(line); row != nil {
			rows++
		}
	}
	if rows < side {
		return lines
	}
	return kept
}

// withoutBorder takes off a ring of one symbol, in which any other is the exit.
func (d *drawing) withoutBorder(rows [][]string) [][]string {
	const last = side + 1
	wall := rows[0][0]
	ringed := make([][]string, len(rows))
	for y, row := range rows {
		if len(row) == last && row[0] != wall {
			row = append([]string{""}, row...)
		} else if len(row) == last {
			row = append(row, "")
		}
		if ringed[y] = row; len(row) != last+1 {
			return rows
		}
	}
	var gaps []exit
	var inner [][]string
	for i := 1; i < last; i++ {
		for edge, symbol := range map[Edge]string{Top: ringed[0][i], Bottom: ringed[last][i], Left: ringed[i][0], Right: ringed[i][last]} {
			if symbol != wall {
				gaps = append(gaps, exit{edge, i - 1})
			}
		}
		inner = append(inner, ringed[i][1:last])
	}
	if len(gaps) > 1 {
		return rows
	}
	d.exits = gaps
	return inner
}

// findSideExit looks for a K beside a row, or for the one row that lacks a bar of the frame.
func (d *drawing) findSideExit(rows [][]string, texts []string) {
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
	if len(rows) == 0 {
		return errors.New("no board is drawn here: expected 36 cells, or six rows of six")
	}
	width := len(rows[0])
	if y := slices.IndexFunc(rows, func(row []string) bool { return len(row) != width }); y >= 0 {
		return fmt.Errorf("row %d of the board has %s, and the first has %d: a board is 6 by 6", y+1, english.Count(len(rows[y]), "cell"), width)
	}
	if width == side && len(rows) == side {
		return nil
	}
	cause := "only boards of 6 by 6 are read"
	if width < side && len(rows) != width {
		cause = "a board must be drawn 6 by 6, and a list of cars and their places is not read"
	}
	return fmt.Errorf("the board has %s of %d cells: %s", english.Count(len(rows), "row"), width, cause)
}
