package catalog

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"maps"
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
		return setup{load: l.load, generate: l.generate, shortage: "no more exist with a shortest ladder all of common words"}
	},
}

type ladderOptions struct {
	ladder.Options
	ladder.ReadOptions
	list, pairs string
	steps       int
	unique      bool
}

func (l *ladderOptions) declare(opts *option.List, purpose Purpose) {
	opts.Number(&l.Length, "length", 1, "use all the words of `N` letters")
	opts.Text(&l.From, "from", "begin with this `WORD`")
	opts.Text(&l.To, "to", "end with this `WORD`")
	opts.Text(&l.list, "words", "use the word list in `FILE`, or - for standard input")
	opts.Toggle(&l.NoNames, "no-names", "leave out the file's capitalised words")
	opts.Number(&l.Level, "level", 1, "use the built-in list up to this `SIZE`, from 10 to 70 (default 50; 70 for generate)")
	opts.Toggle(&l.Unfiltered, "unfiltered", "let the built-in list offer slurs and obscenities")
	opts.Words(&l.Avoid, "avoid", "do without these `WORDS`")
	opts.Toggle(&l.Resize, "resize", "allow adding or dropping a letter")
	opts.Toggle(&l.Anagrams, "anagrams", "allow rearranging the letters")
	if purpose == Generating {
		opts.Number(&l.steps, "steps", 1, "make par `N` moves (default 5)")
		opts.Toggle(&l.unique, "unique", "allow only one shortest ladder")
		return
	}
	opts.Words(&l.Via, "via", "pass through these `WORDS`, in order")
	opts.Toggle(&l.Common, "common", "prefer a longer ladder of easier words")
	opts.Toggle(&l.AnyEnds, "any-ends", "accept a first or last word that the list lacks")
	opts.Text(&l.pairs, "pairs", "answer each pair of words in `FILE`, or - for standard input")
}

func (l *ladderOptions) readList(r *request) (err error) {
	if l.list == "" {
		return nil
	}
	l.Words, err = readFile(r, l.list, func(in io.Reader) (*ladder.Words, error) { return ladder.ReadWords(in, l.ReadOptions) })
	if err == nil && l.Words.Skipped() != "" {
		r.note("%s: %s", l.list, l.Words.Skipped())
	}
	return err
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
	if l.list == "-" && l.pairs == "-" {
		return nil, errors.New("the words and the pairs cannot both come from standard input")
	}
	if err := l.readList(r); err != nil {
		return nil, err
	}
	if l.pairs != "" {
		return r.itemsIn(l.pairs, source{puzzlefile.Pairs, "two words on each line"}, &builder{build: l.buildPair, attempt: r.Attempt})
	}
	for i, end := range []*string{&l.From, &l.To}[:len(r.Args)] {
		*end = r.Args[i]
	}
	l.Attempt = r.Attempt.words()
	return r.only(ladder.New(l.Options))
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

func (l *ladderOptions) generate(r *request) (setter, error) {
	return func(ctx context.Context, number int, seed uint64, limits stategraph.Limits) ([]Problem, error) {
		sets, err := ladder.Generate(ctx, ladder.Brief{
			Length: l.Length, Steps: l.steps, Unique: l.unique, From: l.From, To: l.To,
			Number: number, Seed: seed, Vocabulary: l.Vocabulary,
		}, limits)
		problems := make([]Problem, len(sets))
		for i, set := range sets {
			ends := []string{set.Ladder[0], set.Ladder[len(set.Ladder)-1]}
			problems[i] = Problem{Spec{Name: "ladder", Args: ends, Options: vocabularyOf(r.Options), Files: r.Files}, set.Ladder, set.Unique}
		}
		return problems, err
	}, l.readList(r)
}

// vocabularyOf returns the options that a ladder keeps once it has been set.
func vocabularyOf(options map[string][]string) map[string][]string {
	kept := maps.Clone(options)
	for _, name := range []string{"length", "from", "to", "steps", "unique"} {
		delete(kept, name)
	}
	return kept
}
