// Package graphviz runs the embedded Graphviz. It is the only package that
// imports go-graphviz, and keeps that library's hazards to itself.
package graphviz

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"strings"
	"sync"

	gv "github.com/goccy/go-graphviz"

	"example.com/wend/render/internal/graphviz/cache"
)

func init() {
	cache.Settle()
	gv.SetFileSystem(embed.FS{}) // empty, so that no attribute can make it read a file
	serveIfChild()
}

// Engines are Graphviz's layout programs.
var Engines = []string{"dot", "neato", "sfdp", "fdp", "circo", "twopi"}

// A Job is one run of Graphviz.
type Job struct {
	// DOT is the text of one graph.
	DOT []byte
	// Engine is one of [Engines], or "nop" or "nop2" to keep given positions.
	Engine string
	// Format is "svg" or "plain".
	Format string
	// Quick promises that the job takes a moment at most. Other jobs run in a
	// child process, since Graphviz cannot be interrupted, and does not survive
	// running out of memory.
	Quick bool
}

// Run runs a job and returns Graphviz's output.
func Run(ctx context.Context, job Job) ([]byte, error) {
	// These engines' random numbers carry over from one run to the next.
	if job.Quick && job.Engine != "sfdp" && job.Engine != "fdp" {
		return runHere(ctx, job)
	}
	return runInChild(ctx, job)
}

// module guards go-graphviz's one global instance, which concurrent use corrupts.
var module sync.Mutex

func runHere(ctx context.Context, job Job) ([]byte, error) {
	module.Lock()
	defer module.Unlock()
	output, err := render(ctx, job)
	// The first use of sfdp complains of a library that this build lacks and that we do not need.
	if err != nil && strings.Contains(err.Error(), "remove_overlap") && len(output) > 0 {
		return output, nil
	}
	return output, err
}

func render(ctx context.Context, job Job) (output []byte, err error) {
	ctx = context.WithoutCancel(ctx)
	engine, err := gv.New(ctx)
	if err != nil {
		return nil, failure(err)
	}
	defer func() { err = failure(errors.Join(err, engine.Close())) }()
	graph, err := gv.ParseBytes(job.DOT)
	if err != nil {
		return nil, err
	} else if graph == nil {
		return nil, errors.New("no graph in its input")
	}
	var out bytes.Buffer
	err = engine.SetLayout(gv.Layout(job.Engine)).Render(ctx, graph, gv.Format(job.Format), &out)
	return out.Bytes(), errors.Join(err, graph.Close())
}

// failure keeps the first line of an error, without WebAssembly's stack trace.
func failure(err error) error {
	if err == nil {
		return nil
	}
	first, _, _ := bytes.Cut(bytes.TrimSpace([]byte(err.Error())), []byte("\n"))
	return fmt.Errorf("graphviz failed: %s", first)
}
