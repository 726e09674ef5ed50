package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	jobpb "github.com/apache/beam/sdks/v2/go/pkg/beam/model/jobmanagement_v1"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners/prism"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners/universal/extworker"

	"example.com/wend/internal/spill"
)

// holdsSocket reports whether this process has one of any kind.
func holdsSocket() bool {
	descriptors, _ := filepath.Glob("/proc/self/fd/*")
	for _, descriptor := range descriptors {
		if target, _ := os.Readlink(descriptor); strings.HasPrefix(target, "socket:") {
			return true
		}
	}
	return false
}

func TestOnlyANamedRunnerOpensASocket(t *testing.T) {
	isolated(t, func(t *testing.T) {
		// Prism is last, since it never closes its port. It shows that the test can see one.
		for _, flags := range []string{"", "--runner direct", "--runner prism"} {
			var seen atomic.Bool
			folder := newSimulation(t).folder(func(string, string) error {
				seen.CompareAndSwap(false, holdsSocket())
				return nil
			})
			_, status, notes := command(t, "census tiles 123/450 --depth 2 --grain 1 --spill "+folder+" "+flags)
			isPrism := flags == "--runner prism"
			if status != 0 || seen.Load() != isPrism || strings.Contains(notes, "every network interface") != isPrism {
				t.Errorf("with %q: status %d, a socket: %v\n%s", flags, status, seen.Load(), notes)
			}
		}
	})
}

func TestPrismAgreesWithTheCensusInMemory(t *testing.T) {
	isolated(t, func(t *testing.T) { agreesWithTheCensusInMemory(t, "--runner prism") })
}

func TestAStepThatFailsOnPrismCostsOnlyItsLayer(t *testing.T) {
	isolated(t, func(t *testing.T) { failsOneStep(t, "peg --depth 8 --runner prism") })
}

// midJob takes a census on a job server and workers that outlive the launcher. It calls
// act while a step is at work, and returns how the command ends and how the job then stands.
func midJob(ctx context.Context, t *testing.T, act func(server jobpb.JobServiceClient, id string)) (status int, notes string, state jobpb.JobState_Enum) {
	t.Helper()
	server, err := prism.CreateJobServer(t.Context(), prism.Options{Port: 8099})
	if err != nil {
		t.Fatal(err)
	}
	workers, err := extworker.StartLoopback(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	onlyJob := func() *jobpb.JobInfo {
		jobs, err := server.GetJobs(t.Context(), &jobpb.GetJobsRequest{})
		if err != nil || len(jobs.JobInfo) != 1 {
			t.Errorf("the server has %v, %v", jobs, err)
		}
		return jobs.JobInfo[0]
	}
	var once sync.Once
	folder := newSimulation(t).folder(func(verb, key string) error {
		if verb == "write" && strings.HasSuffix(key, spill.ReceiptEnding) {
			once.Do(func() { act(server, onlyJob().JobId) })
			<-t.Context().Done()
		}
		return nil
	})
	_, status, notes = commandUntil(ctx, "census hanoi --grain 1 --workers 7 --runner flink --endpoint localhost:8099 --spill "+folder+
		" --environment_type external --environment_config "+workers.EnvironmentConfig(ctx)+" --worker_binary "+script(t, "unused"))
	if *jobopts.Parallelism != 7 {
		t.Errorf("the parallelism is %d", *jobopts.Parallelism)
	}
	return status, notes, onlyJob().State
}

func TestAnInterruptionCancelsThePortableJob(t *testing.T) {
	isolated(t, func(t *testing.T) {
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		status, notes, state := midJob(ctx, t, func(jobpb.JobServiceClient, string) { interrupt() })
		if status != 130 || state != jobpb.JobState_CANCELLING && state != jobpb.JobState_CANCELLED {
			t.Errorf("status %d, and the job is %v\n%s", status, state, notes)
		}
	})
}

func TestAPortableJobThatIsCancelledIsNoSuccess(t *testing.T) {
	isolated(t, func(t *testing.T) {
		status, notes, _ := midJob(t.Context(), t, func(server jobpb.JobServiceClient, id string) {
			_, _ = server.Cancel(t.Context(), &jobpb.CancelJobRequest{JobId: id})
		})
		if status != 2 || !strings.Contains(notes, "ended as CANCELLED") {
			t.Errorf("status %d\n%s", status, notes)
		}
	})
}
