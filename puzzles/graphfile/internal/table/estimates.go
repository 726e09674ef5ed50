package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// The headings that are known in a table of estimates, likeliest first.
var (
	nodeHeadings  = strings.Fields("node state vertex id name label city")
	valueHeadings = strings.Fields("h hn hs hx hsld hvalue heuristic heuristicvalue estimate value")
)

// ReadEstimates reads a table that gives values to a network's nodes.
// Unlike a graph's table it is read with the nodes known, and those show where its columns are.
func ReadEstimates(text string, n *network.Network, nodes network.Directory) error {
	s, err := estimatesSheet(text, n, nodes)
	if err != nil {
		return err
	}
	if widest(s.rows) < 2 {
		return errors.New("the file lists no estimates: each row needs a node and a value")
	}
	n.UsualEstimate = s.numberStyle()
	s.findHeadingsOfEstimates(nodes)
	node := columnOf(s.headings, nodeHeadings...)
	if !nodes.Has(s.rows[0].Cell(node)) {
		node = max(0, slices.IndexFunc(s.rows[0].Cells, nodes.Has))
	}
	value, err := s.valueColumn(node)
	if err != nil {
		return err
	}
	for _, r := range s.rows {
		name, text := r.Cell(node), r.Cell(value)
		switch {
		case s.headings.Cells != nil && r.Width() > s.headings.Width():
			return errExtraCells(r, s.headings)
		case isTotal(r.Cell(0)) && !nodes.Has(name), name == "" && !isValue(text): // or a row of units
			n.Note("", "left out the row %s", r)
			continue
		case isNothing(text):
			text = ""
		}
		if err := n.AddEstimate(nodes, name, text, r.Line); err != nil {
			return err
		}
	}
	return nil
}

// findHeadingsOfEstimates looks above the first row that has a node and a value. The headings
// are the row that heads a column of values, or else the last one, and the rest are titles.
func (s *reader) findHeadingsOfEstimates(nodes network.Directory) {
	first := slices.IndexFunc(s.rows, func(r row) bool { return isEstimate(r, nodes) })
	if first <= 0 {
		return
	}
	at := slices.IndexFunc(s.rows[:first], func(r row) bool { return columnOf(r, valueHeadings...) > 0 })
	if at < 0 {
		at = first - 1
	}
	if s.rows[at].Width() > 1 {
		s.headings = s.rows[at]
	}
	s.rows = s.rows[at+1:]
}

// statement matches "Ash: 5", "h(Ash) = 5" and "New York 5".
var statement = lazy.Regexp(`^(?:[hH]\((.+)\)|(.+?))(?:\s*[:=]\s*|\s+)([^\s:=]+)$`)

// estimatesSheet reads the lines as statements if more of them give a node its value so than as rows of cells.
func estimatesSheet(text string, n *network.Network, nodes network.Directory) (*reader, error) {
	cells, err := newSheet(text, n)
	if err != nil {
		return nil, err
	}
	statements := &reader{n: n}
	for _, line := range listingLines(text) {
		r := row{Line: line.Number, Cells: []string{line.Text}}
		if m := statement().FindStringSubmatch(line.Text); m != nil {
			r.Cells = []string{m[1] + m[2], m[3]}
		}
		statements.rows = append(statements.rows, r)
	}
	count := func(s *reader) int {
		return len(slices.DeleteFunc(slices.Clone(s.rows), func(r row) bool { return !isEstimate(r, nodes) }))
	}
	if count(statements) >= max(count(cells), 1) {
		return statements, nil
	}
	return cells, nil
}

func isValue(cell string) bool { return network.IsNumber(cell) || network.IsInfinity(cell) }

// isEstimate reports whether a row has a node in one cell and a value in another.
func isEstimate(r row, nodes network.Directory) bool {
	node := slices.IndexFunc(r.Cells, nodes.Has)
	return node >= 0 && (slices.ContainsFunc(r.Cells[:node], isValue) || slices.ContainsFunc(r.Cells[node+1:], isValue))
}

// valueColumn returns the one that is headed so, or else the only other one with numbers.
func (s *reader) valueColumn(node int) (int, error) {
	if headed := columnOf(s.headings, valueHeadings...); headed >= 0 && headed != node {
		return headed, nil
	}
	var numeric []int
	for column := range widest(s.rows) {
		if column != node && slices.ContainsFunc(s.rows, func(r row) bool { return isValue(r.Cell(column)) }) {
			numeric = append(numeric, column)
		}
	}
	switch len(numeric) {
	case 0:
		return node + 1, nil
	case 1:
		return numeric[0], nil
	}
	return 0, fmt.Errorf("there are %s of numbers: keep only that of the estimates, or head it h", english.Count(len(numeric), "column"))
}
