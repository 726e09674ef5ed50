package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"html"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// userKey returns the random key in a folder of the user's own, and makes one if there is none that can be trusted.
func userKey(folder string) ([]byte, error) {
	if folder == "" {
		return nil, errors.New("there is no private cache folder")
	}
	path := filepath.Join(folder, "serve-key")
	key := []byte(rand.Text())
	if info, err := os.Lstat(path); err == nil {
		isPrivate := info.Mode() == 0o600 || runtime.GOOS == "windows" // where the folder decides
		if isPrivate && info.Size() == int64(len(key)) {
			return os.ReadFile(path)
		}
		if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	draft, err := writePrivate(folder, "key-*", key)
	if err != nil {
		return nil, err
	}
	defer os.Remove(draft)
	// Unlike a rename, a link leaves in place the key of a server that started at the same moment.
	if err := os.Link(draft, path); errors.Is(err, fs.ErrExist) {
		return os.ReadFile(path)
	} else if err != nil {
		return nil, err
	}
	return key, nil
}

// writePrivate writes a new file that only the user can read, as [os.CreateTemp] names it.
func writePrivate(folder, pattern string, content []byte) (string, error) {
	file, err := os.CreateTemp(folder, pattern)
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	if err := cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(file.Name())
		return "", err
	}
	return file.Name(), nil
}

// openPrivately opens an address by way of a file that leads to it, since any user can see a
// command line. It returns a function that removes the file.
func (c *call) openPrivately(ctx context.Context, url string) (remove func()) {
	const page = `<!doctype html><title>wend</title><meta http-equiv="refresh" content="0; url=%s"><a href="%[1]s">Go to the explorer</a>`
	path, err := writePrivate("", "wend-*.html", fmt.Appendf(nil, page, html.EscapeString(url)))
	if err != nil {
		c.Note("cannot open the page: %v", err)
		return func() {}
	}
	c.openInViewer(ctx, path)
	remove = func() { _ = os.Remove(path) }
	context.AfterFunc(ctx, remove) // since the program may not wait for the caller
	return remove
}
