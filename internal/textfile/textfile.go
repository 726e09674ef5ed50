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
	"io/fs"
	"iter"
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
	var all strings.Builder
	all.Grow(int(min(sizeOf(r), limit)))
	size, err := io.Copy(&all, io.LimitReader(decoded, limit+1))
	if err != nil {
		return "", err
	} else if size > limit {
		return "", TooLong(limit)
	}
	return clean(strings.ReplaceAll(strings.ReplaceAll(all.String(), "\r\n", "\n"), "\r", "\n"))
}

// TooLong returns the error for a text of more than limit bytes.
func TooLong(limit int64) error {
	return fmt.Errorf("the text is longer than the limit of %s", english.Bytes(limit))
}

// sizeOf returns the size of a file, or 0 for any other reader.
func sizeOf(r io.Reader) int64 {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			return max(info.Size(), 0)
		}
	}
	return 0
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
	if len(head) == 2 && min(head[0], head[1]) > 0 && head[0] < utf8.RuneSelf {
		return buffered, nil // neither a mark nor UTF-16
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
	return fmt.Errorf("the file is %s (save it as plain text or CSV)", kind)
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
