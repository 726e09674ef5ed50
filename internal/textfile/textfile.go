// Package textfile reads text as people really save it: compressed or not, in
// UTF-8, UTF-16 or Windows-1252, with any line endings and a byte-order mark.
package textfile

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/wend/internal/english"
)

var errBinary = errors.New("the file is not text (save it as plain text or CSV)")

// Read returns all of r as UTF-8 with "\n" at the ends of lines. It refuses
// more than limit bytes, counted after decompression.
func Read(r io.Reader, limit int64) (string, error) {
	decoded, err := decode(r)
	if err != nil {
		return "", err
	}
	all, err := io.ReadAll(io.LimitReader(decoded, limit+1))
	if err != nil {
		return "", err
	} else if int64(len(all)) > limit {
		return "", fmt.Errorf("the text is longer than the limit of %s", english.Bytes(limit))
	}
	return clean(string(withNewlines(all)))
}

// withNewlines turns "\r\n" and "\r" into "\n", in place.
func withNewlines(text []byte) []byte {
	kept, before := text[:0], byte(0)
	for _, c := range text {
		if c == '\r' {
			kept = append(kept, '\n')
		} else if c != '\n' || before != '\r' {
			kept = append(kept, c)
		}
		before = c
	}
	return kept
}

// A Line is a line of a file, numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Lines yields the lines of r one at a time, in constant memory. If it fails,
// the last thing it yields is the error.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	const longest = 64 << 10
	return func(yield func(Line, error) bool) {
		decoded, err := decode(r)
		if err != nil {
			yield(Line{}, err)
			return
		}
		scanner := bufio.NewScanner(decoded)
		scanner.Buffer(nil, longest)
		scanner.Split(splitLines())
		number := 1
		for ; scanner.Scan(); number++ {
			text, err := clean(scanner.Text())
			if !yield(Line{number, text}, err) || err != nil {
				return
			}
		}
		if err = scanner.Err(); errors.Is(err, bufio.ErrTooLong) {
			err = fmt.Errorf("line %d is longer than the limit of %s", number, english.Bytes(longest))
		}
		if err != nil {
			yield(Line{Number: number}, err)
		}
	}
}

// splitLines ends a line at "\n", "\r\n" or "\r", without waiting to see which.
func splitLines() bufio.SplitFunc {
	afterReturn := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		skip := 0
		if afterReturn && len(data) > 0 && data[0] == '\n' {
			skip = 1
		}
		if end := bytes.IndexAny(data[skip:], "\r\n"); end >= 0 {
			afterReturn = data[skip+end] == '\r'
			return skip + end + 1, data[skip : skip+end], nil
		}
		if atEOF && len(data) > skip {
			return len(data), data[skip:], nil
		}
		return 0, nil, nil
	}
}

// decode undoes gzip and UTF-16, and drops a byte-order mark.
func decode(r io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(r, 64<<10)
	head, err := buffered.Peek(2)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if bytes.Equal(head, []byte{0x1f, 0x8b}) {
		unzipped, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, err
		}
		buffered = bufio.NewReaderSize(unzipped, 64<<10)
		head, _ = buffered.Peek(2) // an error comes back at the first read
	}
	fallback := transform.Transformer(transform.Nop)
	// UTF-16 without a mark shows itself by the empty half of its first character.
	if len(head) == 2 && (head[0] == 0) != (head[1] == 0) {
		order := unicode.LittleEndian
		if head[0] == 0 {
			order = unicode.BigEndian
		}
		fallback = unicode.UTF16(order, unicode.IgnoreBOM).NewDecoder()
	}
	return transform.NewReader(buffered, unicode.BOMOverride(fallback)), nil
}

// clean rejects binary data, and reads what is not UTF-8 as Windows-1252.
func clean(text string) (string, error) {
	text = strings.TrimSuffix(text, "\x1a") // DOS's end-of-file mark
	for i := range len(text) {
		if text[i] < '\a' {
			return "", errBinary
		}
	}
	if utf8.ValidString(text) {
		return text, nil
	}
	return charmap.Windows1252.NewDecoder().String(text)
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
