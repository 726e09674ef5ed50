package main

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"example.com/wend/internal/testenv"
)

var update = flag.Bool("update", false, "regenerate the gallery in out/")

const root = "../.."

// shell runs commands as if they were pasted, and fails at the first that does.
func shell(t *testing.T, dir, commands string) {
	t.Helper()
	if testing.Short() {
		t.Skip("the examples take long under the race detector")
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "sh"), "-ec", commands)
	cmd.Dir = dir
	var stderr bytes.Buffer
	if cmd.Stderr = &stderr; cmd.Run() != nil {
		t.Errorf("%s\nfailed: %s", commands, &stderr)
	}
}

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")

// runPage runs a page's shell blocks in order, in a new folder, which it returns.
func runPage(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, page))
	dir := t.TempDir()
	if err != nil || os.Mkdir(filepath.Join(dir, "out"), 0o777) != nil {
		t.Fatalf("cannot run %s: %v", page, err)
	}
	for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
		shell(t, dir, block[1])
	}
	return dir
}

func TestCommandsInTheManual(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		if page, _ = filepath.Rel(root, page); filepath.Base(page) != "gallery.md" {
			t.Run(page, func(t *testing.T) {
				t.Parallel()
				runPage(t, page)
			})
		}
	}
}

func TestExamplesInTheHelp(t *testing.T) {
	for _, e := range entries() {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			shell(t, t.TempDir(), strings.ReplaceAll(strings.Join(e.exampleLines(""), "\n"), " && ", "\n"))
		})
	}
}

// TestGallery checks that out/ holds what the gallery's commands and the tutorial make.
func TestGallery(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently, which moves a layout")
	}
	made, _ := filepath.Glob(filepath.Join(runPage(t, "docs/gallery.md"), "out", "*"))
	made = append(made, filepath.Join(runPage(t, "docs/tutorial.md"), "frogs.svg"))
	size := 0
	for _, path := range made {
		kept := filepath.Join(root, "out", filepath.Base(path))
		fresh, err := os.ReadFile(path)
		if size += len(fresh); err == nil && *update {
			err = os.WriteFile(kept, fresh, 0o666)
		}
		// Compressed files may differ between versions of Go.
		exact := filepath.Ext(path) == ".svg" || filepath.Ext(path) == ".dot"
		if old, missing := os.ReadFile(kept); err != nil || missing != nil || exact && !bytes.Equal(old, fresh) {
			t.Errorf("%s is stale (%v): run go test ./cmd/wend -run TestGallery -update", kept, err)
		}
	}
	if kept, _ := os.ReadDir(filepath.Join(root, "out")); len(kept) != len(made) || size > 3_000_000 {
		t.Errorf("out/ has %d files for the gallery's %d, which take %d bytes", len(kept), len(made), size)
	}
}
