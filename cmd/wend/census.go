package main

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/spill"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

func bindCensus(f *flags.Set, _ *entry) action {
	t := &censusOptions{depth: -1}
	f.Number(&t.depth, "depth", 0, "stop after the layer that is `N` moves from the start")
	f.Text(&t.folder, "spill", "keep the layers in `FOLDER`, not in memory, and go on from any that are there")
	d := &drawing{}
	f.Section("A plot")
	d.bindFiles(f, "plot the layers in `FILE`, as svg, png, pdf or tex (repeatable)")
	d.bindLooks(f)
	count := ask(func(ctx context.Context, c *call, p subject) (report.Report, error) {
		if starts := len(p.Starts()); starts > 1 {
			c.Note("distances are from any of %s: --from chooses one", english.Count(starts, "start"))
		}
		layers, err := t.take(ctx, c, p)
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
		return report.Census(p.Describe(), layers, len(layers) == t.depth+1, stopped), err
	})
	return func(ctx context.Context, c *call) (int, error) {
		if err := d.check(); err != nil {
			return 0, err
		}
		if d.files != nil {
			c.single = "a plot"
		}
		if err := t.prepare(ctx, c); err != nil {
			return 0, err
		}
		return count(ctx, c)
	}
}

// A censusOptions is how a census is to be taken.
type censusOptions struct {
	depth            int
	folder, identity string
}

// prepare reads the puzzle's files once, so that the puzzle is made of the very text that its folder records.
func (t *censusOptions) prepare(ctx context.Context, c *call) (err error) {
	c.request.Purpose = catalog.Surveying
	if !c.flags.Given("spill") {
		return nil
	}
	if err := c.entry.CheckPackable(); err != nil {
		return err
	}
	if t.folder == "" {
		return errors.New("--spill needs a folder's name")
	}
	c.single = "--spill"
	c.request.Files, err = c.request.ReadFiles(note.Listen(ctx, nil), c.env()) // its notes come when it is built
	t.identity = c.request.Identity(c.symmetry)
	return err
}

func (t *censusOptions) take(ctx context.Context, c *call, p subject) ([]int64, error) {
	limits := c.limits
	limits.Layers = t.depth + 1
	if t.folder == "" {
		return p.Census(ctx, limits)
	}
	onDisk, err := p.Spill()
	if err != nil {
		return nil, err
	}
	var first sync.Once
	limits.Progress = func(at stategraph.Progress) {
		first.Do(func() {
			if at.Layer > 0 {
				c.Note("%s already holds the census to a depth of %s", t.folder, english.Number(at.Layer-1))
				c.Gauge.CountFrom(at.States)
			}
		})
		c.limits.Progress(at)
	}
	layers, err := onDisk.Census(ctx, t.folder, t.identity, limits)
	if _, oneWay := errors.AsType[*spill.OneWayError](err); oneWay {
		// Only a census in memory can name the move.
		limits.Progress = c.limits.Progress
		if _, named := p.Census(ctx, limits); named != nil && !errors.Is(named, stategraph.ErrLimit) {
			err = named
		}
	}
	return layers, err
}

func (d *drawing) plot(ctx context.Context, c *call, p subject, layers []int64) error {
	g, err := p.Chart(ctx, layers)
	if err != nil {
		return err
	}
	_, err = d.save(ctx, c, g, g)
	return err
}
