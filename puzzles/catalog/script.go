package catalog

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script"
)

var scriptEntry = Entry{
	Name:    "FILE.star",
	Summary: "your own puzzle or game, written in Starlark",
	isFile:  func(name string, _ *files) bool { return extension(name) == ".star" },
	declare: func(opts *option.List, _ Purpose) setup {
		var o script.Options
		settings := declareSettings(opts)
		opts.Text(&o.From, "from", "start at `STATE`, a Starlark literal such as \"(5, 2)\"")
		opts.Number(&o.MaxSteps, "max-steps", 1, "stop a call into the script after `N` steps (default 100,000,000)")
		return fromOptions(func(ctx context.Context, r *pass) (*puzzles.Puzzle, error) {
			file, _, err := r.open(r.Name)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			o := o
			if o.Settings, err = settings(r); err != nil {
				return nil, err
			}
			return script.Load(ctx, r.Name, file, o)
		})
	},
}

// declareSettings declares the options that give values to parameters, and returns what gathers those.
func declareSettings(opts *option.List) func(*pass) (map[string]string, error) {
	values, paths := map[string]string{}, map[string]string{}
	opts.Custom("set", "give one of the script's parameters a value, as `NAME=VALUE` (repeatable)", assignTo(values, "NAME=VALUE"))
	opts.Custom("set-file", "give a parameter the text of a file, as `NAME=FILE` (repeatable)", assignTo(paths, "NAME=FILE"))
	return func(r *pass) (settings map[string]string, err error) {
		settings = maps.Clone(values)
		for _, name := range slices.Sorted(maps.Keys(paths)) {
			if settings[name], err = readFile(r, paths[name], script.ReadSetting); err != nil {
				return nil, err
			}
		}
		return settings, nil
	}
}

// assignTo returns the parser of an option that gives a name a value.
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
