package render

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"io/fs"

	"example.com/wend/internal/atomicfile"
	"example.com/wend/puzzles/note"
	"example.com/wend/render/internal/series"
)

// An Output is a scene or a sheet with the name to save it under, as [Scene.At] and [Sheet.At] return it.
type Output struct {
	draft func(context.Context, *series.Batch) (files []string, err error)
}

// SaveAll saves several outputs, and returns the files that each gave. It replaces no file
// until all are ready, and refuses one that is read-only, or that two outputs would both write.
//
// A file is kept as FILE.bak if it is one of the inputs, or if a sheet's further
// page or a numbered frame needs its name. Such pages and frames carry a checksum,
// and one that is as an earlier run left it is replaced, or removed if it lies beyond the last.
func SaveAll(ctx context.Context, outputs []Output, inputs ...fs.FileInfo) ([][]string, error) {
	ctx = note.Once(ctx)
	batch := &series.Batch{Batch: atomicfile.NewBatch(ctx)}
	defer batch.Discard()
	batch.Inputs = inputs
	var files [][]string
	for _, output := range outputs {
		drafted, err := output.draft(ctx, batch)
		if err != nil {
			return nil, err
		}
		files = append(files, drafted)
	}
	if err := batch.Commit(ctx); err != nil {
		return nil, err
	}
	return files, nil
}

// stream gives write a buffer that fails once the context has ended.
func stream(ctx context.Context, w io.Writer, write func(*bufio.Writer) error) error {
	buffered := bufio.NewWriterSize(interruptible{ctx, w}, 64<<10)
	if err := cmp.Or(write(buffered), context.Cause(ctx)); err != nil {
		return err
	}
	return buffered.Flush()
}

type interruptible struct {
	ctx context.Context
	io.Writer
}

func (w interruptible) Write(data []byte) (int, error) {
	if w.ctx.Err() != nil {
		return 0, context.Cause(w.ctx)
	}
	return w.Writer.Write(data)
}
