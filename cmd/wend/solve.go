package main

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles"
)

func bindSolve(f *flags.Set, e *entry) action {
	var all bool
	var limit, top, depth int
	f.Toggle(&all, "all", "list every shortest solution, the best first")
	f.Number(&limit, "limit", 1, "list at most `N` solutions under --all (default 100), or steps under --trace (default 40)")
	f.Number(&top, "top", 1, "list the `K` best solutions that repeat no state, shortest or not")
	if e.mayBeGame() {
		f.Number(&depth, "depth", 1, "in a game, look only `N` moves ahead")
	}
	seed := &flags.Seed{}
	if f.Has("seed") { // the puzzle has chance in it
		seed = f.Seed("")
	}
	var l searchOptions
	l.bind(f)
	solve := ask(func(ctx context.Context, c *call, p subject) (r report.Report, err error) {
		switch isGame := p.Describe().IsGame(); {
		case l.methods != nil && (isGame || depth == 0):
			return l.teach(ctx, c, p, limit, depth)
		case isGame && (all || top > 0):
			return r, errors.New("a game has no list of solutions: solve gives each move's value, and count the number of plays")
		case isGame || depth > 0:
			return solveGame(ctx, c, p, depth, seed)
		case top > 0:
			r, err = listBest(ctx, c, p, top)
		case all || limit > 0:
			r, err = listAll(ctx, c, p, cmp.Or(limit, 100))
		default:
			r, err = solveOne(ctx, c, p)
		}
		if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok {
			return report.Unsolvable(ctx, p.Describe(), u), nil
		}
		return r, err
	})
	return func(ctx context.Context, c *call) (int, error) {
		switch err := l.check(c.batch.sweeps != nil); {
		case err != nil:
			return 0, err
		case l.methods != nil && (all || top > 0):
			return 0, errors.New("a --method finds one route, so it cannot be used with --all or --top")
		case all && top > 0:
			return 0, errors.New("--all and --top cannot be used together")
		case len(l.methods) > 1 || l.trace:
			c.single = "a trace or a comparison"
		}
		return solve(ctx, c)
	}
}

func listAll(ctx context.Context, c *call, p subject, limit int) (report.Report, error) {
	var solutions []*puzzles.Solution
	for solution, err := range p.Solutions(ctx, c.limits) {
		if err != nil {
			return report.Report{}, err
		}
		solutions = append(solutions, solution)
		if len(solutions) > limit {
			break
		}
	}
	tally := puzzles.Tally{Count: big.NewInt(int64(len(solutions)))}
	if len(solutions) > limit {
		// The list is what was asked for, so a total that would take long is left to count.
		const effort = 3_000_000
		solutions, tally.AtLeast = solutions[:limit], true
		if total, err := p.Count(ctx, c.limits.Within(effort)); err == nil && !total.AtLeast {
			tally = total
		} else if ctx.Err() != nil {
			return report.Report{}, context.Cause(ctx)
		}
	}
	return report.Shortest(ctx, p.Describe(), solutions, tally), nil
}

func solveOne(ctx context.Context, c *call, p subject) (report.Report, error) {
	solution, err := p.Solve(ctx, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	return report.Solved(ctx, p.Describe(), solution), nil
}

func listBest(ctx context.Context, c *call, p subject, k int) (report.Report, error) {
	solutions, err := p.Best(ctx, k, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	return report.Best(ctx, p.Describe(), solutions, k), nil
}

func solveGame(ctx context.Context, c *call, p subject, depth int, seed *flags.Seed) (report.Report, error) {
	a, err := p.Analyse(ctx, depth, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	var random *rand.Rand
	if seed.Known {
		random = rand.New(rand.NewPCG(seed.Value, 0))
	}
	line, err := a.Line(ctx, random)
	if err != nil {
		return report.Report{}, err
	}
	return report.Game(ctx, p.Describe(), p.Bots(), a, line), nil
}
