package main

import (
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/catalog"
)

func bindGenerate(f *flags.Set) action {
	number := 1
	f.Number(&number, "number", 1, "set `N` puzzles (default 1)")
	seed := f.Seed("choose puzzles by this `NUMBER` (default: a new one, which is printed)")
	return func(ctx context.Context, c *call) (int, error) {
		if len(c.spec.Args) == 0 { // or else there is only an error to tell of
			seed.Get(c.Console)
		}
		found := 0
		for problem, err := range catalog.Generate(ctx, c.spec, c.env(), number, seed.Value, c.limits) {
			switch {
			case errors.Is(err, catalog.ErrNoMore):
				c.Note("found only %s of the %d asked for: %v", english.Count(found, "puzzle"), number, err)
			case err != nil:
				return 0, err
			default:
				c.print(report.Problem(problem))
				found++
			}
		}
		if found == 0 {
			return exit.No, nil
		}
		return exit.Done, nil
	}
}
