// Package table reads a graph from rows of cells: a list of edges, a list of
// each node's neighbours, or a matrix. It tells which from what the cells hold.
package table

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"example.com/wend/internal/remedy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// A Shape is a way of setting a graph out in rows.
type Shape int

// The shapes.
const (
	AnyShape Shape = iota
	Edges
	Adjacency
	Matrix
)

// Read reads a table of this shape.
func (shape Shape) Read(text string, n *network.Network) error {
	s, text := &sheet{n: n}, withoutBrackets(text)
	separator, isSheet := byte(','), strings.HasPrefix(text, exportHeadings)
	if !isSheet {
		separator = chooseSeparator(text)
		isSheet = hasTallCell(text, separator)
	}
	if tables := drawnTables(text); len(tables) > 0 && !isSheet {
		s.chooseDrawn(tables)
	} else if shape != Matrix && !isSheet && isListing(text) {
		if n.Columns != nil {
			return network.ErrNoColumns
		}
		defer n.NoteTwins()
		return readListing(text, n)
	} else if err := s.split(text, separator); err != nil {
		return err
	}
	if len(s.rows) == 0 {
		return errNoEdges
	}
	if n.Cost != "" {
		n.Usual = s.numberStyle()
	}
	if err := s.read(shape); err != nil {
		return err
	}
	if !s.exported() {
		n.NoteTwins()
	}
	return nil
}

var errNoEdges = errors.New("the file lists no edges: each row needs two nodes")

func (s *sheet) read(shape Shape) error {
	if s.n.Columns != nil {
		if !s.takeChosenHeadings() && !s.takeNamedHeadings() {
			s.guessHeadings()
		}
		return s.readEdges(Edges)
	}
	var m *matrix
	if shape == AnyShape || shape == Matrix {
		m = s.findMatrix()
	}
	switch {
	case m == nil && shape == Matrix:
		return errors.New("this is not a matrix, which has a row and a column of numbers for each node")
	case m != nil && (shape == Matrix || m.isHeaded):
		return s.readMatrix(m)
	case shape != Adjacency && s.takeNamedHeadings():
		return s.readEdges(shape)
	case m != nil && m.isLikely():
		return s.readMatrix(m)
	}
	s.guessHeadings()
	switch {
	case shape == Adjacency || shape == AnyShape && s.isAdjacency():
		return s.readAdjacency(shape)
	case m != nil && len(m.names) > 3:
		return remedy.By(remedy.Either("input matrix", "input edges"), errors.New("this square of numbers could be a matrix or a list of edges"))
	}
	return s.readEdges(shape)
}

// numberStyle looks beyond one column for how numbers are written.
func (s *sheet) numberStyle() network.Style {
	if s.separator != ';' {
		return network.Unknown
	}
	for _, r := range s.rows {
		if slices.ContainsFunc(r.cells, func(cell string) bool { return network.StyleOf(cell) == network.DecimalComma }) {
			return network.DecimalComma
		}
	}
	return network.Doubtful // semicolons go with decimal commas, but not always
}

// says reports whether the comments above the table match a pattern.
func (s *sheet) says(pattern *regexp.Regexp) bool {
	return slices.ContainsFunc(s.preamble, func(r row) bool { return pattern.MatchString(strings.Join(r.cells, " ")) })
}
