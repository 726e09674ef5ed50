package report

import (
	"cmp"
	"fmt"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/diff"
)

// Diff reports what changed, and names so many of each kind. A limit of 0 is the usual one.
func Diff(d *diff.Diff, names [2]string, limit int, files []string) Report {
	const inData, inText = 100, 8
	r := Report{
		Data: func() Record { return diffData(d, cmp.Or(limit, inData), files) },
		Text: func(out console.Printer) {
			out.Heading(names[diff.Old]+" to "+names[diff.New], d.Summary())
			writeOutcomes(out, d, names)
			writeChanges(out, d, cmp.Or(limit, inText))
			if files != nil {
				out.Section("Drawn in " + english.Some(files, 4) + ".")
			}
		},
	}
	if !d.IsEmpty() {
		r.Status = exit.No
	}
	return r
}

var versionWords = [2]string{diff.Old: "old", diff.New: "new"}

func diffData(d *diff.Diff, limit int, files []string) Record {
	added, removed := d.StatesThat(puzzles.Added), d.StatesThat(puzzles.Removed)
	moves := func(c puzzles.Change) []Record {
		return each.Append([]Record{}, first(d.MovesThat(c), limit), func(m diff.Move) Record {
			return Record{{"from", d.States[m.From].Label}, {"move", m.Name}, {"to", d.States[m.To].Label}}
		})
	}
	r := Record{
		{"added", len(added)}, {"removed", len(removed)}, {"changed", len(d.Alterations())},
		{"moves_added", len(d.MovesThat(puzzles.Added))}, {"moves_removed", len(d.MovesThat(puzzles.Removed))}, {"moves_changed", len(d.MovesThat(puzzles.Altered))},
	}
	for version, g := range d.Graphs {
		if length, cost, ok := parOf(g); g.Values != nil {
			r = r.With(versionWords[version]+"_value", g.Values[0])
		} else if r = r.withIf(ok, versionWords[version]+"_length", length); g.HasCosts {
			r = r.withIf(ok, versionWords[version]+"_cost", cost)
		}
	}
	if d.Run != nil {
		r = r.With("run", d.Run.Moves).With("run_in", versionWords[d.Run.Version])
	}
	r = append(r, Record{
		{"new_states", append([]string{}, first(added, limit)...)}, {"gone_states", append([]string{}, first(removed, limit)...)},
		{"new_moves", moves(puzzles.Added)}, {"gone_moves", moves(puzzles.Removed)},
	}...)
	return r.withIf(files != nil, "files", files)
}

// parOf returns the length and the cost of a graph's solution, if it has one.
func parOf(g *puzzles.Graph) (length int, cost float64, ok bool) {
	for _, arc := range g.Solution {
		cost += arc.Cost
	}
	for start := range g.Starts() {
		ok = ok || g.IsGoal(start)
	}
	return len(g.Solution), roundCost(cost), ok || g.Solution != nil
}

func writeOutcomes(out console.Printer, d *diff.Diff, names [2]string) {
	pars := each.Of(d.Graphs[:], func(g *puzzles.Graph) string {
		switch length, cost, ok := parOf(g); {
		case g.Values != nil:
			return "a value of " + decimal(g.Values[0])
		case ok:
			return "a par of " + measure(g.Description, length, cost)
		case g.HasGoal:
			return "no solution"
		}
		return ""
	})
	switch {
	case pars[diff.Old] == "" || pars[diff.New] == "" || !d.HasStarts():
	case pars[diff.Old] == pars[diff.New]:
		out.Line("Both have %s.", pars[diff.New])
	default:
		out.Line("The old has %s, and the new %s.", pars[diff.Old], pars[diff.New])
	}
	switch {
	case d.Run != nil:
		out.Line("The shortest run that only %s allows: %s.", names[d.Run.Version], strings.Join(each.Of(d.Run.Moves, english.OneLine), "; "))
	case d.RunErr != nil:
		out.Line("It would take too long to tell whether they allow the same runs of moves.")
	case d.HasStarts() && !d.IsEmpty():
		out.Line("They allow the same runs of moves.")
	}
}

func writeChanges(out console.Printer, d *diff.Diff, limit int) {
	list := func(heading, sign string, items []string) {
		if items == nil {
			return
		}
		out.Section(heading + ":")
		for _, item := range first(items, limit) {
			out.Line("  %s %s", sign, english.OneLine(item))
		}
		if more := len(items) - limit; more > 0 {
			out.Line("  and %s more (--limit)", english.Number(more))
		}
	}
	moves := func(c puzzles.Change) (items []string) {
		for _, m := range d.MovesThat(c) {
			text := strings.TrimSuffix(fmt.Sprintf("%s → %s: %s", d.States[m.From].Label, d.States[m.To].Label, m.Name), ": ")
			if c == puzzles.Altered && m.Costs[diff.New] != m.Costs[diff.Old] {
				text += fmt.Sprintf(" now costs %s, not %s", decimal(m.Costs[diff.New]), decimal(m.Costs[diff.Old]))
			} else if c == puzzles.Altered {
				text += fmt.Sprintf(" now has a chance of %.9g, not %.9g", m.Odds[diff.New], m.Odds[diff.Old])
			}
			items = append(items, text)
		}
		return items
	}
	noun := english.Sentence(d.Graphs[diff.New].Noun) + "s"
	list(noun+" added", "+", d.StatesThat(puzzles.Added))
	list(noun+" removed", "-", d.StatesThat(puzzles.Removed))
	list(noun+" changed", "~", each.Append(nil, d.Alterations(), func(a diff.Alteration) string { return d.States[a.State].Label + " " + a.How }))
	list("Moves added", "+", moves(puzzles.Added))
	list("Moves removed", "-", moves(puzzles.Removed))
	list("Moves changed", "~", moves(puzzles.Altered))
}
