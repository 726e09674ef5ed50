// Package textfile reads text as people really save it: compressed or not, with any
// line endings, in UTF-8, Windows-1252 or, given its byte-order mark, UTF-16.
package textfile

import (
	"bufio"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/wend/internal/english"
)

// Read returns all of r as UTF-8 with "\n" at the ends of lines. It refuses
// more than limit bytes, counted after decompression.
func Read(r io.Reader, limit int64) (string, error) {
	decoded, err := decode(r)
	if err != nil {
		return "", err
	}
	// A plain file is copied once. ReadAll takes any more, since a growing Builder would overshoot a limit on memory.
	var text strings.Builder
	size := min(SizeOf(r), limit)
	text.Grow(int(size))
	if _, err := io.Copy(&text, io.LimitReader(decoded, size)); err != nil {
		return "", err
	}
	rest, err := io.ReadAll(io.LimitReader(decoded, limit+1-int64(text.Len())))
	if err != nil {
		return "", err
	} else if int64(text.Len()+len(rest)) > limit {
		return "", TooLong(limit)
	}
	text.Write(rest)
	return clean(strings.ReplaceAll(strings.ReplaceAll(text.String(), "\r\n", "\n"), "\r", "\n"))
}

// TooLong returns the error for a text of more than limit bytes.
func TooLong(limit int64) error {
	return fmt.Errorf("the text is longer than the limit of %s", english.Bytes(limit))
}

// SizeOf returns the size of a file, or 0 for any other reader.
func SizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return max(info.Size(), 0)
		}
	}
	return 0
}

// decode undoes gzip, and follows and drops a byte-order mark.
func decode(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(2)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
		return nil, err
	case string(head) == "\x1f\x8b":
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, err
		}
		r = unzipped
	case utf8.Valid(head):
		return buffered, nil // it has no mark, and looking for one would wait for a third byte to be typed
	default:
		r = buffered
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop)), nil
}

// clean rejects binary data, and reads what is not UTF-8 as Windows-1252.
func clean(text string) (string, error) {
	text = strings.TrimSuffix(text, "\x1a") // DOS's end-of-file mark
	for control := range byte('\a') {       // seven searches are faster than one loop
		if strings.IndexByte(text, control) >= 0 {
			return "", notText(text)
		}
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	return charmap.Windows1252.NewDecoder().String(text)
}

// notText names the kind of binary file, if it is one that people mistake for text.
func notText(data string) error {
	kind := "not text"
	switch {
	case strings.HasPrefix(data, "PK\x03\x04"):
		kind = "not text but a zip archive, as an xlsx or ods workbook is"
	case strings.HasPrefix(data, "\xd0\xcf\x11\xe0"):
		kind = "not text but an Office document, such as an xls workbook"
	}
	return fmt.Errorf("the file is %s (save it as plain text or CSV, in UTF-8)", kind)
}

// An Error is a fault at one line of a file.
type Error struct {
	Line int
	Err  error
}

// Errorf returns an [*Error].
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Err: fmt.Errorf(format, args...)}
}

func (e *Error) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *Error) Unwrap() error { return e.Err }

// In names the file that an error is about, as "name:line: cause" if it has a line.
func In(name string, err error) error {
	if at, ok := errors.AsType[*Error](err); ok {
		return fmt.Errorf("%s:%d: %w", name, at.Line, at.Err)
	} else if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}
