// Package atomicfile writes files whole or not at all, and loses none that it was not asked to replace.
package atomicfile

import (
	"context"
	"io"
	"os"
	"sync"
)

// Write replaces the file at path with what write produces. If anything fails,
// an earlier file is left as it was, and nothing else is left behind.
func Write(path string, write func(io.Writer) error) error {
	b := NewBatch(context.Background())
	defer b.Discard()
	if err := b.Write(path, write); err != nil {
		return err
	}
	_, err := b.Commit()
	return err
}

// Check reports why files could not be written together, before the work of making their contents is done.
func Check(paths ...string) error {
	b := NewBatch(context.Background())
	defer b.Discard()
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && isStream(info) {
			continue // opening a pipe would disturb its reader
		}
		if err := b.Write(path, func(io.Writer) error { return nil }); err != nil {
			return err
		}
	}
	return nil
}

// unfinished is held for reading by each batch until it has been discarded.
var unfinished sync.RWMutex

// Shutdown waits until no batch has a temporary file, and lets no other begin. It is for a program
// that is about to exit without waiting for its work, and has ended the contexts of that work.
func Shutdown() { unfinished.Lock() }
