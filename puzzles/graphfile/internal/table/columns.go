package table

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// The headings that are known in a table of estimates, likeliest first.
var (
	nodeHeadings  = strings.Fields("node state vertex id name label city")
	valueHeadings = strings.Fields("h hn hs hx hsld hvalue heuristic heuristicvalue estimate value")
)

// columns finds those of the nodes and the values, and sets aside the titles and headings.
func (e estimates) columns() (node, value int, err error) {
	node = e.nodeColumn()
	e.takeHeadings(node)
	if named := e.headings.column(nodeHeadings...); named >= 0 && e.count(func(r row) bool { return e.nodes.Has(r.cell(named)) }) > 0 {
		node = named
	}
	var numeric []int
	for _, r := range e.rows {
		for column, cell := range r.cells {
			if column != node && isValue(cell) && e.nodes.Has(r.cell(node)) && !slices.Contains(numeric, column) {
				numeric = append(numeric, column)
			}
		}
		if e.headings.cells != nil && r.width() > len(e.headings.cells) && len(numeric) > 1 && e.separator == ',' {
			return 0, 0, textfile.Errorf(r.line, "%s has more cells than there are headings: put a number with a comma in quotes", r)
		}
	}
	switch named := e.headings.column(valueHeadings...); {
	case len(numeric) == 1 && (named < 0 || e.separator == ' '):
		return node, numeric[0], nil
	case named >= 0 && (e.separator != ' ' || e.count(func(r row) bool { return r.width() > e.headings.width() }) == 0):
		return node, named, nil
	case len(numeric) > 1:
		return 0, 0, fmt.Errorf("there are %s of numbers: keep only that of the estimates, or head it h", english.Count(len(numeric), "column"))
	}
	return node, node + 1, nil
}

// nodeColumn returns the first column that names about as many nodes as any. Values may be the names of nodes too.
func (e estimates) nodeColumn() int {
	var names []map[string]bool
	most := 0
	for _, r := range e.rows {
		for column, cell := range r.cells {
			if column == len(names) {
				names = append(names, map[string]bool{})
			}
			if e.nodes.Has(cell) && e.isEntry(r) {
				names[column][cell] = true
				most = max(most, len(names[column]))
			}
		}
	}
	return max(0, slices.IndexFunc(names, func(known map[string]bool) bool { return 2*len(known) > most }))
}

// takeHeadings takes the last row above the entries that has no value, unless it is a node's only row.
func (e estimates) takeHeadings(node int) {
	first := slices.IndexFunc(e.rows, func(r row) bool { return e.nodes.Has(r.cell(node)) && e.isEntry(r) })
	for i, r := range slices.Backward(e.rows[:max(first, min(1, len(e.rows)))]) {
		isAgain := func(other row) bool { return network.Fold(other.cell(node)) == network.Fold(r.cell(node)) }
		if !slices.ContainsFunc(r.cells, isValue) && (!e.nodes.Has(r.cell(node)) || r.column(valueHeadings...) > node || slices.ContainsFunc(e.rows[i+1:], isAgain)) {
			e.headings, e.rows = r, e.rows[i+1:]
			return
		}
	}
}
