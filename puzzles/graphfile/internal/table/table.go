// Package table reads a graph from rows of cells: a list of edges, a list of each node's
// neighbours, a matrix or a transition table. A table that could be two of them is refused.
package table

import (
	"errors"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/table"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/mtx"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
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
	if mtx.Is(text) {
		return mtx.Read(text, n)
	}
	if shape != Matrix && isListing(text) {
		return readListing(text, n)
	}
	s, err := newSheet(withoutBrackets(text), n)
	switch {
	case err != nil:
		return err
	case len(s.rows) == 0:
		return errNoEdges
	case n.Columns != nil:
		shape = Edges
	case s.isExport():
		return s.readExport()
	}
	defer n.NoteTwins()
	return s.read(shape)
}

var errNoEdges = note.Hint("input FORMAT", errors.New("the file is no table of edges, in which each row has two nodes"))

func (s *reader) read(shape Shape) error {
	if s.n.Cost != "" {
		s.n.Usual = s.numberStyle()
	}
	s.skipTitles(shape)
	if s.n.AreOdds && (shape == AnyShape || shape == Matrix) {
		rows := each.Of(s.rows, func(r row) row { return row{Line: r.Line, Cells: each.Of(r.Cells, network.WithoutFraction)} })
		if m := matrixOf(rows); m != nil && (shape == Matrix || !m.couldBeEdges()) {
			return s.readMatrix(m)
		}
	}
	if shape == AnyShape || shape == Matrix {
		switch m := matrixOf(s.rows); {
		case m == nil && shape == Matrix:
			return errors.New("this is not a matrix, which has a row and a column of numbers for each node")
		case m == nil:
		case shape == AnyShape && m.namesRows && isGrid(s.rows[0], s.rows[1:]):
			return note.Hint(note.Either("input matrix", "input adjacency"), errors.New("these numbers could be a matrix, or the next states of a transition table"))
		case shape == Matrix || !m.couldBeEdges():
			return s.readMatrix(m)
		case !m.isSurelyEdges(s.n.Cost):
			return note.Hint(note.Either("input matrix", "input edges"), errors.New("this square of numbers could be a matrix or a list of edges"))
		}
	}
	if err := s.findHeadings(shape); err != nil {
		return err
	}
	switch {
	case len(s.rows) == 0:
		return errNoEdges
	case shape == AnyShape && s.headings.Cells == nil && beginsWithSizes(s.rows):
		return twoReadings(s.rows[0], s.rows[0].String()+" could count the nodes and edges, and then needs a # before it, or could be an edge", "input edges", "columns FROM,TO")
	case shape == Edges || shape == AnyShape && endPairs(s.headings) != nil:
		return s.readEdges(shape)
	case isGrid(s.headings, s.rows):
		return s.readGrid()
	case shape == Adjacency || listsNeighbours(s.headings):
		return s.readAdjacency()
	case s.headings.Cells != nil || s.n.Cost != "":
		return s.readEdges(shape)
	}
	return s.readEdgesOrAdjacency()
}

// twoReadings refuses a row, with the option for each way to read it.
func twoReadings(r row, reason string, options ...string) error {
	return &textfile.Error{Line: r.Line, Err: note.Hint(note.Either(options...), errors.New(reason))}
}

// IsDrawn reports whether a text holds a table drawn with bars, as in Markdown.
func IsDrawn(text string) bool { return table.Markdown(text) != nil }

var (
	nestedNumbers = lazy.Regexp(`^\s*\[\s*\[[-\d\s.,\[\]]*\]\s*$`)
	betweenRows   = lazy.Regexp(`\][\s,]*\[`)
)

// IsArray reports whether a text is rows of numbers in brackets, as Python prints them.
func IsArray(text string) bool { return nestedNumbers().MatchString(text) }

// withoutBrackets returns such rows as a plain table.
func withoutBrackets(text string) string {
	if !IsArray(text) {
		return text
	}
	text = betweenRows().ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "\n")
	return strings.NewReplacer("[", "", "]", "", ",", " ").Replace(text)
}
