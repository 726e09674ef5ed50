// Package sandbox shields the command from Graphviz, in ways that only the owner
// of a process may choose: a private cache, no files, and a child for long jobs.
package sandbox

import (
	"context"

	"example.com/wend/cmd/wend/internal/sandbox/cache"
	"example.com/wend/internal/graphviz"
)

func init() { cache.Settle() }

// Enter must begin main. It returns a context under which long layouts run in a
// child process. In such a child it does the one job, and exits.
func Enter(ctx context.Context) context.Context {
	graphviz.HideFiles()
	serveIfChild()
	return graphviz.WithRunner(ctx, runInChild)
}
