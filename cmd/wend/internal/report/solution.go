package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/internal/variables"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

func solutionData(about puzzles.Description, s *puzzles.Solution) Record {
	path, moves := []string{s.Start.Label()}, make([]string, 0, s.Len)
	filledIn := isFilledIn(about, s)
	for _, move := range s.Moves() {
		moves = append(moves, move.String())
		if !filledIn {
			path = append(path, move.To.Label())
		}
	}
	if filledIn {
		return Record{{"length", s.Len}, {"solution", s.End().Label()}, {"moves", moves}}
	}
	r := Record{{"length", s.Len}, {"path", path}, {"moves", moves}}
	if about.Labelled {
		var labels []string
		for _, state := range statesOf(s) {
			labels = append(labels, state.Text())
		}
		r = append(r, field{"labels", labels})
	}
	if about.HasCosts {
		r = append(r, field{"cost", roundCost(s.Cost)})
	}
	return r
}

func statesOf(s *puzzles.Solution) []puzzles.State {
	states := []puzzles.State{s.Start}
	for _, move := range s.Moves() {
		states = append(states, move.To)
	}
	return states
}

// stateNames writes each state of a solution for a reader. A node goes by its
// label, with its name too if another on or beside the route has that label.
func stateNames(about puzzles.Description, s *puzzles.Solution) []string {
	states := statesOf(s)
	names := make([]string, len(states))
	owners := map[string]map[string]bool{}
	for i := 0; i < len(states) && about.Labelled; i++ {
		for _, move := range append(states[i].Moves(), puzzles.Move{To: states[i]}) {
			text := english.OneLine(move.To.Text())
			if owners[text] == nil {
				owners[text] = map[string]bool{}
			}
			owners[text][move.To.Label()] = true
		}
	}
	for i, state := range states {
		names[i] = state.Label()
		if !about.Labelled {
			continue
		}
		if text := english.OneLine(state.Text()); len(owners[text]) > 1 {
			names[i] = text + " (" + names[i] + ")"
		} else {
			names[i] = text
		}
	}
	return names
}

// isFilledIn reports whether the solution is a filled grid, which says all that the way to it would.
func isFilledIn(about puzzles.Description, s *puzzles.Solution) bool {
	return about.Cumulative && len(s.Start.Label()) >= max(s.Len, 16)
}

// roundCost hides the error that sums of decimal fractions gather.
func roundCost(cost float64) float64 {
	if cost == math.Trunc(cost) {
		return cost
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(cost, 'g', 14, 64), 64)
	return rounded
}

// measure says how long a solution is.
func measure(about puzzles.Description, moves int, cost float64) string {
	if about.HasCosts {
		return fmt.Sprintf("%s at a cost of %s", english.Count(moves, "move"), strconv.FormatFloat(roundCost(cost), 'f', -1, 64))
	}
	return english.Count(moves, "move")
}

// briefly writes a solution on one line: by its moves if it has boards, else by its states.
func briefly(about puzzles.Description, s *puzzles.Solution) string {
	if isFilledIn(about, s) {
		return s.End().Label()
	}
	var steps []string
	if about.IsGame() || !about.Cumulative && s.Start.Sketch() != nil {
		for _, move := range s.Moves() {
			steps = append(steps, move.String())
		}
	} else {
		steps = stateNames(about, s)
		from := s.Start
		for n, move := range s.Moves() {
			if move.Name != "" && (about.Imported || hasParallel(from, move)) {
				steps[n] = english.OneLine(move.Name) + " → " + steps[n]
			}
			from = move.To
		}
	}
	separator := " "
	if strings.Contains(strings.Join(steps, ""), " ") {
		separator = "; "
	}
	return measure(about, s.Len, s.Cost) + ": " + strings.Join(steps, separator)
}

// hasParallel reports whether another move from a state leads to the same place.
func hasParallel(from puzzles.State, move puzzles.Move) bool {
	return slices.ContainsFunc(from.Moves(), func(other puzzles.Move) bool { return other.To == move.To && other.Name != move.Name })
}

// writeSolution writes a numbered line for each move, which check reads back, and
// then the boards: all of them if they are few and small, or else the last.
func writeSolution(out console.Printer, about puzzles.Description, s *puzzles.Solution) {
	if about.Cumulative {
		out.Sketches(s.End().Sketch())
		out.Section(briefly(about, s))
		return
	}
	out.Line("")
	if s.Len > 0 || s.Start.Sketch() == nil {
		writeMoves(out, moveRows(about, s), s)
	}
	if s.Start.Sketch() != nil {
		writeBoards(out, about, s)
	}
}

// writeMoves writes a row for each state. Where labels are made of variables, those that changed are named beneath it.
func writeMoves(out console.Printer, rows [][]string, s *puzzles.Solution) {
	if s.Start.Sketch() != nil {
		out.Table(rows)
		return
	}
	states := statesOf(s)
	for n, line := range console.Align(rows) {
		out.Line("%s", line)
		var changed []string
		for _, change := range variables.Changes(states[max(n-1, 0)].Text(), states[n].Text()) {
			changed = append(changed, change.String())
		}
		if changed != nil {
			fmt.Fprintf(out, "%*s    %s\n", len(rows[n][0]), "", out.Paint(english.Printable(strings.Join(changed, "; ")), picture.Accent))
		}
	}
}

func moveRows(about puzzles.Description, s *puzzles.Solution) [][]string {
	const longestLabel = 24
	first, names := s.Start.Sketch(), stateNames(about, s)
	var rows [][]string
	row := func(n int, name, label string) {
		cells := []string{fmt.Sprintf("%*d.", len(strconv.Itoa(s.Len))+1, n), label, name}
		if first != nil && name != "" && len(label) > longestLabel {
			cells = []string{cells[0], name}
		}
		rows = append(rows, cells)
	}
	if first == nil || len(names[0]) <= longestLabel {
		row(0, "", names[0])
	}
	for n, move := range s.Moves() {
		row(n, english.OneLine(move.Name), names[n])
	}
	return rows
}

func writeBoards(out console.Printer, about puzzles.Description, s *puzzles.Solution) {
	const mostSketchLines = 90
	sketches := []picture.Sketch{console.Captioned("start", s.Start.Sketch())}
	if about.Key != nil {
		sketches = []picture.Sketch{console.Captioned("key", about.Key), sketches[0]}
	}
	width, height := console.Measure(sketches[len(sketches)-1])
	perRow := max(1, out.Columns/(width+4))
	everyBoard := (1+s.Len/perRow)*(height+1) <= mostSketchLines
	for n, move := range s.Moves() {
		if everyBoard || n == s.Len {
			sketches = append(sketches, console.Captioned("move "+strconv.Itoa(n), move.To.Sketch()))
		}
	}
	out.Sketches(sketches...)
}
