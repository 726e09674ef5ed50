package program

import (
	"context"
	"os/exec"
	"slices"
	"sync"
	"time"
)

// A Tracker knows the processes that are started under a context, so that a command
// can count their memory, and see that they are gone before it exits.
type Tracker struct {
	mu        sync.Mutex
	processes []*process
	isClosed  bool
	// memory is as it was when measured.
	memory   int64
	measured time.Time
}

type trackerKey struct{}

// Track returns a context whose processes are known to the Tracker.
func Track(ctx context.Context) (context.Context, *Tracker) {
	t := &Tracker{}
	return context.WithValue(ctx, trackerKey{}, t), t
}

func trackerOf(ctx context.Context) *Tracker {
	if t, ok := ctx.Value(trackerKey{}).(*Tracker); ok {
		return t
	}
	return &Tracker{}
}

func (t *Tracker) start(p *process, cmd *exec.Cmd) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.isClosed {
		return context.Canceled
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	p.pid, t.processes = cmd.Process.Pid, append(t.processes, p)
	return nil
}

// Memory returns the bytes that the processes lately held, with those that they have started.
// It may be called often. On Windows it is 0.
func (t *Tracker) Memory() int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.processes) == 0 || time.Since(t.measured) < measureEvery {
		return t.memory
	}
	t.processes = slices.DeleteFunc(t.processes, func(p *process) bool {
		select {
		case <-p.ended:
			return true
		default:
			return false
		}
	})
	t.memory, t.measured = 0, time.Now()
	for _, p := range t.processes {
		t.memory += residentBytes(p.pid)
	}
	return t.memory
}

// Close kills the processes, and waits until they are gone and all that they printed has been told.
func (t *Tracker) Close() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.isClosed = true
	for _, p := range t.processes {
		p.stop(nil)
	}
	for _, p := range t.processes {
		<-p.ended
	}
}
