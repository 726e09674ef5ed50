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
	"example.com/wend/puzzles/note"
)

var ladderEntry = Entry{
	Name:      "ladder",
	Summary:   "word ladders: change one letter at a time, with every rung a word",
	Arguments: "[FROM [TO]]",
	ByEnds:    true,
	declare: func(opts *option.List, purpose Purpose) setup {
		l := &ladderOptions{}
		l.declare(opts, purpose)
		return setup{
			load:      func(ctx context.Context, r *pass) (iter.Seq[Item], error) { return l.load(ctx, r) },
			newSetter: func(ctx context.Context, r *pass, o SetterOptions) (*Setter, error) { return l.newSetter(ctx, r, o) },
		}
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
	opts.Words(&l.Named, "via", "pass through these `WORDS`, in order")
	opts.Toggle(&l.Common, "common", "prefer a longer ladder of easier words")
	opts.Toggle(&l.Farthest, "farthest", "go from one word to those that are farthest from it")
	opts.Toggle(&l.AnyEnds, "any-ends", "accept a first or last word that the list lacks")
	opts.Text(&l.pairs, "pairs", "answer each pair of words in `FILE`, or - for standard input")
}

// readList settles the words that a ladder may use.
func (l *ladderOptions) readList(ctx context.Context, r *pass) error {
	files := []string{l.list, l.common, l.ends, l.pairs}
	if len(slices.DeleteFunc(files, func(path string) bool { return path != "-" })) > 1 {
		return errors.New("only one list of words or pairs can come from standard input")
	}
	words, err := readWords(ctx, r, l.list, l.ReadOptions)
	if err != nil {
		return err
	}
	l.Words = cmp.Or(words, ladder.Builtin())
	if l.foldAccents {
		l.Words = l.Words.FoldAccents()
	}
	common, err := readWords(ctx, r, l.common, ladder.ReadOptions{})
	if common != nil {
		l.Words = l.Words.WithCommon(common)
	}
	return err
}

// readWords returns nil if there is no path.
func readWords(ctx context.Context, r *pass, path string, o ladder.ReadOptions) (*ladder.Words, error) {
	if path == "" {
		return nil, nil
	}
	words, err := readFile(r, path, func(in io.Reader) (*ladder.Words, error) { return ladder.ReadWords(in, o) })
	if err == nil && words.Skipped() != "" {
		note.Tellf(ctx, "%s: %s", path, words.Skipped())
	}
	return words, err
}

func (l ladderOptions) load(ctx context.Context, r *pass) (iter.Seq[Item], error) {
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
	if err := l.readList(ctx, r); err != nil {
		return nil, err
	}
	if l.pairs != "" && (l.From == "") != (l.To == "") {
		return r.itemsIn(l.pairs, source{puzzlefile.Singles, "a word on each line"}, &builder{build: l.buildSingle})
	} else if l.pairs != "" {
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
	o.Attempt = item.attempt.Words()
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

// buildSingle takes a line's word for the end that the options lack.
func (l *ladderOptions) buildSingle(item Item) (*puzzles.Puzzle, error) {
	words := puzzlefile.Single(item.text)
	if len(words) != 1 {
		return nil, fmt.Errorf("one end is given, so a line needs one word, and %s has %d", english.Excerpt(item.text), len(words))
	}
	o := l.Options
	o.From, o.To = cmp.Or(o.From, words[0]), cmp.Or(o.To, words[0])
	return ladder.New(o)
}

func (l ladderOptions) newSetter(ctx context.Context, r *pass, o SetterOptions) (*Setter, error) {
	if err := r.wantArgs(0, 0); err != nil {
		return nil, err
	}
	if err := l.readList(ctx, r); err != nil {
		return nil, err
	}
	ends, err := readWords(ctx, r, l.ends, ladder.ReadOptions{})
	if err != nil {
		return nil, err
	}
	setter := &Setter{Proviso: "all of common words"}
	if ends != nil {
		setter.Proviso = "of common words between those ends"
	}
	setter.Setter, err = ladder.NewSetter(ctx, ladder.Brief{
		Length: l.Length, Unique: o.Unique, From: l.From, To: l.To, Ends: ends, Seed: o.Seed, Vocabulary: l.Vocabulary,
	}, o.Limits)
	return setter, err
}
