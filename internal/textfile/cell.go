package textfile

import (
	"strconv"
	"strings"
)

// Inert puts an apostrophe before a cell that a spreadsheet would run as a
// formula, or a reader skip as a comment.
func Inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err != nil && strings.IndexAny(cell, "=+-@#'\t\r") == 0 {
		return "'" + cell
	}
	return cell
}
