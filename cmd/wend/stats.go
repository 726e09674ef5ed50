package main

import (
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
)

func bindStats(f *flags.Set, _ *entry) action {
	var diameter, structure bool
	var limit int
	f.Toggle(&diameter, "diameter", "find the largest finite distance too")
	f.Toggle(&structure, "structure", "name the bottlenecks, fatal moves, hardest state, cycles and dead ends")
	f.Number(&limit, "limit", 1, "name at most `N` of each (default 8, and 100 in JSON)")
	return ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		if limit > 0 && !structure {
			return report.Report{}, errors.New("--limit belongs to --structure")
		}
		g, err := p.Graph(ctx, c.limits)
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
		facts, err := g.Facts(ctx, c.limits)
		r := report.Stats(g, more, facts)
		if structure {
			r = report.WithStructure(r, g, limit)
		}
		return r, err
	})
}
