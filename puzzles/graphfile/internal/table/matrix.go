package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
)

// A matrix has a row and a column for each node.
type matrix struct {
	names []string
	rows  []row // without their names
	// top is the row of names above the numbers, if there is one.
	top       row
	namesRows bool
}

// matrixOf returns the matrix that the rows make, or nil. Its names may be above and beside it, above, beside or nowhere.
func matrixOf(rows []row) *matrix {
	if isTotal(rows[len(rows)-1].Cell(0)) {
		rows = rows[:len(rows)-1]
	}
	if len(rows) < 2 || len(rows) > len(rows[0].Cells)+1 {
		return nil
	}
	var beside, numbers []string
	var rest []row
	for i, r := range rows {
		beside, numbers = append(beside, r.Cell(0)), append(numbers, strconv.Itoa(i))
		rest = append(rest, row{Line: r.Line, Cells: r.Cells[1:]})
	}
	above := rows[0].Cells[:rows[0].Width()]
	top := row{Line: rows[0].Line, Cells: above}
	if len(above) == len(rows) && !network.IsNumber(above[0]) {
		top.Cells = above[1:] // without the corner
	}
	switch {
	case isSquare(rest[1:]) && len(top.Cells) == len(rows)-1 && (slices.Equal(top.Cells, beside[1:]) || areWords(top.Cells) && areWords(beside[1:]) && endPairs(rows[0]) == nil):
		return &matrix{names: beside[1:], rows: rest[1:], top: top, namesRows: true}
	case isSquare(rows[1:]) && len(above) == len(rows)-1 && (areWords(above) || slices.Equal(above, numbers[:len(above)]) || slices.Equal(above, numbers[1:])):
		return &matrix{names: above, rows: rows[1:], top: top}
	case isSquare(rest) && areWords(beside):
		return &matrix{names: beside, rows: rest, namesRows: true}
	case isSquare(rows):
		return &matrix{names: numbers, rows: rows}
	}
	return nil
}

func areWords(cells []string) bool {
	return areDistinct(cells) && all(cells, func(cell string) bool { return cell != "" && !network.IsNumber(cell) })
}

// isSquare allows a few cells that are no numbers, so that they are reported and do not make the rest a list of edges.
func isSquare(rows []row) bool {
	spare := len(rows) * len(rows) / 9
	for _, r := range rows {
		if len(r.Cells) < len(rows) || r.Width() > len(rows) {
			return false
		}
		for _, cell := range r.Cells {
			if _, ok := entryOf(cell); !ok {
				spare--
			}
		}
	}
	return len(rows) > 1 && spare >= 0
}

// entryOf returns a cell as "" for no edge, "0", "1", "inf" or another number, and whether it is any of those.
func entryOf(cell string) (entry string, ok bool) {
	switch word := strings.ToLower(cell); {
	case isNothing(word) || word == "nan" || word == "na":
		return "", true
	case word == "false" || network.IsZero(word):
		return "0", true
	case word == "true" || word == "x" || word == "1.0":
		return "1", true
	case network.IsInfinity(word):
		return "inf", true
	}
	return cell, network.IsNumber(cell)
}

// every reports whether a test holds for the entry in each row and column.
func (m *matrix) every(test func(from, to int, entry string) bool) bool {
	for from, r := range m.rows {
		for to := range m.names {
			if entry, _ := entryOf(r.Cell(to)); !test(from, to, entry) {
				return false
			}
		}
	}
	return true
}

// couldBeEdges reports whether a square is as narrow as a list of edges, has whole numbers
// where their ends would be, and lacks both signs of a matrix: an empty diagonal, and only 0 and 1.
func (m *matrix) couldBeEdges() bool {
	const widestEdges = 4 // two ends, a weight and a time
	switch size := len(m.names); {
	case m.namesRows || size > widestEdges:
		return false
	case size == 2 || endPairs(m.top) != nil:
		return true
	}
	return m.every(func(_, to int, entry string) bool {
		return to > 1 || entry != "" && strings.Trim(entry, "0123456789") == ""
	}) &&
		!m.every(func(from, to int, entry string) bool { return from != to || entry == "0" || entry == "" }) &&
		!m.every(func(_, _ int, entry string) bool { return entry == "0" || entry == "1" })
}

// isSurelyEdges reports whether such a square is two columns wide, or has headings for the ends, or a column for the cost.
func (m *matrix) isSurelyEdges(cost string) bool {
	return len(m.names) == 2 || endPairs(m.top) != nil || network.IsNumber(cost) || typedColumn(m.top, cost) >= 0
}

// isTriangle reports whether one side of the diagonal is blank and the other full, as in a chart of distances.
func (m *matrix) isTriangle() bool {
	return m.every(func(from, to int, entry string) bool { return from == to || (entry == "") == (from < to) }) ||
		m.every(func(from, to int, entry string) bool { return from == to || (entry == "") == (from > to) })
}

// addNodes adds one for each row, and puts the columns in the same order.
func (m *matrix) addNodes(n *network.Network) error {
	for i, name := range m.names {
		if int(n.Node(name)) != i {
			return textfile.Errorf(m.rows[i].Line, "the matrix has two rows for %s", english.Excerpt(name))
		}
	}
	if m.top.Cells == nil {
		return nil
	}
	for i, r := range m.rows {
		m.rows[i].Cells = make([]string, len(m.names))
		for column, name := range m.top.Cells {
			node, hasRow := n.Find(name)
			if !hasRow {
				return textfile.Errorf(m.top.Line, "the matrix has a column for %s, but no row", english.Excerpt(name))
			}
			m.rows[i].Cells[node] = r.Cells[column]
		}
	}
	return nil
}

func (s *reader) readMatrix(m *matrix) error {
	n := s.n
	if err := m.addNodes(n); err != nil {
		return err
	}
	if n.Direction == network.AsGiven && m.isTriangle() {
		return note.Hint(note.Either("undirected", "directed"), errors.New("half of the matrix is blank, so its edges could run both ways or one"))
	}
	n.Note("input edges", "took the table for a matrix, with an edge from each row to each column")
	hasFreeEdges := !m.every(func(from, to int, entry string) bool { return from == to || entry != "inf" })
	var weights []string
	for from, r := range m.rows {
		for to := range m.names {
			entry, ok := entryOf(r.Cell(to))
			switch {
			case !ok:
				return textfile.Errorf(r.Line, "the matrix has %s, which is not a number", english.Excerpt(entry))
			case entry == "-1":
				return textfile.Errorf(r.Line, "the matrix has -1, which could be an edge or none: write 1 or 0")
			case entry == "" || entry == "inf" || entry == "0" && (!hasFreeEdges || from == to):
				continue
			case entry != "1" && n.Cost == "":
				n.Note("cost weight", "took each number but 0 for one move, and not for its cost")
			}
			n.Join(network.Edge{From: int32(from), To: int32(to), Line: int32(r.Line)}, "", entry)
			weights = append(weights, entry)
		}
	}
	n.PairUp(func(edge int) string { return weights[edge] })
	return nil
}
