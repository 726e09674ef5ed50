package table

import (
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

var (
	twoWayWords = strings.Fields("undirected bidirectional twoway bothways bothdirections both mutual <-> ↔")
	oneWayWords = strings.Fields("directed unidirectional oneway -> →")

	// yesOrNoHeadings ask of each edge whether it is so.
	yesOrNoHeadings = strings.Fields("bidirectional isbidirectional twoway istwoway bothways bothdirections undirected isundirected oneway isoneway directed isdirected")
)

// directionColumn returns the column that says which way each edge runs, or -1. One that
// is headed direction or type may be about something else, and then has none of the words.
func (s *reader) directionColumn() int {
	if s.n.Direction != network.AsGiven {
		return -1
	}
	if column := columnOf(s.headings, yesOrNoHeadings...); column >= 0 {
		return column
	}
	words := slices.Concat(twoWayWords, oneWayWords)
	for _, heading := range []string{"direction", "type"} {
		column := columnOf(s.headings, heading)
		if column >= 0 && slices.ContainsFunc(s.rows, func(r row) bool { return slices.Contains(words, directionWord(r.Cell(column))) }) {
			return column
		}
	}
	return -1
}

// directionWord is [plain], but keeps the signs that say something here.
func directionWord(cell string) string {
	if word := plain(cell); word != "" && !network.IsNumber(cell) {
		return word
	}
	return strings.TrimSuffix(cell, ".0")
}

// orient obeys a cell under a plain heading, and reports whether it could.
func orient(e *network.Edge, heading, cell string) bool {
	asks, word := strings.TrimPrefix(heading, "is"), directionWord(cell)
	isQuestion := slices.Contains(yesOrNoHeadings, heading)
	switch {
	case isQuestion && slices.Contains([]string{"yes", "y", "true", "t", "1", "x", "✓"}, word):
		e.TwoWay = slices.Contains(twoWayWords, asks)
	case isQuestion && slices.Contains([]string{"no", "n", "false", "f", "0", ""}, word):
		e.TwoWay = !slices.Contains(twoWayWords, asks)
	case asks == "oneway" && word == "-1", slices.Contains([]string{"backward", "reverse", "<-", "←"}, word) && heading != "type":
		e.TwoWay, e.Backward = false, true // OpenStreetMap writes -1
	case slices.Contains(twoWayWords, word):
		e.TwoWay = true
	case slices.Contains(oneWayWords, word), word == "forward", word == "", heading == "type":
		e.TwoWay = false
	default:
		return false
	}
	return true
}
