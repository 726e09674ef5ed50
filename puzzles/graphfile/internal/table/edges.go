package table

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
)

// An edgeList is a sheet with an edge in each row. A column that it lacks is -1.
type edgeList struct {
	*reader
	from, to, move, cost, direction int
	twoWay, twoSided                bool
}

var moveHeadings = strings.Fields("move label event action trigger input symbol transition relation predicate name")

func (s *reader) readEdges(shape Shape) error {
	t := &edgeList{reader: s, move: columnOf(s.headings, moveHeadings...), direction: s.directionColumn()}
	if err := t.checkWidths(shape); err != nil {
		return err
	}
	if err := t.findEnds(shape); err != nil {
		return err
	}
	if err := t.findCost(); err != nil {
		return err
	}
	if t.move == t.from || t.move == t.to {
		t.move = -1
	}
	t.followComments()
	s.n.Edges = make([]network.Edge, 0, len(s.rows))
	isNode := s.nodeTest(t.from)
	for _, r := range s.rows {
		if err := t.add(r, isNode); err != nil {
			return &textfile.Error{Line: r.Line, Err: err}
		}
	}
	return nil
}

// checkWidths refuses a row with a cell too many, which puts those after it in the wrong columns.
func (t *edgeList) checkWidths(shape Shape) error {
	if t.headings.Cells != nil {
		if at := slices.IndexFunc(t.rows, func(r row) bool { return r.Width() > t.headings.Width() }); at >= 0 {
			return errExtraCells(t.rows[at], t.headings)
		}
		if t.separator == ' ' && widest(t.rows) < t.headings.Width() {
			return textfile.Errorf(t.headings.Line, "%s has more words than any row has cells: put a # before a title, or quotes round a heading", t.headings)
		}
		return nil
	}
	if shape == Edges && t.n.Cost == "" {
		return nil
	}
	var first row // of those with more than two ends
	for _, r := range t.rows {
		switch {
		case r.Width() <= 2:
		case first.Cells == nil:
			first = r
		case r.Width() != first.Width() && len(r.Cells) != len(first.Cells):
			reason := fmt.Sprintf("this row has %s and line %d has %d, so no columns line up as those of edges", english.Count(r.Width(), "cell"), first.Line, first.Width())
			if t.n.Cost != "" {
				return textfile.Errorf(r.Line, "%s", reason)
			}
			return twoReadings(r, reason, "columns FROM,TO", "input adjacency")
		}
	}
	return nil
}

func errExtraCells(r, headings row) error {
	return textfile.Errorf(r.Line, "the row has %s under %s: put quotes round a cell that holds the separator",
		english.Count(r.Width(), "cell"), english.Count(headings.Width(), "heading"))
}

func (t *edgeList) findCost() (err error) {
	switch cost := t.n.Cost; {
	case cost == "":
		t.cost = -1
	case t.headings.Cells == nil && (strings.EqualFold(cost, "weight") || isNetworkxData(t.rows[0].Cell(2))):
		t.cost = max(t.from, t.to) + 1
	default:
		t.cost, err = t.findColumn(cost)
	}
	return err
}

// followComments obeys what the collections of SNAP and KONECT say above a table.
func (t *edgeList) followComments() {
	for _, comment := range t.comments {
		switch word, _, _ := strings.Cut(strings.ToLower(comment.Cell(0)), " "); word {
		case "bip":
			t.twoSided = true
			t.n.Note("", "the graph has two sides, each numbered from 1, so its nodes are named L1, L2, … and R1, R2, …")
			fallthrough
		case "undirected", "sym":
			t.twoWay = true
			t.n.Note("directed", "took the edges as undirected, as the file's comment says")
		}
	}
}

// nodeTest returns a test of whether a cell names a node. A sign for nothing, such as a dash, does only where it is also a source.
func (s *reader) nodeTest(sources int) func(cell string) bool {
	var signs []string
	for _, r := range s.rows {
		if name := r.Cell(sources); name != "" && isNothing(name) && !slices.Contains(signs, name) {
			signs = append(signs, name)
		}
	}
	return func(cell string) bool { return !isNothing(cell) || slices.Contains(signs, cell) }
}

func (t *edgeList) add(r row, isNode func(string) bool) error {
	from, to, cost := r.Cell(t.from), r.Cell(t.to), r.Cell(t.cost)
	switch {
	case t.isTotals(r):
		t.n.Note("", "left out the row %s", r)
		return nil
	case from == "":
		return errors.New("the row has no node for its edge to start from")
	case t.twoSided:
		from, to = "L"+from, "R"+to
	}
	e := network.Edge{From: t.n.Node(from), Line: int32(r.Line), TwoWay: t.twoWay}
	if !isNode(to) {
		return nil // a node by itself
	}
	e.To = t.n.Node(to)
	if t.direction >= 0 && !orient(&e, plain(t.headings.Cell(t.direction)), r.Cell(t.direction)) {
		return note.Hint(note.Either("directed", "undirected"), fmt.Errorf("%s in the column %s does not say which way the edge runs",
			english.Excerpt(r.Cell(t.direction)), english.Excerpt(t.headings.Cell(t.direction))))
	}
	if isNetworkxData(cost) {
		cost = networkxCost(cost, t.n)
	}
	t.n.Join(e, r.Cell(t.move), cost)
	return nil
}

// isTotals reports whether a row begins with a word such as Total that is no node, and has no second node either.
func (t *edgeList) isTotals(r row) bool {
	if !isTotal(r.Cell(0)) {
		return false
	}
	_, isNode := t.n.Find(r.Cell(0))
	beginsWithLetter := func(cell string) bool { return strings.IndexFunc(cell, unicode.IsLetter) == 0 }
	return !isNode && !slices.ContainsFunc(r.Cells[1:], beginsWithLetter)
}
