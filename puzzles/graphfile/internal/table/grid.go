package table

import (
	"errors"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// isGrid reports whether there is a row for each state and a column for each
// event, whose cells are the next states, as in a textbook's transition table.
func isGrid(headings row, rows []row) bool {
	states, marked := map[string]bool{}, false
	for _, r := range rows {
		name, start, goal := stateOf(r.Cell(0))
		if states[name] || name == "" {
			return false
		}
		states[name], marked = true, marked || start || goal
	}
	isState := func(name string) bool { return states[name] }
	if len(rows) < 2 || isState(headings.Cell(0)) || !marked && min(headings.Width(), widest(rows)) <= 2 {
		return false
	}
	// Without a mark or the word in the corner, it takes more to show that the first row is events.
	isLabelled := marked || columnOf(headings, "state", "states") == 0
	if !isLabelled && (holdsNumbers(rows, 0) || slices.ContainsFunc(headings.Cells, isState)) {
		return false
	}
	for column := 1; column < widest(rows); column++ {
		var next []string
		for _, r := range rows {
			next = append(next, slices.DeleteFunc(namesIn(r.Cell(column)), isNothing)...)
		}
		if !all(next, isState) && (!isLabelled || !slices.ContainsFunc(next, isState)) {
			return false
		}
	}
	return true
}

// stateOf reads a state as textbooks mark it: with an arrow if it is the start, and a star if it is a goal.
func stateOf(cell string) (name string, start, goal bool) {
	name = strings.TrimLeft(cell, "→->* ")
	marks := cell[:len(cell)-len(name)]
	start, goal = strings.ContainsAny(marks, "→>"), strings.Contains(marks, "*")
	if name == "" || !start && !goal {
		return cell, false, false
	}
	return name, start, goal
}

func (s *reader) readGrid() error {
	n := s.n
	if n.Cost != "" {
		return errors.New("a transition table gives its edges no costs")
	}
	n.Note("input edges", "took each row for a state, and each column for the event that leads to the state in it")
	for _, r := range s.rows {
		name, start, goal := stateOf(r.Cell(0))
		node := n.Node(name)
		n.Nodes[node].Start, n.Nodes[node].Goal = start, goal
	}
	isNode := s.nodeTest(0)
	for from, r := range s.rows {
		if r.Width() > s.headings.Width() {
			return errExtraCells(r, s.headings)
		}
		for column := 1; column < len(r.Cells); column++ {
			for _, name := range namesIn(r.Cells[column]) {
				if isNode(name) {
					n.Join(network.Edge{From: int32(from), To: n.Node(name), Line: int32(r.Line)}, s.headings.Cell(column), "")
				}
			}
		}
	}
	return nil
}
