package graphviz

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestImportingRenderDoesAProgramNoHarm(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds a program")
	}
	dir := t.TempDir()
	program, log := filepath.Join(dir, "host.exe"), filepath.Join(dir, "log")
	if output, err := exec.CommandContext(t.Context(), "go", "build", "-o", program, "./testdata/host").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	host := exec.CommandContext(ctx, program, imageFile(t))
	// A collection would wait for Graphviz, as package render warns.
	host.Env = append(os.Environ(), "TMPDIR="+dir, "TMP="+dir, "GOMAXPROCS=2", "GOGC=off", "STARTS="+log)
	output, err := host.CombinedOutput()
	want := "temporary folder: " + dir + `
render reads files: false
the host reads files: true
a long layout: context deadline exceeded
a long layout: context deadline exceeded
`
	if err != nil || string(output) != want {
		t.Errorf("%v, having printed\n%s\nwant\n%s", err, output, want)
	}
	if starts, _ := os.ReadFile(log); string(starts) != "started\n" {
		t.Errorf("the program should start once, but logged %q", starts)
	}
}
