package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/wend/internal/spill"
)

// A bucket is an object store's client, which retries what fails. Beam's own file systems will
// not do: they cannot write on a condition or read from an offset, and take names as patterns.
type bucket interface {
	io.Closer
	// read's error matches [fs.ErrNotExist] if there is no such object.
	read(ctx context.Context, key string, offset int64) (io.ReadCloser, version, error)
	// write makes an object appear whole, or not at all. Given a version,
	// it replaces only that one, or else fails with errChanged.
	write(ctx context.Context, key string, over *version, write func(io.Writer) error) (version, error)
	// list returns the keys that have a prefix, and no slash after it.
	list(ctx context.Context, prefix string) ([]string, error)
	// remove succeeds if there is no such object.
	remove(ctx context.Context, key string) error
}

// A version differs whenever an object's contents do. It is empty if there is no such object.
type version string

var errChanged = errors.New("it has changed since it was read")

// attempts is how often a request is tried. With the pauses between them, that takes about a minute.
const attempts = 8

// schemes opens a bucket for each kind of URL.
var schemes = map[string]func(ctx context.Context, name string) (bucket, error){"gs": openGCS, "s3": openS3}

func isURL(folder string) bool { return strings.Contains(folder, "://") }

func openStore(ctx context.Context, folder string) (spill.Store, error) {
	scheme, path, isURL := strings.Cut(folder, "://")
	if !isURL {
		return spill.Disk(folder), nil
	}
	name, prefix, _ := strings.Cut(strings.TrimSuffix(path, "/")+"/", "/")
	open, ok := schemes[scheme]
	if !ok || name == "" {
		return nil, fmt.Errorf("cannot open %s: a folder is a path, gs://BUCKET/NAME or s3://BUCKET/NAME", folder)
	}
	b, err := open(ctx, name)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", folder, err)
	}
	return &objects{bucket: b, url: folder, prefix: prefix}, nil
}
