package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/gcpopts"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners/dataflow/dataflowlib"
	"github.com/avast/retry-go/v4"
	dataflow "google.golang.org/api/dataflow/v1b3"
)

// launchDataflow has Beam submit a job, and watches it here, since Beam would wait on through Ctrl-C.
func launchDataflow(ctx context.Context, runner string, p *beam.Pipeline) error {
	service, err := dataflowlib.NewClient(context.WithoutCancel(ctx), flag.Lookup("dataflow_endpoint").Value.String())
	if err != nil {
		return fmt.Errorf("cannot reach Dataflow: %w", err)
	}
	// When it is not to wait, Beam takes any running job of the same name for its own.
	name := *jobopts.JobName
	defer func() { *jobopts.JobName = name }()
	*jobopts.JobName, *jobopts.Async = fmt.Sprintf("%s-%d", cmp.Or(name, "wend"), time.Now().UnixNano()), true
	project, region := gcpopts.GetProjectFromFlagOrEnvironment(ctx), gcpopts.GetRegion(ctx)
	submitted, err := beam.Run(ctx, runner, p)
	if err != nil {
		return failed(err)
	}
	if submitted == nil {
		return errors.New("a dry run ends at its first job")
	}
	job := dataflowJob{service.Projects.Locations.Jobs, project, region, submitted.JobID()}
	state, err := job.wait(ctx)
	if err != nil {
		return cmp.Or(cancelJob(ctx, job.id, job.cancel), failed(err))
	}
	if state != "DONE" {
		return endedEarly(job.id, state)
	}
	return nil
}

type dataflowJob struct {
	jobs                *dataflow.ProjectsLocationsJobsService
	project, region, id string
}

// wait returns the state that the job ends in.
func (j dataflowJob) wait(ctx context.Context) (state string, err error) {
	const pollInterval = 10 * time.Second
	for {
		job, err := retry.DoWithData(func() (*dataflow.Job, error) { return j.jobs.Get(j.project, j.region, j.id).Context(ctx).Do() },
			retry.Context(ctx), retry.Attempts(attempts), retry.Delay(time.Second/2), retry.LastErrorOnly(true))
		if err != nil {
			return "", err
		}
		switch state := strings.TrimPrefix(job.CurrentState, "JOB_STATE_"); state {
		case "DONE", "FAILED", "CANCELLED", "DRAINED", "UPDATED":
			return state, nil
		}
		select {
		case <-ctx.Done():
			return "", context.Cause(ctx)
		case <-time.After(pollInterval):
		}
	}
}

func (j dataflowJob) cancel(ctx context.Context) error {
	return retry.Do(func() error {
		_, err := j.jobs.Update(j.project, j.region, j.id, &dataflow.Job{RequestedState: "JOB_STATE_CANCELLED"}).Context(ctx).Do()
		return err
	}, retry.Context(ctx), retry.Attempts(attempts), retry.LastErrorOnly(true))
}
