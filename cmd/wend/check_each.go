package main

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A verdictList is the verdicts on several people's attempts.
type verdictList struct {
	verdicts []report.Report
	// titles name their puzzles, which may differ, since a ladder takes from each attempt any ends that are not given.
	titles []string
}

func (c *call) checkEach(ctx context.Context, all []attempt.Submission) (int, error) {
	m, err := c.mark(ctx, all)
	if err != nil {
		return 0, err
	}
	named := slices.DeleteFunc(slices.Clone(m.titles), func(title string) bool { return title == "" })
	if len(slices.Compact(named)) > 1 {
		c.Note("the attempts do not all have the same ends; --from and --to hold them to one puzzle")
	} else {
		clear(m.titles)
	}
	status, valid := exit.Done, 0
	for i, verdict := range m.verdicts {
		c.print(report.Submission(all[i], m.titles[i], verdict))
		status = max(status, verdict.Status)
		if verdict.Status == exit.Done {
			valid++
		}
	}
	c.Note("%s: %s valid", english.Count(len(all), "attempt"), english.Number(valid))
	return status, nil
}

// mark judges each attempt. One that makes no sense does not stop the others.
func (c *call) mark(ctx context.Context, all []attempt.Submission) (m verdictList, err error) {
	var item catalog.Item
	for item = range c.request.Load(ctx, c.env()) {
		break
	}
	if item.Several {
		return m, errors.New("check takes one puzzle, and the input holds several")
	}
	m = verdictList{make([]report.Report, len(all)), make([]string, len(all))}
	var built bool
	var unbuilt error
	for i, s := range all {
		p, err := c.build(item.With(s.Attempt))
		if err != nil {
			m.verdicts[i], unbuilt = report.Rejection(c.explain(err)), cmp.Or(unbuilt, err)
			continue
		}
		if !built {
			note.Tell(ctx, p.Describe().Notes...)
		}
		m.titles[i], built = p.Describe().Title, true
		m.verdicts[i], err = judge(ctx, c, p)
		if exit.Status(err) > exit.BadInput || errors.Is(err, stategraph.ErrNoGoal) || p.Err() != nil {
			return m, cmp.Or(p.Err(), err)
		}
		if err != nil {
			m.verdicts[i] = report.Rejection(c.explain(err))
		}
	}
	if !built {
		return m, unbuilt
	}
	return m, nil
}

// seemsSeveral reports whether an attempt that failed is rather several: whether most of its lines hold a few steps.
func seemsSeveral(text string) bool {
	const longestMove = 3 // words, as in "A left 2"
	all, err := attempt.ReadSubmissions(strings.NewReader(text))
	long := 0
	for _, s := range all {
		if s.Name != "" || len(puzzlefile.Words(strings.ReplaceAll(s.Steps[0], "-", " "))) > longestMove {
			long++
		}
	}
	return err == nil && long > 1 && 2*long > len(all)
}
