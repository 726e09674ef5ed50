//go:build linux

package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"example.com/wend/cmd/wend/internal/exit"
)

// await polls until something has happened. The test's own deadline ends a wait for what never does.
func await(happened func() bool) {
	for !happened() {
		time.Sleep(5 * time.Millisecond)
	}
}

func children(pid int) (pids string) {
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		pids += string(text)
	}
	return strings.TrimSpace(pids)
}

// isBusy reports whether a process has had a third of a second of a core, which is far more than starting takes.
func isBusy(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat))
	var ticks int
	_, _ = fmt.Sscan(fields[13], &ticks)
	return ticks > 33
}

func isWriting(dir string) bool {
	drafts, _ := filepath.Glob(filepath.Join(dir, ".wend-*", "*"))
	return slices.ContainsFunc(drafts, func(draft string) bool {
		info, err := os.Stat(draft)
		return err == nil && info.Size() > 0
	})
}

func TestSignalsLeaveNoDraftAndNohupSurvivesAHangUp(t *testing.T) {
	const draw = "wend graph hanoi --disks 5 --animate --pixels 600 -o step-%d.png"
	for _, test := range []struct {
		command       string
		signal        syscall.Signal
		status, files int
	}{
		{draw, syscall.SIGHUP, exit.Interrupted, 0},
		{draw, syscall.SIGTERM, exit.Interrupted, 0},
		{"nohup " + draw, syscall.SIGHUP, exit.Done, 32},
	} {
		if signal.Ignored(test.signal) && test.status != exit.Done {
			continue // the tests are themselves under nohup
		}
		args := strings.Fields(test.command)
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		if cmd.Dir = t.TempDir(); cmd.Start() != nil {
			t.Fatal("wend did not start")
		}
		await(func() bool { return isWriting(cmd.Dir) })
		_ = cmd.Process.Signal(test.signal)
		status := exitStatus(cmd.Wait())
		if files, _ := os.ReadDir(cmd.Dir); status != test.status || len(files) != test.files {
			t.Errorf("%s, after %v: status %d, files %v", test.command, test.signal, status, files)
		}
	}
}

func TestInterruptionLeavesNothingBehind(t *testing.T) {
	if testing.Short() {
		t.Skip("under the race detector, starting takes as long as the work")
	}
	for stage, test := range map[string]struct {
		args  string
		ready func(pid int, dir string) bool
	}{
		"search": {"graph peg --board english --view all -o old.svg", func(pid int, _ string) bool { return isBusy(pid) }},
		"census": {"census hanoi --pegs 4 --disks 15 -o old.svg", func(pid int, _ string) bool { return isBusy(pid) }},
		"layout": {"graph hanoi --disks 8 --layout fdp -o old.svg", func(pid int, _ string) bool { return children(pid) != "" }},
		"write":  {"graph hanoi --disks 13 -o old.svg", func(_ int, dir string) bool { return isWriting(dir) }},
	} {
		dir := t.TempDir()
		_ = os.WriteFile(filepath.Join(dir, "old.svg"), []byte("old"), 0o666)
		var stdout bytes.Buffer
		cmd := exec.CommandContext(t.Context(), "wend", strings.Fields(test.args)...)
		if cmd.Dir, cmd.Stdout = dir, &stdout; cmd.Start() != nil {
			t.Fatal("wend did not start")
		}
		await(func() bool { return test.ready(cmd.Process.Pid, dir) })
		child := children(cmd.Process.Pid)
		_ = cmd.Process.Signal(os.Interrupt)
		status := exitStatus(cmd.Wait())
		files, _ := os.ReadDir(dir)
		old, _ := os.ReadFile(filepath.Join(dir, "old.svg"))
		if _, err := os.Stat("/proc/" + child + "/stat"); status != exit.Interrupted || len(files) != 1 || string(old) != "old" || child != "" && err == nil {
			t.Errorf("%s: status %d, files %v, child %q", stage, status, files, child)
		}
		if stage == "census" && !strings.Contains(stdout.String(), "PARTIAL") {
			t.Errorf("the census printed %q", &stdout)
		}
	}
}

func TestOpenKeepsTheSecretOffCommandLines(t *testing.T) {
	dir := t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, "xdg-open"), []byte("#!/bin/sh\necho \"$*\" >draft && mv draft opened\n"), 0o777)
	cmd := exec.CommandContext(t.Context(), "wend", "serve", "hanoi", "--port", "0", "--open", "--json")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "PATH="+dir+":"+os.Getenv("PATH"))
	stdout, _ := cmd.StdoutPipe()
	var told struct{ URL string }
	if cmd.Start() != nil || json.NewDecoder(stdout).Decode(&told) != nil {
		t.Fatal("wend did not start")
	}
	var path string
	await(func() bool {
		opened, _ := os.ReadFile(filepath.Join(dir, "opened"))
		path = strings.TrimSpace(string(opened))
		return path != ""
	})
	page, _ := os.ReadFile(path)
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o600 || !bytes.Contains(page, []byte("url="+told.URL)) {
		t.Errorf("it opened %s, which holds %q", path, page)
	}
	_, _ = cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()
	if _, err := os.Stat(path); err == nil {
		t.Errorf("%s is left behind", path)
	}
}

func TestAFullDiskIsReported(t *testing.T) {
	dir := t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, "old.svg"), []byte("old"), 0o666)
	for _, command := range []string{"wend solve hanoi >/dev/full", "trap '' XFSZ; ulimit -f 4; wend graph hanoi -o old.svg"} {
		cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
		cmd.Dir = dir
		output, err := cmd.CombinedOutput()
		files, _ := os.ReadDir(dir)
		old, _ := os.ReadFile(filepath.Join(dir, "old.svg"))
		if exitStatus(err) != exit.BadInput || !bytes.HasPrefix(output, []byte("wend: cannot write")) || len(files) != 1 || string(old) != "old" {
			t.Errorf("%s: %v, %s, files %v", command, err, output, files)
		}
	}
}

func TestAClosedPipeEndsItQuietly(t *testing.T) {
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "wend", "graph", "hanoi", "--disks", "9")
	pipe, _ := cmd.StdoutPipe()
	if cmd.Stderr = &stderr; cmd.Start() != nil {
		t.Fatal("wend did not start")
	}
	_, _ = bufio.NewReader(pipe).ReadString('\n')
	_, _ = pipe.Close(), cmd.Wait()
	if signal := cmd.ProcessState.Sys().(syscall.WaitStatus).Signal(); signal != syscall.SIGPIPE || stderr.Len() > 0 {
		t.Errorf("it ended by %v, saying %q", cmd.ProcessState, &stderr)
	}
}

func TestNoStateOfTheCacheStopsIt(t *testing.T) {
	if testing.Short() {
		t.Skip("compiling Graphviz takes long under the race detector")
	}
	draw := func(env ...string) {
		cmd := exec.CommandContext(t.Context(), "wend", "graph", "ladder", "cold", "warm", "--format", "svg")
		cmd.Env, cmd.Dir = append([]string{}, env...), "/"
		if output, err := cmd.CombinedOutput(); err != nil || !bytes.HasPrefix(output, []byte("<svg")) {
			t.Errorf("with %q: %v, %.200s", env, err, output)
		}
	}
	draw("TMPDIR=/proc/nowhere") // and no home

	home := t.TempDir()
	var together sync.WaitGroup
	for range 10 {
		together.Go(func() { draw("HOME=" + home) })
	}
	together.Wait()
	damaged := 0
	_ = filepath.WalkDir(home, func(path string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && entry.Name() != "seal" && os.Truncate(path, 1000) == nil {
			damaged++
		}
		return nil
	})
	cached := 0 // where Graphviz is interpreted, not compiled
	if runtime.GOARCH == "amd64" || runtime.GOARCH == "arm64" {
		cached = 1
	}
	if draw("HOME=" + home); damaged != cached {
		t.Errorf("ten processes left %d files in the cache", damaged)
	}

	shared := t.TempDir() // as if someone else had been here first
	for _, name := range []string{"go-graphviz", fmt.Sprint("wend-", os.Getuid())} {
		_ = os.WriteFile(filepath.Join(shared, name), nil, 0)
	}
	draw("TMPDIR=" + shared)
}

// peakMemory runs a command, and returns its status and the most megabytes that it was seen to hold.
// The kernel's own account of a child starts from that of its parent.
func peakMemory(cmd *exec.Cmd) (status, peak int) {
	if cmd.Start() != nil {
		return -1, 0
	}
	await(func() bool {
		text, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", cmd.Process.Pid))
		_, figure, alive := strings.Cut(string(text), "VmHWM:")
		_, _ = fmt.Sscan(figure, &peak)
		return !alive
	})
	return exitStatus(cmd.Wait()), peak >> 10
}

func TestMemoryIsHeldWhereNoSearchCountsIt(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector takes memory of its own")
	}
	var member bytes.Buffer
	zipper := gzip.NewWriter(&member)
	_, _ = zipper.Write(bytes.Repeat([]byte("cold\n"), 2<<20))
	_ = zipper.Close()
	dir := t.TempDir()
	_ = os.WriteFile(filepath.Join(dir, "600MB.gz"), bytes.Repeat(member.Bytes(), 60), 0o666)
	_ = os.WriteFile(filepath.Join(dir, "huge.star"), []byte("table = [0] * 60000000\nstart, goal = 0, 0\ndef moves(n): return []"), 0o666)
	for _, args := range []string{"check hanoi --attempt 600MB.gz", "solve ladder cold warm --words 600MB.gz", "solve huge.star", "solve knight --size 1000x1000"} {
		cmd := exec.CommandContext(t.Context(), "wend", strings.Fields(args+" --memory 50M")...)
		cmd.Dir = dir
		const promised, slack = 2*50 + 40, 60 // for a busy machine, and a binary that holds the tests
		if status, peak := peakMemory(cmd); status != exit.Limit || peak > promised+slack {
			t.Errorf("%s: status %d, after taking %d MB", args, status, peak)
		}
	}
}
