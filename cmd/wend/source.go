package main

import (
	"fmt"

	"example.com/wend/internal/english"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

// A source is a kind of file that holds puzzles.
type source struct {
	split puzzlefile.Splitter
	// expects describes a puzzle's text, for a file that has none.
	expects string
}

// batchOf returns the puzzles in a file, each built from its text.
func (c *call) batchOf(path string, s source, build func(text string) (*puzzles.Puzzle, error)) (batch, error) {
	file, name, err := c.open(path)
	if err != nil {
		return nil, err
	}
	return func(yield func(pending) bool) {
		defer file.Close()
		empty := true
		for line, err := range s.split(file) {
			empty = false
			more := yield(pending{file: name, line: line.Number, build: func() (*puzzles.Puzzle, error) {
				if err != nil {
					return nil, textfile.In(name, err)
				}
				p, err := build(line.Text)
				if err != nil {
					return nil, textfile.In(name, &textfile.Error{Line: line.Number, Err: err})
				}
				return p, nil
			}})
			if !more {
				return
			}
		}
		if empty {
			yield(pending{build: func() (*puzzles.Puzzle, error) {
				return nil, fmt.Errorf("%s: the input holds no puzzle: expected %s", name, s.expects)
			}})
		}
	}, nil
}

// batchNotes passes on how a batch's puzzles were read, without saying anything twice or going on for ever.
type batchNotes struct {
	said map[puzzles.Note]bool
	// unsaid counts the puzzles with a note that was held back.
	unsaid int
}

func (b *batchNotes) tell(c *call, from pending, notes []puzzles.Note) {
	const most = 10
	if b.said == nil {
		b.said = map[puzzles.Note]bool{}
	}
	held := false
	for _, n := range notes {
		if b.said[n] || len(b.said) == most {
			held = true
			continue
		}
		b.said[n] = true
		c.note("%s:%d: %s", from.file, from.line, withFlag(n.Text, n.Option))
	}
	if held {
		b.unsaid++
	}
}

func (b *batchNotes) close(c *call) {
	if b.unsaid > 0 {
		c.note("such notes are left out for %s", english.Count(b.unsaid, "more puzzle"))
	}
}
