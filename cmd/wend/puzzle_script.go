package main

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"strings"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script"
)

var scriptEntry = entry{
	name:      "FILE.star",
	summary:   "your own puzzle or game, written in Starlark",
	isFile:    func(name string) bool { return extension(name) == ".star" },
	needsGoal: "define goal in the script",
	// A script is slow, so an endless space would take an hour to fill the memory.
	mostStates: 5_000_000,
	games:      1000,
	prelude:    "example jugs > jugs.star",
	examples: []string{
		"solve jugs.star --set big=7",
		"graph jugs.star -o jugs.svg",
		"stats jugs.star",
	},
	bind: func(f *flagSet, _ string) setup {
		o := script.Options{Settings: map[string]string{}}
		f.custom("set", "give one of the script's parameters a value, as `NAME=VALUE` (repeatable)", func(text string) error {
			name, value, ok := strings.Cut(text, "=")
			if o.Settings[name] = value; !ok {
				return errors.New("must be NAME=VALUE")
			}
			return nil
		})
		f.number(&o.MaxSteps, "max-steps", 1, "stop a call into the script after `N` steps (default 100,000,000)")
		return fromFlags(func(ctx context.Context, c *call) (*puzzles.Puzzle, error) {
			file, _, err := c.open(c.name)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			o.Print = func(message string) { c.note("%s: %s", filepath.Base(c.name), message) }
			return script.Load(ctx, c.name, file, o)
		})
	},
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
