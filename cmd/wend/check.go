package main

import (
	"cmp"
	"context"
	"errors"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/catalog"
)

func bindCheck(f *flags.Set) action {
	var path string
	f.Text(&path, "attempt", "read the attempt from `FILE` instead of the arguments or standard input")
	check := ask(judge)
	return func(ctx context.Context, c *call) (status int, err error) {
		arity := 0
		if len(c.spec.Args) > 0 && c.entry.IsArgument(c.spec.Args[0]) {
			arity = 1
		}
		typed := c.spec.Args[arity:]
		c.spec.Args = c.spec.Args[:arity]
		switch {
		case path != "" && len(typed) > 0:
			return 0, errors.New("give the attempt either as arguments or with --attempt")
		case len(typed) == 0 && path == "" && console.IsTerminal(c.Stdin):
			return 0, errors.New("check needs an attempt: moves or states as arguments, on standard input, or with --attempt")
		case len(typed) == 0 || len(typed) == 1 && typed[0] == "-":
			if c.spec.Attempt, err = c.readAttempt(cmp.Or(path, "-")); err != nil {
				return 0, err
			}
		default:
			c.spec.Attempt.Steps = typed
		}
		return check(ctx, c)
	}
}

func (c *call) readAttempt(path string) (catalog.Attempt, error) {
	file, name, err := textfile.Open(path, c.Stdin)
	if err != nil {
		return catalog.Attempt{}, err
	}
	defer file.Close()
	attempt, err := catalog.ReadAttempt(file)
	return attempt, textfile.In(name, err)
}

func judge(ctx context.Context, c *call, p subject) (report.Report, error) {
	steps, err := p.item.Attempt()
	if err != nil {
		return report.Report{}, err
	}
	v, err := p.Check(ctx, steps, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	v.Reason = c.entry.nameFlags(v.Reason)
	return report.Verdict(p.Describe(), v), nil
}
