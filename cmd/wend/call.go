package main

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/bounds"
	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A call is one command line, parsed.
type call struct {
	*console.Console
	verb  *verb
	entry *entry
	// puzzle is its name as it was typed, and request has its arguments and its own flags.
	puzzle  string
	request *catalog.Request

	flags  *flags.Set
	action action
	// attempt is a player's, if one is to be checked.
	attempt attempt.Attempt

	// single names the part of the request, if any, that rules out a file of many puzzles.
	single string

	json, symmetry bool
	batch          batchOptions
	bounds         bounds.Bounds
	limits         stategraph.Limits
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, con *console.Console) int {
	c := &call{Console: con}
	status, err := c.dispatch(note.Listen(ctx, c.tell), args)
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
	if c.batch.sweeps != nil { // whose every puzzle has the bounds to itself
		return c.act(ctx, c.bounds.Limits)
	}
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
	for _, part := range r.Parts {
		c.print(part)
	}
	if c.json && r.Data != nil {
		r.Data().WriteLine(c.Out)
	} else if !c.json && r.Text != nil {
		r.Text(c.To(c.Out))
	}
	_ = c.Out.Flush() // so that it precedes any note; a failure is found at the last flush
}

func (c *call) env() catalog.Env { return catalog.Env{Stdin: c.Stdin, MayRun: true} }

// tell is the listener for every note that a library has.
func (c *call) tell(n note.Note) {
	c.Note("%s", flags.Spell(n))
	if n.Drawing != "" {
		fmt.Fprintf(c.Stderr, "%s\n\n", n.Drawing)
	}
}

// inputs returns standard input, and the files that the puzzle, its arguments or its options name.
func (c *call) inputs() (files []fs.FileInfo) {
	named := append([]string{c.request.Name}, c.request.Args...)
	for _, values := range c.request.Options {
		for _, value := range values {
			_, afterName, _ := strings.Cut(value, "=") // as in name=FILE
			named = append(named, value, afterName)
		}
	}
	for _, path := range named {
		if info, err := os.Stat(path); err == nil {
			files = append(files, info)
		}
	}
	if info, err := c.Stdin.Stat(); err == nil {
		files = append(files, info)
	}
	return files
}
