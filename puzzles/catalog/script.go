package catalog

import (
	"context"
	"errors"
	"path/filepath"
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
		o := script.Options{Settings: map[string]string{}}
		opts.Custom("set", "give one of the script's parameters a value, as `NAME=VALUE` (repeatable)", func(text string) error {
			name, value, ok := strings.Cut(text, "=")
			if !ok {
				return errors.New("must be NAME=VALUE")
			}
			o.Settings[name] = value
			return nil
		})
		opts.Number(&o.MaxSteps, "max-steps", 1, "stop a call into the script after `N` steps (default 100,000,000)")
		return fromOptions(func(ctx context.Context, r *request) (*puzzles.Puzzle, error) {
			file, _, err := r.open(r.Name)
			if err != nil {
				return nil, err
			}
			defer file.Close()
			o.Print = func(message string) { r.note("%s: %s", filepath.Base(r.Name), message) }
			return script.Load(ctx, r.Name, file, o)
		})
	},
}
