package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/script"
	"example.com/wend/render"
	"example.com/wend/stategraph"
)

// bounds are the limits that the user sets.
type bounds struct {
	states, workers int
	memory          int64
	timeout         time.Duration
}

func (b *bounds) bind(f *flagSet) {
	f.number(&b.states, "max-states", 1, "stop after `N` states (default: as many as fit in memory)")
	f.custom("memory", "stop at this `SIZE`, such as 2GB (default: three quarters of free memory)", func(text string) (err error) {
		b.memory, err = parseBytes(text)
		return err
	})
	f.custom("timeout", "stop after this `TIME`, such as 30s or 5m", func(text string) (err error) {
		b.timeout, err = parseDuration(text)
		return err
	})
	f.number(&b.workers, "workers", 1, "use at most `N` cores (default: all)")
}

// A timeoutError is the cause of a context that --timeout ended.
type timeoutError time.Duration

func (e timeoutError) Error() string {
	return fmt.Sprintf("stopped at the limit of --timeout %v", time.Duration(e))
}

func (timeoutError) Unwrap() error { return stategraph.ErrLimit }

// withinBounds runs work under the limits. Work that does not notice its
// context ending, such as a read from a terminal, is given a moment and then abandoned.
func (c *call) withinBounds(ctx context.Context, work func(context.Context) (int, error)) (int, error) {
	const grace = 700 * time.Millisecond
	b := c.bounds
	if b.memory == 0 {
		b.memory = freeMemory() / 4 * 3
	}
	if b.states == 0 {
		b.states = c.entry.mostStates
	}
	if b.workers > 0 {
		const mostWorkers = 256
		b.workers = min(b.workers, mostWorkers)
		runtime.GOMAXPROCS(min(b.workers, runtime.GOMAXPROCS(0)))
	}
	c.limits = stategraph.Limits{States: int64(b.states), Bytes: b.memory, Workers: b.workers}
	if c.verb.name != "play" {
		c.gauge.watch(c.stderr)
		c.limits.Progress = c.gauge.show
	}
	defer c.gauge.clear()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	if b.timeout > 0 {
		defer time.AfterFunc(b.timeout, func() { cancel(timeoutError(b.timeout)) }).Stop()
	}
	abandon, abandonNow := context.WithCancel(context.Background())
	defer abandonNow()
	context.AfterFunc(ctx, func() { time.AfterFunc(grace, abandonNow) })
	go watchMemory(abandon, b.memory, cancel, abandonNow)

	type outcome struct {
		status int
		err    error
	}
	finished := make(chan outcome, 1)
	go func() {
		status, err := work(ctx)
		finished <- outcome{status, err}
	}()
	select {
	case o := <-finished:
		return o.status, o.err
	case <-abandon.Done():
		err := context.Cause(ctx)
		if c.json && statusOf(err) == statusLimit {
			c.failure(err).data().writeLine(c.stdout) // the buffer still belongs to the work
		}
		return 0, err
	}
}

// watchMemory calls cancel when the heap has grown by more than limit, and
// abandon too if there is no time to wait for the work to notice. It catches
// what the searches cannot count: scripts, files, layouts and strings.
func watchMemory(ctx context.Context, limit int64, cancel context.CancelCauseFunc, abandon func()) {
	_, base := heapSizes()
	const runtimeOverhead = 16 << 20
	debug.SetMemoryLimit(base + limit + runtimeOverhead)
	// Most commands end before they have made enough garbage to be worth collecting.
	const worthCollecting = 32 << 20
	usualGC := debug.SetGCPercent(-1)
	collect := sync.OnceFunc(func() { debug.SetGCPercent(usualGC) })
	ticker := time.NewTicker(10 * time.Millisecond)
	defer ticker.Stop()
	for ctx.Err() == nil {
		<-ticker.C
		switch live, allocated := heapSizes(); {
		case allocated-base > 2*limit+runtimeOverhead:
			cancel(&stategraph.LimitError{Memory: true, Limit: limit, Need: allocated - base})
			abandon()
		case live-base > limit:
			cancel(&stategraph.LimitError{Memory: true, Limit: limit, Need: live - base})
		case allocated-base > min(worthCollecting, limit/2):
			collect()
		}
	}
}

func heapSizes() (live, allocated int64) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64()), int64(samples[1].Value.Uint64())
}

// freeMemory returns the memory that this process could take, within any container's limit.
func freeMemory() int64 {
	const assumed = 4 << 30
	free := int64(assumed)
	if total, err := memlimit.FromSystem(); err == nil {
		free = int64(total) / 3 * 2
	}
	if info, err := os.ReadFile("/proc/meminfo"); err == nil {
		if _, after, ok := strings.Cut(string(info), "MemAvailable:"); ok {
			if kilobytes, err := strconv.ParseInt(strings.Fields(after)[0], 10, 64); err == nil {
				free = kilobytes << 10
			}
		}
	}
	if limit, err := memlimit.FromCgroup(); err == nil && limit > 0 && limit < math.MaxInt64 {
		free = min(free, int64(limit))
	}
	return free
}

func statusOf(err error) int {
	_, unsolvable := errors.AsType[*puzzles.UnsolvableError](err)
	switch {
	case err == nil:
		return statusDone
	case errors.Is(err, errInterrupted):
		return statusInterrupted
	case errors.Is(err, stategraph.ErrLimit):
		return statusLimit
	case unsolvable:
		return statusNo
	}
	return statusBadInput
}

// explain words an error in terms of the command line.
func (c *call) explain(err error) string {
	limit, limited := errors.AsType[*stategraph.LimitError](err)
	switch {
	case errors.Is(err, render.ErrTooLargeToExplore):
		return err.Error() + ", so choose a part: --within 5, --view shortest or --view winning, or --symmetry"
	case errors.Is(err, script.ErrSteps):
		return err.Error() + " (--max-steps)"
	case limited && limit.Memory && limit.Need > limit.Limit/10*11:
		return fmt.Sprintf("this needs at least %s of memory, past the limit of %s (--memory)",
			english.Bytes(limit.Need), english.Bytes(limit.Limit))
	case limited && limit.Memory:
		return fmt.Sprintf("this needs more memory than the limit of %s (--memory)", english.Bytes(limit.Limit))
	case limited && limit.Need > 2*limit.Limit:
		return fmt.Sprintf("this needs at least %s, past the limit of %s (--max-states)",
			english.Count(limit.Need, "state"), english.Number(limit.Limit))
	case limited:
		return fmt.Sprintf("stopped at the limit of %s (--max-states)", english.Count(limit.Limit, "state"))
	case errors.Is(err, stategraph.ErrNoGoal) && c.entry.needsGoal == "":
		return "a game has no goal to draw the way to: try --view all, near, solution or layers"
	case errors.Is(err, puzzles.ErrNoGame):
		return err.Error() + "; solve, count, check, play, stats, census and graph work without"
	case errors.Is(err, stategraph.ErrNoGoal):
		return fmt.Sprintf("this needs a goal: %s; without one, stats, census and graph work", c.entry.needsGoal)
	}
	return withFlag(err.Error(), remedy.Of(err))
}

// withFlag ends a library's message with the flag for the option that it points to, if any.
func withFlag(message, option string) string {
	if option == "" {
		return message
	}
	return message + " (--" + option + ")"
}
