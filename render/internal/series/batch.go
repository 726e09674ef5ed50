package series

import (
	"context"
	"os"
	"slices"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/puzzles/note"
)

// A Batch is files that are replaced together.
type Batch struct {
	*atomicfile.Batch
	// next holds the name after the last of each series.
	next []string
}

// Commit puts the files in place, and tells what became of those that were in the way.
func (b *Batch) Commit(ctx context.Context) error {
	b.next = slices.DeleteFunc(b.next, b.Writes)
	backups, err := b.Batch.Commit()
	for _, backup := range backups {
		if backup.IsInput {
			note.Tellf(ctx, "%s is also an input, so the original is kept as %s", backup.Path, backup.KeptAs)
		} else {
			note.Tellf(ctx, "%s was in the way, and is kept as %s", backup.Path, backup.KeptAs)
		}
	}
	for _, path := range b.next {
		if _, missing := os.Lstat(path); err == nil && missing == nil {
			note.Tellf(ctx, "%s is not from this run, and is left as it was", path)
		}
	}
	return err
}
