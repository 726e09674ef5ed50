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
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/spf13/pflag"

	"example.com/wend/internal/english"
	"example.com/wend/internal/spill"
	"example.com/wend/puzzles/catalog"
)

func main() {
	// Shards have checksums of their own, and S3's client would log each file that its server has none for.
	const checksums = "AWS_RESPONSE_CHECKSUM_VALIDATION"
	_ = os.Setenv(checksums, cmp.Or(os.Getenv(checksums), "when_required"))
	// A runner starts its workers with flags alone, and for them Init does not return.
	if slices.Contains(os.Args, "--worker=true") {
		flag.Parse()
	}
	beam.Init()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

// run returns one of wend's exit statuses.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	const done, badInput, interrupted = 0, 2, 130
	note := func(text string) { fmt.Fprintln(stderr, "wend-beam:", english.OneLine(text)) }
	r, err := parse(args, stdout)
	if err == nil {
		var layers []int64
		layers, err = r.census(ctx, catalog.Env{Stdin: stdin, Notify: func(n catalog.Notice) { note(n.Text) }}, note)
		if err == nil {
			err = report(stdout, layers, r.json)
		}
	}
	switch {
	case err == nil, errors.Is(err, pflag.ErrHelp):
		return done
	case ctx.Err() != nil:
		note("interrupted: the same command goes on from the last layer")
		return interrupted
	}
	note(err.Error())
	return badInput
}

func (r *request) census(ctx context.Context, env catalog.Env, note func(string)) (layers []int64, err error) {
	if r.Spec, err = r.Spec.Pack(ctx, env); err != nil {
		return nil, err
	}
	steps, store, err := r.open(ctx)
	if err != nil {
		return nil, err
	}
	quietenEmbeddedRunner()
	isEnough, told := func(layers int, _ int64) bool { return r.depth >= 0 && layers > r.depth }, 0
	layers, err = steps.Census(ctx, spill.Options{
		Store: store, Identity: r.Spec.Identity(r.Symmetry), Memory: r.memory, Workers: r.workers, Grain: r.grain,
		Runner: r.runner(store), Enough: isEnough,
		Progress: func(layers int, states, bytes int64) {
			if layers > told {
				note(fmt.Sprintf("layer %d is done: %s so far, %s on disk", layers-1, english.Count(states, "state"), english.Bytes(bytes)))
			}
			told = layers
		},
	})
	if isEnough(len(layers), 0) {
		layers = layers[:r.depth+1]
	}
	if len(layers) == 0 {
		err = cmp.Or(err, errors.New("the graph has no states"))
	}
	return layers, err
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
