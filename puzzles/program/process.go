package program

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A process is a running command that is asked questions through pipes.
type process struct {
	// name is what messages call it.
	name   string
	pid    int
	stdin  *os.File
	stdout *bufio.Reader
	line   []byte

	// stop kills it, with all that it has started, and cause then says why.
	stop  context.CancelCauseFunc
	cause func() error
	// ended is closed once it is gone and all that it printed has been passed on. Then status is set.
	ended  chan struct{}
	status *os.ProcessState

	// awaited says that an answer is due, and heard that a line has come since the watchdog last looked.
	awaited, heard atomic.Bool
}

// start runs a command, without a shell, until the context ends or it keeps silent for too long.
func start(ctx context.Context, name string, argv, env []string, patience time.Duration) (*process, error) {
	var ours, theirs [3]*os.File
	var failed [3]error
	theirs[0], ours[0], failed[0] = os.Pipe()
	ours[1], theirs[1], failed[1] = os.Pipe()
	ours[2], theirs[2], failed[2] = os.Pipe()
	defer closeAll(theirs[:])

	ctx, stop := context.WithCancelCause(ctx)
	cmd := exec.CommandContext(ctx, argv[0], argv[1:]...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = theirs[0], theirs[1], theirs[2]
	cmd.Env, cmd.SysProcAttr = append(os.Environ(), env...), ownGroup()
	p := &process{
		name: name, stdin: ours[0], stdout: bufio.NewReaderSize(ours[1], 64<<10),
		stop: stop, cause: func() error { return context.Cause(ctx) }, ended: make(chan struct{}),
	}
	err := cmp.Or(failed[:]...)
	if err == nil {
		err = trackerOf(ctx).start(p, cmd)
	}
	if err != nil {
		err = cmp.Or(p.cause(), cannotRun(argv[0], err))
		stop(nil)
		closeAll(ours[:])
		return nil, err
	}
	relayed := make(chan struct{})
	go func() {
		defer close(relayed)
		relay(ctx, name, ours[2])
	}()
	go func() {
		_ = cmd.Wait() // its status is kept
		killGroup(p.pid)
		select {
		case <-relayed:
		case <-time.After(time.Second): // something has left the group, and holds the pipe open
		}
		p.status = cmd.ProcessState
		close(p.ended)
		context.AfterFunc(ctx, func() { closeAll(ours[:]) })
	}()
	go p.watch(ctx, patience)
	return p, nil
}

func closeAll(files []*os.File) {
	for _, file := range files {
		_ = file.Close() // a pipe has nothing to lose
	}
}

func cannotRun(command string, err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	} else if errors.Is(err, exec.ErrNotFound) {
		err = errors.New("it is not on the path")
		if _, missing := os.Stat(command); missing == nil {
			err = fmt.Errorf("%w: for the file here, write ./%s or put its interpreter first", err, command)
		}
	} else if failure, ok := errors.AsType[*exec.Error](err); ok {
		return cannotRun(command, failure.Err)
	}
	return fmt.Errorf("cannot run %s: %w", english.Excerpt(command), err)
}

// relay passes on what a process prints, a line at a time.
func relay(ctx context.Context, name string, stderr io.Reader) {
	for lines := bufio.NewReader(stderr); ; {
		line, _, err := lines.ReadLine()
		if err != nil {
			return
		}
		note.Tellf(ctx, "%s: %s", name, line)
	}
}

// errSilent is for rules that took longer than their patience. It matches [stategraph.ErrLimit].
var errSilent error = silenceError{}

type silenceError struct{}

func (silenceError) Error() string { return "gave no answer" }
func (silenceError) Unwrap() error { return stategraph.ErrLimit }

// watch stops a process that keeps silent. It counts ticks, so that time spent suspended is not held against it.
func (p *process) watch(ctx context.Context, patience time.Duration) {
	const ticks = 8
	ticker := time.NewTicker(max(patience/ticks, time.Millisecond))
	defer ticker.Stop()
	for silent := 0; silent < ticks; {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if silent++; p.heard.Swap(false) || !p.awaited.Load() {
			silent = 0
		}
	}
	p.stop(errSilent)
}

// await begins an exchange, and returns what ends it.
func (p *process) await() (done func()) {
	p.heard.Store(true)
	p.awaited.Store(true)
	return func() { p.awaited.Store(false) }
}

// write sends some lines. If that fails the process has stopped listening, which reading then finds.
func (p *process) write(lines []byte) { _, _ = p.stdin.Write(lines) }

const longestLine = 64 << 20

// A faultError is what a process did in place of answering, as a phrase such as "ended with exit status 1".
type faultError string

func (e faultError) Error() string { return string(e) }

// readLine returns the next line, without its end. It is good until the next call.
func (p *process) readLine() ([]byte, error) {
	for p.line = p.line[:0]; len(p.line) <= longestLine; {
		piece, err := p.stdout.ReadSlice('\n')
		p.line = append(p.line, piece...)
		if err == nil || errors.Is(err, io.EOF) && len(p.line) > 0 && p.cause() == nil {
			p.heard.Store(true)
			return bytes.TrimSpace(p.line), nil
		} else if !errors.Is(err, bufio.ErrBufferFull) {
			return nil, p.whyEnded()
		}
	}
	return nil, faultError("printed a line of more than " + english.Bytes(longestLine))
}

// read fills a buffer with the bytes that come next.
func (p *process) read(buffer []byte) error {
	if _, err := io.ReadFull(p.stdout, buffer); err != nil {
		return p.whyEnded()
	}
	return nil
}

// whyEnded explains the end of its output. If it has only closed that, the watchdog ends the wait.
func (p *process) whyEnded() error {
	<-p.ended
	return cmp.Or(p.cause(), error(faultError(fmt.Sprintf("ended (%v)", p.status))))
}
