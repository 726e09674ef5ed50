package main

import (
	"cmp"
	"context"
	"errors"
	"os"
	"strings"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/attempt"
)

func bindCheck(f *flags.Set, _ *entry) action {
	var path string
	var each bool
	f.Text(&path, "attempt", "read the attempt from `FILE` instead of the arguments or standard input")
	f.Toggle(&each, "each", "judge each line of the file, which may be the last argument, as another person's attempt")
	check := ask(judge)
	return func(ctx context.Context, c *call) (status int, err error) {
		arity := 0
		if c.entry.takesCommand() {
			arity = len(c.request.Args)
		} else if len(c.request.Args) > 0 && c.entry.IsArgument(c.request.Args[0]) {
			arity = 1
		}
		typed := c.request.Args[arity:]
		c.request.Args = c.request.Args[:arity]
		switch {
		case path != "" && len(typed) > 0:
			return 0, errors.New("give the attempt either as arguments or with --attempt")
		case len(typed) == 0 && path == "" && console.IsTerminal(c.Stdin):
			return 0, errors.New("check needs an attempt: moves or states as arguments, on standard input, or with --attempt")
		case each && len(typed) > 1:
			return 0, errors.New("--each takes one file, with an attempt on each line")
		case len(typed) == 1 && (each || typed[0] == "-"):
			path = typed[0]
		case len(typed) > 0:
			c.attempt.Steps = typed
			status, err = check(ctx, c)
			if len(typed) == 1 && (status != exit.Done || err != nil) && isFile(typed[0]) {
				c.Note("%s is taken as a move: --attempt reads a file, and --each judges each of its lines", typed[0])
			} else if c.entry.ByEnds && len(typed) == 2 && status == exit.No {
				c.Note("those two words are taken as the whole attempt: --from and --to give the ends of one that is read")
			}
			return status, err
		}
		return c.checkFile(ctx, cmp.Or(path, "-"), each, check)
	}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

// readAttempt reads the call's attempt from a file, and returns its name and its text.
func (c *call) readAttempt(path string) (name, text string, err error) {
	const longest = 256 << 20
	file, name, err := textfile.Open(path, c.Stdin)
	if err != nil {
		return "", "", err
	}
	defer file.Close()
	if text, err = textfile.Read(file, longest); err == nil {
		c.attempt, err = attempt.Read(strings.NewReader(text))
	}
	if err != nil {
		return "", "", textfile.In(name, err)
	}
	return name, text, nil
}

func (c *call) checkFile(ctx context.Context, path string, each bool, check action) (int, error) {
	if each {
		file, name, err := textfile.Open(path, c.Stdin)
		if err != nil {
			return 0, err
		}
		defer file.Close()
		all, err := attempt.ReadSubmissions(file)
		if err != nil {
			return 0, textfile.In(name, err)
		}
		return c.checkEach(ctx, all)
	}
	name, text, err := c.readAttempt(path)
	if err != nil {
		return 0, err
	}
	status, err := check(ctx, c)
	if (status == exit.No || exit.Status(err) == exit.BadInput) && c.attempt.Property.Kind == "" && seemsSeveral(text) {
		c.Note("%s is read as one attempt; if each line is another, give --each", name)
	}
	return status, err
}

func judge(ctx context.Context, c *call, p subject) (report.Report, error) {
	steps, err := p.item.Attempt()
	if err != nil {
		return report.Report{}, err
	}
	if c.attempt.Property.Kind != "" {
		replay, err := attempt.Confirm(ctx, p.Puzzle, c.attempt, c.limits)
		return report.Replay(p.Describe(), replay), err
	}
	v, err := attempt.Check(ctx, p.Puzzle, steps, c.limits)
	if err != nil {
		return report.Report{}, err
	}
	return report.Verdict(p.Describe(), v), nil
}
