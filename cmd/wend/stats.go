package main

import (
	"context"
	"errors"
	"slices"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles"
	"example.com/wend/render"
)

// statsOptions says which figures are wanted.
type statsOptions struct {
	diameter, structure, random bool
	limit                       int
	plot                        drawing
}

func bindStats(f *flags.Set, _ *entry) action {
	o := &statsOptions{}
	f.Toggle(&o.diameter, "diameter", "find the largest finite distance too")
	f.Toggle(&o.structure, "structure", "name the bottlenecks, fatal moves, hardest state, cycles and dead ends")
	f.Number(&o.limit, "limit", 1, "name at most `N` of each (default 8, and 100 in JSON)")
	f.Toggle(&o.random, "random", "give the chance that random play wins, and the moves that it is expected to take")
	f.Section("A plot")
	o.plot.bindFiles(f, "plot how long random play lasts in `FILE`, as svg, png, pdf or tex (repeatable)")
	o.plot.bindLooks(f)
	measure := ask(o.measure)
	return func(ctx context.Context, c *call) (int, error) {
		switch err := o.plot.check(); {
		case err != nil:
			return 0, err
		case o.limit > 0 && !o.structure:
			return 0, errors.New("--limit belongs to --structure")
		case o.plot.files == nil:
		case !o.random:
			return 0, errors.New("stats plots only the length of random play: give --random, or use graph or census")
		case slices.ContainsFunc(o.plot.formats(), func(f render.Format) bool { return !f.IsPicture() || f == render.HTML }):
			return 0, errors.New("a plot is written as svg, png, pdf or tex")
		default:
			c.single = "a plot"
		}
		return measure(ctx, c)
	}
}

func (o *statsOptions) measure(ctx context.Context, c *call, p subject) (report.Report, error) {
	g, err := p.Graph(ctx, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	var more report.Record
	if o.diameter {
		span, err := g.Diameter(ctx, c.limits)
		if err != nil {
			return report.Report{}, err
		}
		more = more.With("diameter", span.Moves)
	}
	facts, err := g.Facts(ctx, c.limits)
	r := report.Stats(g, more, facts)
	if o.structure {
		r = report.WithStructure(r, g, o.limit)
	}
	if err == nil && o.random {
		return o.addRandomPlay(ctx, c, g, r)
	}
	return r, err
}

func (o *statsOptions) addRandomPlay(ctx context.Context, c *call, g *puzzles.Graph, r report.Report) (report.Report, error) {
	play, err := g.RandomPlay(ctx, c.limits)
	if err != nil {
		return r, err
	} else if o.plot.files == nil {
		return report.WithRandomPlay(r, g.Description, play, nil, nil), nil
	}
	chart, err := play.Chart(ctx)
	if err != nil {
		return r, err
	}
	files, err := o.plot.save(ctx, c, chart, chart)
	return report.WithRandomPlay(r, g.Description, play, chart, files), err
}
