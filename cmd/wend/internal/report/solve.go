package report

import (
	"context"
	"fmt"
	"slices"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// Solved reports one solution.
func Solved(ctx context.Context, about puzzles.Description, solution *puzzles.Solution) Report {
	remarks := solution.Remarks(ctx)
	return Report{
		Data: func() Record {
			return append(Record{{"status", "solved"}}, solutionData(about, solution)...).withFacts(remarks)
		},
		Text: func(out console.Printer) {
			out.Heading(about.Title, "solved in "+measure(about, solution.Len, solution.Cost))
			writeSolution(out, about, solution)
			writeRemarks(out, remarks)
		},
		Brief: func() string { return briefly(about, solution) },
	}
}

// Unsolvable reports why there is no solution.
func Unsolvable(ctx context.Context, about puzzles.Description, u *puzzles.UnsolvableError) Report {
	u.Explain(ctx)
	return Report{
		Status: exit.No,
		Data: func() Record {
			r := Record{{"status", "unsolvable"}, {"reason", flags.Spell(u.Reason)}}
			if u.Closest != nil {
				r = append(r, field{"closest", append(Record{{"outcome", u.Outcome}}, solutionData(about, u.Closest)...)})
			}
			return r
		},
		Text: func(out console.Printer) {
			out.Heading(about.Title, "no solution")
			out.Line("Reason: %s.", flags.Spell(u.Reason))
			if u.Closest != nil {
				out.Line("%s:", english.Sentence(u.Outcome))
				writeSolution(out, about, u.Closest)
			}
		},
		Brief: func() string { return "no solution: " + flags.Spell(u.Reason) },
	}
}

// Shortest lists the first of the shortest solutions, of which the tally counts all.
func Shortest(ctx context.Context, about puzzles.Description, solutions []*puzzles.Solution, tally puzzles.Tally) Report {
	verdict := tallyText(about, tally)
	if !tally.Count.IsInt64() || tally.Count.Int64() > int64(len(solutions)) {
		verdict += fmt.Sprintf("; here are the first %d (--limit)", len(solutions))
	}
	return listing(ctx, about, solutions, verdict, tallyData(tally))
}

// Best lists the solutions that were found when the k best were asked for.
func Best(ctx context.Context, about puzzles.Description, solutions []*puzzles.Solution, k int) Report {
	verdict := "the best " + english.Count(len(solutions), "solution")
	if len(solutions) < k {
		verdict = "only " + english.Count(len(solutions), "solution") + " without a loop"
	}
	return listing(ctx, about, solutions, verdict, nil)
}

func listing(ctx context.Context, about puzzles.Description, solutions []*puzzles.Solution, verdict string, extra Record) Report {
	remarks := solutions[0].Remarks(ctx)
	return Report{
		Data: func() Record {
			each := make([]Record, len(solutions))
			for i, solution := range solutions {
				each[i] = solutionData(about, solution)
			}
			return slices.Concat(Record{{"status", "solved"}}, each[0], extra, Record{{"solutions", each}}).withFacts(remarks)
		},
		Text: func(out console.Printer) {
			out.Heading(about.Title, verdict)
			out.Line("")
			for _, solution := range solutions {
				out.Line("%s", briefly(about, solution))
			}
			writeRemarks(out, remarks)
		},
		Brief: func() string { return verdict + "; " + briefly(about, solutions[0]) },
	}
}
