package table

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/table"
	"example.com/wend/puzzles/graphfile/internal/network"
)

type row = table.Row

// A reader is a table that is being read into a network.
type reader struct {
	// headings has no cells until they are found.
	headings row
	rows     []row
	// comments are those above the first row.
	comments []row
	// margin counts the empty columns that have been cut from the left.
	margin int
	// separator is 0 in a Markdown table.
	separator rune

	n *network.Network
}

// newSheet splits a text into rows.
func newSheet(text string, n *network.Network) (*reader, error) {
	s, verbatim := &reader{n: n}, strings.HasPrefix(text, exportHeadings)
	switch tables := table.Markdown(text); {
	case verbatim:
		s.separator = ','
	case tables != nil:
		return s, s.takeMarkdown(tables)
	case hasNetworkxData(text):
		s.separator, text = ' ', quoteNetworkxData(text)
	default:
		s.separator = table.Separator(text)
	}
	splitter := table.NewSplitter(s.separator)
	splitter.Verbatim = verbatim
	s.rows = make([]row, 0, strings.Count(text, "\n")+1)
	for r, err := range splitter.Rows(text) {
		if err != nil {
			return nil, err
		}
		s.rows = append(s.rows, r)
	}
	s.setCommentsAside()
	s.cutMargin()
	return s, nil
}

// takeMarkdown takes a document's only table, or the only one with headings for an edge's ends.
func (s *reader) takeMarkdown(tables [][]row) error {
	ofEdges := slices.DeleteFunc(slices.Clone(tables), func(rows []row) bool { return endPairs(rows[0]) == nil })
	if len(ofEdges) > 0 {
		tables = ofEdges
	}
	if len(tables) > 1 {
		return fmt.Errorf("the file holds a table at line %d and another at line %d: keep only the one to read", tables[0][0].Line, tables[1][0].Line)
	}
	s.rows = slices.DeleteFunc(tables[0], func(r row) bool { return r.Width() == 0 })
	return nil
}

// setCommentsAside leaves only those that are rows: where edges lead to names such as #go, they may also begin at them.
func (s *reader) setCommentsAside() {
	hasTags := slices.ContainsFunc(s.rows, func(r row) bool { return !r.IsComment && isTag(r.Cell(1)) })
	rows := s.rows[:0]
	for _, r := range s.rows {
		if !r.IsComment || hasTags && isTag(r.Cell(0)) {
			rows = append(rows, r)
		} else if len(rows) == 0 {
			r.Cells[0] = strings.TrimLeft(r.Cells[0], "#%/ ")
			s.comments = append(s.comments, row{Line: r.Line, Cells: r.Filled()})
		}
	}
	s.rows = rows
}

func isTag(cell string) bool {
	return table.IsComment(cell) && !strings.Contains(cell, " ")
}

func (s *reader) cutMargin() {
	for len(s.rows) > 0 && all(s.rows, func(r row) bool { return r.Cell(0) == "" }) {
		for i, r := range s.rows {
			s.rows[i].Cells = r.Cells[1:]
		}
		s.margin++
	}
}

// numberStyle looks beyond one column for how numbers are written.
func (s *reader) numberStyle() network.Style {
	if s.separator != ';' {
		return network.Unknown
	}
	for _, r := range s.rows {
		if slices.ContainsFunc(r.Cells, func(cell string) bool { return network.StyleOf(cell) == network.DecimalComma }) {
			return network.DecimalComma
		}
	}
	return network.Doubtful // semicolons go with decimal commas, but not always
}

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// widest returns the width of the widest row.
func widest(rows []row) (width int) {
	for _, r := range rows {
		width = max(width, r.Width())
	}
	return width
}

// isEven reports whether the rows are all as wide.
func isEven(rows []row) bool {
	return all(rows, func(r row) bool { return r.Width() == rows[0].Width() })
}

// holdsNumbers reports whether a column has numbers, and nothing else but blanks and a word for their total.
func holdsNumbers(rows []row, column int) bool {
	isNumber := func(r row) bool { return network.IsNumber(r.Cell(column)) }
	return all(rows, func(r row) bool { return isNumber(r) || isNothing(r.Cell(column)) || isTotal(r.Cell(column)) }) &&
		slices.ContainsFunc(rows, isNumber)
}

// namesInColumn returns the set of a column's cells, other than empty ones.
func namesInColumn(rows []row, column int) map[string]bool {
	names := map[string]bool{}
	for _, r := range rows {
		names[r.Cell(column)] = true
	}
	delete(names, "")
	return names
}

// mostCompared is how many cells of a row are compared with all the rows, since a hub's row in an adjacency list may be vast.
const mostCompared = 16

// mentions reports whether any of the rows has any of the first cells.
func mentions(rows []row, cells ...string) bool {
	cells = cells[:min(len(cells), mostCompared)]
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.Cells, func(cell string) bool { return slices.Contains(cells, cell) })
	})
}

// isTotal reports whether a cell heads a row or a column of sums.
func isTotal(cell string) bool {
	const longest = len("Grand total: ")
	return len(cell) <= longest && slices.Contains(totalWords, plain(cell))
}

var totalWords = strings.Fields("total totals subtotal grandtotal sum summe gesamt totaal totale suma somme")

// isNothing reports whether a cell is one of the ways to say that there is no node or edge.
func isNothing(cell string) bool {
	return slices.Contains([]string{"", "-", "--", "–", "—", "∅", "{}"}, cell)
}
