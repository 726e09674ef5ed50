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
		if len(reports) == 0 {
			c.note("no such puzzle exists")
			return statusNo, nil
		}
		c.note("found only %s of the %d asked for: no more exist", english.Count(len(reports), "puzzle"), number)
		return statusDone, nil
	}
}
