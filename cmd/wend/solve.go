package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

func bindSolve(f *flagSet) action {
	var all bool
	var top, depth int
	f.toggle(&all, "all", "list every shortest solution, the best first")
	limit := f.wantLimit("list at most `N` solutions under --all (default 100)")
	f.number(&top, "top", 1, "list the `K` best solutions that repeat no state, shortest or not")
	f.number(&depth, "depth", 1, "in a game, look only `N` moves ahead")
	return ask(func(ctx context.Context, c *call, p *puzzles.Puzzle) (r report, err error) {
		switch isGame := p.Describe().IsGame(); {
		case isGame && (all || top > 0):
			return r, errors.New("a game has no list of solutions: solve gives each move's value, and count the number of plays")
		case isGame || depth > 0:
			return solveGame(ctx, c, p, depth)
		case all && top > 0:
			return r, errors.New("--all and --top cannot be used together")
		case top > 0:
			r, err = listBest(ctx, c, p, top)
		case all || *limit > 0:
			r, err = listAll(ctx, c, p, cmp.Or(*limit, 100))
		default:
			r, err = solveOne(ctx, c, p)
		}
		if u, ok := errors.AsType[*puzzles.UnsolvableError](err); ok {
			return unsolvable(ctx, p, u), nil
		}
		return r, err
	})
}

func solveOne(ctx context.Context, c *call, p *puzzles.Puzzle) (report, error) {
	solution, err := p.Solve(ctx, c.limits)
	if err != nil {
		return report{}, err
	}
	about, remarks := p.Describe(), solution.Remarks(ctx)
	return report{
		data: func() record {
			return append(record{{"status", "solved"}}, solutionData(about, solution)...).with(remarks)
		},
		text: func(out printer) {
			out.heading(about.Title, "solved in "+measure(about, solution.Len, solution.Cost))
			out.solution(about, solution)
			out.remarks(remarks)
		},
		brief: func() string { return briefly(about, solution) },
	}, nil
}

func unsolvable(ctx context.Context, p *puzzles.Puzzle, u *puzzles.UnsolvableError) report {
	u.Explain(ctx)
	about := p.Describe()
	return report{
		status: statusNo,
		data: func() record {
			r := record{{"status", "unsolvable"}, {"reason", withFlag(u.Reason, u.Option)}}
			if u.Closest != nil {
				r = append(r, field{"closest", append(record{{"outcome", u.Outcome}}, solutionData(about, u.Closest)...)})
			}
			return r
		},
		text: func(out printer) {
			out.heading(about.Title, "no solution")
			out.line("Reason: %s.", withFlag(u.Reason, u.Option))
			if u.Closest != nil {
				out.line("%s:", english.Sentence(u.Outcome))
				out.solution(about, u.Closest)
			}
		},
		brief: func() string { return withFlag(u.Error(), u.Option) },
	}
}

func listAll(ctx context.Context, c *call, p *puzzles.Puzzle, limit int) (report, error) {
	var solutions []*puzzles.Solution
	for solution, err := range p.Solutions(ctx, c.limits) {
		if err != nil {
			return report{}, err
		}
		if solutions = append(solutions, solution); len(solutions) > limit {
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
			return report{}, context.Cause(ctx)
		}
	}
	verdict := tallyText(p.Describe(), tally)
	if !tally.Count.IsInt64() || tally.Count.Int64() > int64(limit) {
		verdict += fmt.Sprintf("; here are the first %d (--limit)", limit)
	}
	return listing(ctx, p.Describe(), solutions, verdict, tallyData(tally)), nil
}

func listBest(ctx context.Context, c *call, p *puzzles.Puzzle, k int) (report, error) {
	solutions, err := p.Best(ctx, k, c.limits)
	if err != nil {
		return report{}, err
	}
	verdict := "the best " + english.Count(len(solutions), "solution")
	if len(solutions) < k {
		verdict = "only " + english.Count(len(solutions), "solution") + " without a loop"
	}
	return listing(ctx, p.Describe(), solutions, verdict, nil), nil
}

func listing(ctx context.Context, about puzzles.Description, solutions []*puzzles.Solution, verdict string, extra record) report {
	remarks := solutions[0].Remarks(ctx)
	return report{
		data: func() record {
			each := make([]record, len(solutions))
			for i, solution := range solutions {
				each[i] = solutionData(about, solution)
			}
			return slices.Concat(record{{"status", "solved"}}, each[0], extra, record{{"solutions", each}}).with(remarks)
		},
		text: func(out printer) {
			out.heading(about.Title, verdict)
			out.line("")
			for _, solution := range solutions {
				out.line("%s", briefly(about, solution))
			}
			out.remarks(remarks)
		},
		brief: func() string { return verdict + "; " + briefly(about, solutions[0]) },
	}
}
