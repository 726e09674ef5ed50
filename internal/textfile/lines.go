package textfile

import (
	"bufio"
	"bytes"
	"io"
	"iter"
	"strings"

	"example.com/wend/internal/english"
)

const longestLine = 64 << 10

// A Line is a line of a file, numbered from 1.
type Line struct {
	Number int
	Text   string
}

// Lines yields the lines of r one at a time, in constant memory. A line that is too long, or has a
// stray control character, gives an error in its place. Any other error comes last.
func Lines(r io.Reader) iter.Seq2[Line, error] {
	return Pieces(r, func(string) int { return 0 })
}

// Pieces is like [Lines], but yields a long line in pieces that share its number.
// Given the head of such a line, fit returns the length of the next piece, or 0 to refuse the line.
func Pieces(r io.Reader, fit func(head string) int) iter.Seq2[Line, error] {
	return func(yield func(Line, error) bool) {
		decoded, err := decode(r)
		if err != nil {
			yield(Line{}, err)
			return
		}
		scanner, lines := bufio.NewScanner(decoded), lineSplitter{fit: fit}
		scanner.Buffer(nil, 2*longestLine)
		scanner.Split(lines.split)
		number := 1
		for scanner.Scan() {
			raw := scanner.Text()
			text, err := clean(raw)
			switch {
			case err != nil && (number == 1 || strings.Contains(raw, "\x00")):
				yield(Line{Number: number}, err)
				return
			case err != nil:
				err = Errorf(number, "the line holds a control character")
			case len(raw) > longestLine:
				text, err = "", Errorf(number, "the line is longer than the limit of %s", english.Bytes(longestLine))
			}
			if !yield(Line{number, text}, err) {
				return
			}
			if !lines.midLine {
				number++
			}
		}
		if err = scanner.Err(); err != nil {
			yield(Line{Number: number}, err)
		}
	}
}

// A lineSplitter ends a line at "\n", "\r\n" or "\r", without waiting to see which.
// Of a line that is too long, and has no piece that fits, it gives only enough to show that.
type lineSplitter struct {
	fit                            func(head string) int
	afterReturn, skipping, midLine bool
}

func (s *lineSplitter) split(data []byte, atEOF bool) (int, []byte, error) {
	begin := 0
	if s.afterReturn && len(data) > 0 && data[0] == '\n' {
		begin = 1
	}
	rest := data[begin:]
	end, piece := bytes.IndexAny(rest, "\r\n"), 0
	if !s.skipping && len(rest) > longestLine && (end < 0 || end > longestLine) {
		piece = s.fit(string(rest[:longestLine]))
	}
	switch s.midLine = piece > 0; {
	case s.midLine:
		s.afterReturn = false
		return begin + piece, rest[:piece], nil
	case end >= 0 && s.skipping: // a scanner that is given no line would wait for more input
		s.afterReturn, s.skipping = rest[end] == '\r', false
		advance, line, err := s.split(rest[end+1:], atEOF)
		return begin + end + 1 + advance, line, err
	case end >= 0:
		s.afterReturn = rest[end] == '\r'
		return begin + end + 1, rest[:end], nil
	case s.skipping:
		return len(data), nil, nil
	case len(rest) > longestLine || atEOF && len(rest) > 0:
		s.afterReturn, s.skipping = false, true
		return len(data), rest, nil
	}
	return 0, nil, nil
}
