package sandbox

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"example.com/wend/internal/graphviz"
)

// childVariable marks a copy of this program that exists to run one job.
const childVariable = "WEND_GRAPHVIZ_CHILD"

func runInChild(ctx context.Context, job graphviz.Job) ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, graphviz.Failure(err)
	}
	var stdout, stderr bytes.Buffer
	child := exec.CommandContext(ctx, self)
	child.Env, child.Stdout, child.Stderr = append(os.Environ(), childVariable+"=1"), &stdout, &stderr
	stdin, err := child.StdinPipe() // left open: its closing tells the child that we have died
	if err == nil {
		err = child.Start()
	}
	if err == nil {
		err = errors.Join(json.NewEncoder(stdin).Encode(job), child.Wait())
	}
	if err == nil {
		return stdout.Bytes(), nil
	}
	// Ctrl-C reaches the child too, and may end it before it ends the context.
	select {
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	case <-time.After(100 * time.Millisecond):
	}
	if message, ok := strings.CutPrefix(stderr.String(), childVariable); ok {
		return nil, errors.New(message)
	}
	return nil, graphviz.Failure(err)
}

// serveIfChild takes the place of main in a child process.
func serveIfChild() {
	if os.Getenv(childVariable) == "" {
		return
	}
	if err := serve(); err != nil {
		fmt.Fprint(os.Stderr, childVariable, err)
		os.Exit(1)
	}
	os.Exit(0)
}

func serve() error {
	var job graphviz.Job
	if err := json.NewDecoder(os.Stdin).Decode(&job); err != nil {
		return err
	}
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin) // however it ends, the parent is gone
		os.Exit(1)
	}()
	output, err := graphviz.RunFresh(job)
	if err == nil {
		_, err = os.Stdout.Write(output)
	}
	return err
}
