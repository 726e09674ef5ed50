package table

import (
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// mostTitles is how far down headings are looked for.
const mostTitles = 8

// The headings that are known, likeliest first.
var (
	fromHeadings = strings.Fields("from source src origin tail parent node1 start current present old subject state")
	toHeadings   = strings.Fields("to target dst dest destination head child node2 end next new object")
	moveHeadings = strings.Fields("move label event action trigger input symbol transition relation predicate name")

	qualifier = lazy.Regexp(`(node|state|vertex|id|name|label|city|station)+$`)
)

// plain returns a heading's letters and digits, in lower case.
func plain(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

// column returns the first column that has one of the names, or -1.
func (r row) column(names ...string) int { return r.columnBy(plain, names) }

// named returns the column that has a heading as the user types it, or -1.
func (r row) named(name string) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return strings.EqualFold(strings.TrimSpace(cell), strings.TrimSpace(name)) })
}

func (r row) columnBy(form func(string) string, names []string) int {
	forms := make([]string, len(r.cells))
	for i, cell := range r.cells {
		forms[i] = form(cell)
	}
	for _, name := range names {
		if i := slices.Index(forms, name); i >= 0 {
			return i
		}
	}
	return -1
}

// ends returns the columns that a row of headings names for an edge's ends, or -1.
func (r row) ends() (from, to int) {
	end := func(names []string) int {
		if exact := r.column(names...); exact >= 0 && plain(r.cells[exact]) != "state" {
			return exact
		}
		if qualified := r.columnBy(func(cell string) string { return qualifier().ReplaceAllString(plain(cell), "") }, names); qualified >= 0 {
			return qualified // such as "From State" or "source_id"
		}
		return r.column(names...)
	}
	from, to = end(fromHeadings), end(toHeadings)
	if to >= 0 && to < from && plain(r.cells[to]) == "head" && r.column("relation") >= 0 {
		return to, from // a knowledge graph's triples run from head to tail
	}
	return from, to
}

func (r row) namesEnds() bool {
	from, to := r.ends()
	return from >= 0 && to >= 0
}

// takeNamedHeadings looks for headings such as from and to, in the first rows or the last comment.
func (s *sheet) takeNamedHeadings() bool {
	for i, r := range s.rows[:min(len(s.rows), mostTitles)] {
		// "start,end" may be an edge, and is one if those nodes come up again.
		from, to := r.ends()
		if from >= 0 && to >= 0 && (!mentions(s.rows[i+1:], r.cells[from], r.cells[to]) || i == 0 && plain(r.cells[from]) != "start") &&
			(i == 0 || !mentions(s.rows[:i], r.cells[from], r.cells[to]) && (plain(r.cells[from]) != "start" || s.rows[0].width() < 2)) {
			s.headings, s.rows = r, s.rows[i+1:]
			return true
		}
	}
	if len(s.preamble) > 0 && len(s.rows) > 0 {
		if last := s.preamble[len(s.preamble)-1]; last.namesEnds() && last.width() == s.rows[0].width() {
			s.headings = last
			return true
		}
	}
	return false
}

// takeChosenHeadings looks for those that the user has named, in the first rows or the last comment.
func (s *sheet) takeChosenHeadings() bool {
	hasOne := func(r row) bool {
		return slices.ContainsFunc(s.n.Columns, func(name string) bool { return !network.IsNumber(name) && r.named(name) >= 0 })
	}
	if i := slices.IndexFunc(s.rows[:min(len(s.rows), mostTitles)], func(r row) bool { return r.width() > 1 && hasOne(r) }); i >= 0 {
		s.headings, s.rows = s.rows[i], s.rows[i+1:]
	} else if len(s.preamble) > 0 && hasOne(s.preamble[len(s.preamble)-1]) {
		s.headings = s.preamble[len(s.preamble)-1]
	}
	return s.headings.cells != nil
}

// guessHeadings sets aside any titles, and a first row that is unlike the rest.
func (s *sheet) guessHeadings() {
	for range mostTitles {
		if len(s.rows) < 2 {
			return
		}
		top, below := s.rows[0], s.rows[1:]
		switch {
		case s.isTitle(top, below):
			s.skipTitles(1)
		case s.separator == 0 || s.isHeadings(top, below):
			s.headings, s.rows = top, below
			return
		default:
			return
		}
	}
}

func (s *sheet) isTitle(top row, below []row) bool {
	words := top.filled()
	if s.separator == 0 || mentions(below, words...) && len(words) > 1 {
		return false
	}
	if len(words) == 1 {
		if network.IsNumber(words[0]) { // a count of the nodes, or a node without neighbours
			return isEven(below)
		}
		return !mentions(below, words...)
	}
	// Spaces divide a title into words, of which there are seldom as many as there are columns.
	unlike := isEven(below) || holdsNumbers(below, 0) && !network.IsNumber(words[0])
	return s.separator == ' ' && len(below) > 1 && top.width() != below[len(below)-1].width() && unlike && !all(words, network.IsNumber)
}

// isEven reports whether the rows are all as wide, apart from any first ones of a single cell.
func isEven(rows []row) bool {
	for len(rows) > 1 && len(rows[0].filled()) == 1 {
		rows = rows[1:]
	}
	return all(rows, func(r row) bool { return r.width() == rows[0].width() })
}

var numberedHeadings = lazy.Regexp(`^(\pL{2,})[1a] (\pL{2,})[2b]$`)

func (s *sheet) isHeadings(top row, below []row) bool {
	if cost := s.n.Cost; cost != "" && !network.IsNumber(cost) && top.column(plain(cost)) >= 0 || top.listsNeighbours() {
		return true
	}
	// Headings are the only words in a column of numbers.
	for column, cell := range top.cells {
		if !isBlank(cell) && !isNothing(cell) && !network.IsNumber(cell) && holdsNumbers(below, column) {
			return true
		}
	}
	if from, to := top.pairedEnds(); from >= 0 && !mentions(below, top.cells[from], top.cells[to]) || isGrid(top, below) {
		return true
	}
	words := top.filled() // such as city1 and city2
	if m := numberedHeadings().FindStringSubmatch(plain(words[0]) + " " + plain(words[min(1, len(words)-1)])); m != nil && m[1] == m[2] {
		return !mentions(below, words[:2]...) && !strings.HasPrefix(plain(below[0].cell(top.indent())), m[1])
	}
	return false
}

// listsNeighbours reports whether a row of headings is that of an adjacency list.
func (r row) listsNeighbours() bool {
	return r.column("neighbours", "neighbors", "successors", "adjacent", "targets", "children", "connections") == r.indent()+1
}
