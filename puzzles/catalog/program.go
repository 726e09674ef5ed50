package catalog

import (
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"time"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/program"
)

var pythonEntry = Entry{
	Name:    "FILE.py",
	Summary: "your own puzzle or game, written in Python",
	Runs:    true,
	isFile:  func(name string, _ *files) bool { return strings.EqualFold(filepath.Ext(name), ".py") },
	declare: func(opts *option.List, _ Purpose) setup {
		var o program.PythonOptions
		settings := declareSettings(opts)
		opts.Text(&o.From, "from", "start at `STATE`, a Python literal such as \"(5, 2)\"")
		opts.Text(&o.Python, "python", "run the file with this `PROGRAM` (default: python3 on the path)")
		declarePatience(opts, &o.Patience)
		return fromOptions(func(ctx context.Context, r *pass) (p *puzzles.Puzzle, err error) {
			file, _, err := r.open(r.Name) // Python reads it, but one that is missing is reported like any other
			if err != nil {
				return nil, err
			}
			_ = file.Close()
			o := o
			if o.Settings, err = settings(r); err != nil {
				return nil, err
			}
			o.OnlyStates, o.Imported = r.Purpose == Surveying, r.dependOn
			return program.LoadPython(ctx, r.Name, o)
		})
	},
}

var programEntry = Entry{
	Name:      "program",
	Summary:   "your own puzzle, as a program in any language that answers in lines of JSON",
	Arguments: "COMMAND [ARGUMENTS]",
	Runs:      true,
	declare: func(opts *option.List, _ Purpose) setup {
		var o program.Options
		opts.Text(&o.From, "from", "start at `STATE`, written in JSON")
		declarePatience(opts, &o.Patience)
		return setup{load: func(ctx context.Context, r *pass) (iter.Seq[Item], error) {
			if err := r.wantArgs(1, len(r.Args)); err != nil {
				return nil, err
			}
			for _, arg := range r.Args {
				if info, err := os.Stat(arg); err == nil && info.Mode().IsRegular() {
					r.dependOn(arg)
				}
			}
			o := o
			o.OnlyStates = r.Purpose == Surveying
			return r.only(program.Load(ctx, r.Args, o))
		}}
	},
}

func declarePatience(opts *option.List, patience *time.Duration) {
	opts.Custom("patience", "wait this `TIME` for the rules to start, or to answer for one state (default 10s)", option.Into(patience, option.ParseDuration))
}

// CheckPackable returns an error if a puzzle of this entry cannot be made again from its files alone, as a census on disk needs.
func (e Entry) CheckPackable() error {
	if !e.Runs {
		return nil
	}
	return fmt.Errorf("%w: a Starlark script has no such limit", program.ErrNoSpill)
}
