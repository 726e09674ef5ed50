package catalog

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
)

// files is where a Spec's files come from: the Spec itself, or else the disk.
type files struct {
	carried map[string][]byte
	stdin   io.Reader
	kept    map[string][]byte // as in an Env
	// record, if it is not nil, gets a copy of all that is read.
	record map[string][]byte
}

// open opens a file, and returns the name to call it by.
func (f *files) open(path string) (io.ReadCloser, string, error) {
	file, name, err := f.find(path)
	if err != nil || f.record == nil {
		return file, name, err
	}
	f.record[path] = make([]byte, 0, textfile.SizeOf(file))
	return recorder{file, path, f.record}, name, nil
}

// dependOn records a file that another process reads.
func (f *files) dependOn(path string) {
	if f.record != nil {
		f.record[path] = nil
	}
}

func (f *files) find(path string) (io.ReadCloser, string, error) {
	data, ok := f.carried[path]
	switch {
	case f.carried == nil && f.kept != nil:
		return f.keep(path)
	case f.carried == nil:
		return textfile.Open(path, f.stdin)
	case !ok:
		return nil, path, fmt.Errorf("cannot read %q: it is not among the files that came with the puzzle", path)
	case path == "-":
		return textfile.Open(path, bytes.NewReader(data))
	}
	return io.NopCloser(bytes.NewReader(data)), path, nil
}

func (f *files) keep(path string) (io.ReadCloser, string, error) {
	const largest = 1 << 30
	if _, ok := f.kept[path]; !ok {
		file, name, err := textfile.Open(path, f.stdin)
		if err != nil {
			return nil, name, err
		}
		defer file.Close()
		data, err := io.ReadAll(io.LimitReader(file, largest+1))
		if len(data) > largest {
			err = fmt.Errorf("a sweep reads files of at most %s", english.Bytes(largest))
		}
		if err != nil {
			return nil, name, textfile.In(name, err)
		}
		f.kept[path] = data
	}
	return (&files{carried: f.kept}).find(path)
}

type recorder struct {
	io.ReadCloser
	path   string
	record map[string][]byte
}

func (r recorder) Read(buffer []byte) (int, error) {
	n, err := r.ReadCloser.Read(buffer)
	r.record[r.path] = append(r.record[r.path], buffer[:n]...)
	return n, err
}

func (f *files) exists(path string) bool {
	if f.carried != nil {
		_, ok := f.carried[path]
		return ok
	}
	_, err := os.Stat(path)
	return err == nil
}

// looksLikeFile tells a file's name from a board that is written out.
func (f *files) looksLikeFile(arg string) bool {
	return arg == "-" || f.exists(arg) || slices.Contains([]string{".txt", ".csv", ".tsv", ".sdk", ".dat"}, extension(arg))
}

// extension returns the ending that tells what a file holds, compressed or not.
func extension(path string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
}

// readFile reads a file with the given reader, and names the file in any error.
func readFile[T any](r *pass, path string, read func(io.Reader) (T, error)) (value T, err error) {
	file, name, err := r.open(path)
	if err != nil {
		return value, err
	}
	defer file.Close()
	value, err = read(file)
	return value, textfile.In(name, err)
}
