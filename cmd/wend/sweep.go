package main

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// batchOptions say what makes a batch besides a file, and how its answers are to be set out.
type batchOptions struct {
	sweeps []catalog.Sweep
	sort   string
	format report.TableFormat
	// conclude, if set, is given all the answers in place of their being printed.
	conclude func(ctx context.Context, answers []report.Answer) error
}

func (b *batchOptions) declare(f *flags.Set, hasTable bool) {
	f.Section("Many puzzles")
	f.Custom("sweep", "take one puzzle for each value of a flag or parameter, as `NAME=A-B` or NAME=a,b,c (repeatable)", func(text string) error {
		s, err := catalog.ParseSweep(text)
		b.sweeps = append(b.sweeps, s)
		return err
	})
	f.Text(&b.sort, "sort", "order them by this `KEY` or, with a minus before it, the other way")
	if hasTable {
		f.Text((*string)(&b.format), "format", "write their table in this `FORMAT`: "+english.Or(report.TableFormats()))
	}
}

// isTabled reports whether the answers must all be in before any is printed.
func (c *call) isTabled() bool {
	return c.batch.sort != "" || c.batch.conclude != nil || !c.json && (c.batch.sweeps != nil || c.batch.format != "")
}

func (c *call) checkBatch(isBatch bool) error {
	switch b := c.batch; {
	case !isBatch && (b.sort != "" || b.format != "" && !c.flags.Given("method")):
		return errors.New("--sort and --format are for a --sweep or a file of many puzzles, and --format also for solve --method")
	case !isBatch || b.format == "":
		return nil
	case c.json:
		return errors.New("--format and --json cannot be used together")
	default:
		return suggest.Check("format", b.format, report.TableFormats())
	}
}

func (c *call) askSweep(ctx context.Context, q question) (int, error) {
	if c.single != "" {
		return 0, fmt.Errorf("%s takes one puzzle, and a sweep makes several", c.single)
	}
	if err := c.checkBatch(true); err != nil {
		return 0, err
	}
	var items iter.Seq[catalog.Item]
	err := c.apart(ctx, func(ctx context.Context) (err error) {
		items, err = c.request.Sweep(ctx, c.env(), c.batch.sweeps)
		return err
	})
	if err != nil {
		return 0, err
	}
	return c.askAll(ctx, q, items)
}

// An abandonedError is that of work which is still running, beside which no more can be done.
type abandonedError struct{ error }

func (e abandonedError) Unwrap() error { return e.error }

// apart does some work, under a sweep, with the limits to itself.
func (c *call) apart(ctx context.Context, work func(context.Context) error) error {
	if c.batch.sweeps == nil {
		return work(ctx)
	}
	_, abandoned, err := c.bounds.Run(ctx, func(ctx context.Context, limits stategraph.Limits) (int, error) {
		c.limits = limits
		return 0, work(ctx)
	})
	if abandoned {
		return abandonedError{err}
	}
	return err
}

func (c *call) concludeBatch(ctx context.Context, answers []report.Answer) error {
	unsorted := report.Sort(answers, c.batch.sort)
	switch {
	case c.batch.conclude != nil && unsorted == nil:
		return c.apart(ctx, func(ctx context.Context) error { return c.batch.conclude(ctx, answers) })
	case c.batch.conclude != nil:
	case c.json:
		for _, a := range answers {
			a.WriteLines(c.Out)
		}
	default:
		c.print(report.Table(answers, c.batch.format))
	}
	return unsorted
}
