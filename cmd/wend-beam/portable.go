package main

import (
	"context"
	"fmt"
	"math"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	jobpb "github.com/apache/beam/sdks/v2/go/pkg/beam/model/jobmanagement_v1"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/util/grpcx"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
)

// Beam tells a job's id only once the job has ended, so it is overheard on the way from the job server.
func init() {
	grpcx.Dial = func(ctx context.Context, endpoint string, timeout time.Duration) (*grpc.ClientConn, error) {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		//nolint:staticcheck // Beam's callers count on a dial that waits
		conn, err := grpc.DialContext(ctx, endpoint, grpc.WithBlock(), grpc.WithTransportCredentials(insecure.NewCredentials()),
			grpc.WithDefaultCallOptions(grpc.MaxCallRecvMsgSize(math.MaxInt32)), grpc.WithUnaryInterceptor(overhearJobID))
		if err != nil {
			return nil, fmt.Errorf("cannot reach %s: %w", endpoint, err)
		}
		return conn, nil
	}
}

// jobIDKey gives, in a context, the *string that is to hold a job's id.
type jobIDKey struct{}

func overhearJobID(ctx context.Context, method string, request, reply any, conn *grpc.ClientConn, invoke grpc.UnaryInvoker, options ...grpc.CallOption) error {
	id, isWanted := ctx.Value(jobIDKey{}).(*string)
	started, isStart := reply.(*jobpb.RunJobResponse)
	if !isWanted || !isStart || ctx.Err() != nil {
		return invoke(ctx, method, request, reply, conn, options...)
	}
	// To hang up now would leave a job running whose id no one knows.
	err := invoke(context.WithoutCancel(ctx), method, request, reply, conn, options...)
	*id = started.GetJobId()
	return err
}

// launchPortable runs a job by a job server, as Flink, Spark and Prism have.
func launchPortable(ctx context.Context, runner string, p *beam.Pipeline) error {
	var id string
	_, err := beam.Run(context.WithValue(ctx, jobIDKey{}, &id), runner, p)
	if id == "" {
		return failed(err)
	}
	return settle(ctx, id, err)
}

// settle asks how a job stands once Beam has stopped watching it, and cancels it if it has not ended.
func settle(ctx context.Context, id string, watching error) error {
	var state jobpb.JobState_Enum
	err := cancelJob(ctx, id, func(ctx context.Context) error {
		conn, err := grpcx.Dial(ctx, *jobopts.Endpoint, patience)
		if err != nil {
			return err
		}
		defer conn.Close()
		server := jobpb.NewJobServiceClient(conn)
		event, _ := server.GetState(ctx, &jobpb.GetJobStateRequest{JobId: id}) // without an answer, it may be running
		switch state = event.GetState(); state {
		case jobpb.JobState_DONE, jobpb.JobState_FAILED, jobpb.JobState_CANCELLED, jobpb.JobState_DRAINED, jobpb.JobState_UPDATED:
		default:
			_, err = server.Cancel(ctx, &jobpb.CancelJobRequest{JobId: id})
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case state == jobpb.JobState_DONE:
		return nil
	case watching != nil:
		return failed(watching)
	}
	return endedEarly(id, state.String())
}
