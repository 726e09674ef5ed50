package main

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"example.com/wend/cmd/wend/internal/exit"
	"example.com/wend/internal/testenv"
)

// A background is a run of wend on rules.py, which prints the ids of processes.
type background struct {
	*testing.T
	cmd   *exec.Cmd
	notes *bufio.Scanner
}

func inBackground(t *testing.T, files map[string]string, args ...string) background {
	t.Helper()
	testenv.Program(t, "python3")
	b := background{T: t, cmd: exec.CommandContext(t.Context(), "wend", args...)}
	b.cmd.Dir = t.TempDir()
	for name, text := range files {
		b.save(name, text)
	}
	stderr, err := b.cmd.StderrPipe()
	if err != nil || b.cmd.Start() != nil {
		t.Fatal("cannot start wend")
	}
	t.Cleanup(func() { _ = b.cmd.Wait() })
	b.notes = bufio.NewScanner(stderr)
	return b
}

func (b background) save(name, text string) {
	if err := os.WriteFile(filepath.Join(b.cmd.Dir, name), []byte(text), 0o666); err != nil {
		b.Fatal(err)
	}
}

func (b background) nextID() (pid int) {
	b.notes.Scan()
	if _, err := fmt.Sscanf(b.notes.Text(), "wend: rules.py: %d", &pid); err != nil {
		b.Fatalf("got %q in place of an id", b.notes.Text())
	}
	return pid
}

func awaitEnd(pid int) {
	await(func() bool {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		return err != nil || strings.Contains(string(stat), ") Z ")
	})
}

func TestNoProcessIsLeftBehind(t *testing.T) {
	const rules = `
import os, subprocess, sys, time
print(os.getpid())
print(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(3600)"]).pid)
start = 0
def moves(n):
    time.sleep(seconds)
    return []
seconds = param("seconds", 3600)
`
	for _, c := range []struct {
		flags  string
		signal syscall.Signal
		status int
	}{
		{"--set seconds=0", 0, exit.Done},
		{"--timeout 3s", 0, exit.Limit},
		{"--patience 1h", syscall.SIGINT, exit.Interrupted},
	} {
		t.Run(c.flags, func(t *testing.T) {
			t.Parallel()
			b := inBackground(t, map[string]string{"rules.py": rules}, strings.Fields("stats rules.py "+c.flags)...)
			python, grandchild := b.nextID(), b.nextID()
			_ = b.cmd.Process.Signal(c.signal)
			if got := exitStatus(b.cmd.Wait()); got != c.status {
				t.Errorf("exit status %d, want %d", got, c.status)
			}
			awaitEnd(python)
			awaitEnd(grandchild)
		})
	}
}

func TestPythonDiesWithWend(t *testing.T) {
	b := inBackground(t, map[string]string{"rules.py": "import os, time\nprint(os.getpid())\ntime.sleep(3600)"}, "stats", "rules.py", "--patience", "1h")
	python := b.nextID()
	_ = b.cmd.Process.Kill()
	awaitEnd(python)
}

func TestServeReloadsANeighbourAndEndsTheOldProcess(t *testing.T) {
	b := inBackground(t, map[string]string{
		"rules.py": "import os\nfrom neighbour import moves\nprint(os.getpid())\nstart = 0", "neighbour.py": "def moves(n): return [1]",
	}, "serve", "rules.py", "--port", "0")
	first := b.nextID()
	b.save("neighbour.py", "def moves(n): return [2]")
	if second := b.nextID(); second == first {
		t.Error("the process is the same")
	}
	awaitEnd(first)
}
