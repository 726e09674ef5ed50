package catalog

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder"
	"example.com/wend/stategraph"
)

var ladderEntry = Entry{
	Name:      "ladder",
	Summary:   "word ladders: change one letter at a time, with every rung a word",
	Arguments: "[FROM [TO]]",
	declare: func(opts *option.List, purpose Purpose) setup {
		l := &ladderOptions{}
		l.declare(opts, purpose)
		return setup{load: l.load, newSetter: l.newSetter, spent: []string{"length", "from", "to"}}
	},
}

type ladderOptions struct {
	ladder.Options
	ladder.ReadOptions
	list, common, ends, pairs string
	foldAccents               bool
}

func (l *ladderOptions) declare(opts *option.List, purpose Purpose) {
	opts.Number(&l.Length, "length", 1, "use all the words of `N` letters")
	opts.Text(&l.From, "from", "begin with this `WORD`")
	opts.Text(&l.To, "to", "end with this `WORD`")
	opts.Text(&l.list, "words", "use the word list in `FILE`, or - for standard input")
	opts.Toggle(&l.NoNames, "no-names", "leave out the file's capitalised words")
	opts.Text(&l.common, "common-words", "take the words in `FILE` as the common ones")
	opts.Toggle(&l.foldAccents, "fold-accents", "count é as e and ß as ss")
	opts.Number(&l.Level, "level", 1, "use the built-in list up to this `SIZE`, from 10 to 70 (default 50; 70 for generate)")
	opts.Toggle(&l.Unfiltered, "unfiltered", "allow the built-in list's slurs and obscenities")
	opts.Words(&l.Avoid, "avoid", "do without these `WORDS`")
	opts.Toggle(&l.Resize, "resize", "allow adding or dropping a letter")
	opts.Toggle(&l.Anagrams, "anagrams", "allow rearranging the letters")
	if purpose == Generating {
		opts.Text(&l.ends, "ends", "take the first and last words from the list in `FILE`")
		return
	}
	opts.Words(&l.Via, "via", "pass through these `WORDS`, in order")
	opts.Toggle(&l.Common, "common", "prefer a longer ladder of easier words")
	opts.Toggle(&l.Farthest, "farthest", "go from one word to those that are farthest from it")
	opts.Toggle(&l.AnyEnds, "any-ends", "accept a first or last word that the list lacks")
	opts.Text(&l.pairs, "pairs", "answer each pair of words in `FILE`, or - for standard input")
}

// readList settles the words that a ladder may use.
func (l *ladderOptions) readList(r *request) error {
	files := []string{l.list, l.common, l.ends, l.pairs}
	if len(slices.DeleteFunc(files, func(path string) bool { return path != "-" })) > 1 {
		return errors.New("only one list of words or pairs can come from standard input")
	}
	words, err := readWords(r, l.list, l.ReadOptions)
	if err != nil {
		return err
	}
	l.Words = cmp.Or(words, ladder.Builtin())
	if l.foldAccents {
		l.Words = l.Words.FoldAccents()
	}
	common, err := readWords(r, l.common, ladder.ReadOptions{})
	if common != nil {
		l.Words = l.Words.WithCommon(common)
	}
	return err
}

// readWords returns nil if there is no path.
func readWords(r *request, path string, o ladder.ReadOptions) (*ladder.Words, error) {
	if path == "" {
		return nil, nil
	}
	words, err := readFile(r, path, func(in io.Reader) (*ladder.Words, error) { return ladder.ReadWords(in, o) })
	if err == nil && words.Skipped() != "" {
		r.note("%s: %s", path, words.Skipped())
	}
	return words, err
}

func (l *ladderOptions) load(_ context.Context, r *request) (iter.Seq[Item], error) {
	if len(r.Args) == 1 && (r.Args[0] == "-" || strings.ContainsAny(r.Args[0], `./\`)) {
		l.pairs, r.Args = r.Args[0], nil
	}
	most := 2
	if l.pairs != "" || l.From != "" {
		most = 0
	} else if l.To != "" {
		most = 1
	}
	if err := r.wantArgs(0, most); err != nil {
		return nil, err
	}
	if err := l.readList(r); err != nil {
		return nil, err
	}
	if l.pairs != "" {
		return r.itemsIn(l.pairs, source{puzzlefile.Pairs, "two words on each line"}, &builder{build: l.buildPair})
	}
	for i, end := range []*string{&l.From, &l.To}[:len(r.Args)] {
		*end = r.Args[i]
	}
	return slices.Values([]Item{{builder: &builder{build: l.buildAttempted}}}), nil
}

// buildAttempted makes the ladder that the options describe, with any ends that they leave to the attempt.
func (l *ladderOptions) buildAttempted(item Item) (*puzzles.Puzzle, error) {
	o := l.Options
	o.Attempt = item.attempt.words()
	return ladder.New(o)
}

func (l *ladderOptions) buildPair(item Item) (*puzzles.Puzzle, error) {
	pair := puzzlefile.Pair(item.text)
	if len(pair) != 2 {
		return nil, fmt.Errorf("a line needs two words, and %s has %d", english.Excerpt(item.text), len(pair))
	}
	o := l.Options
	o.From, o.To = pair[0], pair[1]
	return ladder.New(o)
}

func (l *ladderOptions) newSetter(ctx context.Context, r *request, o Order, limits stategraph.Limits) (puzzles.Setter, error) {
	if err := r.wantArgs(0, 0); err != nil {
		return nil, err
	}
	if err := l.readList(r); err != nil {
		return nil, err
	}
	ends, err := readWords(r, l.ends, ladder.ReadOptions{})
	if err != nil {
		return nil, err
	}
	r.brief.proviso = "all of common words"
	if ends != nil {
		r.brief.proviso = "of common words between those ends"
	}
	return ladder.NewSetter(ctx, ladder.Brief{
		Length: l.Length, Unique: r.brief.unique, From: l.From, To: l.To, Ends: ends, Seed: o.Seed, Vocabulary: l.Vocabulary,
		Notify: func(n puzzles.Note) { r.notify(Notice{Note: n}) },
	}, limits)
}
