package main

import (
	"io"
	"iter"
	"strings"
	"unicode"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

// A source yields the texts of the puzzles in a file, each with the line that it begins on.
type source func(r io.Reader) iter.Seq2[textfile.Line, error]

// batchOf returns the puzzles in a file, each built from its text.
func (c *call) batchOf(path string, split source, build func(text string) (*puzzles.Puzzle, error)) (batch, error) {
	file, name, err := c.open(path)
	if err != nil {
		return nil, err
	}
	return func(yield func(func() (*puzzles.Puzzle, error)) bool) {
		defer file.Close()
		for line, err := range split(file) {
			more := yield(func() (*puzzles.Puzzle, error) {
				if err != nil {
					return nil, textfile.In(name, err)
				}
				p, err := build(line.Text)
				if err != nil {
					return nil, textfile.In(name, &textfile.Error{Line: line.Number, Err: err})
				}
				return p, nil
			})
			if !more {
				return
			}
		}
	}, nil
}

// eachLine is the source for files with a puzzle on each line. It skips blank
// lines, comments, and any titles or headings before the first line that fits.
func eachLine(fits func(text string) bool) source {
	return func(r io.Reader) iter.Seq2[textfile.Line, error] {
		return func(yield func(textfile.Line, error) bool) {
			begun := false
			for line, err := range textfile.Lines(r) {
				line.Text = strings.Trim(line.Text, " \t,;")
				if begun = begun || fits(line.Text); err == nil && (!begun || line.Text == "" || line.Text[0] == '#') {
					continue
				}
				if !yield(line, err) {
					return
				}
			}
		}
	}
}

// cells splits a line at white space and at the separators of spreadsheets.
func cells(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,;|">→`, r) })
}
