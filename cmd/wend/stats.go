package main

import (
	"context"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
)

func bindStats(f *flags.Set) action {
	var diameter bool
	f.Toggle(&diameter, "diameter", "find the largest finite distance too")
	return ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		g, err := p.Explore(ctx, c.limits)
		if err != nil {
			return report.Report{}, err
		}
		var more report.Record
		if diameter {
			span, err := g.Diameter(ctx, c.limits)
			if err != nil {
				return report.Report{}, err
			}
			more = more.With("diameter", span.Moves)
		}
		facts, err := g.Facts(ctx)
		return report.Stats(g, more, facts), err
	})
}
