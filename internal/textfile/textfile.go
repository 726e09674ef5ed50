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
	text, err := readAll(io.LimitReader(decoded, limit+1), min(SizeOf(r), limit))
	if err != nil {
		return "", err
	} else if int64(len(text)) > limit {
		return "", TooLong(limit)
	}
	return clean(withPlainLineEnds(text))
}

// withPlainLineEnds looks for one byte, which on short lines is several times faster than replacing "\r\n".
func withPlainLineEnds(text string) string {
	end := strings.IndexByte(text, '\r')
	if end < 0 {
		return text
	}
	var plain strings.Builder
	plain.Grow(len(text))
	for ; end >= 0; end = strings.IndexByte(text, '\r') {
		plain.WriteString(text[:end])
		text = text[end+1:]
		if !strings.HasPrefix(text, "\n") {
			plain.WriteByte('\n')
		}
	}
	plain.WriteString(text)
	return plain.String()
}

// readAll reads what is beyond the expected size in pieces. One growing buffer
// would leave behind several times its size, which nothing else could use.
func readAll(r io.Reader, expected int64) (string, error) {
	const smallestPiece, largestPiece = 4 << 10, 1 << 20
	var pieces []string
	for size := max(expected+1, smallestPiece); ; size = min(2*size, largestPiece) {
		var piece strings.Builder
		piece.Grow(int(size))
		_, err := io.CopyN(&piece, r, size)
		pieces = append(pieces, piece.String())
		if errors.Is(err, io.EOF) {
			return strings.Join(pieces, ""), nil
		} else if err != nil {
			return "", err
		}
	}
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
