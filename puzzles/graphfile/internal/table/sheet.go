package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// A sheet is a table's text, divided into cells.
type sheet struct {
	// headings has no cells until they are found, and rows has no blank row.
	headings row
	rows     []row
	// separator is 0 in a table that is drawn with bars.
	separator byte
	// preamble holds the comments above the first row.
	preamble []row
	// doubted says that a comment that could be a row has been pointed out.
	doubted bool

	n *network.Network
}

// A row is the cells of a line, or of several if a cell holds line breaks.
type row struct {
	line  int
	cells []string
}

func isBlank(cell string) bool { return strings.TrimSpace(cell) == "" }

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// filled returns the cells that are not blank.
func (r row) filled() []string {
	if !slices.ContainsFunc(r.cells, isBlank) {
		return r.cells
	}
	return slices.DeleteFunc(slices.Clone(r.cells), isBlank)
}

// indent returns the number of blank cells that the row begins with.
func (r row) indent() int {
	return max(0, slices.IndexFunc(r.cells, func(cell string) bool { return !isBlank(cell) }))
}

// width returns the number of cells, without any blank ones at the end.
func (r row) width() int {
	width := len(r.cells)
	for width > 0 && isBlank(r.cells[width-1]) {
		width--
	}
	return width
}

func (r row) String() string { return english.Excerpt(strings.Join(r.filled(), " ")) }

func all[T any](items []T, test func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !test(item) })
}

// holdsNumbers reports whether a column has numbers, and nothing else but blanks.
func holdsNumbers(rows []row, column int) bool {
	return all(rows, func(r row) bool { return isBlank(r.cell(column)) || network.IsNumber(r.cell(column)) }) &&
		slices.ContainsFunc(rows, func(r row) bool { return !isBlank(r.cell(column)) })
}

// mentions reports whether any of the rows has any of the cells.
func mentions(rows []row, cells ...string) bool {
	return slices.ContainsFunc(rows, func(r row) bool {
		return slices.ContainsFunc(r.cells, func(cell string) bool { return slices.Contains(cells, cell) })
	})
}

// skipTitles drops so many rows, and says so.
func (s *sheet) skipTitles(count int) {
	if count > 0 {
		s.n.Note("", "took %s for a title", s.rows[0])
	}
	s.rows = s.rows[count:]
}

// isTotal reports whether a cell heads a row or a column of sums.
func isTotal(cell string) bool {
	const longest = len("Grand total: ")
	return len(cell) <= longest && slices.Contains(
		[]string{"total", "totals", "subtotal", "grandtotal", "sum", "summe", "gesamt", "totaal", "totale", "suma", "somme"}, plain(cell))
}

// isNothing reports whether a cell is one of the ways to say that there is no node or edge.
func isNothing(cell string) bool {
	return isBlank(cell) || slices.Contains([]string{"-", "--", "–", "—", "∅", "{}"}, cell)
}
