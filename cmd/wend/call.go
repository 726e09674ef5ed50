package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/wend/cmd/wend/internal/bounds"
	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/stategraph"
)

// A call is one command line, parsed.
type call struct {
	*console.Console
	verb  *verb
	entry *entry
	// spec is the puzzle as it was typed, with its arguments and its own flags.
	spec catalog.Spec

	flags  *flags.Set
	action action
	// single names the part of the request, if any, that rules out a file of many puzzles.
	single string

	json, symmetry bool
	bounds         bounds.Bounds
	limits         stategraph.Limits
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, con *console.Console) int {
	c := &call{Console: con}
	status, err := c.dispatch(ctx, args)
	if err != nil {
		status = exit.Status(err)
		c.Note("%s", c.explain(err))
	}
	return status
}

func (c *call) dispatch(ctx context.Context, args []string) (int, error) {
	if handled, err := c.answerAboutItself(args); handled {
		return exit.Done, cmp.Or(err, c.Flush())
	}
	if err := c.parse(args); err != nil {
		return 0, err
	}
	isBeingTyped := slices.Contains(args, "-") && console.IsTerminal(c.Stdin)
	if !c.verb.waits && !isBeingTyped {
		defer c.Gauge.Watch(c.Stderr)()
	}
	c.bounds.States = cmp.Or(c.bounds.States, c.entry.mostStates)
	status, abandoned, err := c.bounds.Run(ctx, c.act)
	if abandoned && c.json && exit.Status(err) == exit.Limit {
		c.failure(err).Data().WriteLine(c.Stdout) // the buffer still belongs to the work
	}
	return status, err
}

func (c *call) act(ctx context.Context, limits stategraph.Limits) (int, error) {
	c.limits = limits
	if !c.verb.waits {
		c.limits.Progress = c.Gauge.Show
	}
	status, err := c.action(ctx, c)
	if exit.Status(err) == exit.Limit && c.json && status != exit.Limit {
		c.print(c.failure(err))
	}
	return status, cmp.Or(err, c.Flush())
}

func (c *call) print(r report.Report) {
	if c.json && r.Data != nil {
		r.Data().WriteLine(c.Out)
	} else if !c.json && r.Text != nil {
		r.Text(c.To(c.Out))
	}
	_ = c.Out.Flush() // so that it precedes any note; a failure is found at the last flush
}

// env gives the catalog standard input, and passes on what it has to say.
func (c *call) env() catalog.Env {
	return catalog.Env{Stdin: c.Stdin, Notify: func(n catalog.Notice) {
		c.Note("%s", flags.Append(n.Text, n.Option))
		if n.Drawing != "" {
			fmt.Fprintf(c.Stderr, "%s\n\n", n.Drawing)
		}
	}}
}
