// Package atomicfile writes files whole or not at all.
package atomicfile

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
)

// Write replaces the file at path with what write produces. If anything fails,
// an earlier file is left as it was, and nothing else is left behind.
func Write(path string, write func(io.Writer) error) error {
	return WriteAll(context.Background(), func(yield func(string, func(io.Writer) error) bool) { yield(path, write) })
}

// WriteAll is [Write] for several files, none of which is replaced until all are ready.
// When the context ends it clears up at once, since the program may not wait for a write to notice.
func WriteAll(ctx context.Context, files iter.Seq2[string, func(io.Writer) error]) error {
	var drafts []*draft
	for path, write := range files {
		d := newDraft(path)
		defer d.discard()
		defer context.AfterFunc(ctx, d.discard)()
		if err := d.fill(write); err != nil {
			return d.explain(err)
		}
		drafts = append(drafts, d)
	}
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	for _, d := range drafts {
		if err := d.publish(); err != nil {
			return cmp.Or(context.Cause(ctx), d.explain(err))
		}
	}
	return nil
}

// Copy is [Write] with the contents and permissions of another file.
func Copy(path, from string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	d := newDraft(path)
	defer d.discard()
	if d.earlier, err = source.Stat(); err != nil {
		return err
	}
	err = d.fill(func(w io.Writer) error {
		_, err := io.Copy(w, source)
		return err
	})
	if err == nil {
		err = d.publish()
	}
	return d.explain(err)
}

// Check reports why a file could not be written at path, before the work of
// making its contents is done.
func Check(path string) error {
	d := newDraft(path)
	if d.temporary == "" && !d.earlier.IsDir() {
		return nil // opening a pipe would disturb its reader
	}
	defer d.discard()
	return d.explain(d.fill(func(io.Writer) error { return nil }))
}

// A draft is a file being written. It is made only when there is something to put in it.
type draft struct {
	path, target string
	earlier      fs.FileInfo // nil if there is no such file yet
	// temporary is empty for a device or a pipe, which cannot be replaced.
	temporary string
	file      *os.File
}

func newDraft(path string) *draft {
	d := &draft{path: path, target: path}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		d.target = target
	}
	if earlier, err := os.Stat(d.target); err == nil {
		d.earlier = earlier
	}
	if d.earlier == nil || d.earlier.Mode().IsRegular() {
		d.temporary = filepath.Join(filepath.Dir(d.target), ".wend-"+rand.Text()[:10])
	}
	return d
}

func (d *draft) open() (err error) {
	if d.file == nil && d.temporary == "" {
		d.file, err = os.OpenFile(d.target, os.O_WRONLY, 0)
	} else if d.file == nil {
		d.file, err = os.OpenFile(d.temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	}
	return err
}

func (d *draft) Write(data []byte) (int, error) {
	if err := d.open(); err != nil {
		return 0, err
	}
	return d.file.Write(data)
}

func (d *draft) fill(write func(io.Writer) error) error {
	err := write(d)
	if err == nil {
		err = d.open()
	}
	if err == nil && d.temporary != "" {
		err = d.file.Sync()
	}
	if d.file == nil {
		return err
	}
	return cmp.Or(err, d.file.Close())
}

func (d *draft) publish() error {
	if d.temporary == "" {
		return nil
	}
	if d.earlier != nil {
		if err := os.Chmod(d.temporary, d.earlier.Mode().Perm()); err != nil {
			return err
		}
	}
	return os.Rename(d.temporary, d.target)
}

// discard removes the temporary file, unless it has been renamed.
func (d *draft) discard() { _ = os.Remove(d.temporary) }

// explain words an error without the name of the temporary file, which would mean nothing to the user.
func (d *draft) explain(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w", d.path, failure.Err)
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return fmt.Errorf("cannot write %s: %w", d.path, failure.Err)
	}
	return err
}
