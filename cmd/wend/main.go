// Wend turns a puzzle's rules into its state graph, searches it and draws it.
//
// Usage:
//
//	wend VERB PUZZLE [arguments] [flags]
//
// "wend help" lists the verbs, "wend list" the puzzles, and
// "wend VERB PUZZLE --help" their flags, with examples.
package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"example.com/wend/cmd/wend/internal/sandbox"
)

// The exit statuses.
const (
	statusDone        = 0
	statusNo          = 1 // no solution, or a failed check
	statusBadInput    = 2
	statusLimit       = 3
	statusInterrupted = 130
)

var errInterrupted = errors.New("interrupted")

func main() {
	ctx, cancel := context.WithCancelCause(sandbox.Enter(context.Background()))
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		<-signals
		cancel(errInterrupted)
	}()
	os.Exit(run(ctx, os.Args[1:], newConsole(os.Stdin, os.Stdout, os.Stderr)))
}
