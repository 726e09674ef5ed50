package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

// An edgeList is a sheet with an edge in each row. A column that it lacks is -1.
type edgeList struct {
	*sheet
	from, to, move, cost, kind int
	twoWay, twoSided           bool
}

// What the collections of SNAP, KONECT and Matrix Market say in their comments.
var (
	saysUndirected   = lazy.Regexp(`(?i)^(undirected\b|sym\b|bip\b|matrixmarket .*(symmetric|hermitian))`)
	saysBipartite    = lazy.Regexp(`^bip\b`)
	saysMatrixMarket = lazy.Regexp(`(?i)^matrixmarket`)
)

func (s *sheet) readEdges(shape Shape) (err error) {
	if s.exported() && s.n.Columns == nil {
		return s.readExport()
	}
	if len(s.rows) == 0 {
		return errNoEdges
	}
	t := &edgeList{sheet: s, twoWay: s.says(saysUndirected()), twoSided: s.says(saysBipartite())}
	t.move, t.kind = s.headings.column(moveHeadings...), s.headings.column("type", "direction", "directed", "undirected", "bidirectional", "twoway", "oneway")
	t.from, t.to = s.headings.ends()
	switch {
	case s.n.Columns != nil:
		err = t.chooseEnds()
	case s.says(saysMatrixMarket()):
		err = t.takeMarketSize()
	case t.from < 0 || t.to < 0:
		t.skipSizeLine(shape)
		err = t.guessEnds(shape)
	}
	if t.move == t.from || t.move == t.to {
		t.move = -1
	}
	if err = cmp.Or(err, t.findCost()); err != nil {
		return err
	}
	if t.twoWay {
		s.n.Note("directed", "took the edges as undirected, as the file's comment says")
	}
	if t.twoSided {
		s.n.Note("", "the graph has two sides, each numbered from 1, so its nodes are named L1, L2, … and R1, R2, …")
	}
	s.n.Edges = make([]network.Edge, 0, len(s.rows))
	for _, r := range s.rows {
		if err := t.add(r); err != nil {
			return &textfile.Error{Line: r.line, Err: err}
		}
	}
	return nil
}

// takeMarketSize reads the first row of a Matrix Market file, which gives nodes that no edge may name.
func (t *edgeList) takeMarketSize() error {
	const mostNodes = 20_000_000
	size := t.rows[0]
	rows, _ := strconv.Atoi(size.cell(0))
	if size.width() != 3 || len(t.rows) < 2 {
		return errors.New("a Matrix Market file is read only as coordinates, under a line of its rows, columns and entries")
	} else if rows > mostNodes {
		return textfile.Errorf(size.line, "a matrix may have at most %s", english.Count(mostNodes, "row"))
	}
	for node := range rows {
		t.n.Node(strconv.Itoa(node + 1))
	}
	t.from, t.to, t.rows = 0, 1, t.rows[1:]
	return nil
}

// skipSizeLine drops a first row that counts the nodes and the edges.
func (t *edgeList) skipSizeLine(shape Shape) {
	if len(t.rows) < 2 || t.headings.cells != nil {
		return
	}
	top, below := t.rows[0], t.rows[1:]
	nodes, _ := strconv.Atoi(top.cell(0))
	within := func(cell string) bool { n, err := strconv.Atoi(cell); return err == nil && n <= nodes }
	if shape == AnyShape && t.separator == ' ' && top.width() == 2 && top.cell(1) == strconv.Itoa(len(below)) &&
		all(below, func(r row) bool { return within(r.cell(0)) && within(r.cell(1)) }) {
		t.n.Note("input edges", "took %s for the numbers of nodes and edges, and not for an edge", top)
		t.rows = below
	}
}

func (t *edgeList) findCost() error {
	cost := t.n.Cost
	t.cost = t.headings.named(cost)
	if t.cost >= 0 || cost == "" {
		return nil
	}
	number, err := strconv.Atoi(cost)
	switch {
	case err == nil:
		t.cost = number - 1
	case strings.HasPrefix(t.rows[0].cell(t.to+1), "{"): // it is among networkx's attributes
	case t.headings.cells != nil:
		return suggest.Unknown("column", cost, t.headings.filled())
	case strings.EqualFold(cost, "weight"):
		t.cost = t.to + 1
	default:
		return fmt.Errorf("the file has no headings, so give the cost's column by its number, not as %s", english.Excerpt(cost))
	}
	return nil
}

var attribute = lazy.Regexp(`'([^']*)': ('[^']*'|[^,}]*)`)

func (t *edgeList) add(r row) error {
	from, to, cost := r.cell(t.from), r.cell(t.to), r.cell(t.cost)
	_, isNode := t.n.Find(from)
	switch {
	case isTotal(r.cell(r.indent())) && !isNode && (isBlank(to) || isBlank(from) || network.IsNumber(to) && !holdsNumbers(t.rows[:1], t.to)):
		t.n.Note("", "left out the row %s", r)
		return nil
	case isBlank(from):
		return errors.New("the row has no node for its edge to start from")
	case t.twoSided:
		from, to = "L"+from, "R"+to
	}
	e := network.Edge{From: t.n.Node(from), Line: int32(r.line), TwoWay: t.isTwoWay(r)}
	if isNothing(to) {
		return nil // a node by itself
	}
	if e.To = t.n.Node(to); strings.HasPrefix(r.cell(t.to+1), "{'") {
		for _, m := range attribute().FindAllStringSubmatch(r.cell(t.to+1), -1) {
			if t.n.IsCost(m[1]) {
				cost = strings.Trim(m[2], "'")
			}
		}
	}
	t.n.Join(e, strings.TrimSpace(r.cell(t.move)), cost)
	return nil
}

// isTwoWay reads a column such as type, whose cells say "undirected", or oneway, whose cells say "no".
func (t *edgeList) isTwoWay(r row) bool {
	if t.kind < 0 {
		return t.twoWay
	}
	isTwoWay := func(word string) bool {
		return slices.Contains([]string{"undirected", "mutual", "both", "bidirectional", "twoway"}, word)
	}
	switch cell, heading := plain(r.cell(t.kind)), plain(t.headings.cell(t.kind)); cell {
	case "true", "yes", "1":
		return isTwoWay(heading)
	case "false", "no", "0":
		return heading == "directed" || heading == "oneway"
	default:
		return isTwoWay(cell)
	}
}
