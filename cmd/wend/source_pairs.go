package main

import (
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/textfile"
)

// eachPair is the source for files with two words on each line. Under a heading
// that names their columns, it keeps only those two, the first word first.
func eachPair(r io.Reader) iter.Seq2[textfile.Line, error] {
	return func(yield func(textfile.Line, error) bool) {
		from, to := -1, -1
		var begun, columnsBegun bool
		begins := func(text string) bool {
			first, _ := pairColumns(text)
			return first >= 0 || len(pairOn(text)) == 2
		}
		for line, err := range eachLine(begins)(r) {
			// A heading is the first line, or the first in columns. Further down, "start,end" is a puzzle.
			columns := inColumns(line.Text)
			mayHead := !begun || columns && !columnsBegun
			begun, columnsBegun = true, columnsBegun || columns
			if first, last := pairColumns(line.Text); mayHead && first >= 0 {
				from, to = first, last
				continue
			}
			if row := cells(line.Text); columns && from >= 0 && len(row) > max(from, to) {
				line.Text = row[from] + " " + row[to]
			}
			if !yield(line, err) {
				return
			}
		}
	}
}

func inColumns(line string) bool { return strings.ContainsAny(line, ",;\t") }

// pairColumns returns the columns that a heading gives to the first and last words, or -1 for both.
func pairColumns(heading string) (from, to int) {
	names := cells(strings.ToLower(heading))
	if len(names) > 2 && !inColumns(heading) {
		return -1, -1 // a sentence
	}
	for _, pair := range [][2]string{{"from", "to"}, {"start", "end"}, {"start", "goal"}, {"source", "target"}} {
		if from, to = slices.Index(names, pair[0]), slices.Index(names, pair[1]); from >= 0 && to >= 0 {
			return from, to
		}
	}
	return -1, -1
}

// pairOn returns the words at the start of a line, up to any number or note.
func pairOn(line string) []string {
	words := slices.DeleteFunc(cells(line), func(cell string) bool { return cell == "-" })
	if len(words) > 2 && words[1] == "to" {
		words = slices.Delete(words, 1, 2)
	}
	if end := slices.IndexFunc(words, func(cell string) bool { return strings.IndexAny(cell, "#(0123456789") == 0 }); end >= 2 {
		return words[:end]
	}
	return words
}
