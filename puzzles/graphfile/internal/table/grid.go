package table

import (
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// isGrid reports whether there is a row for each state and a column for each
// event, whose cells are the next states, as in a textbook's transition table.
func isGrid(headings row, rows []row) bool {
	if len(rows) < 2 {
		return false
	}
	first, states := rows[0].indent(), map[string]bool{}
	for _, r := range rows {
		name, _, _ := stateOf(r.cell(first))
		if states[name] {
			return false
		}
		states[name] = true
	}
	isState := func(name string) bool { return states[name] }
	return headings.width() > first+2 && !slices.ContainsFunc(headings.cells[first:first+1], isState) &&
		(headings.column("state", "states") == first || !holdsNumbers(rows, first) && !slices.ContainsFunc(headings.cells, isState)) &&
		all(rows, func(r row) bool {
			return all(r.cells[min(first+1, len(r.cells)):], func(cell string) bool { return all(namesIn(cell), isState) })
		}) && slices.ContainsFunc(rows, func(r row) bool { return len(namesIn(r.cell(first+2))) > 0 })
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

func (s *sheet) readGrid() {
	n, first := s.n, s.rows[0].indent()
	n.Note("input edges", "took each row for a state, and each column for the event that leads to the state in it")
	for _, r := range s.rows {
		name, start, goal := stateOf(r.cell(first))
		node := n.Node(name)
		n.Nodes[node].Start, n.Nodes[node].Goal = start, goal
	}
	for from, r := range s.rows {
		for column := first + 1; column < len(r.cells); column++ {
			for _, name := range namesIn(r.cells[column]) {
				n.Join(network.Edge{From: int32(from), To: n.Node(name), Line: int32(r.line)}, s.headings.cell(column), "")
			}
		}
	}
}
