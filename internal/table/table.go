// Package table splits text into rows of cells, as spreadsheets save them and as
// people type them. What the rows mean is left to each reader.
package table

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
)

// A Splitter divides rows at a separator, and undoes the quoting of RFC 4180.
type Splitter struct {
	// Verbatim keeps the spaces round cells, and takes no line for a comment.
	Verbatim bool

	// The reader is pointed at each row afresh, so that a bad one does not spoil the next.
	reader *csv.Reader
	buffer *bufio.Reader
	source strings.Reader
}

// NewSplitter returns a splitter. A space as the separator stands for any run of spaces and tabs.
func NewSplitter(separator rune) *Splitter {
	s := &Splitter{buffer: bufio.NewReader(nil)}
	s.reader = csv.NewReader(s.buffer)
	s.reader.Comma, s.reader.FieldsPerRecord = separator, -1
	return s
}

// Rows yields the rows of a text that have anything in them. A bad row gives an error in its place.
func (s *Splitter) Rows(text string) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) {
		rest, number := s.withoutTabs(text), 1
		for rest != "" {
			r, length, err := s.firstRow(rest)
			r.Line = number
			if err != nil {
				err = &textfile.Error{Line: number, Err: err}
			}
			if (err != nil || r.Width() > 0) && !yield(r, err) {
				return
			}
			rest, number = rest[length:], number+strings.Count(rest[:length], "\n")
		}
	}
}

// Cells returns the cells of one line, comment or not. Quotes that make no sense are kept as text.
func (s *Splitter) Cells(line string) []string {
	cells, _ := s.looseCells(s.withoutTabs(line))
	return s.trimmed(cells)
}

// Cells splits a line that stands by itself, at its own [Separator].
func Cells(line string) []string { return NewSplitter(Separator(line)).Cells(line) }

var errUnclosed = errors.New("a quoted cell does not end where it should")

// firstRow returns the row that a text begins with, and how many bytes it takes up.
func (s *Splitter) firstRow(text string) (r Row, length int, err error) {
	line, _, _ := strings.Cut(text, "\n")
	lineLength := min(len(line)+1, len(text))
	switch {
	case strings.TrimSpace(line) == "" || declaredSeparator(line) != 0:
		return Row{}, lineLength, nil
	case IsComment(line) && !s.Verbatim:
		return Row{Cells: s.Cells(line), IsComment: true}, lineLength, nil
	}
	cells, length, err := s.read(text, false)
	if err != nil {
		var closed bool
		if cells, closed = s.looseCells(line); !closed && s.reader.Comma != '\t' { // with tabs, many programs never quote
			return Row{}, lineLength, errUnclosed
		}
		length = lineLength
	}
	if end := slices.Index(cells, "#"); end > 0 && s.reader.Comma == ' ' {
		cells = cells[:end] // the rest is a comment
	}
	return Row{Cells: s.trimmed(cells)}, length, nil
}

func (s *Splitter) read(text string, lazyQuotes bool) (cells []string, length int, err error) {
	s.source.Reset(text)
	s.buffer.Reset(&s.source)
	s.reader.LazyQuotes, s.reader.TrimLeadingSpace = lazyQuotes, !s.Verbatim && s.reader.Comma != '\t'
	begin := s.reader.InputOffset()
	cells, err = s.reader.Read()
	return cells, int(s.reader.InputOffset() - begin), err
}

var spaceAfterQuote = lazy.Regexp(`" +([\t;|,]|$)`)

// looseCells allows what people type and RFC 4180 does not: a quote within a cell, or spaces
// after a closing one. If a quoted cell is left open, it splits the line as if it had no quotes.
func (s *Splitter) looseCells(line string) (cells []string, closed bool) {
	if strings.Contains(line, `" `) {
		line = spaceAfterQuote().ReplaceAllString(line, `"$1`)
	}
	cells, _, err := s.read(line+"\n", true)
	if err != nil || strings.HasSuffix(cells[len(cells)-1], "\n") {
		return strings.Split(line, string(s.reader.Comma)), false
	}
	return cells, true
}

func (s *Splitter) withoutTabs(text string) string {
	if s.reader.Comma != ' ' {
		return text
	}
	return strings.ReplaceAll(text, "\t", " ")
}

func (s *Splitter) trimmed(cells []string) []string {
	if s.Verbatim {
		return cells
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	if s.reader.Comma == ' ' {
		return slices.DeleteFunc(cells, isEmpty)
	}
	return cells
}

// IsComment reports whether a line begins with #, % or //.
func IsComment(line string) bool {
	line = strings.TrimLeft(line, " ")
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "%") || strings.HasPrefix(line, "//")
}
