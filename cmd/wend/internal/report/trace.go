package report

import (
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// trace returns the table that a student fills in.
func (s Search) trace(about puzzles.Description) table {
	rows, row := table{{"step", "bound", "taken", "g", "h", "f", "frontier afterwards"}}, s.routeRow
	if s.Method.IsForGames() {
		rows, row = table{{"step", "visited", "to move", "α", "β", "value", "cut"}}, s.gameRow
	}
	number := 0
	for _, step := range s.Steps {
		if step.Number > number+1 {
			rows = append(rows, nil)
		}
		rows, number = append(rows, row(about, step)), step.Number
	}
	if number < s.Taken {
		rows = append(rows, nil)
	}
	if len(rows) == 1 {
		return rows
	}
	return rows.trimmed()
}

func nameOf(e puzzles.Entry) string {
	name := english.OneLine(e.State.Text())
	if e.Backward {
		return "← " + name
	}
	return name
}

func (s Search) routeRow(_ puzzles.Description, step puzzles.Step) []string {
	row := []string{strconv.Itoa(step.Number), "", nameOf(step.Entry), figure(step.G), "", "", s.frontier(step)}
	if s.Method == stategraph.IDAStar {
		row[1] = figure(step.Bound)
	}
	if s.Method.IsInformed() {
		row[4], row[5] = figure(step.H), s.priority(step.Entry)
	}
	return row
}

// priority returns the number that the method takes states by, or "" if it has none.
func (s Search) priority(e puzzles.Entry) string {
	switch s.Method {
	case stategraph.Greedy:
		return figure(e.H)
	case stategraph.BFS, stategraph.DFS:
		return ""
	default:
		return figure(e.G + e.H)
	}
}

// frontier lists as many entries as fit on a line or two, the next to be taken first.
func (s Search) frontier(step puzzles.Step) string {
	const room = 120
	var entries []string
	for length := 0; len(entries) < len(step.Frontier) && length < room; length += len(entries[len(entries)-1]) + len(", ") {
		e := step.Frontier[len(entries)]
		entries = append(entries, strings.TrimSuffix(nameOf(e)+" ("+s.priority(e)+")", " ()"))
	}
	separator := ", "
	if slices.ContainsFunc(entries, func(entry string) bool { return strings.Contains(entry, ",") }) {
		separator = "; "
	}
	if more := step.Waiting - len(entries); more > 0 {
		entries = append(entries, "and "+english.Number(more)+" more")
	}
	return strings.Join(entries, separator)
}

func (s Search) gameRow(about puzzles.Description, step puzzles.Step) []string {
	row := []string{strconv.Itoa(step.Number), strings.Repeat("· ", step.Depth) + nameOf(step.Entry), "", "", "", decimal(step.Value), ""}
	if step.State.IsGoal() {
		return row
	}
	row[2] = slices.Concat(about.Players, []string{"", ""})[min(step.State.Turn(), stategraph.Min)]
	if step.State.Turn() == stategraph.Chance {
		row[2] = "chance"
	}
	if s.Method == stategraph.AlphaBeta {
		row[3], row[4] = figure(step.Alpha), figure(step.Beta)
	}
	if step.AtLeast {
		row[5] = "≥ " + row[5]
	} else if step.AtMost {
		row[5] = "≤ " + row[5]
	}
	if step.Pruned > 0 {
		row[6] = english.Count(step.Pruned, "move") + " pruned"
	}
	return row
}
