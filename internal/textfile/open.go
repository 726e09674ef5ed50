package textfile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// Open opens a file, or stdin for "-", and returns the name to call it by.
func Open(path string, stdin io.Reader) (io.ReadCloser, string, error) {
	if path == "-" {
		if stdin == nil {
			return nil, "stdin", errors.New("there is no standard input to read")
		}
		return io.NopCloser(stdin), "stdin", nil
	}
	file, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, path, fmt.Errorf("cannot read %s: %w", path, failure.Err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, path, cmp.Or(file.Close(), fmt.Errorf("cannot read %s: it is a folder", path))
	}
	return file, path, nil
}
