package main

import (
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/picture"
)

func bindGenerate(f *flags.Set) action {
	var number int
	var sheets printing
	f.Number(&number, "number", 1, "set `N` puzzles (default 1, or one for each par in a range)")
	seed := f.Seed("choose puzzles by this `NUMBER` (default: a new one, which is printed)")
	sheets.bind(f)
	return func(ctx context.Context, c *call) (int, error) {
		if err := sheets.check(f); err != nil {
			return 0, err
		}
		seed.Choose()
		var handouts []picture.Handout
		status, order := exit.No, catalog.Order{Number: number, Seed: seed.Value, Symmetry: c.symmetry}
		for problem, err := range catalog.Generate(ctx, c.spec, c.env(), order, c.limits) {
			if errors.Is(err, catalog.ErrNoMore) {
				c.Note("%v", err)
				break
			}
			if err != nil {
				return 0, err
			}
			seed.Get(c.Console)
			c.print(report.Problem(problem))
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
