package graphviz

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	gv "github.com/goccy/go-graphviz"
)

// turn is held while go-graphviz's one global module is in use, since concurrent
// use corrupts it. Unlike a mutex, a channel can be waited for with a context.
var turn = make(chan struct{}, 1)

func runHere(ctx context.Context, job Job) ([]byte, error) {
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	select {
	case turn <- struct{}{}:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	var output []byte
	done := make(chan error, 1)
	go func() {
		defer func() { <-turn }()
		if job.Engine == "sfdp" {
			_, _, _ = render(reseed) // at worst, the layout is another equally good one
		}
		var err error
		output, _, err = render(job) // the complaint may be an earlier job's
		done <- err
	}()
	select {
	case err := <-done:
		return output, err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

// reseed leaves Graphviz's random numbers in a known state. No attribute does
// that, since sfdp seeds them only after it has used some.
var reseed = Job{DOT: []byte("graph { a -- b }"), Engine: "sfdp", Format: "plain"}

// RunFresh runs a job at once and as it is, for a process that exists to do nothing else.
func RunFresh(job Job) ([]byte, error) {
	output, complaint, err := render(job)
	// sfdp complains of a library that this build lacks and that we do not need.
	if err == nil && complaint != nil && !strings.Contains(complaint.Error(), "remove_overlap") {
		return output, Failure(complaint)
	}
	return output, err
}

// render runs a job. Once Graphviz has carried on past an error, it repeats its
// latest message after every job, as a complaint.
func render(job Job) (output []byte, complaint, err error) {
	ctx := context.Background()
	engine, err := gv.New(ctx)
	if err != nil {
		return nil, nil, Failure(err)
	}
	defer func() { complaint = engine.Close() }()
	graph, err := gv.ParseBytes(job.DOT)
	if err != nil || graph == nil {
		return nil, nil, Failure(cmp.Or(err, errors.New("no graph in its input")))
	}
	var out bytes.Buffer
	err = engine.SetLayout(gv.Layout(job.Engine)).Render(ctx, graph, gv.Format(job.Format), &out)
	return out.Bytes(), nil, Failure(errors.Join(err, graph.Close()))
}

// Failure words an error as Graphviz's, without WebAssembly's stack trace.
func Failure(err error) error {
	if err == nil {
		return nil
	}
	first, _, _ := strings.Cut(strings.TrimSpace(err.Error()), "\n")
	return fmt.Errorf("graphviz failed: %s", first)
}
