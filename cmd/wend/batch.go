package main

import (
	"bytes"
	"cmp"
	"context"
	"iter"
	"runtime"
	"time"

	"example.com/wend/cmd/wend/internal/report"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/catalog"
	"example.com/wend/puzzles/note"
)

// A job is one puzzle of a batch on its way to an answer.
type job struct {
	item   catalog.Item
	notes  []note.Note
	done   chan struct{}
	output bytes.Buffer
	status int
	err    error
	took   time.Duration
}

// askAll answers a batch on all cores, in order and in constant memory. One
// bad puzzle does not stop the others.
func (c *call) askAll(ctx context.Context, q question, all iter.Seq[catalog.Item]) (int, error) {
	const window = 512
	c.limits.Progress = nil // the gauge counts puzzles
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	inOrder, toDo := make(chan *job, window), make(chan *job, window)
	go func() {
		defer close(inOrder)
		defer close(toDo)
		for item := range all {
			j := &job{item: item, done: make(chan struct{})}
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
		<-j.done
		if ctx.Err() != nil {
			break
		}
		_, _ = c.Out.Write(j.output.Bytes())
		if len(inOrder) == 0 || j.err != nil {
			if err := c.Flush(); err != nil {
				return 0, err
			}
		}
		tally.add(j)
		c.Gauge.Say(english.Count(tally.count, "puzzle"))
		notes.tell(c, j.item, j.notes)
		if j.err != nil {
			c.Note("%s", c.explain(j.err))
		}
	}
	if err := cmp.Or(c.Flush(), context.Cause(ctx)); err != nil {
		return 0, err
	}
	notes.close(c)
	c.Note("%s", tally.summary(c.verb.name))
	return tally.status(), nil
}

func (c *call) answer(ctx context.Context, q question, j *job) {
	defer close(j.done)
	began := time.Now()
	var r report.Report
	p, err := c.build(j.item)
	if err == nil {
		j.notes = p.Describe().Notes
		r, err = q(ctx, c, p)
	}
	j.err = err
	if err != nil {
		r = c.failure(err)
	}
	j.status = r.Status
	if c.json {
		r.Data().WriteLine(&j.output)
	} else {
		c.To(&j.output).Line("%s", r.Brief())
	}
	j.took = time.Since(began)
}
