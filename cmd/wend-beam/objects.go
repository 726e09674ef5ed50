package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/spill"
)

// objects is a folder in a bucket, where a file is whole and durable once it is written.
type objects struct {
	bucket
	url, prefix string
	// lease is set by Lock. A worker has none: it only reads files, and adds new ones.
	lease *lease
}

func (o *objects) String() string { return o.url }

func (o *objects) explain(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s in %v: %w", verb, name, o, err)
}

func (o *objects) Open(ctx context.Context, name string) (io.ReadCloser, error) {
	d, err := o.open(ctx, name)
	if err != nil {
		return nil, err
	}
	return d, nil
}

func (o *objects) Write(ctx context.Context, name string, _ bool, write func(io.Writer) error) error {
	if name == spill.ManifestName {
		var data bytes.Buffer
		if err := write(&data); err != nil {
			return err
		}
		return o.lease.replaceManifest(ctx, data.Bytes())
	}
	// A failure of the caller's, such as a damaged shard, is not one of this file.
	var failure error
	_, err := o.write(ctx, o.prefix+name, nil, func(w io.Writer) error {
		failure = write(w)
		return failure
	})
	if failure != nil {
		return failure
	}
	return o.explain("write", name, err)
}

func (o *objects) Sync(ctx context.Context) error { return o.lease.check(ctx) }

func (o *objects) List(ctx context.Context) ([]string, error) {
	keys, err := o.list(ctx, o.prefix)
	return each.Of(keys, func(key string) string { return strings.TrimPrefix(key, o.prefix) }), o.explain("list", "the files", err)
}

func (o *objects) Remove(ctx context.Context, name string) error {
	if err := o.lease.check(ctx); err != nil {
		return err
	}
	return o.explain("remove", name, o.remove(ctx, o.prefix+name))
}

// readAll returns a small file, or nothing and no version if there is none.
func (o *objects) readAll(ctx context.Context, name string) ([]byte, version, error) {
	d, err := o.open(ctx, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, "", nil
	}
	if err != nil {
		return nil, "", err
	}
	defer d.Close()
	data, err := io.ReadAll(d)
	return data, d.version, err
}

// A download reads an object, and goes on from the same place if its connection drops.
type download struct {
	io.ReadCloser
	ctx     context.Context
	folder  *objects
	name    string
	version version
	offset  int64
	// drops counts those since a byte last came.
	drops int
}

func (o *objects) open(ctx context.Context, name string) (*download, error) {
	body, v, err := o.read(ctx, o.prefix+name, 0)
	if err != nil {
		return nil, o.explain("read", name, err)
	}
	return &download{ReadCloser: body, ctx: ctx, folder: o, name: name, version: v}, nil
}

func (d *download) Read(p []byte) (int, error) {
	for {
		n, err := d.ReadCloser.Read(p)
		d.offset += int64(n)
		if n > 0 {
			d.drops = 0
		}
		if err == nil || err == io.EOF { //nolint:errorlint // one that is wrapped is a dropped connection
			return n, err
		}
		if d.drops++; d.drops == attempts {
			return n, d.folder.explain("read", d.name, fmt.Errorf("the connection keeps dropping: %w", err))
		}
		body, _, err := d.folder.read(d.ctx, d.folder.prefix+d.name, d.offset)
		if err != nil {
			return n, d.folder.explain("read", d.name, err)
		}
		_ = d.Close() // it has already failed
		d.ReadCloser = body
		if n > 0 {
			return n, nil
		}
	}
}
