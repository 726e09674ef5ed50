// Command wend-beam takes the census of "wend census --spill" as a series of Apache Beam
// jobs, so that a cluster can share the work. Either command can finish the other's folder.
//
//	wend-beam census PUZZLE --spill FOLDER [flags]
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"os/signal"
	"runtime"
	"slices"
	"syscall"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/spf13/pflag"

	"example.com/wend/internal/english"
	"example.com/wend/internal/spill"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
)

func main() {
	// A runner starts its workers with flags alone, and for them Init does not return.
	if slices.Contains(os.Args, "--worker=true") {
		flag.Parse()
	}
	beam.Init()
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait for the first to tidy up
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns one of wend's exit statuses.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	const done, badInput, interrupted = 0, 2, 130
	tell := func(text string) { fmt.Fprintln(stderr, "wend-beam:", english.OneLine(text)) }
	r, err := parse(args, stdout)
	if err == nil {
		var layers []int64
		layers, err = r.census(ctx, catalog.Env{Stdin: stdin}, tell)
		if err == nil {
			err = report(stdout, layers, r.json)
		}
	}
	switch {
	case err == nil, errors.Is(err, pflag.ErrHelp):
		return done
	case ctx.Err() != nil:
		tell("interrupted: the same command goes on from the last layer")
		return interrupted
	}
	tell(err.Error())
	return badInput
}

func (r *request) census(ctx context.Context, env catalog.Env, tell func(string)) (layers []int64, err error) {
	if r.Spec, err = r.Spec.Pack(note.Listen(ctx, func(n note.Note) { tell(n.Text) }), env); err != nil {
		return nil, err
	}
	steps, store, err := r.open(ctx)
	if err != nil {
		return nil, err
	}
	isEnough, told := func(layers int, _ int64) bool { return r.depth >= 0 && layers > r.depth }, 0
	o := spill.Options{
		Store: store, Identity: r.Spec.Identity(r.Symmetry), Memory: r.memory, Workers: r.workers, Grain: r.grain,
		Enough: isEnough,
		Progress: func(layers int, states, bytes int64) {
			if layers > told {
				tell(fmt.Sprintf("layer %d is done: %s so far, %s on disk", layers-1, english.Count(states, "state"), english.Bytes(bytes)))
			}
			told = layers
		},
	}
	if isURL(r.Folder) {
		o.SaveInterval = replaceInterval
	}
	if r.runner == "" {
		// The census runs its own tasks: Beam's default runner would open a port, and its direct one use one core.
		o.Workers = min(r.workers, runtime.GOMAXPROCS(0))
		o.Memory = min(r.memory, math.MaxInt64/int64(o.Workers)) * int64(o.Workers)
	} else {
		o.Runner = r.jobs(steps, store, tell)
	}
	layers, err = steps.Census(ctx, o)
	if isEnough(len(layers), 0) {
		layers = layers[:r.depth+1]
	}
	if len(layers) == 0 {
		err = cmp.Or(err, errors.New("the graph has no states"))
	}
	return layers, err
}

// jobs returns the runner that was named. It tells of a stray job at once, since an interruption would hide that error.
func (r *request) jobs(steps *spill.Steps, store spill.Store, tell func(string)) spill.Runner {
	if embedsPrism(r.runner) {
		tell("Prism listens on every network interface, and whoever reaches it can run commands as you")
	}
	quieten(r.runner)
	jobs := r.step.jobs(r.runner, steps, store)
	return func(ctx context.Context, tasks []spill.Task) ([]spill.Result, error) {
		results, err := jobs(ctx, tasks)
		if stray, ok := errors.AsType[*strayJobError](err); ok && ctx.Err() != nil {
			tell(stray.Error())
		}
		return results, err
	}
}

func report(out io.Writer, layers []int64, asJSON bool) error {
	census := struct {
		States int64   `json:"states"`
		Depth  int     `json:"depth"`
		Widest int64   `json:"widest"`
		Layers []int64 `json:"layers"`
	}{Depth: len(layers) - 1, Widest: slices.Max(layers), Layers: layers}
	var table []byte
	for depth, width := range layers {
		census.States += width
		table = fmt.Appendf(table, "%5d  %20s\n", depth, english.Number(width))
	}
	if asJSON {
		return json.NewEncoder(out).Encode(census)
	}
	_, err := fmt.Fprintf(out, "%s to a depth of %s; the widest layer has %s\n\n%s",
		english.Count(census.States, "state"), english.Number(census.Depth), english.Number(census.Widest), table)
	return err
}
