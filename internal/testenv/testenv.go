// Package testenv finds what some tests need beyond Go. Such a test skips if
// the thing is missing, unless CI is set, when it fails.
package testenv

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of an installed program.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		Missing(t, name+" is not installed")
	}
	return path
}

// Missing skips or fails a test that lacks something.
func Missing(t testing.TB, reason string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(reason)
	}
	t.Skip(reason)
}
