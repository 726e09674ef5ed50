package main

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"example.com/wend/internal/testenv"
)

var update = flag.Bool("update", false, "regenerate the gallery in out/, and what the manual's commands print")

const root = "../.."

// shell runs commands as if they were pasted, and fails at the first that does. It returns what they print.
func shell(t *testing.T, dir, commands string) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("the examples take long under the race detector")
	}
	if strings.Contains(commands, "pdflatex ") { // what it prints depends on its version
		commands = strings.ReplaceAll(commands, "pdflatex ", testenv.Program(t, "pdflatex")+" -halt-on-error >&2 ")
	}
	for sign, interpreter := range map[string]string{".py": "python3", "-- node": "node"} {
		if strings.Contains(commands, sign) {
			testenv.Program(t, interpreter)
		}
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "sh"), "-ec", commands)
	cmd.Dir = dir
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Errorf("%s\nfailed: %s", commands, &stderr)
	}
	return output
}

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	wendLine   = regexp.MustCompile(`.*\bwend .*`)
)

// runPage runs a page's shell blocks in order, in a new folder. It returns the
// folder, and a transcript with each block under the first of its lines that uses wend.
func runPage(t *testing.T, page string) (dir string, transcript []byte) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(root, page))
	dir = t.TempDir()
	if err != nil || os.Mkdir(filepath.Join(dir, "out"), 0o777) != nil {
		t.Fatalf("cannot run %s: %v", page, err)
	}
	// The pages' commands are run at the top of the repository, and some read files that lie beside the pages.
	if err := os.CopyFS(filepath.Join(dir, "docs"), os.DirFS(filepath.Join(root, "docs"))); err != nil {
		t.Fatal(err)
	}
	for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
		output := shell(t, dir, block[1])
		if len(output) == 0 {
			t.Errorf("nothing can be checked of this block, which prints nothing:\n%s", block[1])
		}
		transcript = fmt.Appendf(transcript, "-- %s --\n%s", wendLine.FindString(block[1]), output)
	}
	return dir, transcript
}

func TestCommandsInTheManual(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	for _, page := range append(pages, filepath.Join(root, "README.md")) {
		if page, _ = filepath.Rel(root, page); filepath.Base(page) != "gallery.md" {
			t.Run(page, func(t *testing.T) {
				t.Parallel()
				_, transcript := runPage(t, page)
				wantTranscript(t, strings.TrimSuffix(filepath.Base(page), ".md"), transcript)
			})
		}
	}
}

// wantTranscript compares what a page's commands printed with what testdata keeps.
func wantTranscript(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("testdata", "manual", name+".txt")
	if *update && got != nil {
		if err := os.WriteFile(path, got, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	kept, _ := os.ReadFile(path) // a page without commands has none
	if !bytes.Equal(kept, got) {
		t.Errorf("%s\nIf that is right, run go test ./cmd/wend -run TestCommandsInTheManual -update", diff.Diff(path, kept, "printed", got))
	}
}

func TestExamplesInTheHelp(t *testing.T) {
	for _, e := range entries() {
		t.Run(e.Name, func(t *testing.T) {
			t.Parallel()
			var lines []string
			for _, verb := range e.verbs() {
				if verb != "serve" { // which never ends
					lines = append(lines, e.exampleLines(verb)...)
				}
			}
			shell(t, t.TempDir(), strings.ReplaceAll(strings.Join(lines, "\n"), " && ", "\n"))
		})
	}
}

// TestGallery checks that out/ holds what the gallery's commands and the tutorial make.
func TestGallery(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round differently, which moves a layout")
	}
	gallery, _ := runPage(t, "docs/gallery.md")
	tutorial, _ := runPage(t, "docs/tutorial.md")
	made, _ := filepath.Glob(filepath.Join(gallery, "out", "*"))
	made = append(made, filepath.Join(tutorial, "frogs.svg"))
	size := 0
	for _, path := range made {
		kept := filepath.Join(root, "out", filepath.Base(path))
		fresh, err := os.ReadFile(path)
		size += len(fresh)
		if err == nil && *update {
			err = os.WriteFile(kept, fresh, 0o666)
		}
		if old, missing := os.ReadFile(kept); err != nil || missing != nil || !bytes.Equal(inflated(t, kept, old), inflated(t, path, fresh)) {
			t.Errorf("%s is stale (%v): run go test ./cmd/wend -run TestGallery -update", kept, err)
		}
	}
	if kept, _ := os.ReadDir(filepath.Join(root, "out")); len(kept) != len(made) || size > 3_000_000 {
		t.Errorf("out/ has %d files for the gallery's %d, which take %d bytes", len(kept), len(made), size)
	}
}

// deflated matches the gzip in a page, which is in base64.
var deflated = regexp.MustCompile(`H4sI[A-Za-z0-9+/=]{100,}`)

// inflated returns what a file says, however it is compressed, which may differ between versions of Go.
func inflated(t *testing.T, name string, data []byte) []byte {
	t.Helper()
	switch filepath.Ext(name) {
	case ".png":
		picture, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		pixels := image.NewNRGBA(picture.Bounds())
		draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
		return fmt.Append(pixels.Pix, pixels.Rect)
	case ".html":
		return deflated.ReplaceAllFunc(data, func(packed []byte) []byte {
			r, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(packed)))
			if err == nil {
				packed, err = io.ReadAll(r)
			}
			if err != nil {
				t.Fatal(err)
			}
			return packed
		})
	}
	return data // a GIF's compression is fixed by its standard
}
