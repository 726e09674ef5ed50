package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder/internal/scowl"
	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Brief describes the puzzles to set.
type Brief struct {
	// Length is the letters in a word, by default those of the fixed end, or any of the Ends, or else 4.
	Length int
	// Unique asks for puzzles with only one shortest ladder.
	Unique bool
	// From or To fixes one end.
	From, To string
	// Ends, if set, holds the words that the ends are taken from, common or not.
	Ends *Words
	// Seed chooses the puzzles.
	Seed uint64

	// Vocabulary is what the intended solutions may use. Here its Level defaults to the largest.
	// Par and uniqueness hold against the whole list, since a player may try any word.
	Vocabulary
}

// NewSetter returns what sets puzzles: pairs of words with a shortest ladder of common words.
// It never repeats a pair, even reversed.
func NewSetter(ctx context.Context, b Brief, limits stategraph.Limits) (puzzles.Setter, error) {
	l, err := b.ladder()
	if err != nil {
		return nil, err
	}
	themed, err := b.themedWords(ctx, l)
	if err != nil {
		return nil, err
	}
	whole := *l
	whole.level, whole.filtered, whole.avoids = math.MaxInt, false, nil
	sp := whole.space()
	if l.From == "" && themed != nil {
		sp.Starts = themed
	}
	g, rungs, err := stategraph.Explore(ctx, sp, limits)
	if err != nil {
		return nil, err
	}
	if !l.list.ranked {
		note.Tell(ctx, note.Note{Text: "the word list has no counts, so the puzzles may need its most obscure words", Option: "common-words FILE"})
	}
	s := &setter{
		ladder: l, graph: g, limits: limits, random: rand.New(rand.NewPCG(b.Seed, 0)),
		unique: b.Unique, backward: b.To != "", words: make([]word, len(rungs)),
	}
	isThemed := map[rung]bool{}
	for _, r := range themed {
		isThemed[r] = true
	}
	for node, r := range rungs {
		e, _ := l.list.find(r.word)
		e.offensive = !b.Unfiltered && scowl.IsOffensive(e.word) // in a user's list too
		w := word{entry: e, isRung: e.isCommon() && l.admits(e), isEnd: isThemed[r], ceiling: len(rungs)}
		if themed == nil {
			w.isEnd = w.isRung && wordlist.Length(e.word) == wordlist.Length(rungs[0].word)
		}
		s.words[node] = w
		if node < g.Starts() && (l.From != "" || w.isEnd) {
			s.origins = append(s.origins, node)
		}
	}
	if s.origins == nil {
		note.Tell(ctx, note.Note{Text: "no word of " + english.Count(l.Length, "letter") + " is common", Option: "length N"})
	}
	return s, nil
}

// ladder returns the puzzle whose words the intended solutions may use.
func (b Brief) ladder() (*ladder, error) {
	if b.From != "" && b.To != "" {
		return nil, errors.New("only one end of the ladder can be fixed")
	}
	if levels := cmp.Or(b.Words, Builtin()).levels; b.Level == 0 && levels != nil {
		b.Level = slices.Max(levels)
	}
	o := Options{From: b.From + b.To, Length: b.Length, Vocabulary: b.Vocabulary}
	if o.From == "" && b.Ends != nil {
		lex, err := newLexicon(b.Vocabulary)
		return &ladder{Options: o, lexicon: lex}, err
	}
	if o.From == "" {
		o.Length = cmp.Or(b.Length, 4)
	}
	return newLadder(o)
}

// themedWords returns those of the Ends that can be used, or nil if there are no Ends.
func (b Brief) themedWords(ctx context.Context, l *ladder) (themed []rung, err error) {
	if b.Ends == nil {
		return nil, nil
	}
	var lacking []string
	for length := range wordlist.MostLetters + 1 {
		for _, e := range b.Ends.ofLength(length).entries {
			switch word := l.take(e.word); {
			case b.Length != 0 && wordlist.Length(word) != b.Length:
			case l.canName(word):
				themed = append(themed, rung{word: word})
			case !l.avoids[word]:
				lacking = append(lacking, e.word)
			}
		}
	}
	if lacking != nil {
		note.Tellf(ctx, "left out of the ends what the word list lacks: %s", english.Some(lacking, 5))
	}
	if themed == nil && b.Length != 0 {
		return nil, fmt.Errorf("none of the ends is a word of %s in the word list", english.Count(b.Length, "letter"))
	} else if themed == nil {
		return nil, errors.New("none of the ends is in the word list")
	}
	return themed, nil
}
