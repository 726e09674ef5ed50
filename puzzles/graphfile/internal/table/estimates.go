package table

import (
	"errors"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// An estimates is a table of nodes and values. Unlike a graph's table it is
// read with the nodes known, and those show where its columns and headings are.
type estimates struct {
	*sheet
	nodes network.Directory
}

// ReadEstimates reads a table that gives values to a network's nodes.
func ReadEstimates(text string, n *network.Network, nodes network.Directory) error {
	e, err := splitEstimates(text, n, nodes)
	if err != nil {
		return err
	}
	n.UsualEstimate = e.numberStyle()
	node, value, err := e.columns()
	if err != nil {
		return err
	}
	for _, r := range e.rows {
		name, text := r.cell(node), r.cell(value)
		if !nodes.Has(name) && (!isValue(text) || isTotal(name)) {
			n.Note("", "passed over %s among the estimates, since it names no node", r)
			continue
		}
		if isNothing(text) {
			text = ""
		}
		if err := n.AddEstimate(nodes, name, text, r.line); err != nil {
			return err
		}
	}
	return nil
}

func isValue(cell string) bool { return network.IsNumber(cell) || network.IsInfinity(cell) }

// splitEstimates divides a text in the way that shows the most nodes beside values.
func splitEstimates(text string, n *network.Network, nodes network.Directory) (best estimates, err error) {
	var sheets []*sheet
	for _, rows := range drawnTables(text) {
		sheets = append(sheets, &sheet{rows: slices.DeleteFunc(rows, func(r row) bool { return r.width() == 0 })})
	}
	for _, separator := range append([]byte{chooseSeparator(text)}, "\t;|,:= "...) {
		s := &sheet{n: &network.Network{}} // what a mistaken separator has to say is of no interest
		if failure := s.split(text, separator); failure == nil {
			sheets = append(sheets, s)
		} else if err == nil {
			err = failure
		}
	}
	most := -1
	for _, s := range sheets {
		e := estimates{s, nodes}
		s.n = n
		e.tidy()
		if count := e.count(e.isEntry); count > most {
			best, most = e, count
		}
	}
	if most > 0 {
		return best, nil
	}
	if err == nil && best.count(func(r row) bool { return r.width() > 1 }) == 0 {
		err = errors.New("the file lists no estimates: each row needs a node and a value")
	}
	return best, err
}

func (s *sheet) count(test func(row) bool) (count int) {
	for _, r := range s.rows {
		if test(r) {
			count++
		}
	}
	return count
}

// isEntry reports whether a row has a node in one cell and a value in another.
func (e estimates) isEntry(r row) bool {
	node := slices.IndexFunc(r.cells, e.nodes.Has)
	return node >= 0 && (slices.ContainsFunc(r.cells[:node], isValue) || slices.ContainsFunc(r.cells[node+1:], isValue))
}

var call = lazy.Regexp(`^[hH]\((.+)\)$`)

// tidy mends names that spaces have divided or that are written as h(A), and turns a table that runs across.
func (e estimates) tidy() {
	for i, r := range e.rows {
		if last := len(r.cells) - 1; e.separator == ' ' && last > 1 {
			if name := strings.Join(r.cells[:last], " "); e.nodes.Has(name) || !slices.ContainsFunc(r.cells[:last], isValue) && isValue(r.cells[last]) && !all(r.cells[1:last], e.nodes.Has) {
				e.rows[i].cells = []string{name, r.cells[last]}
			}
		}
		if m := call().FindStringSubmatch(e.rows[i].cell(0)); m != nil && e.nodes.Has(m[1]) && !e.nodes.Has(m[0]) {
			e.rows[i].cells[0] = m[1]
		}
	}
	if len(e.rows) != 2 || e.rows[0].width() < 3 || !all(e.rows[1].cells[1:], isValue) || !all(e.rows[0].cells[1:], e.nodes.Has) {
		return
	}
	names, values := e.rows[0], e.rows[1]
	e.rows = nil
	for column := range max(names.width(), values.width()) {
		if isValue(values.cell(column)) { // which a heading is not
			e.rows = append(e.rows, row{values.line, []string{names.cell(column), values.cell(column)}})
		}
	}
}
