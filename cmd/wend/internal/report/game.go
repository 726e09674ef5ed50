package report

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// Game reports a game's value, every move's, and a line of best play.
// If it has only one bot, that leaves no choice, and the play is named for it.
func Game(ctx context.Context, about puzzles.Description, bots []string, a *puzzles.Analysis, line *puzzles.Solution) Report {
	remarks, play := line.Remarks(ctx), "best"
	loop := loopOf(line)
	if len(bots) == 1 {
		play = bots[0]
	}
	return Report{
		Data: func() Record {
			r := slices.Concat(Record{{"status", "solved"}}, valueData(a.Value), solutionData(about, line), analysisData(a, line.Start))
			if loop >= 0 {
				r = r.With("loop", loop)
			}
			return r.withFacts(remarks)
		},
		Text: func(out console.Printer) {
			writeAnalysis(out, about, play, a, line.Start)
			const longestShown = 40
			if line.Len > 0 {
				out.Section("A line of " + play + " play:")
			}
			if line.Len > longestShown {
				out.Line("%s", briefly(about, line))
			} else if line.Len > 0 {
				writeSolution(out, about, line)
			}
			if loop >= 0 {
				out.Section(fmt.Sprintf("That is step %d again, so play may go on for ever.", loop))
			}
			writeRemarks(out, remarks)
		},
		Brief: func() string { return "value " + decimal(a.Value.Float) },
	}
}

// loopOf returns the earlier step whose state a line ends in, or -1.
func loopOf(line *puzzles.Solution) int {
	end, from := line.End(), line.Start
	for n, move := range line.Moves() {
		if from == end {
			return n - 1
		}
		from = move.To
	}
	return -1
}

func valueData(v stategraph.Value) Record {
	if v.Exact == nil {
		return Record{{"value", v.Float}}
	}
	return Record{{"value", v.Float}, {"exact", v.Exact.RatString()}}
}

func analysisData(a *puzzles.Analysis, start puzzles.State) Record {
	options := make([]Record, len(a.Options))
	for i, o := range a.Options {
		options[i] = append(append(Record{{"move", o.String()}}, valueData(o.Value)...), field{"best", o.Best})
		if o.Odds > 0 {
			options[i] = append(options[i], field{"odds", o.Odds})
		}
	}
	r := Record{{"options", options}}
	if status := start.Status(); status != "" {
		r = append(r, field{"position", status})
	}
	if a.Depth > 0 {
		r = append(r, field{"look_ahead", a.Depth})
	}
	return r
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

func writeAnalysis(out console.Printer, about puzzles.Description, play string, a *puzzles.Analysis, start puzzles.State) {
	verdict := fmt.Sprintf("with %s play the value is %s (%s)", play, decimal(a.Value.Float), about.Stake)
	if a.Depth > 0 {
		verdict = fmt.Sprintf("looking %s ahead, a rough estimate of the value is %.4g (%s)", english.Count(a.Depth, "move"), a.Value.Float, about.Stake)
	}
	out.Heading(about.Title, verdict)
	if exact := a.Value.Exact; exact != nil && !exact.IsInt() && decimal(a.Value.Float) != "0.5" {
		out.Line("Exactly: %s", exact.RatString())
	}
	if status := start.Status(); status != "" {
		out.Line("%s.", english.Sentence(status))
	}
	rows := [][]string{{"  move", "value"}}
	for _, o := range a.Options {
		row := []string{"  " + o.String(), decimal(o.Value.Float), ""}
		if o.Best {
			row[2] = play
		} else if o.Odds > 0 {
			row[2] = fmt.Sprintf("%.3g%% likely", 100*o.Odds)
		}
		rows = append(rows, row)
	}
	out.Line("")
	if len(rows) > 1 {
		out.Table(rows)
	}
}
