// Package ladder is Lewis Carroll's word ladder: turn one word into another by
// changing one letter at a time, with every rung a word.
package ladder

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a puzzle. Give From and To for a ladder, From alone for the
// words that it leads to, or Length for the graph of all words that long.
// From, To and Named may be any words of the list, whatever the vocabulary's level and filter.
type Options struct {
	From, To string
	Length   int
	// Named lists other words that the ladder is to have, such as the waypoints of a [puzzles.Target].
	Named []string
	// Attempt is a player's ladder, for checking. Its ends are the default From and To.
	Attempt []string
	// AnyEnds accepts From and To even if the list lacks them.
	AnyEnds bool
	// Common prefers a longer ladder of easier words to a short one of rare words.
	Common bool
	// Farthest, with From alone, aims at the words that take the most moves to reach.
	Farthest bool

	Vocabulary
}

// A Vocabulary says which words and moves a ladder may use.
type Vocabulary struct {
	// Words defaults to the built-in list.
	Words *Words
	// Level is the size of the built-in list, from 10 to 70. The default is 50.
	Level int
	// Unfiltered lets a ladder use the built-in list's slurs and obscenities.
	Unfiltered bool
	// Avoid lists words that may not be used.
	Avoid []string

	Moves
}

// A rung is a word.
type rung struct {
	word string
	// Zero is part of the form in which a census keeps a rung on disk.
	Zero byte
}

type ladder struct {
	Options
	lexicon
	// constraints limit its routes, as they must at any other level.
	constraints puzzles.Target
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	l, err := newLadder(o)
	if err != nil {
		return nil, err
	}
	r := l.rules()
	if len(o.Attempt) > 0 {
		r.Label = l.asTypedIn(o.Attempt)
	}
	if o.Farthest {
		if err := l.aimAtFarthest(&r); err != nil {
			return nil, err
		}
	}
	return puzzles.New(r), nil
}

// asTypedIn returns labels that have the accents that an attempt gave them, by which its moves are known.
func (l *ladder) asTypedIn(attempt []string) func(rung) string {
	typed := map[string]string{}
	for _, word := range slices.Backward(attempt) {
		typed[l.list.key(word)] = fold(word)
	}
	return func(r rung) string { return cmp.Or(typed[r.word], l.spell(r.word)) }
}

func newLadder(o Options) (*ladder, error) {
	lex, err := newLexicon(o.Vocabulary)
	if err != nil {
		return nil, err
	}
	o.Attempt, o.Named, o.From, o.To = each.Of(o.Attempt, lex.take), each.Of(o.Named, lex.take), lex.take(o.From), lex.take(o.To)
	l := &ladder{Options: o, lexicon: lex}
	l.takeEndsFromAttempt()
	l.named = append([]string{l.From, l.To}, l.Named...)
	switch {
	case l.From == "" && (l.To != "" || len(l.Named) > 0 || l.Length == 0):
		return nil, errors.New("a ladder needs a first and a last word, or a length for the graph of all words")
	case l.From == "" && len(l.ofLength(l.Length)) == 0:
		return nil, fmt.Errorf("the list has no words of length %d", l.Length)
	case l.From != "" && l.Length != 0 && l.Length != wordlist.Length(l.From):
		return nil, fmt.Errorf("the length of %s is not %d", l.mention(l.From), l.Length)
	}
	return l, l.checkWords()
}

func (l *ladder) takeEndsFromAttempt() {
	if l.From == "" && len(l.Attempt) > 0 {
		l.From = l.Attempt[0]
	}
	// A last word that is no word is a bad move, not a bad puzzle.
	for i, word := range slices.Backward(l.Attempt) {
		isEnd := (i == 0 || i == len(l.Attempt)-1) && l.canName(word)
		if l.To == "" && !l.Farthest && (isEnd || l.has(word) || l.AnyEnds) && l.fits(word) {
			l.To = word
		}
	}
}

func (l *ladder) fits(word string) bool {
	return l.moves.Resize || wordlist.Length(word) == wordlist.Length(l.From)
}

func (l *ladder) checkWords() error {
	for i, word := range l.named {
		switch isEnd := i < 2; {
		case word == "":
		case !l.fits(word):
			return note.Hint("resize", fmt.Errorf("%s and %s differ in length, which needs moves that add or drop a letter", l.mention(l.From), l.mention(word)))
		case l.has(word):
		case isEnd && l.AnyEnds && !l.avoids[word] && wordlist.Length(word) <= wordlist.MostLetters:
			l.invite(word)
		case isEnd && !l.avoids[word]:
			return allowedAsAnEnd(l.lacks(word))
		default:
			return l.lacks(word)
		}
	}
	return nil
}

// allowedAsAnEnd adds to the remedies for a word that the list lacks.
func allowedAsAnEnd(lack error) error {
	option := "any-ends"
	if other := note.Of(lack).Option; other != "" {
		option = note.Either(other, option)
	}
	return note.Hint(option, fmt.Errorf("%w; an end can be allowed anyway", lack))
}

func (l *ladder) rules() puzzles.Rules[rung] {
	r := puzzles.Rules[rung]{
		Title: l.title(),
		Space: l.space(),
		Label: func(r rung) string { return l.spell(r.word) }, Parse: l.parse, MoveName: moveName, Picture: l.wordPicture,
		Notation:   puzzles.Notation[rung]{Noun: "word", Illegal: l.illegal},
		Appearance: puzzles.Appearance[rung]{MovePicture: l.movePicture},
		Commentary: l.commentary(),
	}
	if l.Common && !l.list.ranked {
		r.Notes = append(r.Notes, note.Note{Text: "the list does not say which words are common, so all count alike", Option: "common-words FILE"})
	}
	if l.list.folds {
		r.Aliases = func(m stategraph.Transition[rung]) []string { return l.list.formsOf(m.To.word) }
	}
	switch {
	case l.To != "":
		r.View, r.Flow = puzzles.ShortestView, picture.Rightwards
		r.Heuristic = l.heuristic()
	case l.From != "":
		r.View = puzzles.NearView
	default:
		r.View = puzzles.WholeView
	}
	return r
}

func (l *ladder) space() stategraph.Space[rung] {
	sp := stategraph.Space[rung]{Kind: stategraph.Reversible, Next: l.next}
	if l.From == "" {
		for _, e := range l.ofLength(l.Length) {
			sp.Starts = append(sp.Starts, rung{word: e.word})
		}
		return sp
	}
	sp.Starts = []rung{{word: l.From}}
	if l.To != "" {
		sp.Goals = []rung{{word: l.To}}
	}
	const precision = 1e6
	sp.Penalty = func(r rung) int { return int(precision * l.rarity(r.word)) }
	if l.Common {
		sp.Cost = func(m stategraph.Transition[rung]) float64 { return 1 + l.rarity(m.To.word) }
	}
	return sp
}

func (l *ladder) next(dst []rung, from rung) []rung {
	l.neighbours(from.word, func(word string) { dst = append(dst, rung{word: word}) })
	return dst
}

func (l *ladder) title() string {
	from, to := l.spell(l.From), l.spell(l.To)
	switch {
	case l.From == "":
		return fmt.Sprintf("Words of %s", english.Count(l.Length, "letter"))
	case l.To == "":
		return "Word ladders from " + from
	default:
		return fmt.Sprintf("Word ladder from %s to %s", from, to)
	}
}

func (l *ladder) parse(label string) (rung, error) {
	if word := l.list.key(label); l.has(word) {
		return rung{word: word}, nil
	}
	return rung{}, l.lacks(l.list.key(label))
}

func fold(word string) string { return wordlist.Fold(strings.TrimSpace(word)) }
