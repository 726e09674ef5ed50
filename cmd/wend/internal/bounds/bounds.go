// Package bounds holds the whole process, with the programs that it runs, to limits on states, memory, time and cores.
package bounds

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"time"

	"example.com/wend/internal/option"
	"example.com/wend/puzzles/program"
	"example.com/wend/stategraph"
)

// Bounds are the limits that the user sets. Zero leaves each at its default.
type Bounds struct {
	stategraph.Limits
	Timeout time.Duration
	// Serial keeps searches to one worker, and leaves other work all its cores.
	Serial bool
}

// Declare declares their flags.
func (b *Bounds) Declare(f *option.List) {
	f.Custom("max-states", "stop after `N` states (default: as many as fit in memory)", func(text string) error {
		states, err := option.ParseNumber(text, 1)
		b.States = int64(states)
		return err
	})
	f.Custom("memory", "stop at this `SIZE`, such as 2GB (default: three quarters of free memory)", option.Into(&b.Bytes, option.ParseBytes))
	f.Custom("timeout", "stop after this `TIME`, such as 30s or 5m", option.Into(&b.Timeout, option.ParseDuration))
	f.Number(&b.Workers, "workers", 1, "use at most `N` cores (default: all)")
}

// A timeoutError is the cause of a context that --timeout ended.
type timeoutError time.Duration

func (e timeoutError) Error() string {
	return fmt.Sprintf("stopped at the limit of --timeout %v", time.Duration(e))
}

func (timeoutError) Unwrap() error { return stategraph.ErrLimit }

// Work is something to do within limits. It returns an exit status.
type Work func(context.Context, stategraph.Limits) (int, error)

// Run runs work under the bounds. Work that does not notice its context ending,
// such as a read from a terminal, is given a moment and then abandoned.
func (b Bounds) Run(ctx context.Context, work Work) (status int, abandoned bool, err error) {
	const grace = 700 * time.Millisecond
	limits := b.impose()
	ctx, programs := program.Track(ctx)
	defer programs.Close()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if b.Timeout > 0 {
		defer time.AfterFunc(b.Timeout, func() { cancel(timeoutError(b.Timeout)) }).Stop()
	}
	abandon, abandonNow := context.WithCancel(context.Background())
	defer abandonNow()
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, abandonNow) })
	watchMemory(abandon, limits.Bytes, programs, cancel, abandonNow)

	type outcome struct {
		status int
		err    error
	}
	finished := make(chan outcome, 1)
	go func() {
		status, err := work(ctx, limits)
		finished <- outcome{status, err}
	}()
	select {
	case o := <-finished:
		return o.status, false, o.err
	case <-abandon.Done():
		return 0, true, context.Cause(ctx)
	}
}

// impose fills in the defaults, and keeps the process to its cores.
func (b Bounds) impose() stategraph.Limits {
	const mostWorkers = 256
	limits := b.Limits
	limits.Workers = min(limits.Workers, mostWorkers)
	if limits.Bytes == 0 {
		limits.Bytes = freeMemory() / 4 * 3
	}
	limits.Bytes = min(limits.Bytes, math.MaxInt/2) // a 32-bit process can address less than the machine has
	if limits.Workers > 0 {
		runtime.GOMAXPROCS(min(limits.Workers, runtime.GOMAXPROCS(0)))
	}
	if b.Serial {
		limits.Workers = 1
	}
	return limits
}
