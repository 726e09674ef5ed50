// Package graphviz runs the embedded Graphviz. It is the only package that
// imports go-graphviz. Unless asked, it changes nothing that the rest of a
// program could notice.
package graphviz

import (
	"context"
	"embed"

	gv "github.com/goccy/go-graphviz"

	"example.com/wend/internal/dot"
)

// Engines are Graphviz's layout programs.
var Engines = []string{"dot", "neato", "sfdp", "fdp", "circo", "twopi"}

// A Job is one run of Graphviz.
type Job struct {
	// DOT is the text of one graph. Any files and links that it names are ignored.
	DOT []byte
	// Engine is one of [Engines], or "nop" or "nop2" to keep given positions.
	Engine string
	// Format is "svg", or "dot" for the same graph with positions.
	Format string
	// Quick promises that the job takes a moment at most, and so needs no [Runner].
	Quick bool
}

// isRandom reports whether the engine's random numbers carry over from one job to the next.
func (j Job) isRandom() bool { return j.Engine == "sfdp" || j.Engine == "fdp" }

// A Runner runs a job somewhere safer than this process, since Graphviz cannot
// be interrupted, and does not survive running out of memory.
type Runner func(context.Context, Job) ([]byte, error)

type runnerKey struct{}

// WithRunner returns a context under which [Run] hands all but quick jobs to run.
func WithRunner(ctx context.Context, run Runner) context.Context {
	return context.WithValue(ctx, runnerKey{}, run)
}

// HideFiles gives go-graphviz an empty file system. That holds for the whole
// process, so it is for a main package to choose.
func HideFiles() { gv.SetFileSystem(embed.FS{}) }

// Run runs a job and returns Graphviz's output. If the context ends first, a job
// in this process is left to finish unheard, and later ones wait for it.
func Run(ctx context.Context, job Job) ([]byte, error) {
	text, err := dot.Inert(string(job.DOT))
	if err != nil {
		return nil, Failure(err)
	}
	job.DOT = []byte(text)
	if run, ok := ctx.Value(runnerKey{}).(Runner); ok && (!job.Quick || job.isRandom()) {
		return run(ctx, job)
	}
	return runHere(ctx, job)
}

// PointsPerInch converts the lengths that Graphviz gives in inches. We take its point for a pixel.
const PointsPerInch = 72
