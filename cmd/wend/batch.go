package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
)

// ask returns the action that puts a question to each puzzle that a call names.
func ask(q question) action {
	return func(ctx context.Context, c *call) (int, error) {
		first, all, err := c.load(ctx)
		if err != nil {
			return 0, err
		}
		if all != nil {
			return c.askAll(ctx, q, all)
		}
		r, err := q(ctx, c, first)
		if err == nil || r.status != statusDone {
			c.print(r) // a failure may come with part of a result
		}
		return r.status, cmp.Or(err, first.Err())
	}
}

// load returns the call's puzzle or, if it has several, all of them.
func (c *call) load(ctx context.Context) (single *puzzles.Puzzle, all batch, err error) {
	source, err := c.setup.load(ctx, c)
	if err != nil {
		return nil, nil, err
	}
	next, stop := iter.Pull(source)
	first, _ := next() // a batch is never empty
	second, several := next()
	if !several {
		if single, err = c.build(first); err != nil {
			return nil, nil, err
		}
		about := single.Describe()
		for _, n := range about.Notes {
			c.note("%s", withFlag(n.Text, n.Option))
		}
		if c.symmetry && !about.HasSymmetry {
			c.note("--symmetry changes nothing: no symmetry of this puzzle is known")
		}
		return single, nil, nil
	}
	if c.many = true; !c.verb.batches {
		stop()
		return nil, nil, fmt.Errorf("%s takes one puzzle, and the input holds several", c.verb.name)
	}
	return nil, func(yield func(pending) bool) {
		defer stop()
		if yield(first) {
			for p, more := second, true; more && yield(p); {
				p, more = next()
			}
		}
	}, nil
}

func (c *call) build(from pending) (*puzzles.Puzzle, error) {
	p, err := from.build()
	if err == nil && c.symmetry {
		p = p.Reduced()
	}
	return p, err
}

// A job is one puzzle of a batch on its way to an answer.
type job struct {
	pending
	notes  []puzzles.Note
	done   chan struct{}
	output bytes.Buffer
	status int
	err    error
	took   time.Duration
}

// askAll answers a batch on all cores, in order and in constant memory. One
// bad puzzle does not stop the others.
func (c *call) askAll(ctx context.Context, q question, all batch) (int, error) {
	const window = 512
	c.limits.Progress = nil // the answers show it
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	inOrder, toDo := make(chan *job, window), make(chan *job, window)
	go func() {
		defer close(inOrder)
		defer close(toDo)
		for p := range all {
			j := &job{pending: p, done: make(chan struct{})}
			select {
			case inOrder <- j:
				toDo <- j
			case <-ctx.Done():
				return
			}
		}
	}()
	for range runtime.GOMAXPROCS(0) {
		go func() {
			for j := range toDo {
				c.answer(ctx, q, j)
			}
		}()
	}
	tally := batchTally{began: time.Now()}
	var notes batchNotes
	for j := range inOrder {
		if <-j.done; ctx.Err() != nil {
			break
		}
		if _, _ = c.out.Write(j.output.Bytes()); len(inOrder) == 0 || j.err != nil {
			if err := c.flush(); err != nil {
				return 0, err
			}
		}
		tally.add(j)
		notes.tell(c, j.pending, j.notes)
		if j.err != nil {
			c.note("%s", c.explain(j.err))
		}
	}
	if err := cmp.Or(c.flush(), context.Cause(ctx)); err != nil {
		return 0, err
	}
	notes.close(c)
	c.note("%s", tally.summary(c.verb.name))
	return tally.status(), nil
}

func (c *call) answer(ctx context.Context, q question, j *job) {
	defer close(j.done)
	began := time.Now()
	var r report
	p, err := c.build(j.pending)
	if err == nil {
		j.notes = p.Describe().Notes
		r, err = q(ctx, c, p)
	}
	if j.err = err; err != nil {
		r = c.failure(err)
	}
	if j.status = r.status; c.json {
		r.data().writeLine(&j.output)
	} else {
		printer{&j.output, c.style}.line("%s", r.brief())
	}
	j.took = time.Since(began)
}

type batchTally struct {
	began          time.Time
	count, slowest int
	byStatus       [statusLimit + 1]int
	total, longest time.Duration
}

func (t *batchTally) add(j *job) {
	t.count++
	t.byStatus[min(j.status, statusLimit)]++
	if t.total += j.took; j.took > t.longest {
		t.longest, t.slowest = j.took, t.count
	}
}

func (t *batchTally) status() int {
	for _, status := range []int{statusBadInput, statusLimit, statusNo} {
		if t.byStatus[status] > 0 {
			return status
		}
	}
	return statusDone
}

func (t *batchTally) summary(verb string) string {
	words := [...]string{"answered", "unsolvable", "invalid", "past a limit"}
	if verb == "solve" {
		words[statusDone] = "solved"
	}
	var outcomes []string
	for status, count := range t.byStatus {
		if count > 0 || status == statusDone {
			outcomes = append(outcomes, english.Number(count)+" "+words[status])
		}
	}
	return fmt.Sprintf("%s: %s; mean %v, slowest %v (number %d), %s a second",
		english.Count(t.count, "puzzle"), english.And(outcomes),
		(t.total / time.Duration(t.count)).Round(time.Microsecond), t.longest.Round(time.Microsecond), t.slowest,
		english.Number(int(float64(t.count)/time.Since(t.began).Seconds())))
}
