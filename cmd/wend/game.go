package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// solveGame reports a game's value, every move's, and a line of best play.
func solveGame(ctx context.Context, c *call, p *puzzles.Puzzle, depth int) (report, error) {
	a, err := p.Analyse(ctx, depth, c.limits)
	if err != nil {
		return report{}, err
	}
	var random *rand.Rand
	if s := c.flags.seed; s != nil && s.known {
		random = rand.New(rand.NewPCG(s.value, 0))
	}
	line, err := a.Line(ctx, random)
	if err != nil {
		return report{}, err
	}
	about, remarks := p.Describe(), line.Remarks(ctx)
	return report{
		data: func() record {
			r := slices.Concat(record{{"status", "solved"}}, valueData(a.Value), solutionData(about, line), analysisData(a, line.Start))
			return r.with(remarks)
		},
		text: func(out printer) {
			out.analysis(about, a, line.Start)
			const longestShown = 40
			if line.Len > 0 {
				out.section("A line of best play:")
			}
			if line.Len > longestShown {
				out.line("%s", briefly(about, line))
			} else if line.Len > 0 {
				out.solution(about, line)
			}
			out.remarks(remarks)
		},
	}, nil
}

func valueData(v stategraph.Value) record {
	if v.Exact == nil {
		return record{{"value", v.Float}}
	}
	return record{{"value", v.Float}, {"exact", v.Exact.RatString()}}
}

func analysisData(a *puzzles.Analysis, start puzzles.State) record {
	options := make([]record, len(a.Options))
	for i, o := range a.Options {
		options[i] = append(append(record{{"move", o.String()}}, valueData(o.Value)...), field{"best", o.Best})
		if o.Odds > 0 {
			options[i] = append(options[i], field{"odds", o.Odds})
		}
	}
	r := record{{"options", options}}
	if status := start.Status(); status != "" {
		r = append(r, field{"position", status})
	}
	if a.Depth > 0 {
		r = append(r, field{"look_ahead", a.Depth})
	}
	return r
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }

func (p printer) analysis(about puzzles.Description, a *puzzles.Analysis, start puzzles.State) {
	verdict := fmt.Sprintf("with best play the value is %s (%s)", decimal(a.Value.Float), about.Stake)
	if a.Depth > 0 {
		verdict = fmt.Sprintf("looking %s ahead, a rough estimate of the value is %.4g (%s)", english.Count(a.Depth, "move"), a.Value.Float, about.Stake)
	}
	p.heading(about.Title, verdict)
	if exact := a.Value.Exact; exact != nil && !exact.IsInt() && decimal(a.Value.Float) != "0.5" {
		p.line("Exactly: %s", exact.RatString())
	}
	if status := start.Status(); status != "" {
		p.line("%s.", english.Sentence(status))
	}
	rows := [][]string{{"  move", "value"}}
	for _, o := range a.Options {
		row := []string{"  " + o.String(), decimal(o.Value.Float), ""}
		if o.Best {
			row[2] = "best"
		} else if o.Odds > 0 {
			row[2] = fmt.Sprintf("%.3g%% likely", 100*o.Odds)
		}
		rows = append(rows, row)
	}
	if p.line(""); len(rows) > 1 {
		p.table(rows)
	}
}
