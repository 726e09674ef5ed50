package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/internal/textfile"
	"example.com/wend/stategraph"
)

// A call is one command line, parsed.
type call struct {
	*console
	verb  *verb
	entry *entry
	// name is the puzzle as it was typed, and args what follows it, flags apart.
	name string
	args []string

	flags  *flagSet
	setup  setup
	action action

	json, symmetry bool
	bounds         bounds
	limits         stategraph.Limits
	many           bool   // the puzzles come in a batch
	attempt        []step // what check is to judge
}

// run carries out a command line and returns its exit status.
func run(ctx context.Context, args []string, con *console) int {
	c := &call{console: con}
	status, err := c.dispatch(ctx, args)
	if err != nil {
		status = statusOf(err)
		c.note("%s", c.explain(err))
	}
	return status
}

func (c *call) dispatch(ctx context.Context, args []string) (int, error) {
	if handled, err := c.answerAboutItself(args); handled {
		return statusDone, cmp.Or(err, c.flush())
	}
	if err := c.parse(args); err != nil {
		return 0, err
	}
	return c.withinBounds(ctx, func(ctx context.Context) (int, error) {
		status, err := c.action(ctx, c)
		if statusOf(err) == statusLimit && c.json && status != statusLimit {
			c.print(c.failure(err))
		}
		return status, cmp.Or(err, c.flush())
	})
}

// firstWord returns the place of the first argument that is not a flag, or -1.
func firstWord(args []string) int {
	return slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
}

// identify finds the verb and the puzzle, which flags may come before, and returns the rest.
func (c *call) identify(args []string) (rest []string, err error) {
	at := firstWord(args)
	if at < 0 {
		return nil, errors.New(`a verb is needed: try "wend help"`)
	}
	if c.verb = findVerb(args[at]); c.verb == nil {
		if findEntry(args[at]) != nil {
			return nil, fmt.Errorf(`a verb comes before the puzzle, as in "wend solve %s"`, args[at])
		}
		return nil, suggest.Unknown("verb", args[at], append(verbNames(), ownVerbs...))
	}
	rest = slices.Delete(slices.Clone(args), at, at+1)
	if at = c.findPuzzle(rest); at >= 0 {
		return slices.Delete(rest, at, at+1), nil
	}
	if at = firstWord(rest); at >= 0 {
		return rest, suggest.Unknown("puzzle", rest[at], puzzleNames())
	}
	return rest, fmt.Errorf(`%s needs a puzzle: "wend list" shows them`, c.verb.name)
}

// findPuzzle takes the first argument that is neither a flag nor a flag's value, and returns its place, or -1.
func (c *call) findPuzzle(args []string) int {
	isFlag := func(i int) bool { return i >= 0 && args[i] != "-" && strings.HasPrefix(args[i], "-") }
	for i, arg := range args {
		if isFlag(i) {
			continue
		}
		c.name, c.entry = arg, findEntry(arg)
		afterFlag := isFlag(i-1) && args[i-1] != "--" && !strings.Contains(args[i-1], "=")
		switch {
		case c.entry == nil && !afterFlag:
			return -1
		case c.entry == nil:
		case !afterFlag || i == len(args)-1 || c.isToggle(args[i-1]):
			return i
		}
	}
	return -1
}

func (c *call) isToggle(arg string) bool {
	c.declare()
	return c.flags.has(strings.TrimPrefix(arg, "--")) && !c.flags.takesValue(arg)
}

// declare sets up the flags of the puzzle, if there is one, and of the verb.
func (c *call) declare() {
	c.flags = newFlagSet()
	if c.entry != nil {
		c.flags.section("Puzzle")
		c.setup = c.entry.bind(c.flags, c.verb.name)
	}
	c.flags.section(english.Sentence(c.verb.name))
	c.action = c.verb.bind(c.flags)
	c.flags.section("General")
	c.flags.toggle(&c.json, "json", "print one JSON object a line")
	c.flags.toggle(&c.symmetry, "symmetry", "count and draw symmetric positions once")
	c.bounds.bind(c.flags)
}

func (c *call) parse(args []string) (err error) {
	if args, err = c.identify(args); err != nil {
		return err
	}
	if reason := c.entry.refusal(c.verb); reason != "" {
		return fmt.Errorf("%s; it has %s", reason, english.And(c.entry.verbs()))
	}
	c.declare()
	c.args, err = c.flags.parse(args)
	return err
}

// wantArgs returns an error unless the puzzle has from least to most arguments.
func (c *call) wantArgs(least, most int) error {
	usage := "wend " + c.verb.name + " " + c.entry.usage(c.verb.name)
	switch {
	case len(c.args) > most:
		return fmt.Errorf("unexpected argument %s (usage: %s [flags])", english.Excerpt(c.args[most]), usage)
	case len(c.args) < least:
		return fmt.Errorf("an argument is missing (usage: %s [flags])", usage)
	}
	return nil
}

// open opens a file for reading, or standard input for "-", and returns the name to call it by.
func (c *call) open(path string) (io.ReadCloser, string, error) {
	if path == "-" {
		return io.NopCloser(c.stdin), "stdin", nil
	}
	file, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, path, fmt.Errorf("cannot read %s: %w", path, failure.Err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, path, cmp.Or(file.Close(), fmt.Errorf("cannot read %s: it is a folder", path))
	}
	return file, path, nil
}

// readFile reads a file with the given reader, and names the file in any error.
func readFile[T any](c *call, path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, name, err := c.open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	value, err = read(file)
	return value, textfile.In(name, err)
}

// looksLikeFile tells a file's name from a board written on the command line.
func looksLikeFile(arg string) bool {
	_, err := os.Stat(arg)
	return arg == "-" || err == nil || slices.Contains([]string{".txt", ".csv", ".tsv", ".sdk", ".dat"}, extension(arg))
}
