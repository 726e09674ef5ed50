package table

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// A matrix has a row and a column for each node.
type matrix struct {
	names []string
	rows  []row // without their names, and with the columns in the same order
	// titles counts the rows above it.
	titles int
	// isHeaded says that it names its rows and its columns alike, and isBare that it names neither.
	isHeaded, isBare bool
}

// findMatrix returns the matrix that the rows make, or nil.
func (s *sheet) findMatrix() *matrix {
	rows := s.rows
	if last := rows[len(rows)-1]; isTotal(last.cell(last.indent())) {
		rows = rows[:len(rows)-1]
	}
	for titles := 0; titles < min(mostTitles, len(rows)); titles++ {
		if m := matrixOf(rows[titles:], s.separator == ' '); m != nil {
			m.titles = titles
			return m
		}
		if len(rows[titles].filled()) > 1 && (s.separator != ' ' || network.IsNumber(rows[titles].cell(0))) {
			break
		}
	}
	return nil
}

func matrixOf(rows []row, spaced bool) *matrix {
	if len(rows) > len(rows[0].cells)+1 && len(rows) > len(rows[0].cell(0)) || len(rows) < 2 {
		return nil
	}
	indent := slices.MinFunc(rows, func(a, b row) int { return a.indent() - b.indent() }).indent()
	cut := func(rows []row, columns int) (names []string, rest []row) {
		for _, r := range rows {
			names, rest = append(names, r.cell(indent)), append(rest, row{r.line, r.cells[min(indent+columns, len(r.cells)):]})
		}
		return names, rest
	}
	top := slices.DeleteFunc(slices.Clone(rows[0].filled()), isTotal)
	if names, body := cut(rows[1:], 1); len(names) > 1 && (len(top) == len(names) || len(top) == len(names)+1 && !network.IsNumber(top[0])) {
		if m := headedMatrix(names, top[len(top)-len(names):], body, spaced); m != nil {
			return m
		}
	}
	if _, body := cut(rows[1:], 0); isSquare(body) && len(top) == len(body) && areNames(top) {
		return &matrix{names: top, rows: body}
	}
	if names, body := cut(rows, 1); isSquare(body) && !slices.ContainsFunc(names, network.IsNumber) && areNames(names) {
		return &matrix{names: names, rows: body}
	}
	_, body := cut(rows, 0)
	m := &matrix{rows: body, isBare: true}
	for i, r := range body {
		if m.names = append(m.names, strconv.Itoa(i)); r.width() == 1 && strings.Trim(r.cells[0], "01") == "" {
			body[i].cells = strings.Split(r.cells[0], "")
		}
	}
	if !isSquare(body) {
		return nil
	}
	return m
}

// headedMatrix puts the columns in the order of the rows, if they have the same names.
func headedMatrix(names, columns []string, body []row, spaced bool) *matrix {
	places := map[string]int{}
	for i, name := range columns {
		places[name] = i
	}
	m := &matrix{names: names, isHeaded: true}
	sameNames := len(places) == len(names) && areDistinct(names) && all(names, func(name string) bool { _, ok := places[name]; return ok })
	for i, r := range body {
		// Short rows of numbers are edges. Without separators, only a lower triangle shows which cells are missing.
		if len(r.cells) < len(names) && (network.IsNumber(names[0]) || spaced && len(r.cells) != i && len(r.cells) != i+1) {
			return nil
		}
		ordered := row{r.line, make([]string, len(names))}
		for k, name := range names {
			if ordered.cells[k] = r.cell(k); sameNames {
				ordered.cells[k] = r.cell(places[name])
			}
		}
		m.rows = append(m.rows, ordered)
	}
	switch {
	case sameNames && (len(names) > 3 || isSquare(m.rows)), slices.Equal(names, columns) && !network.IsNumber(names[0]) && isSquare(m.rows):
		return m
	case !sameNames && isSquare(body) && areDistinct(names) && strings.HasSuffix(plain(columns[0]), "1") && len(names) > 2:
		m.isHeaded = false // R heads the columns V1, V2 and so on
		return m
	}
	return nil
}

func areDistinct(names []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(names)))) == len(names)
}

// areNames reports whether the cells could head a matrix: words, or numbers that count up.
func areNames(cells []string) bool {
	first, err := strconv.Atoi(cells[0])
	for i, cell := range cells {
		if err == nil && cell != strconv.Itoa(first+i) || err != nil && (isBlank(cell) || network.IsNumber(cell)) {
			return false
		}
	}
	return areDistinct(cells)
}

// isSquare allows a few cells that are no numbers, so that they are reported and do not make the rest a list of edges.
func isSquare(rows []row) bool {
	spare := len(rows) * len(rows) / 9
	for _, r := range rows {
		if len(r.cells) < len(rows) || r.width() > len(rows) {
			return false
		}
		for _, cell := range r.cells {
			if entryOf(cell) == badEntry {
				spare--
			}
		}
	}
	return len(rows) > 1 && spare >= 0
}

// every reports whether a test holds for the cell in each row and column.
func (m *matrix) every(test func(from, to int, cell string) bool) bool {
	for from, r := range m.rows {
		for to := range m.names {
			if !test(from, to, r.cell(to)) {
				return false
			}
		}
	}
	return true
}

// isLikely reports whether a matrix is likelier than edges that happen to make a square.
func (m *matrix) isLikely() bool {
	size := len(m.names)
	return size > 2 && (m.every(func(from, to int, cell string) bool { return from != to || entryOf(cell) < one }) ||
		m.every(func(_, _ int, cell string) bool { return entryOf(cell) != weight }) ||
		!m.every(func(_, to int, cell string) bool { return to > 1 || !strings.ContainsAny(cell, ".,") }) ||
		size > 3 && (!m.isBare || m.every(func(from, to int, cell string) bool { return cell == m.rows[to].cell(from) })))
}
