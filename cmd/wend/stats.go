package main

import (
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/progress"
	"example.com/wend/stategraph"
)

func bindStats(f *flags.Set) action {
	var diameter, structure bool
	var limit int
	f.Toggle(&diameter, "diameter", "find the largest finite distance too")
	f.Toggle(&structure, "structure", "name the bottlenecks, fatal moves, hardest state, cycles and dead ends")
	f.Number(&limit, "limit", 1, "name at most `N` of each (default 8, and 100 in JSON)")
	return ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		if limit > 0 && !structure {
			return report.Report{}, errors.New("--limit belongs to --structure")
		}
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
		if show := c.limits.Progress; show != nil {
			ctx = progress.To(ctx, func(states int64) { show(stategraph.Progress{States: states}) })
		}
		facts, err := g.Facts(ctx)
		r := report.Stats(g, more, facts)
		if structure {
			r = report.WithStructure(r, g, limit)
		}
		return r, err
	})
}
