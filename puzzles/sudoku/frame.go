package sudoku

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/lazy"
)

var (
	link       = lazy.Regexp(`(://|www\.|\w\.\w+/)\S*`)
	linkedGrid = lazy.Regexp(`[/=#?:]([-0-9._*xX]{81})([^0-9A-Za-z]|$)`)
	packedGrid = lazy.Regexp(`[0-9A-Za-z.]{60}`)
)

// gridInLink returns the 81 cells that a line has in a link. A link that seems
// to hold a grid in some other form is returned whole, for [New] to refuse.
func gridInLink(line string) string {
	if !strings.Contains(line, "/") {
		return ""
	}
	address := link().FindString(line)
	if plain, err := url.PathUnescape(address); err == nil {
		address = plain
	}
	if m := linkedGrid().FindStringSubmatch(address); m != nil {
		return m[1]
	}
	if packedGrid().MatchString(address) {
		return address
	}
	return ""
}

func isBar(r rune) bool { return strings.ContainsRune("|!¦‖│┃║┆┊╎", r) }

var rowLabel = lazy.Regexp(`^\s*[rR]?[A-J1-9]\s*([|│┃║].*[|│┃║])\s*$`)

// unframe returns the nine cells of a row within a frame, in which spaces may be
// blanks and any sign may be a bar. It returns any other line as it is.
func unframe(line string) string {
	if row := betweenBars(line); row != "" {
		return row
	}
	signs := []rune(strings.Join(strings.Fields(line), ""))
	// Bars go round the row, between its boxes, both, or between all its cells.
	for _, bars := range [][]int{{0, 10}, {3, 7}, {0, 4, 8, 12}, {0, 2, 4, 6, 8, 10, 12, 14, 16, 18}} {
		couldBeCell := func(at int) bool { return unicode.IsDigit(signs[at]) || strings.ContainsRune(".-_,;", signs[at]) }
		if len(signs) != 9+len(bars) || slices.ContainsFunc(bars, couldBeCell) || signs[bars[0]] != signs[bars[len(bars)-1]] {
			continue
		}
		cells := slices.Clone(signs)
		for _, at := range slices.Backward(bars) {
			cells = slices.Delete(cells, at, at+1)
		}
		isOwnRule := strings.Trim(string(cells), "-"+string(signs[bars[0]])) == "" && !isBar(signs[bars[0]])
		if !isOwnRule && !slices.ContainsFunc(cells, func(r rune) bool { return !isCell(unicode.ToUpper(r)) }) {
			return string(cells)
		}
	}
	return line
}

// betweenBars reads a row that has spaces for blanks, by where its digits stand between the bars.
func betweenBars(line string) string {
	parts := strings.FieldsFunc(strings.TrimSpace(line), isBar)
	if len(parts) != 3 && len(parts) != 9 || strings.Trim(strings.Join(parts, ""), " 123456789") != "" {
		return ""
	}
	var row strings.Builder
	for _, part := range parts {
		if len(parts) == 9 {
			row.WriteString(cmp.Or(strings.TrimSpace(part), "."))
			continue
		}
		places := map[int][]int{3: {0, 1, 2}, 5: {0, 2, 4}, 7: {1, 3, 5}, 9: {1, 4, 7}}[len(part)]
		box := ""
		for _, at := range places {
			box += part[at : at+1]
		}
		if box == "" || strings.ReplaceAll(box, " ", "") != strings.ReplaceAll(part, " ", "") {
			return ""
		}
		row.WriteString(strings.ReplaceAll(box, " ", "."))
	}
	return row.String()
}

// isRule reports whether the cells of a line without digits are a frame's, and not a row of blanks.
func isRule(cells []rune) bool {
	if len(cells) == 0 || slices.ContainsFunc(cells, func(r rune) bool { return unicode.IsDigit(r) || 'A' <= r && r <= 'P' && len(cells) == largestSide }) {
		return false
	}
	if !slices.ContainsFunc(cells, func(r rune) bool { return r != cells[0] }) {
		return cells[0] != '.' && (!isCell(cells[0]) || !slices.Contains([]int{4, 9, largestSide}, len(cells)))
	}
	// Corners may be a letter, but several letters make a title.
	hasStroke := slices.ContainsFunc(cells, func(r rune) bool { return !unicode.IsLetter(r) && r != '.' })
	letters := slices.Compact(slices.DeleteFunc(slices.Clone(cells), func(r rune) bool { return !unicode.IsLetter(r) }))
	return hasStroke && len(letters) < 2
}
