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
	"os"
	"os/signal"
	"syscall"

	"example.com/wend/cmd/wend/internal/console"
	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/cmd/wend/internal/sandbox"
	"example.com/wend/internal/atomicfile"
)

func main() {
	ctx, cancel := context.WithCancelCause(sandbox.Enter(context.Background()))
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		<-signals
		cancel(exit.ErrInterrupted)
	}()
	status := run(ctx, os.Args[1:], console.New(os.Stdin, os.Stdout, os.Stderr))
	atomicfile.Shutdown() // work that was abandoned may still be clearing up
	os.Exit(status)
}
