package arrange

import (
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/render/internal/canvas"
)

// A textColumn is the room that a label is given.
type textColumn struct {
	width float64
	// lines, unless it is 0, is the most that are kept.
	lines int
}

// longestWord is the width beyond which even a word is broken.
const longestWord = 260

// piece matches as far as the next place where a line may end: after spaces, or the marks that join the parts of a name.
var piece = lazy.Regexp(`.+?(?:[_/|;]+ *|[\pL)],+ *| +|$)`)

// set breaks a text into lines of about equal length, and reports whether it had to leave any out.
func (c textColumn) set(ruler *canvas.Ruler, text string, font canvas.Font) (lines []string, cut bool) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		whole := ruler.Width(paragraph, font)
		if whole <= c.width {
			lines = append(lines, paragraph)
			continue
		}
		var pieces []string
		for _, p := range piece().FindAllString(paragraph, -1) {
			if ruler.Width(p, font) > longestWord {
				pieces = append(pieces, ruler.Wrap(p, font, max(c.width, longestWord/2))...)
			} else {
				pieces = append(pieces, p)
			}
		}
		best := filled(ruler, pieces, font, c.width)
		for width := whole / float64(len(best)); width < c.width; width *= 1.08 {
			if even := filled(ruler, pieces, font, width); len(even) == len(best) {
				best = even
				break
			}
		}
		canvas.KeepDirection(paragraph, best)
		lines = append(lines, best...)
	}
	if cut = c.lines > 0 && len(lines) > c.lines; cut {
		lines = append(lines[:c.lines-1], lines[c.lines-1]+" …")
	}
	return lines, cut
}

// filled puts as many pieces on each line as fit in a width, and at least one.
func filled(ruler *canvas.Ruler, pieces []string, font canvas.Font, width float64) (lines []string) {
	line := ""
	for _, p := range pieces {
		if line != "" && ruler.Width(strings.TrimRight(line+p, " "), font) > width {
			lines, line = append(lines, strings.TrimRight(line, " ")), ""
		}
		line += p
	}
	return append(lines, strings.TrimRight(line, " "))
}
