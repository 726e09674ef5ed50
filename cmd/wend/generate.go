package main

import (
	"context"

	"example.com/wend/internal/english"
)

func bindGenerate(f *flagSet) action {
	number := 1
	f.number(&number, "number", 1, "set `N` puzzles (default 1)")
	seed := f.wantSeed("choose puzzles by this `NUMBER` (default: a new one, which is printed)")
	return func(ctx context.Context, c *call) (int, error) {
		if err := c.wantArgs(0, 0); err != nil {
			return 0, err
		}
		reports, err := c.setup.generate(ctx, c, number, seed.get(c))
		for _, r := range reports {
			c.print(r)
		}
		if err != nil || len(reports) == number {
			return statusDone, err
		}
		c.note("found only %s of the %d asked for: %s", english.Count(len(reports), "puzzle"), number, c.setup.shortage)
		if len(reports) == 0 {
			return statusNo, nil
		}
		return statusDone, nil
	}
}
