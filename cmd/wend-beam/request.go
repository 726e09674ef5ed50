package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	"github.com/spf13/pflag"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles/catalog"
)

const usage = `usage: wend-beam census PUZZLE --spill FOLDER [flags]

Counts the states at each distance, as "wend census --spill" does, by Apache Beam jobs.
It takes the puzzle's own flags, and Beam's, such as --runner, --endpoint and --project.
Without --runner or --endpoint, the steps run in this process, which opens no port.

`

// A request is a command line, parsed.
type request struct {
	step
	depth, workers, grain int
	memory                int64
	json                  bool
	// runner is Beam's name for it, or empty for none.
	runner string
}

func (r *request) options() (o option.List) {
	o.Text(&r.Folder, "spill", "keep the layers in `FOLDER`: a path that every worker shares, gs://... or s3://...")
	o.Number(&r.depth, "depth", 0, "stop after the layer that is `N` moves from the start")
	o.Toggle(&r.Symmetry, "symmetry", "count symmetric positions once")
	o.Toggle(&r.json, "json", "print one JSON object")
	o.Number(&r.workers, "workers", 1, "divide the work for `N` cores in all (default: this machine's)")
	o.Custom("memory", "let each step take this `SIZE` (default 500MB)", option.Into(&r.memory, option.ParseBytes))
	o.Number(&r.grain, "grain", 1, "make layers of up to `N` states here, without a job (default 100000)")
	return o
}

// parse returns [pflag.ErrHelp] if it has written help.
func parse(args []string, help io.Writer) (*request, error) {
	r := &request{depth: -1, workers: runtime.GOMAXPROCS(0), grain: 100_000, memory: 500 << 20}
	options := r.options()
	if len(args) >= 2 && args[0] == "census" && !strings.HasPrefix(args[1], "-") {
		entry, err := catalog.Find(args[1])
		if err != nil {
			return nil, err
		}
		puzzle := entry.NewRequest(args[1], catalog.Playing)
		r.Spec, options, args = puzzle.Spec, append(options, puzzle.Declared()...), args[2:]
	}
	flags, forBeam := newFlags(options, help), map[string]string{}
	addBeamFlags(flags, forBeam)
	err := flags.Parse(args)
	if err == nil {
		err = r.chooseRunner(forBeam)
	}
	// Flink would use one core, unless its own settings say otherwise.
	if err == nil && flags.Changed("workers") && !flags.Changed("parallelism") {
		*jobopts.Parallelism = r.workers
	}
	r.Spec.Args = flags.Args()
	switch {
	case err != nil:
	case r.Spec.Name == "":
		err = errors.New(`begin with the verb and a puzzle, as in "wend-beam census hanoi --spill FOLDER"`)
	case r.Folder == "":
		err = errors.New("--spill must name a folder for the layers")
	case !isURL(r.Folder):
		r.Folder, err = filepath.Abs(r.Folder) // a worker begins somewhere else
	}
	return r, err
}

// addBeamFlags adds those whose names are free, and records the ones that are given.
// They are set through the flag package, since Beam asks that which have been.
func addBeamFlags(flags *pflag.FlagSet, given map[string]string) {
	flag.VisitAll(func(f *flag.Flag) {
		if flags.Lookup(f.Name) != nil {
			return
		}
		flags.Func(f.Name, f.Usage, func(value string) error {
			given[f.Name] = value
			return flag.Set(f.Name, value)
		})
		flags.Lookup(f.Name).NoOptDefVal = pflag.PFlagFromGoFlag(f).NoOptDefVal
	})
}

// chooseRunner refuses any of Beam's flags that would be ignored, or would leave a job unwatched.
func (r *request) chooseRunner(given map[string]string) error {
	r.runner = given["runner"]
	if r.runner == "" && given["endpoint"] != "" {
		r.runner = "universal"
	}
	if r.runner != "" && launches[r.runner] == nil {
		return fmt.Errorf("--runner must be dataflow, flink, spark, prism, universal or direct, not %q", r.runner)
	}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		switch name {
		case "runner", "gcs_endpoint":
		case "async", "execute_async", "template_location", "update":
			return fmt.Errorf("--%s cannot be used: a census starts many jobs, and waits for each", name)
		default:
			if r.runner == "" {
				return fmt.Errorf("--%s needs --runner", name)
			}
		}
	}
	return nil
}

// newFlags returns some options as flags.
func newFlags(options option.List, help io.Writer) *pflag.FlagSet {
	flags := pflag.NewFlagSet("wend-beam", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	for _, o := range options {
		flags.Func(o.Name, o.Usage, o.Set)
		if o.Placeholder == "" {
			flags.Lookup(o.Name).NoOptDefVal = "true"
		}
	}
	flags.Usage = func() {
		fmt.Fprint(help, usage)
		for _, o := range options {
			fmt.Fprintf(help, "  %-18s %s\n", "--"+o.Name+" "+o.Placeholder, o.Usage)
		}
	}
	return flags
}
