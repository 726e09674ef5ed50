package table

import (
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// An entry is what a cell of a matrix says.
type entry int

const (
	badEntry entry = iota
	blankEntry
	endless // no edge, where 0 may be a free one
	zero
	one
	weight
)

func entryOf(cell string) entry {
	switch cell = strings.ToLower(strings.TrimSpace(cell)); cell {
	case "0", "false", "no":
		return zero
	case "1", "true", "yes", "x", "✓", "✔":
		return one
	case "inf", "infinity", "∞", "-1":
		return endless
	case "na", "n/a", "nan", "none", "null", ".":
		return blankEntry
	}
	switch value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); {
	case isNothing(cell):
		return blankEntry
	case !network.IsNumber(cell):
		return badEntry
	case err == nil && value == 0:
		return zero
	case err == nil && value == 1 && len(cell) != len("1.000"): // which may be a thousand
		return one
	}
	return weight
}

func (s *sheet) readMatrix(m *matrix) error {
	n := s.n
	s.skipTitles(m.titles)
	if m.isBare {
		n.Note("input edges", "took the numbers for a matrix, with an edge from each row to each column, numbered from 0")
	} else {
		n.Note("input edges", "took the table for a matrix, with an edge from each row to each column")
	}
	for i, name := range m.names {
		if int(n.Node(name)) != i {
			return textfile.Errorf(m.rows[i].line, "the matrix has two rows for %s", english.Excerpt(name))
		}
	}
	hasFree := !m.every(func(from, to int, cell string) bool { return from == to || entryOf(cell) != endless })
	triangular := m.every(func(from, to int, cell string) bool { return from == to || isBlank(cell) == (from < to) }) ||
		m.every(func(from, to int, cell string) bool { return from == to || isBlank(cell) == (from > to) })
	var weights []string
	for from, r := range m.rows {
		for to := range m.names {
			cell := r.cell(to)
			switch e := entryOf(cell); {
			case e == badEntry:
				return textfile.Errorf(r.line, "the matrix has %s, which is not a number", english.Excerpt(cell))
			case e < zero || e == zero && (!hasFree || from == to):
				continue
			case e == one:
				cell = "1"
			case n.Cost == "":
				n.Note("cost weight", "took each number but 0 for one move, and not for its cost")
			}
			n.Join(network.Edge{From: int32(from), To: int32(to), Line: int32(r.line), TwoWay: triangular}, "", cell)
			weights = append(weights, cell)
		}
	}
	if triangular {
		n.Note("directed", "took the edges as undirected, since half of the matrix is blank")
	} else {
		n.PairUp(func(edge int) string { return weights[edge] })
	}
	return nil
}
