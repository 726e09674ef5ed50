package spill

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// Options says where and how to take a census.
type Options struct {
	Store Store
	// Identity names the puzzle, for the folder to be refused to any other.
	Identity string
	// Memory is the most bytes to take, and Workers the number of tasks to run at once.
	Memory  int64
	Workers int
	// Enough reports whether to stop, having counted so many layers and states.
	Enough func(layers int, states int64) bool
	// Progress is told the layer that is being made, the states so far and the bytes on disk.
	Progress func(layer int, states, bytes int64)

	// Runner, if it is set, runs the tasks elsewhere. Memory is then each one's.
	Runner Runner
	// Grain, if it is set, is the fewest states that are worth a task or a file.
	Grain int
	// SaveInterval, if it is set, is the time between saves of narrow layers.
	SaveInterval time.Duration
}

// A Runner has every task done by [Steps.Do], at least once, and returns the results in order.
type Runner func(ctx context.Context, tasks []Task) ([]Result, error)

// A census is one run on a folder.
type census struct {
	*Steps
	Options
	manifest
	states, bytes int64
	// id tells this run's files from any other's, and rounds counts its jobs.
	id     uint64
	rounds int
	// narrow is the widest layer that is better made in memory.
	narrow int64
}

// Census takes a census, or goes on with the one in the store. It returns the widths of the layers
// that are finished and pass any audit, whatever the error, and perhaps more than were asked for.
func (s *Steps) Census(ctx context.Context, o Options) (layers []int64, err error) {
	const widestInMemory, leastPerWorker = 1 << 16, 2 << 20
	fresh := manifest{Identity: o.Identity, Fingerprint: s.Fingerprint()}
	if err := cmp.Or(context.Cause(ctx), s.Err()); err != nil {
		return nil, err
	}
	ctx, unlock, err := o.Store.Lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()
	c := &census{Steps: s, Options: o, id: rand.Uint64(), narrow: int64(cmp.Or(o.Grain, widestInMemory))}
	if o.Runner == nil {
		c.Workers = int(min(int64(o.Workers), max(1, o.Memory/leastPerWorker)))
	}
	if c.manifest, err = loadManifest(ctx, o.Store, fresh); err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	err = c.run(ctx)
	if err != nil {
		c.tidy(context.WithoutCancel(ctx), fresh)
		// Files go missing when another census takes the folder, and then that is the news.
		err = cmp.Or(context.Cause(ctx), err)
	}
	return c.checked(), err
}

func (c *census) run(ctx context.Context) error {
	err := c.adopt(ctx, c.manifest)
	if err == nil && c.Layers == nil {
		err = c.begin(ctx, c)
	}
	for err == nil && !c.isOver() {
		if c.isCheckDue(len(c.Layers)) {
			err = c.check(ctx)
		}
		if err == nil {
			err = c.runInMemory(ctx, c)
		}
		if err == nil && !c.isOver() && !c.isCheckDue(len(c.Layers)) {
			err = c.advance(ctx)
		}
	}
	if checked := c.checked(); err == nil && len(checked) < len(c.Layers) && !c.Enough(len(checked), total(checked)) {
		err = c.check(ctx)
	}
	return err
}

func total(widths []int64) (states int64) {
	for _, width := range widths {
		states += width
	}
	return states
}

func (c *census) isOver() bool { return len(c.Frontier) == 0 || c.Enough(len(c.Layers), c.states) }

// tidy frees the disk after a failure. That may have come while a manifest was being saved, so it
// asks the store which one counts, and leaves everything if it cannot be sure.
func (c *census) tidy(ctx context.Context, fresh manifest) {
	if m, err := loadManifest(ctx, c.Store, fresh); err == nil && c.Store.Sync(ctx) == nil {
		_, _ = m.sweep(ctx, c.Store)
	}
}

// commit records new layers, and the lists that the census goes on from.
// The sum is for any audit, and is over the moves that were made since the last commit.
func (c *census) commit(ctx context.Context, widths []int64, frontier List, earlier []List, sum uint64) error {
	m := c.manifest
	m.Layers, m.Frontier, m.Earlier = append(m.Layers, widths...), frontier, earlier
	if m.Audit != nil {
		m.Audit = &audit{Sum: m.Audit.Sum + sum, Checked: m.Audit.Checked}
	} else if c.Layers == nil && c.wantsAudit() {
		m.Audit = &audit{Checked: len(widths)}
	}
	if len(frontier) == 0 {
		if m.Audit != nil && m.Audit.Sum != 0 {
			return &OneWayError{Depth: len(m.Layers) - 1}
		}
		m.Earlier, m.Audit = nil, nil
	}
	return c.record(ctx, m)
}

func (c *census) record(ctx context.Context, m manifest) error {
	if err := m.save(ctx, c.Store); err != nil {
		return err
	}
	return c.adopt(ctx, m)
}

func (c *census) adopt(ctx context.Context, m manifest) (err error) {
	c.manifest, c.states = m, total(m.Layers)
	c.bytes, err = m.sweep(ctx, c.Store)
	c.Progress(len(c.Layers), c.states, c.bytes)
	return err
}

// newName returns a name that no file begins with, nor ever will, though an earlier run's tasks may still be writing.
func (c *census) newName() string {
	c.rounds++
	return fmt.Sprintf("%s-%d-%d-%d", c.prefix(), len(c.Layers), c.id, c.rounds)
}

// doAll names and runs some tasks.
func (c *census) doAll(ctx context.Context, tasks []Task) ([]Result, error) {
	name := c.newName()
	for i := range tasks {
		tasks[i].Name = fmt.Sprintf("%s-%d", name, i)
	}
	if c.Runner != nil {
		return c.Runner(ctx, tasks)
	}
	results := make([]Result, len(tasks))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(c.Workers)
	var written atomic.Int64
	finished := make(chan error)
	go func() {
		for i, t := range tasks {
			group.Go(func() (err error) {
				results[i], err = c.Do(ctx, c.Store, t)
				written.Add(results[i].bytes())
				return err
			})
		}
		finished <- group.Wait()
	}()
	for ticks := time.Tick(time.Second / 2); ; {
		select {
		case <-ticks:
			c.Progress(len(c.Layers), c.states, c.bytes+written.Load())
		case err := <-finished:
			c.bytes += written.Load()
			// The rules are asked only now, so that their failure is the same for any number of workers.
			return results, cmp.Or(err, c.Err())
		}
	}
}

func (r Result) bytes() (n int64) {
	for _, runs := range append(r.Runs, []List{r.Merged}) {
		for _, run := range runs {
			for _, s := range run {
				n += s.Bytes
			}
		}
	}
	return n
}
