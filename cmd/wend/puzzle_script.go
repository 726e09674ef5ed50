package main

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script"
)

var scriptEntry = entry{
	name:       "FILE.star",
	summary:    "your own puzzle or game, written in Starlark",
	extensions: []string{".star"},
	needsGoal:  "define goal in the script",
	// An endless space is a common slip, and should end in seconds, not when the memory is full.
	mostStates: 20_000_000,
	games:      1000,
	prelude:    "example jugs > jugs.star",
	examples: []string{
		"solve jugs.star --set big=7",
		"graph jugs.star -o jugs.svg",
		"stats jugs.star",
	},
	bind: func(f *flagSet, _ string) setup {
		o := script.Options{Settings: map[string]string{}}
		files := map[string]string{}
		f.custom("set", "give one of the script's parameters a value, as `NAME=VALUE` (repeatable)", assignTo(o.Settings, "NAME=VALUE"))
		f.custom("set-file", "give a parameter the text of a file, as `NAME=FILE` (repeatable)", assignTo(files, "NAME=FILE"))
		text(f, &o.From, "from", "start at `STATE`, a Starlark literal such as \"(5, 2)\"")
		f.number(&o.MaxSteps, "max-steps", 1, "stop a call into the script after `N` steps (default 100,000,000)")
		return fromFlags(func(ctx context.Context, c *call) (*puzzles.Puzzle, error) {
			file, _, err := c.open(c.name)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			for _, name := range slices.Sorted(maps.Keys(files)) {
				if o.Settings[name], err = readFile(c, files[name], script.ReadSetting); err != nil {
					return nil, err
				}
			}
			o.Notify = func(n puzzles.Note) { c.note("%s", n.Text) }
			o.Print = func(message string) { c.note("%s: %s", filepath.Base(c.name), message) }
			return script.Load(ctx, c.name, file, o)
		})
	},
}

// assignTo returns the parser of a flag that gives a name a value.
func assignTo(values map[string]string, form string) func(string) error {
	return func(text string) error {
		name, value, ok := strings.Cut(text, "=")
		if !ok {
			return errors.New("must be " + form)
		}
		values[name] = value
		return nil
	}
}

func exampleNames() []string {
	names, _ := fs.Glob(script.Examples(), "*.star") // the pattern is valid
	for i, file := range names {
		names[i] = strings.TrimSuffix(file, ".star")
	}
	return names
}

// printExample prints the example script that is named, or else lists them.
func (c *call) printExample(named []string) error {
	names := exampleNames()
	if len(named) > 0 {
		names = []string{strings.TrimSuffix(named[0], ".star")}
	}
	for _, name := range names {
		source, err := fs.ReadFile(script.Examples(), name+".star")
		if err != nil {
			return suggest.Unknown("example", name, exampleNames())
		}
		summary, _, _ := strings.Cut(strings.TrimPrefix(string(source), "# "), "\n")
		c.print(report{
			data: func() record { return record{{"name", name}, {"summary", summary}, {"source", string(source)}} },
			text: func(out printer) {
				if len(named) == 0 {
					out.line("%-13s %s", name, summary)
				} else {
					_, _ = out.Write(source) // the console remembers a failure
				}
			},
		})
	}
	return nil
}
