package main

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as wend.
func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"wend": main}) }

func TestScripts(t *testing.T) {
	cache, _ := os.UserCacheDir()
	dir := filepath.Join("testdata", "script")
	scripts, _ := filepath.Glob(filepath.Join(dir, "*.txtar"))
	if testing.Short() { // under the race detector, only those in which the command itself works on several cores
		scripts = []string{filepath.Join(dir, "solve.txtar"), filepath.Join(dir, "design.txtar")}
	}
	testscript.Run(t, testscript.Params{
		Files: scripts,
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", cache) // or each script would compile Graphviz anew
			env.Setenv("GORACE", os.Getenv("GORACE"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status},
	})
}

// status runs a program, and checks that it exits with the status given first.
func status(ts *testscript.TestScript, _ bool, args []string) {
	if got := exitStatus(ts.Exec(args[1], args[2:]...)); strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}

// A result is what one run of wend gave.
type result struct {
	status         int
	stdout, stderr string
}

// wend runs the command in a folder.
func wend(t testing.TB, dir, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "wend", args...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, strings.NewReader(stdin), &stdout, &stderr
	return result{exitStatus(cmd.Run()), stdout.String(), stderr.String()}
}
