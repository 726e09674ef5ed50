package table

import (
	"errors"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
)

// listsNeighbours reports whether a row is the headings of an adjacency list.
func listsNeighbours(headings row) bool {
	return headings.Width() == 2 && columnOf(headings, "neighbours", "neighbors", "successors", "adjacent", "targets", "children", "connections") == 1
}

// readEdgesOrAdjacency reads a table without headings. It is an adjacency list if its rows are ragged, each
// begins with a different node, and some lead on to others. With only some of those signs it could be either.
func (s *reader) readEdgesOrAdjacency() error {
	if widest(s.rows) <= 2 || !s.couldBeAdjacency() {
		return s.readEdges(AnyShape)
	}
	sources := namesInColumn(s.rows, 0)
	isSource := func(cell string) bool { return sources[cell] }
	var second, later []string // the neighbours, if that is what they are
	for _, r := range s.rows {
		second, later = append(second, r.Cell(1)), append(later, r.Cells[min(2, r.Width()):r.Width()]...)
	}
	leadsOn := slices.ContainsFunc(second, isSource)
	switch ragged := !isEven(s.rows); {
	case ragged && (slices.ContainsFunc(later, isSource) || leadsOn && widest(s.rows) > 3),
		!ragged && leadsOn && all(later, isSource) && !holdsNumbers(s.rows, 2):
		s.n.Note("input edges", "took each row for a node and its neighbours")
		return s.readAdjacency()
	case ragged, leadsOn && all(later, isSource):
		return note.Hint(note.Either("input adjacency", "input edges"), errors.New("each row could be a node and its neighbours, or an edge and more about it"))
	}
	return s.readEdges(AnyShape)
}

// couldBeAdjacency reports whether no node has two rows, no row has a neighbour twice, and no cell is clearly a weight.
func (s *reader) couldBeAdjacency() bool {
	hasWeights := holdsNumbers(s.rows, 2) && !holdsNumbers(s.rows, 0) || isNetworkxData(s.rows[0].Cell(2))
	return !hasWeights && len(namesInColumn(s.rows, 0)) == len(s.rows) && all(s.rows, func(r row) bool { return areDistinct(r.Filled()[1:]) })
}

func areDistinct(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
}

func (s *reader) readAdjacency() error {
	n := s.n
	if n.Cost != "" {
		return errors.New("a list of neighbours gives its edges no costs")
	}
	for _, r := range s.rows {
		n.Node(r.Filled()[0])
	}
	isKnown := func(name string) bool { _, known := n.Find(name); return known }
	isNode, isHeaded := s.nodeTest(0), listsNeighbours(s.headings)
	for _, r := range s.rows {
		from, neighbours := n.Node(r.Filled()[0]), r.Filled()[1:]
		if len(neighbours) == 1 && isHeaded {
			neighbours = namesIn(neighbours[0])
			if words := strings.Fields(r.Cell(1)); !isKnown(r.Cell(1)) && all(words, isKnown) {
				neighbours = words
			}
		}
		for _, name := range neighbours {
			if isNode(name) {
				n.Join(network.Edge{From: from, To: n.Node(name), Line: int32(r.Line)}, "", "")
			}
		}
	}
	n.PairUp(func(int) string { return "" })
	return nil
}

// namesIn returns the names that one cell lists, as in {p, q}.
func namesIn(cell string) []string {
	names := strings.FieldsFunc(strings.Trim(cell, "[]{} "), func(r rune) bool { return r == ',' || r == ';' || r == '|' })
	for i, name := range names {
		names[i] = strings.Trim(name, ` '"`)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "" })
}
