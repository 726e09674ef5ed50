package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// mostTitles is how far down headings are looked for.
const mostTitles = 8

// plain returns a heading's letters and digits, in lower case.
func plain(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// columnOf returns the column of the first of some plain names that is among the headings, or -1.
func columnOf(headings row, names ...string) int {
	for _, name := range names {
		if column := slices.IndexFunc(headings.Cells, func(cell string) bool { return plain(cell) == name }); column >= 0 {
			return column
		}
	}
	return -1
}

// typedColumn returns the column that has a heading as the user types it, or else in another letter case, or -1.
func typedColumn(headings row, name string) int {
	name = strings.TrimSpace(name)
	if name == "" {
		return -1
	}
	if column := slices.Index(headings.Cells, name); column >= 0 {
		return column
	}
	return slices.IndexFunc(headings.Cells, func(cell string) bool { return strings.EqualFold(cell, name) })
}

// skipTitles drops the first rows while they have nothing in common with the rest.
func (s *reader) skipTitles(shape Shape) {
	for i := 0; i < mostTitles && len(s.rows) > 1 && shape != Adjacency && s.isTitle(s.rows[0], s.rows[1:]); i++ {
		s.n.Note("", "took %s for a title", s.rows[0])
		s.rows = s.rows[1:]
	}
}

// isTitle reports whether a row is one cell, or else words that spaces have divided into a shape that no row below has.
func (s *reader) isTitle(r row, below []row) bool {
	words, last := r.Filled(), below[len(below)-1]
	switch {
	case len(words) == 1 && network.IsNumber(words[0]): // it counts the nodes, unless it is one in an adjacency list
		return isEven(below) || matrixOf(below) != nil
	case len(words) == 1:
		return !mentions(below, words...)
	}
	if s.separator != ' ' || len(below) < 2 || all(words, network.IsNumber) || endPairs(r) != nil && len(words) < last.Width() {
		return false
	}
	if endPairs(below[0]) != nil {
		below = below[1:] // a title may have words in common with the headings
	}
	return len(words) != last.Width() && isEven(below[1:]) && !mentions(below, words...)
}

// findHeadings sets aside the headings, if there are any, and what is above them.
// They are the first row of their shape, or else the last comment above the table.
func (s *reader) findHeadings(shape Shape) error {
	for i, r := range s.rows[:min(len(s.rows), mostTitles)] {
		above, below := s.rows[:i], s.rows[i+1:]
		isFirst := all(above, func(title row) bool {
			return len(title.Filled()) != len(r.Filled()) && !mentions(below, title.Filled()...)
		})
		switch isPair, isUnclear := namesEnds(r, below); {
		case s.hasChosenColumn(r), isPair && isFirst && !isUnclear:
			s.headings, s.rows = r, below
			return nil
		case isPair && (isFirst || isPlainPair(r)) && s.n.Columns == nil && shape != Adjacency:
			return s.refuseHeadings(r, endPairs(r)[0])
		}
	}
	top, below := s.rows[0], s.rows[1:]
	if len(s.comments) > 0 {
		if last := s.comments[len(s.comments)-1]; last.Width() == top.Width() && (s.hasChosenColumn(last) || endPairs(last) != nil) {
			s.headings = last
			return nil
		}
	}
	switch {
	case s.separator == 0, // Markdown always has headings
		top.Cell(0) == "" && shape != Adjacency, // an edge would have a start
		typedColumn(top, s.n.Cost) >= 0 && !network.IsNumber(s.n.Cost),
		listsNeighbours(top), isGrid(top, below):
		s.headings, s.rows = top, below
	case shape == Adjacency || len(below) == 0 || slices.ContainsFunc(top.Cells, network.IsNumber):
	case !mentions(below, top.Filled()...) && (headsNumbers(top, below) || columnOf(top, commonHeadings...) >= 0):
		s.headings, s.rows = top, below
	case headsNumbers(top, below) && s.n.Columns == nil:
		return s.refuseHeadings(top, pair{0, 1})
	}
	return nil
}

// commonHeadings are words that seldom name a node.
var commonHeadings = append(strings.Fields("from to src dst origin dest destination parent sender recipient id name label node state event weight"), yesOrNoHeadings...)

func (s *reader) refuseHeadings(r row, ends pair) error {
	asEdge := fmt.Sprintf("columns %d,%d", s.margin+ends.from+1, s.margin+ends.to+1)
	return twoReadings(r, r.String()+" could be headings or an edge", columnsOption(r.Cell(ends.from), r.Cell(ends.to)), asEdge)
}

func (s *reader) hasChosenColumn(r row) bool {
	return r.Width() > 1 && slices.ContainsFunc(s.n.Columns, func(name string) bool { return !network.IsNumber(name) && typedColumn(r, name) >= 0 })
}

// isPlainPair reports whether a row has from and to, or source and target, which are not taken for nodes.
func isPlainPair(r row) bool {
	return min(columnOf(r, "from"), columnOf(r, "to")) >= 0 || min(columnOf(r, "source"), columnOf(r, "target")) >= 0
}

// namesEnds reports whether a row has a pair of headings. One such as
// old,new is unclear if those names come up again, since it could then be an edge.
func namesEnds(r row, below []row) (isPair, isUnclear bool) {
	pairs := endPairs(r)
	if pairs == nil {
		return false, false
	}
	switch from, to := r.Cells[pairs[0].from], r.Cells[pairs[0].to]; {
	case isPlainPair(r) || headsNumbers(r, below):
		return true, false
	case slices.ContainsFunc(r.Cells, network.IsNumber):
		return false, false
	case numbered().MatchString(from):
		return !hasNamesLike(from, below), false
	default:
		return true, mentions(below, from, to)
	}
}

// hasNamesLike reports whether the rows have a name that differs from one such as "Room 1" only in how it ends.
func hasNamesLike(name string, rows []row) bool {
	stem := name[:len(name)-1]
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.Cells, func(cell string) bool { return strings.HasPrefix(cell, stem) })
	})
}

// headsNumbers reports whether a row has a word over a column of numbers.
func headsNumbers(top row, below []row) bool {
	for column, cell := range top.Cells[:min(len(top.Cells), mostCompared)] {
		if !isNothing(cell) && !network.IsNumber(cell) && holdsNumbers(below, column) {
			return true
		}
	}
	return false
}

// beginsWithSizes reports whether the first row's first number bounds the nodes below it, and its last counts their rows.
func beginsWithSizes(rows []row) bool {
	top, below := rows[0], rows[1:]
	nodes, _ := strconv.Atoi(top.Cell(0))
	isWithin := func(cell string) bool { node, err := strconv.Atoi(cell); return err == nil && node <= nodes }
	return len(below) > 1 && top.Cell(top.Width()-1) == strconv.Itoa(len(below)) &&
		all(below, func(r row) bool { return isWithin(r.Cell(0)) && isWithin(r.Cell(1)) })
}
