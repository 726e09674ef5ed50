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
	b := NewBatch(ctx)
	defer b.Discard()
	write := func(name string) error { return b.Write(filepath.Join(folder, name), writing(name, nil)) }
	if err := errors.Join(write("a"), write("b")); err != nil || left() == 0 {
		t.Errorf("there are no drafts: %v", err)
	}
	cancel()
	for left() > 0 { // they go even though the work has not returned
		runtime.Gosched()
	}
	late := write("c")
	if _, err := b.Commit(); !errors.Is(err, context.Canceled) || !errors.Is(late, context.Canceled) || left() > 0 {
		t.Errorf("got %v and %v, and %d files", late, err, left())
	}
}

func TestTwoNamesForOneFileAreRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("deep/er", 0o777), os.Symlink("deep/er", "short"), os.Symlink("a", "deep/link"), os.Symlink("deep/link", "far")); err != nil {
		t.Skip("there are no symbolic links here:", err)
	}
	absolute, _ := filepath.Abs("deep/a")
	names := []string{"deep/a", "./deep//a", absolute, "deep/link", "far", "short/../a"}
	if exists("DEEP") {
		names = append(names, "deep/A")
	}
	for range 2 { // before there is such a file, and after
		for _, name := range names {
			if err := Check("deep/a", "a", name); err == nil || !strings.Contains(err.Error(), "a file each") {
				t.Errorf("%s: got %v", name, err)
			}
		}
		if err := errors.Join(Write("far", writing("text", nil)), Check("deep/a", "a")); err != nil || !exists("deep/a") {
			t.Fatal("the links were not followed:", err)
		}
	}
}

func TestAReadOnlyFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	if err := os.WriteFile(path, []byte("old"), 0o444); err != nil {
		t.Fatal(err)
	}
	err := Write(path, writing("new", nil))
	if data, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "read-only") || string(data) != "old" {
		t.Errorf("got %v, and the file holds %q", err, data)
	}
}
