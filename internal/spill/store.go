package spill

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"

	"github.com/gofrs/flock"

	"example.com/wend/internal/each"
)

// A Store is a folder of files. Its String is what messages call it.
type Store interface {
	fmt.Stringer
	// Lock makes the folder if need be, and keeps any other census out of it. If one gets in even so,
	// held ends, and from then on the store refuses to sync, to remove a file or to replace the manifest.
	Lock(ctx context.Context) (held context.Context, unlock func(), err error)
	// Open's error matches [fs.ErrNotExist] if there is no such file. The reader returns
	// a bare [io.EOF] or [io.ErrUnexpectedEOF] only where the file itself ends.
	Open(ctx context.Context, name string) (io.ReadCloser, error)
	// Write makes a file appear whole, or not at all. A durable one survives a power cut after the next Sync.
	Write(ctx context.Context, name string, durable bool, write func(io.Writer) error) error
	Sync(ctx context.Context) error
	List(ctx context.Context) ([]string, error)
	Remove(ctx context.Context, name string) error
}

// LockName is the file that a [Store] may lock.
const LockName = "wend-census.lock"

// Unfinished returns a name to write a file under until it is whole. A census clears up any that it finds.
func Unfinished(name string) string { return fmt.Sprintf("%s.%d.tmp", name, rand.Uint64()) }

// Disk is a folder of the local file system.
type Disk string

func (d Disk) String() string { return string(d) }

func (d Disk) path(name string) string { return filepath.Join(string(d), name) }

// Lock takes a lock that the system gives up when the process ends, however it ends.
func (d Disk) Lock(ctx context.Context) (held context.Context, unlock func(), err error) {
	if err := os.MkdirAll(string(d), 0o777); err != nil {
		return nil, nil, d.explain("make", err)
	}
	lock := flock.New(d.path(LockName), flock.SetPermissions(0o666))
	locked, err := lock.TryLock()
	if err != nil {
		return nil, nil, d.explain("lock", err)
	}
	if !locked {
		return nil, nil, fmt.Errorf("%v is in use by another census, which is still running", d)
	}
	return ctx, func() { _ = lock.Close() }, nil
}

// Open opens a file.
func (d Disk) Open(_ context.Context, name string) (io.ReadCloser, error) {
	file, err := os.Open(d.path(name))
	return file, d.explain("read", err)
}

// Write writes under another name, and then renames.
func (d Disk) Write(_ context.Context, name string, durable bool, write func(io.Writer) error) error {
	file, err := os.OpenFile(d.path(Unfinished(name)), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return d.explain("write to", err)
	}
	err = write(diskWriter{file, d})
	if err == nil && durable {
		err = d.explain("write to", file.Sync())
	}
	err = cmp.Or(err, d.explain("write to", file.Close()))
	if err == nil {
		err = os.Rename(file.Name(), d.path(name))
	}
	if err != nil {
		_ = os.Remove(file.Name())
	}
	return err
}

type diskWriter struct {
	file   *os.File
	folder Disk
}

func (w diskWriter) Write(data []byte) (int, error) {
	n, err := w.file.Write(data)
	return n, w.folder.explain("write to", err)
}

// Sync stores the folder's list of names. Windows has no way to ask for that.
func (d Disk) Sync(context.Context) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(string(d))
	if err == nil {
		err = cmp.Or(folder.Sync(), folder.Close())
	}
	return d.explain("write to", err)
}

// List names the files.
func (d Disk) List(context.Context) ([]string, error) {
	entries, err := os.ReadDir(string(d))
	return each.Of(entries, fs.DirEntry.Name), d.explain("read", err)
}

// Remove removes a file.
func (d Disk) Remove(_ context.Context, name string) error {
	return d.explain("write to", os.Remove(d.path(name)))
}

// explain names the folder in place of a file that means nothing to a reader.
func (d Disk) explain(verb string, err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot %s the folder %v: %w", verb, d, failed.Err)
	}
	return err
}
