package main

import (
	"context"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
)

func bindCount(*flags.Set, *entry) action {
	return ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		tally, err := p.Count(ctx, c.limits)
		return report.Count(p.Describe(), tally), err
	})
}
