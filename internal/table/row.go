package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// A Row is the cells of a line, or of several lines if a quoted cell holds line breaks.
type Row struct {
	// Line is where it begins, from 1.
	Line  int
	Cells []string
	// IsComment says that it begins with a comment's mark, which is left in its first cell.
	IsComment bool
}

func isEmpty(cell string) bool { return cell == "" }

// Cell returns the cell in a column, or "" if the row has no such column.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Filled returns the cells that are not empty. The caller must not change them.
func (r Row) Filled() []string {
	if !slices.ContainsFunc(r.Cells, isEmpty) {
		return r.Cells
	}
	return slices.DeleteFunc(slices.Clone(r.Cells), isEmpty)
}

// Width returns the number of cells, without any empty ones at the end.
func (r Row) Width() int {
	width := len(r.Cells)
	for width > 0 && isEmpty(r.Cells[width-1]) {
		width--
	}
	return width
}

// String quotes the row for a message.
func (r Row) String() string { return english.Excerpt(strings.Join(r.Filled(), " ")) }
