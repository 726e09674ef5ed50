package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/puzzlefile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder"
)

var ladderEntry = entry{
	name:      "ladder",
	summary:   "word ladders: change one letter at a time, with every rung a word",
	arguments: "[FROM [TO]]",
	needsGoal: "give a first and a last word",
	examples: []string{
		"solve ladder cold warm",
		"solve ladder head tail --all",
		"solve ladder ape man --common --avoid opt",
		"solve ladder one three --resize --top 3",
		"count ladder black white",
		"graph ladder cold warm -o ladder.svg",
		"graph ladder chaos --within 3 -o chaos.svg",
		"stats ladder --length 4",
		"check ladder cold cord card ward warm",
		"generate ladder --length 4 --steps 6 --unique --number 7",
	},
	bind: func(f *flagSet, verb string) setup {
		l := &ladderFlags{}
		l.bind(f, verb)
		return setup{load: l.load, generate: l.generate, shortage: "no more exist with a shortest ladder all of common words"}
	},
}

type ladderFlags struct {
	ladder.Options
	ladder.ReadOptions
	list, pairs string
	steps       int
	unique      bool
}

func (l *ladderFlags) bind(f *flagSet, verb string) {
	f.number(&l.Length, "length", 1, "use all the words of `N` letters")
	text(f, &l.From, "from", "begin with this `WORD`")
	text(f, &l.To, "to", "end with this `WORD`")
	text(f, &l.list, "words", "use the word list in `FILE`, or - for standard input")
	f.toggle(&l.NoNames, "no-names", "leave out the file's capitalised words")
	f.number(&l.Level, "level", 1, "use the built-in list up to this `SIZE`, from 10 to 70 (default 50; 70 for generate)")
	f.toggle(&l.Unfiltered, "unfiltered", "let the built-in list offer slurs and obscenities")
	f.list(&l.Avoid, "avoid", "do without these `WORDS`")
	f.toggle(&l.Resize, "resize", "allow adding or dropping a letter")
	f.toggle(&l.Anagrams, "anagrams", "allow rearranging the letters")
	if verb == "generate" {
		f.number(&l.steps, "steps", 1, "make par `N` moves (default 5)")
		f.toggle(&l.unique, "unique", "allow only one shortest ladder")
		return
	}
	f.list(&l.Via, "via", "pass through these `WORDS`, in order")
	f.toggle(&l.Common, "common", "prefer a longer ladder of easier words")
	f.toggle(&l.AnyEnds, "any-ends", "accept a first or last word that the list lacks")
	text(f, &l.pairs, "pairs", "answer each pair of words in `FILE`, or - for standard input")
}

func (l *ladderFlags) readList(c *call) (err error) {
	if l.list == "" {
		return nil
	}
	l.Words, err = readFile(c, l.list, func(r io.Reader) (*ladder.Words, error) { return ladder.ReadWords(r, l.ReadOptions) })
	if err == nil && l.Words.Skipped() != "" {
		c.note("%s: %s", l.list, l.Words.Skipped())
	}
	return err
}

func (l *ladderFlags) load(_ context.Context, c *call) (batch, error) {
	if len(c.args) == 1 && (c.args[0] == "-" || strings.ContainsAny(c.args[0], `./\`)) {
		l.pairs, c.args = c.args[0], nil
	}
	most := 2
	if l.pairs != "" || l.From != "" {
		most = 0
	} else if l.To != "" {
		most = 1
	}
	if err := c.wantArgs(0, most); err != nil {
		return nil, err
	}
	if l.list == "-" && l.pairs == "-" {
		return nil, errors.New("the words and the pairs cannot both come from standard input")
	}
	if err := l.readList(c); err != nil {
		return nil, err
	}
	if l.pairs != "" {
		return c.batchOf(l.pairs, source{puzzlefile.Pairs, "two words on each line"}, l.buildPair)
	}
	for i, end := range []*string{&l.From, &l.To}[:len(c.args)] {
		*end = c.args[i]
	}
	for _, s := range c.attempt {
		l.Attempt = append(l.Attempt, puzzlefile.Words(strings.NewReplacer("-", " ", ".", " ").Replace(s.head))...)
	}
	return only(ladder.New(l.Options))
}

func (l *ladderFlags) buildPair(line string) (*puzzles.Puzzle, error) {
	pair := puzzlefile.Pair(line)
	if len(pair) != 2 {
		return nil, fmt.Errorf("a line needs two words, and %s has %d", english.Excerpt(line), len(pair))
	}
	o := l.Options
	o.From, o.To = pair[0], pair[1]
	return ladder.New(o)
}

func (l *ladderFlags) generate(ctx context.Context, c *call, number int, seed uint64) ([]report, error) {
	if err := l.readList(c); err != nil {
		return nil, err
	}
	sets, err := ladder.Generate(ctx, ladder.Brief{
		Length: l.Length, Steps: l.steps, Unique: l.unique, From: l.From, To: l.To,
		Number: number, Seed: seed, Vocabulary: l.Vocabulary,
	}, c.limits)
	reports := make([]report, len(sets))
	for i, set := range sets {
		steps := len(set.Ladder) - 1
		from, to := set.Ladder[0], set.Ladder[steps]
		reports[i] = report{
			data: func() record {
				return record{{"from", from}, {"to", to}, {"length", steps}, {"path", set.Ladder}, {"unique", set.Unique}}
			},
			text: func(out printer) { out.line("%s %s  # par %d: %s", from, to, steps, strings.Join(set.Ladder, " ")) },
		}
	}
	return reports, err
}
