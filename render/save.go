package render

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"example.com/wend/internal/atomicfile"
)

// An Output is a scene or a sheet with the name to save it under, as [Scene.At] and [Sheet.At] return it.
type Output struct {
	draft func(context.Context, *saving) (files []string, err error)
}

// Saved says what [SaveAll] did.
type Saved struct {
	// Files lists, for each output, the files that it gave.
	Files [][]string
	// Warnings says where a sheet's pages went and what is printed less well than it
	// should be, and what became of files that were in the way. A scene keeps its own.
	Warnings []string
}

// A saving is one call of [SaveAll].
type saving struct {
	*atomicfile.Batch
	warnings []string
	// next holds the name after the last of each series.
	next []string
}

// SaveAll saves several outputs, and replaces no file until all are ready. It
// refuses a file that is read-only, or that two outputs would both write.
//
// A file is kept as FILE.bak if it is one of the inputs, or if a sheet's further
// page or a numbered frame needs its name. Such pages and frames carry a checksum,
// and one that is as an earlier run left it is replaced, or removed if it lies beyond the last.
func SaveAll(ctx context.Context, outputs []Output, inputs ...fs.FileInfo) (Saved, error) {
	s := &saving{Batch: atomicfile.NewBatch(ctx)}
	defer s.Discard()
	s.Inputs = inputs
	var files [][]string
	for _, output := range outputs {
		drafted, err := output.draft(ctx, s)
		if err != nil {
			return Saved{}, err
		}
		files = append(files, drafted)
	}
	if err := s.commit(); err != nil {
		return Saved{Warnings: s.warnings}, err
	}
	return Saved{files, s.warnings}, nil
}

func (s *saving) commit() error {
	s.next = slices.DeleteFunc(s.next, s.Writes)
	backups, err := s.Commit()
	for _, b := range backups {
		if b.IsInput {
			s.warn("%s is also an input, so the original is kept as %s", b.Path, b.KeptAs)
		} else {
			s.warn("%s was in the way, and is kept as %s", b.Path, b.KeptAs)
		}
	}
	for _, path := range s.next {
		if _, missing := os.Lstat(path); err == nil && missing == nil {
			s.warn("%s is not from this run, and is left as it was", path)
		}
	}
	return err
}

func (s *saving) warn(format string, args ...any) {
	s.warnings = append(s.warnings, fmt.Sprintf(format, args...))
}
