package table

import (
	"errors"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// isAdjacency reports whether each row is a node and all its neighbours, and not an edge with more columns.
func (s *sheet) isAdjacency() bool {
	if s.headings.listsNeighbours() || isGrid(s.headings, s.rows) {
		return true
	}
	sources, widest, ragged := map[string]bool{}, 0, false
	for _, r := range s.rows {
		cells := r.filled()
		if sources[cells[0]] {
			return false
		}
		sources[cells[0]], widest, ragged = true, max(widest, len(cells)), ragged || len(cells) != len(s.rows[0].filled())
	}
	if widest < 3 || s.headings.cells != nil || s.n.Cost != "" {
		return false
	}
	// Weights and names of moves are seldom nodes too, and may repeat within a row.
	extras, known := 0, 0
	for _, r := range s.rows {
		cells := r.filled()
		if !areDistinct(cells[1:]) || strings.HasPrefix(cells[len(cells)-1], "{") {
			return false
		}
		for _, cell := range cells[min(2, len(cells)):] {
			if extras++; sources[cell] {
				known++
			}
		}
	}
	switch numbers := holdsNumbers(s.rows, s.rows[0].indent()+2); {
	case numbers && !holdsNumbers(s.rows, s.rows[0].indent()):
		return false
	case ragged:
		return known > 0 || widest > 3 || !numbers && slices.ContainsFunc(s.rows, func(r row) bool { return len(r.filled()) == 1 }) ||
			numbers && all(s.rows, func(r row) bool { return !strings.ContainsAny(r.cell(r.indent()+2), ".,") })
	default:
		return known == extras && (!numbers || widest > 3 || s.listsBothWays())
	}
}

func (s *sheet) listsBothWays() bool {
	listed := map[[2]string]bool{}
	for _, r := range s.rows {
		for _, cell := range r.filled()[1:] {
			listed[[2]string{r.filled()[0], cell}] = true
		}
	}
	for pair := range listed {
		if !listed[[2]string{pair[1], pair[0]}] {
			return false
		}
	}
	return true
}

// namesIn returns the nodes that one cell lists.
func namesIn(cell string) []string {
	names := strings.FieldsFunc(strings.Trim(cell, "[]{}"), func(r rune) bool { return r == ',' || r == ';' || r == '|' })
	for i, name := range names {
		names[i] = strings.Trim(name, ` '"`)
	}
	return slices.DeleteFunc(names, isNothing)
}

var errNoWeights = errors.New("a list of neighbours gives its edges no costs")

func (s *sheet) readAdjacency(shape Shape) error {
	n := s.n
	if n.Cost != "" {
		return errNoWeights
	}
	if isGrid(s.headings, s.rows) {
		s.readGrid()
		return nil
	}
	if shape == AnyShape {
		n.Note("input edges", "took each row for a node and its neighbours")
	}
	for _, r := range s.rows {
		n.Node(r.filled()[0])
	}
	for _, r := range s.rows {
		from, neighbours := n.Node(r.filled()[0]), r.filled()[1:]
		if len(neighbours) == 1 && s.headings.listsNeighbours() {
			neighbours = s.neighboursIn(neighbours[0])
		}
		for _, name := range neighbours {
			if !isNothing(name) {
				n.Join(network.Edge{From: from, To: n.Node(name), Line: int32(r.line)}, "", "")
			}
		}
	}
	n.PairUp(func(int) string { return "" })
	return nil
}

// neighboursIn divides a cell at its punctuation or, if that gives no known node, at its spaces.
func (s *sheet) neighboursIn(cell string) []string {
	names := namesIn(cell)
	if len(names) != 1 {
		return names
	}
	_, isNode := s.n.Find(names[0])
	words := strings.Fields(names[0])
	if isNode || !slices.ContainsFunc(words, func(word string) bool { _, known := s.n.Find(word); return known }) {
		return names
	}
	return words
}
