package main

import (
	"context"
	"errors"
	"strings"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles/picture"
	"example.com/wend/puzzles/problemset"
)

func bindGenerate(f *flags.Set, e *entry) action {
	var order problemset.Order
	var sheets sheetOptions
	f.Number(&order.Number, "number", 1, "set `N` puzzles (default 1, or one for each par in a range)")
	if e == nil || !e.NoPar {
		order.Least, order.Most = 5, 5
		f.Custom("steps", "make par `N` moves; 4-7 rises through the set, and hardest takes the farthest starts (default 5)",
			func(text string) error { return parsePars(text, &order) })
		f.Toggle(&order.Unique, "unique", "allow only one best solution")
	}
	seed := f.Seed("choose puzzles by this `NUMBER` (default: a new one, which is printed)")
	sheets.bind(f)
	return func(ctx context.Context, c *call) (int, error) {
		if err := sheets.check(f); err != nil {
			return 0, err
		}
		seed.Choose()
		var handouts []picture.Handout
		status := exit.No
		order.Seed, order.Symmetry = seed.Value, c.symmetry
		for problem, err := range problemset.Generate(ctx, c.request, c.env(), order, c.limits) {
			if _, tooFew := errors.AsType[problemset.ShortfallError](err); tooFew {
				c.Note("%v", err)
				break
			}
			if err != nil {
				return 0, err
			}
			seed.Get(c.Console)
			c.print(report.Problem(problem, c.entry.Entry))
			if err := c.Flush(); err != nil {
				return 0, err
			}
			status = exit.Done
			if sheets.wanted() {
				handouts = append(handouts, problem.Handout)
			}
		}
		return status, sheets.save(ctx, c, handouts)
	}
}

func parsePars(text string, o *problemset.Order) (err error) {
	if o.Hardest = strings.EqualFold(text, "hardest"); o.Hardest {
		return nil
	}
	least, most, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(text), "-")
	if !isRange {
		most = least
	}
	if o.Least, err = option.ParseNumber(least, 1); err == nil {
		o.Most, err = option.ParseNumber(most, o.Least)
	}
	if err != nil {
		return errors.New("must be a number from 1, a rising range such as 4-7, or hardest")
	}
	return nil
}
