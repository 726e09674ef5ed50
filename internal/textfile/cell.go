package textfile

import (
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
)

var signedNumber = lazy.Regexp(`^[-+](\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// Inert makes a cell's control characters visible, and puts an apostrophe before one that a
// spreadsheet would run as a formula, or a reader skip as a comment. Both may first trim it.
func Inert(cell string) string {
	cell = english.Visible(cell)
	trimmed := strings.TrimLeftFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
	if strings.HasPrefix(cell, "\t") || strings.IndexAny(trimmed, "=+-@＝＋－＠#'") == 0 && !signedNumber().MatchString(cell) {
		return "'" + cell
	}
	return cell
}
