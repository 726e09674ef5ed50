package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// checkEach judges several people's attempts. One that makes no sense does not stop the others.
func (c *call) checkEach(ctx context.Context, all []catalog.Submission) (int, error) {
	var item catalog.Item
	for item = range catalog.Load(ctx, c.spec, c.env()) {
		break
	}
	if item.Several {
		return 0, errors.New("check takes one puzzle, and the input holds several")
	}
	verdicts, titles := make([]report.Report, len(all)), make([]string, len(all))
	puzzles := map[string]bool{} // by title; a ladder takes any ends that are not given from each attempt
	var unbuilt error
	for i, s := range all {
		p, err := c.build(item.With(s.Attempt))
		if err != nil {
			verdicts[i], unbuilt = report.Rejection(c.explain(err)), cmp.Or(unbuilt, err)
			continue
		}
		about := p.Describe()
		for i := 0; i < len(about.Notes) && len(puzzles) == 0; i++ {
			c.Note("%s", flags.Append(about.Notes[i].Text, about.Notes[i].Option))
		}
		titles[i], puzzles[about.Title] = about.Title, true
		verdicts[i], err = judge(ctx, c, p)
		if exit.Status(err) > exit.BadInput || errors.Is(err, stategraph.ErrNoGoal) || p.Err() != nil {
			return 0, cmp.Or(p.Err(), err)
		} else if err != nil {
			verdicts[i] = report.Rejection(c.explain(err))
		}
	}
	if len(puzzles) == 0 {
		return 0, unbuilt
	}
	if len(puzzles) == 1 {
		clear(titles)
	}
	status, valid := exit.Done, 0
	for i, s := range all {
		c.print(report.Submission(s, titles[i], verdicts[i]))
		if status = max(status, verdicts[i].Status); verdicts[i].Status == exit.Done {
			valid++
		}
	}
	c.Note("%s: %s valid", english.Count(len(all), "attempt"), english.Number(valid))
	if len(puzzles) > 1 {
		c.Note("the attempts do not all have the same ends; --from and --to hold them to one puzzle")
	}
	return status, nil
}

// seemsSeveral reports whether an attempt that failed is rather several: whether most of its lines hold a few steps.
func seemsSeveral(text string) bool {
	const longestMove = 3                                      // words, as in "A left 2"
	all, _ := catalog.ReadSubmissions(strings.NewReader(text)) // if it cannot be read so, it is not several
	long := slices.DeleteFunc(slices.Clone(all), func(s catalog.Submission) bool {
		return s.Name == "" && len(puzzlefile.Words(strings.ReplaceAll(s.Steps[0], "-", " "))) <= longestMove
	})
	return len(long) > 1 && 2*len(long) > len(all)
}
