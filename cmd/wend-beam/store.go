package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem"
	_ "github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/gcs" // gs://
	_ "github.com/apache/beam/sdks/v2/go/pkg/beam/io/filesystem/s3"  // s3://

	"example.com/wend/internal/each"
	"example.com/wend/internal/spill"
)

func isURL(folder string) bool { return strings.Contains(folder, "://") }

// openStore uses wend's own store for a path, since Beam's local files cannot be locked or synced.
func openStore(ctx context.Context, folder string) (_ spill.Store, err error) {
	if !isURL(folder) {
		return spill.Disk(folder), nil
	}
	defer func() {
		if failure := recover(); failure != nil { // how Beam's file systems say that they have no settings
			err = fmt.Errorf("cannot open %s: %v", folder, failure)
		}
	}()
	files, err := filesystem.New(ctx, folder)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: a folder is a path, gs://... or s3://...", folder) //nolint:revive,staticcheck // the dots are not a full stop
	}
	return &objects{files, strings.TrimSuffix(folder, "/")}, nil
}

// objects is a folder in one of Beam's file systems, where a file is whole and durable once it is closed.
type objects struct {
	files  filesystem.Interface
	folder string
}

func (o *objects) String() string             { return o.folder }
func (o *objects) Close() error               { return o.files.Close() }
func (o *objects) Sync(context.Context) error { return nil }
func (o *objects) url(name string) string     { return o.folder + "/" + name }

func (o *objects) Open(ctx context.Context, name string) (io.ReadCloser, error) {
	file, err := o.files.OpenRead(ctx, o.url(name))
	if err == nil {
		return file, nil
	}
	// Each file system has its own error for a missing file.
	if found, failure := o.files.List(ctx, o.url(name)); failure == nil && len(found) == 0 {
		return nil, fs.ErrNotExist
	}
	return nil, err
}

func (o *objects) Write(ctx context.Context, name string, _ bool, write func(io.Writer) error) error {
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	file, err := o.files.OpenWrite(ctx, o.url(name))
	if err != nil {
		return err
	}
	if err = write(file); err != nil {
		abandon()
	}
	return cmp.Or(err, file.Close())
}

func (o *objects) List(ctx context.Context) (names []string, err error) {
	urls, err := o.files.List(ctx, o.url("*"))
	return each.Of(urls, path.Base), err
}

func (o *objects) Remove(ctx context.Context, name string) error {
	remover, ok := o.files.(filesystem.Remover)
	if !ok {
		return fmt.Errorf("cannot remove files from %v", o)
	}
	return remover.Remove(ctx, o.url(name))
}

// Lock takes a lease, which it renews, since an object store cannot tell that a process has ended.
func (o *objects) Lock(ctx context.Context) (unlock func(), err error) {
	const term = time.Minute
	text, err := spill.ReadFile(ctx, o, spill.LockName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	if until, _ := time.Parse(time.RFC3339, string(text)); time.Until(until) > 0 {
		return nil, fmt.Errorf("%v is in use by another census; if that has been killed, try again in a minute", o)
	}
	ctx = context.WithoutCancel(ctx)
	renew := func() error {
		return o.Write(ctx, spill.LockName, true, func(w io.Writer) error {
			_, err := io.WriteString(w, time.Now().Add(term).UTC().Format(time.RFC3339))
			return err
		})
	}
	if err := renew(); err != nil {
		return nil, err
	}
	released := make(chan struct{})
	go func() {
		for ticks := time.Tick(term / 4); ; {
			select {
			case <-ticks:
				_ = renew() // there are three more chances
			case <-released:
				return
			}
		}
	}()
	return func() {
		released <- struct{}{}
		_ = o.Remove(ctx, spill.LockName)
	}, nil
}
