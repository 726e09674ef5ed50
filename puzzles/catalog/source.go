package catalog

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"example.com/wend/internal/puzzlefile"
	"example.com/wend/internal/textfile"
)

// A source is a kind of file that holds puzzles.
type source struct {
	split puzzlefile.Splitter
	// expects describes a puzzle's text, for a file that has none.
	expects string
}

// boardOrFile returns the setup of a puzzle whose one argument is a board, or a file of them.
func boardOrFile(s source, b builder) setup {
	return setup{load: func(_ context.Context, r *pass) (iter.Seq[Item], error) {
		if err := r.wantArgs(1, 1); err != nil {
			return nil, err
		}
		if r.looksLikeFile(r.Args[0]) {
			return r.itemsIn(r.Args[0], s, &b)
		}
		return slices.Values([]Item{{text: r.Args[0], builder: &b}}), nil
	}}
}

// itemsIn returns the puzzles in a file, which is closed when they have been gone through.
func (r *pass) itemsIn(path string, s source, b *builder) (iter.Seq[Item], error) {
	file, name, err := r.open(path)
	if err != nil {
		return nil, err
	}
	return func(yield func(Item) bool) {
		defer file.Close()
		// The first is held back until it is known whether there is a second.
		first, count := failed(fmt.Errorf("%s: the input holds no puzzle: expected %s", name, s.expects)), 0
		for line, err := range s.split(file) {
			item := Item{File: name, Line: line.Number, Several: true, text: line.Text, err: textfile.In(name, err), builder: b}
			count++
			if count == 1 {
				first = item
			} else if count == 2 && !yield(first) || !yield(item) {
				return
			}
		}
		if count < 2 {
			first.Several = false
			yield(first)
		}
	}, nil
}
