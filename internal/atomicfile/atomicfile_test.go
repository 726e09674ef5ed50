package atomicfile

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func writing(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, result)
	}
}

func TestFailedWriteKeepsTheEarlierFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "a.svg")
	if err := errors.Join(Write(path, writing("old", nil)), Check(path)); err != nil {
		t.Fatal(err)
	}
	if err := Write(path, writing("half", io.ErrShortWrite)); !errors.Is(err, io.ErrShortWrite) {
		t.Errorf("got %v", err)
	}
	data, _ := os.ReadFile(path)
	if entries, _ := os.ReadDir(dir); string(data) != "old" || len(entries) != 1 {
		t.Errorf("the file holds %q, and the folder %v", data, entries)
	}
}

func TestCheckNamesThePath(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "missing", "a.svg"), t.TempDir()} {
		if err := Check(path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("Check(%s) = %v", path, err)
		}
	}
}

func TestNoFileIsReplacedUnlessAllCanBe(t *testing.T) {
	folder := t.TempDir()
	left := func() int {
		files, _ := os.ReadDir(folder)
		return len(files)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := WriteAll(ctx, func(yield func(string, func(io.Writer) error) bool) {
		for _, name := range []string{"a", "b"} {
			yield(filepath.Join(folder, name), func(w io.Writer) error {
				_, err := io.WriteString(w, name)
				return err
			})
		}
		if left() != 2 {
			t.Errorf("there are %d drafts", left())
		}
		cancel()
		for left() > 0 { // they go even though the work has not returned
			runtime.Gosched()
		}
	})
	if !errors.Is(err, context.Canceled) || left() > 0 {
		t.Errorf("got %v, and %d files", err, left())
	}
}
