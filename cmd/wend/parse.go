package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/cmd/wend/internal/flags"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
)

func (c *call) parse(args []string) (err error) {
	if args, err = c.identify(args); err != nil {
		return err
	}
	if reason := c.entry.refusal(c.verb); reason != "" {
		return fmt.Errorf("%s; it has %s", reason, english.And(c.entry.verbs()))
	}
	c.declare()
	c.bounds.Serial = c.entry.Runs
	if c.request.Args, err = c.flags.Parse(args); err != nil && c.entry.takesCommand() && !slices.Contains(args, "--") {
		return fmt.Errorf(`%w; any flags of the program's own follow "--"`, err)
	}
	return err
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
		c.puzzle, c.entry = arg, findEntry(arg)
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
	return c.flags.Has(strings.TrimPrefix(arg, "--")) && !c.flags.TakesValue(arg)
}

// declare sets up the flags of the puzzle, if there is one, and of the verb.
func (c *call) declare() {
	f := &flags.Set{}
	c.flags = f
	if c.entry != nil {
		c.request = c.entry.NewRequest(c.puzzle, c.verb.purpose)
		f.Section("The puzzle")
		f.List = c.request.Declared()
	}
	f.Section("Flags of " + c.verb.name)
	c.action = c.verb.bind(f, c.entry)
	if c.verb.batches || c.verb.name == "graph" {
		c.batch = batchOptions{}
		c.batch.declare(f, c.verb.batches)
	}
	f.Section("General")
	f.Toggle(&c.json, "json", "print one JSON object a line")
	f.Toggle(&c.symmetry, "symmetry", "count and draw symmetric positions once")
	f.Section("Limits")
	c.bounds.Declare(&f.List)
}
