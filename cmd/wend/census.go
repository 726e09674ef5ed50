package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

func bindCensus(f *flagSet) action {
	d := &drawing{}
	d.bindFiles(f, "plot the layers in `FILE`, as svg or png (repeatable)")
	d.bindLooks(f)
	count := ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
		if c.many && d.files != nil {
			return report{}, errors.New("a plot shows one puzzle, and the input holds several")
		}
		if starts := len(p.Starts()); starts > 1 {
			c.note("distances are from any of %s: --from chooses one", english.Count(starts, "start"))
		}
		layers, err := p.Census(ctx, c.limits)
		if len(layers) == 0 {
			return report{}, cmp.Or(err, errors.New("the graph has no states"))
		}
		if err == nil && d.files != nil {
			if err := d.plot(ctx, c, p, layers); err != nil {
				return report{}, err
			}
		}
		return censusReport(c, p.Describe(), layers, err), err
	})
	return func(ctx context.Context, c *call) (int, error) {
		if err := d.check(); err != nil {
			return 0, err
		}
		return count(ctx, c)
	}
}

func (d *drawing) plot(ctx context.Context, c *call, p *puzzles.Puzzle, layers []int64) error {
	g, err := p.Chart(ctx, layers)
	if err != nil {
		return err
	}
	return d.save(ctx, c, g)
}

// censusReport reports the layers that were finished before any error.
func censusReport(c *call, about puzzles.Description, layers []int64, stopped error) report {
	var states int64
	for _, width := range layers {
		states += width
	}
	depth, widest := len(layers)-1, slices.Max(layers)
	summary := fmt.Sprintf("%s to a depth of %s; the widest layer has %s",
		english.Count(states, about.Noun), english.Number(depth), english.Number(widest))
	data := record{{"states", states}, {"depth", depth}, {"widest", widest}, {"layers", layers}}
	if stopped != nil {
		summary, data = "PARTIAL: so far "+summary, slices.Concat(c.failure(stopped).data(), record{{"partial", true}}, data)
	}
	return report{
		status: statusOf(stopped),
		data:   func() record { return data },
		text: func(out printer) {
			out.heading(about.Title, summary)
			out.line("")
			barChart(out, layers)
		},
		brief: func() string { return summary },
	}
}
