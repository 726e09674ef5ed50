package main

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"strconv"

	"cloud.google.com/go/storage"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/util/gcsx"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/iterator"
)

// A gcsBucket is in Google Cloud Storage, where a version is a generation.
type gcsBucket struct {
	io.Closer
	handle *storage.BucketHandle
}

func openGCS(ctx context.Context, name string) (bucket, error) {
	client, err := gcsx.NewClient(context.WithoutCancel(ctx), storage.ScopeReadWrite) // it must still tidy up after Ctrl-C
	if err != nil {
		return nil, err
	}
	// By default it would retry no write or removal that lacks a condition. Ours are all safe to repeat.
	client.SetRetry(storage.WithPolicy(storage.RetryAlways), storage.WithMaxAttempts(attempts))
	return gcsBucket{client, client.Bucket(name)}, nil
}

func (b gcsBucket) read(ctx context.Context, key string, offset int64) (io.ReadCloser, version, error) {
	r, err := b.handle.Object(key).NewRangeReader(ctx, offset, -1)
	if errors.Is(err, storage.ErrObjectNotExist) {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, "", err
	}
	return r, version(strconv.FormatInt(r.Attrs.Generation, 10)), nil
}

func (b gcsBucket) write(ctx context.Context, key string, over *version, write func(io.Writer) error) (version, error) {
	object := b.handle.Object(key)
	if over != nil {
		generation, _ := strconv.ParseInt(string(*over), 10, 64) // which is 0 for none
		object = object.If(storage.Conditions{GenerationMatch: generation, DoesNotExist: generation == 0})
	}
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	w := object.NewWriter(ctx)
	err := write(w)
	if err == nil {
		err = w.Close()
	}
	if refusal, ok := errors.AsType[*googleapi.Error](err); ok && refusal.Code == http.StatusPreconditionFailed {
		err = errChanged
	}
	if err != nil {
		return "", err
	}
	return version(strconv.FormatInt(w.Attrs().Generation, 10)), nil
}

func (b gcsBucket) list(ctx context.Context, prefix string) (keys []string, err error) {
	for found := b.handle.Objects(ctx, &storage.Query{Prefix: prefix, Delimiter: "/"}); ; {
		switch object, err := found.Next(); {
		case errors.Is(err, iterator.Done):
			return keys, nil
		case err != nil:
			return nil, err
		case object.Name != "": // or else it is a folder
			keys = append(keys, object.Name)
		}
	}
}

func (b gcsBucket) remove(ctx context.Context, key string) error {
	if err := b.handle.Object(key).Delete(ctx); !errors.Is(err, storage.ErrObjectNotExist) {
		return err
	}
	return nil
}
