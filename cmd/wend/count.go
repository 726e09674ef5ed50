package main

import (
	"context"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

func bindCount(*flagSet) action {
	return ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
		tally, err := p.Count(ctx, c.limits)
		about := p.Describe()
		return report{
			data: func() record { return tallyData(tally) },
			text: func(out printer) {
				out.heading(about.Title, tallyText(about, tally))
				out.remarks(tally.Facts)
			},
			brief: func() string { return tallyText(about, tally) },
		}, err
	})
}

func tallyData(tally puzzles.Tally) record {
	r := record{{"count", tally.Count.String()}}
	if tally.AtLeast {
		r = append(r, field{"at_least", true})
	}
	return r.with(tally.Facts)
}

func tallyText(about puzzles.Description, tally puzzles.Tally) string {
	count := english.Count(tally.Count, about.Best()+" solution")
	if about.Cumulative { // all are equally long
		count = english.Count(tally.Count, "solution")
	}
	if about.IsGame() {
		count = english.Count(tally.Count, "way") + " to play"
	}
	if tally.AtLeast {
		return "at least " + count
	}
	return count
}
