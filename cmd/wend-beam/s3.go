package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/feature/s3/manager"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

// An s3Bucket is in Amazon S3 or its like, where a version is an ETag.
type s3Bucket struct {
	client *s3.Client
	name   string
}

func openS3(ctx context.Context, name string) (bucket, error) {
	// Shards have checksums of their own, and the client would log each file that its server has none for.
	settings, err := config.LoadDefaultConfig(ctx,
		config.WithRetryMaxAttempts(attempts), config.WithResponseChecksumValidation(aws.ResponseChecksumValidationWhenRequired))
	if err != nil {
		return nil, err
	}
	return s3Bucket{s3.NewFromConfig(settings), name}, nil
}

func (b s3Bucket) Close() error { return nil }

func (b s3Bucket) read(ctx context.Context, key string, offset int64) (io.ReadCloser, version, error) {
	request := &s3.GetObjectInput{Bucket: &b.name, Key: &key}
	if offset > 0 {
		request.Range = new(fmt.Sprintf("bytes=%d-", offset))
	}
	object, err := b.client.GetObject(ctx, request)
	if _, isMissing := errors.AsType[*types.NoSuchKey](err); isMissing {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, "", err
	}
	return object.Body, version(aws.ToString(object.ETag)), nil
}

func (b s3Bucket) write(ctx context.Context, key string, over *version, write func(io.Writer) error) (version, error) {
	body, w := io.Pipe()
	request := &s3.PutObjectInput{Bucket: &b.name, Key: &key, Body: body}
	switch {
	case over == nil:
	case *over == "":
		request.IfNoneMatch = new("*")
	default:
		request.IfMatch = new(string(*over))
	}
	var written version
	uploaded := make(chan error)
	go func() {
		object, err := manager.NewUploader(b.client).Upload(ctx, request) //nolint:staticcheck // Beam links this one already
		if err == nil {
			written = version(aws.ToString(object.ETag))
		}
		body.CloseWithError(err)
		uploaded <- err
	}()
	err := write(w)
	w.CloseWithError(err)
	err = cmp.Or(err, <-uploaded)
	if refusal, ok := errors.AsType[*awshttp.ResponseError](err); ok && over != nil {
		if status := refusal.HTTPStatusCode(); status == http.StatusPreconditionFailed || status == http.StatusConflict {
			err = errChanged
		}
	}
	return written, err
}

func (b s3Bucket) list(ctx context.Context, prefix string) (keys []string, err error) {
	pages := s3.NewListObjectsV2Paginator(b.client, &s3.ListObjectsV2Input{Bucket: &b.name, Prefix: &prefix, Delimiter: new("/")})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, err
		}
		for _, object := range page.Contents {
			keys = append(keys, aws.ToString(object.Key))
		}
	}
	return keys, nil
}

func (b s3Bucket) remove(ctx context.Context, key string) error {
	_, err := b.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &b.name, Key: &key})
	return err
}
