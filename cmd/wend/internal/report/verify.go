package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Verdicts reports on each property in a line, and then gives the counterexamples. The reason
// is why the search stopped, and the files are those that each counterexample was drawn in.
func Verdicts(about puzzles.Description, verdicts []puzzles.Verdict, reason string, files [][]string) Report {
	var lines []string
	var r Report
	for i, v := range verdicts {
		lines = append(lines, fmt.Sprintf("%s: %s", v.Property, v.Summary))
		r.Parts = append(r.Parts, Report{
			Data: func() Record { return propertyData(about, v, reason, files[i]) },
			Text: func(out console.Printer) { out.Line("%s.", lines[i]) },
		})
	}
	for i, v := range verdicts {
		if v.Counterexample != nil {
			r.Parts = append(r.Parts, counterexample(about, v.Counterexample, files[i]))
		}
	}
	r.Brief = func() string { return strings.Join(lines, "; ") }
	return r
}

func propertyData(about puzzles.Description, v puzzles.Verdict, reason string, files []string) Record {
	r := Record{{"property", v.Property.String()}}
	switch x := v.Counterexample; v.Outcome {
	case stategraph.Undecided:
		return append(r, Failure(exit.Limit, reason).Data()...)
	case stategraph.Holds:
		r = r.With("holds", true).With("states", v.States)
		if v.Vacuous {
			r = r.With("vacuous", true)
		}
	case stategraph.Violated:
		about.Cumulative = false // a counterexample is its steps, and no filled grid
		r = append(r.With("holds", false), solutionData(about, x.Solution)...)
		if x.Loop >= 0 {
			r = r.With("loop", x.Loop)
		}
		if len(x.Starved) > 0 {
			r = r.With("starved", x.Starved)
		}
		if files != nil {
			r = r.With("files", files)
		}
	}
	return r
}

// counterexample is the text that follows the lines for the properties: a table of steps, which check reads back.
func counterexample(about puzzles.Description, x *puzzles.Counterexample, files []string) Report {
	return Report{Text: func(out console.Printer) {
		out.Section("Counterexample to " + x.Property.String() + ":")
		out.Line("")
		writeSteps(out, about, x)
		if x.Start.Sketch() != nil {
			writeBoards(out, about, x.Solution)
		}
		if unfairness := x.Unfairness(); unfairness.Text != "" {
			out.Section(flags.Spell(unfairness) + ".")
		}
		if files != nil {
			out.Section("Drawn in " + english.Some(files, 4) + ".")
		}
	}}
}

// writeSteps writes a row for each step, with what it changed. If that tells the whole story, the labels would only hide it, and are left out.
func writeSteps(out console.Printer, about puzzles.Description, x *puzzles.Counterexample) {
	states, labels := statesOf(x.Solution), each.Of(stateNames(about, x.Solution), english.OneLine)
	names, changes, isTerse := make([]string, x.Len+1), make([]string, x.Len+1), x.Len > 0
	for n, move := range x.Moves() {
		names[n], changes[n] = english.OneLine(move.Name), strings.Join(puzzles.Differences(states[n-1], move.To), "; ")
		if move.To == states[n-1] {
			changes[n] = "no change"
		}
		isTerse = isTerse && changes[n] != "" && isNamedAlone(states[n-1], move)
	}
	digits, rows := len(strconv.Itoa(x.Len))+1, make([][]string, x.Len+1)
	hasNames := strings.Join(names, "") != ""
	for n := range rows {
		rows[n] = []string{fmt.Sprintf("%*d.", digits, n)}
		if !isTerse {
			rows[n] = append(rows[n], labels[n])
		}
		if hasNames {
			rows[n] = append(rows[n], names[n])
		}
	}
	for n, line := range console.Align(rows) {
		if n == 0 && isTerse {
			line = rows[0][0] + "  " + labels[0]
		} else if changes[n] != "" {
			line += attempt.Aside + " " + changes[n]
		}
		out.Line("%s", line)
		for _, mark := range x.Marks(n) {
			fmt.Fprintf(out, "%*s   %s\n", digits, "", out.Paint("^ "+english.Printable(mark), picture.Accent))
		}
	}
	if isTerse {
		out.Section("The last state: " + labels[x.Len])
	}
}

// isNamedAlone reports whether a move's name is enough to tell it from the others.
func isNamedAlone(from puzzles.State, move puzzles.Move) bool {
	return strings.TrimSpace(move.Name) != "" &&
		!slices.ContainsFunc(from.Moves(), func(other puzzles.Move) bool { return other.Name == move.Name && other.To != move.To })
}

// Replay reports on a counterexample that was given as an attempt.
func Replay(about puzzles.Description, replay attempt.Replay) Report {
	valid, reason := replay.Objection.Text == "", flags.Spell(replay.Objection)
	data := Record{{"valid", valid}, {"length", replay.Moves}, {"property", replay.Property.String()}}
	text := fmt.Sprintf("confirmed: “%s” is violated by this route of %s", replay.Property, english.Count(replay.Moves, "move"))
	switch {
	case replay.FirstBad != 0:
		data, text = data.With("first_bad", replay.FirstBad), fmt.Sprintf("move %d is illegal: %s", replay.FirstBad, reason)
	case !valid:
		text = fmt.Sprintf("the route is legal, but does not violate “%s”: %s", replay.Property, reason)
	}
	r := Report{
		Data: func() Record { return data },
		Text: func(out console.Printer) { out.Heading(about.Title, text) },
	}
	if !valid {
		r.Status, data = exit.No, data.With("reason", reason)
	}
	return r
}
