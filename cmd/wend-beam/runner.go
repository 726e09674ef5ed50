package main

import (
	"context"
	"fmt"
	"log/slog"
	"strings"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/log"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	_ "github.com/apache/beam/sdks/v2/go/pkg/beam/x/beamx" // the runners
)

// A launch runs a pipeline to its end. It returns nil only if the job is
// done, which Beam's runners do not ensure, and it leaves no job running.
type launch func(ctx context.Context, runner string, p *beam.Pipeline) error

// launches has each name that Beam gives to a runner that can take a census.
var launches = map[string]launch{
	"dataflow": launchDataflow, "DataflowRunner": launchDataflow,
	"direct": launchDirect, "DirectRunner": launchDirect,
	"flink": launchPortable, "FlinkRunner": launchPortable,
	"prism": launchPortable, "PrismRunner": launchPortable,
	"spark": launchPortable, "SparkRunner": launchPortable,
	"universal": launchPortable, "portable": launchPortable, "PortableRunner": launchPortable,
}

func launchDirect(ctx context.Context, runner string, p *beam.Pipeline) error {
	_, err := beam.Run(ctx, runner, p)
	return failed(err)
}

// failed leaves out the plan of the whole job, which Beam puts before a step's own error.
func failed(err error) error {
	if err == nil {
		return nil
	}
	causes := strings.Split(err.Error(), "caused by:")
	return fmt.Errorf("a job failed, and the same command tries it again: %s", strings.TrimSpace(causes[len(causes)-1]))
}

func endedEarly(id, state string) error {
	return fmt.Errorf("job %s ended as %s, and the same command tries it again", id, state)
}

// A strayJobError says that a job could not be cancelled. It must be told whatever else has gone wrong.
type strayJobError struct {
	id    string
	cause error
}

func (e *strayJobError) Error() string {
	return fmt.Sprintf("job %s may still be running, so cancel it by hand: %v", e.id, e.cause)
}

// patience is how long a cluster has to accept that a job is cancelled.
const patience = 30 * time.Second

// cancelJob calls cancel with time to work, though the context may have ended.
func cancelJob(ctx context.Context, id string, cancel func(context.Context) error) error {
	ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer stop()
	if err := cancel(ctx); err != nil {
		return &strayJobError{id, err}
	}
	return nil
}

// embedsPrism reports whether Beam will start Prism in this process, which opens a port on every interface.
func embedsPrism(runner string) bool {
	return (runner == "prism" || runner == "PrismRunner") && *jobopts.Endpoint == ""
}

// quieten drops the page of logs that a runner in this process gives for each job. Those of a cluster say where to watch it.
func quieten(runner string) {
	if embedsPrism(runner) || runner == "direct" || runner == "DirectRunner" {
		slog.SetDefault(slog.New(slog.DiscardHandler))
		log.SetLogger(silence{})
	}
}

type silence struct{}

func (silence) Log(context.Context, log.Severity, int, string) {}
