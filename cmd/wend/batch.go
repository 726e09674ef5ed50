package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime"
	"time"

	"example.com/wend/cmd/wend/internal/exit"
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
	answer report.Answer // if the batch is to be a table
	status int
	err    error
	took   time.Duration
}

// askAll answers a batch on all cores, in order and, unless it makes a table, in constant
// memory. One bad puzzle does not stop the others. Those of a sweep take turns.
func (c *call) askAll(ctx context.Context, q question, all iter.Seq[catalog.Item]) (int, error) {
	const window = 512
	c.limits.Progress = nil // the gauge counts puzzles
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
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
	workers := runtime.GOMAXPROCS(0)
	if c.batch.sweeps != nil {
		workers = 1
	}
	for range workers {
		go func() {
			for j := range toDo {
				if c.answer(ctx, q, j); errors.As(j.err, new(abandonedError)) {
					cancel(fmt.Errorf("%s: %w", j.item.Place(), j.err))
				}
				close(j.done)
			}
		}()
	}
	tally := batchTally{began: time.Now()}
	var notes batchNotes
	var answers []report.Answer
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
		if tally.add(j); c.isTabled() {
			answers = append(answers, j.answer)
		}
		c.Gauge.Say(english.Count(tally.count, "puzzle"))
		notes.tell(c, j.item, j.notes)
		if j.err != nil && j.item.Settings != nil {
			c.Note("%s: %s", j.item.Place(), c.explain(j.err))
		} else if j.err != nil {
			c.Note("%s", c.explain(j.err))
		}
	}
	var err error
	if answers != nil && (ctx.Err() == nil || c.batch.conclude == nil) { // what was answered is not lost
		err = c.concludeBatch(ctx, answers)
	}
	if err := cmp.Or(c.Flush(), context.Cause(ctx), err); err != nil {
		return 0, err
	}
	notes.close(c)
	c.Note("%s", tally.summary(c.verb.name))
	return tally.status(), nil
}

func (c *call) answer(ctx context.Context, q question, j *job) {
	if ctx.Err() != nil {
		return
	}
	began := time.Now()
	var done job // which abandoned work may still be writing to
	err := c.apart(ctx, func(ctx context.Context) error {
		p, err := c.build(j.item.Under(ctx))
		if err != nil {
			return err
		}
		done.notes = p.Describe().Notes
		r, err := q(ctx, c, p)
		if err == nil || r.Parts != nil {
			c.keep(&done, j.item, r)
		}
		return cmp.Or(err, p.Err())
	})
	if j.err, j.took = err, time.Since(began); errors.As(err, new(abandonedError)) {
		return
	}
	if err != nil && done.status != exit.Status(err) {
		c.keep(&done, j.item, c.failure(err))
	}
	j.notes, j.output, j.answer, j.status = done.notes, done.output, done.answer, done.status
}

// keep takes what will be printed of a report, while its puzzle can still be asked.
func (c *call) keep(j *job, item catalog.Item, r report.Report) {
	j.status = r.Status
	switch j.output.Reset(); {
	case c.isTabled():
		j.answer = report.NewAnswer(item, r)
	case c.json:
		report.NewAnswer(item, r).WriteLines(&j.output)
	default:
		c.To(&j.output).Line("%s", r.Brief())
	}
}
