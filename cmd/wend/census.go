package main

import (
	"cmp"
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
)

func bindCensus(f *flags.Set) action {
	d := &drawing{}
	d.bindFiles(f, "plot the layers in `FILE`, as svg or png (repeatable)")
	d.bindLooks(f)
	count := ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		if p.item.Several && d.files != nil {
			return report.Report{}, errors.New("a plot shows one puzzle, and the input holds several")
		}
		if starts := len(p.Starts()); starts > 1 {
			c.Note("distances are from any of %s: --from chooses one", english.Count(starts, "start"))
		}
		layers, err := p.Census(ctx, c.limits)
		if len(layers) == 0 {
			return report.Report{}, cmp.Or(err, errors.New("the graph has no states"))
		}
		if err == nil && d.files != nil {
			if err := d.plot(ctx, c, p, layers); err != nil {
				return report.Report{}, err
			}
		}
		var stopped report.Report
		if err != nil {
			stopped = c.failure(err)
		}
		return report.Census(p.Describe(), layers, stopped), err
	})
	return func(ctx context.Context, c *call) (int, error) {
		if err := d.check(); err != nil {
			return 0, err
		}
		return count(ctx, c)
	}
}

func (d *drawing) plot(ctx context.Context, c *call, p subject, layers []int64) error {
	g, err := p.Chart(ctx, layers)
	if err != nil {
		return err
	}
	return d.save(ctx, c, g)
}
