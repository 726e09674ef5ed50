package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"example.com/wend/internal/spill"
	"example.com/wend/puzzles/catalog"
)

func init() { register.DoFn2x1[context.Context, []byte, error](&step{}) }

// A step is the DoFn that carries out a task. Its exported fields travel to the workers.
type step struct {
	Spec     catalog.Spec
	Symmetry bool
	Folder   string

	steps *spill.Steps
	store spill.Store
}

// open rebuilds the puzzle, and opens its folder.
func (s *step) open(ctx context.Context) (*spill.Steps, spill.Store, error) {
	p, err := catalog.New(ctx, s.Spec, catalog.Env{})
	if err != nil {
		return nil, nil, err
	}
	if s.Symmetry {
		p = p.Reduced()
	}
	prepared, err := p.Spill()
	if err != nil {
		return nil, nil, err
	}
	store, err := openStore(ctx, s.Folder)
	return (*spill.Steps)(prepared), store, err
}

func (s *step) Setup(ctx context.Context) (err error) {
	s.steps, s.store, err = s.open(context.WithoutCancel(ctx)) // the puzzle outlives the call
	return err
}

func (s *step) Teardown() error {
	if closer, ok := s.store.(io.Closer); ok {
		return closer.Close()
	}
	return nil
}

// A receipt is how a task ended, for the launcher to read. A failure of the
// rules is in it, and not an error of the step, since a retry cannot mend that.
type receipt struct {
	Result  spill.Result
	Failure string
	// Fingerprint is that of the worker's rules.
	Fingerprint string
}

func (s *step) ProcessElement(ctx context.Context, element []byte) error {
	var task spill.Task
	if err := json.Unmarshal(element, &task); err != nil {
		return err
	}
	result, err := s.steps.Do(ctx, s.store, task)
	r := receipt{Result: result, Fingerprint: s.steps.Fingerprint()}
	if failure := cmp.Or(s.steps.Err(), err); failure != nil {
		if s.steps.Err() == nil && !errors.Is(err, spill.ErrDamaged) {
			return err
		}
		r.Failure = failure.Error()
	}
	return s.store.Write(ctx, task.Name+spill.ReceiptEnding, false, func(w io.Writer) error { return json.NewEncoder(w).Encode(r) })
}

// jobs returns a runner that makes one job of each round of tasks, since a pipeline cannot loop.
func (s *step) jobs(runner string, steps *spill.Steps, store spill.Store) spill.Runner {
	fingerprint := steps.Fingerprint()
	return func(ctx context.Context, tasks []spill.Task) (results []spill.Result, err error) {
		elements := make([][]byte, len(tasks))
		for i, task := range tasks {
			if elements[i], err = json.Marshal(task); err != nil {
				return nil, err
			}
		}
		pipeline, root := beam.NewPipelineWithRoot()
		beam.ParDo0(root, new(*s), beam.Reshuffle(root, beam.CreateList(root, elements)))
		if err := launches[runner](ctx, runner, pipeline); err != nil {
			return nil, err
		}
		for _, task := range tasks {
			result, err := readReceipt(ctx, store, task, fingerprint)
			if err != nil {
				return nil, err
			}
			results = append(results, result)
		}
		return results, nil
	}
}

func readReceipt(ctx context.Context, store spill.Store, task spill.Task, fingerprint string) (spill.Result, error) {
	var r receipt
	data, err := spill.ReadFile(ctx, store, task.Name+spill.ReceiptEnding)
	switch err = cmp.Or(err, json.Unmarshal(data, &r)); {
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("a job ended without its result in %v, which every worker must share", store)
	case err != nil:
		err = fmt.Errorf("cannot read a job's result: %w", err)
	case r.Failure != "":
		err = errors.New(r.Failure)
	case r.Fingerprint != fingerprint:
		err = errors.New("a worker has other rules than this launcher: --worker_binary must be of the same release")
	}
	return r.Result, err
}
