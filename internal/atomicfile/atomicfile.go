// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what write produces. If anything fails,
// an earlier file is left as it was, and nothing else is left behind.
func Write(path string, write func(io.Writer) error) error {
	err := replace(path, write)
	// The name of the temporary file would mean nothing to the user.
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("cannot write %s: %w", path, failure.Err)
	}
	return err
}

// Check reports why a file could not be written at path, before the work of
// making its contents is done.
func Check(path string) error {
	errProbe := errors.New("probe")
	if earlier, err := os.Stat(path); err == nil && !earlier.Mode().IsRegular() && !earlier.IsDir() {
		return nil // opening a pipe would disturb its reader
	}
	if err := Write(path, func(io.Writer) error { return errProbe }); !errors.Is(err, errProbe) {
		return err
	}
	return nil
}

func replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	earlier, err := os.Stat(path)
	existed := err == nil
	if existed && !earlier.Mode().IsRegular() {
		return fill(path, os.O_WRONLY, write) // a device or pipe cannot be replaced
	}
	draft := filepath.Join(filepath.Dir(path), ".wend-"+rand.Text()[:10])
	defer os.Remove(draft) // unless it has been renamed
	err = fill(draft, os.O_WRONLY|os.O_CREATE|os.O_EXCL, write)
	if err == nil && existed {
		err = os.Chmod(draft, earlier.Mode().Perm())
	}
	if err == nil {
		err = os.Rename(draft, path)
	}
	return err
}

func fill(path string, flags int, write func(io.Writer) error) error {
	file, err := os.OpenFile(path, flags, 0o666)
	if err != nil {
		return err
	}
	if err = write(file); err == nil && flags&os.O_CREATE != 0 {
		err = file.Sync()
	}
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}
