package ladder

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/puzzles/note"
)

// A lexicon is the part of a word list that one puzzle may use.
type lexicon struct {
	list     *Words
	moves    Moves
	level    int
	filtered bool
	avoids   map[string]bool
	// named lists the words that the puzzle itself names, which no level or filter keeps out.
	named []string
	// spellings holds the user's words that are to be printed as they were typed.
	spellings map[string]string
	// guests lists the neighbours of words that are used though the list lacks
	// them, and hosts is the same the other way round.
	guests, hosts map[string][]string
}

func newLexicon(v Vocabulary) (lexicon, error) {
	l := lexicon{
		list: cmp.Or(v.Words, Builtin()), moves: v.Moves, level: cmp.Or(v.Level, defaultLevel), filtered: !v.Unfiltered,
		avoids: map[string]bool{}, spellings: map[string]string{}, guests: map[string][]string{}, hosts: map[string][]string{},
	}
	for _, word := range v.Avoid {
		l.avoids[l.list.key(word)] = true
	}
	if v.Level != 0 && l.list.levels == nil {
		return l, errors.New("only the built-in list has levels")
	}
	if v.Level != 0 && !slices.Contains(l.list.levels, v.Level) {
		var levels []string
		for _, level := range l.list.levels {
			levels = append(levels, strconv.Itoa(level))
		}
		return l, fmt.Errorf("there is no level %d: choose %s", v.Level, english.Or(levels))
	}
	return l, nil
}

// take returns the form in which the list holds a word that the user gave. It
// remembers how that was spelled, unless the list spells it otherwise.
func (l *lexicon) take(typed string) string {
	word := l.list.key(typed)
	if e, listed := l.list.find(word); !listed || slices.Contains(e.forms, fold(typed)) {
		l.spellings[word] = fold(typed)
	}
	return word
}

// spell returns a word as it is to be printed.
func (l *lexicon) spell(word string) string {
	if !l.list.folds {
		return word
	}
	return cmp.Or(l.spellings[word], l.list.formsOf(word)[0])
}

// mention is spell for an error about what may be no word at all, such as several lines.
func (l *lexicon) mention(word string) string {
	return english.Printable(english.Shorten(l.spell(word)))
}

func (l *lexicon) admits(e entry) bool {
	isOffered := e.level <= l.level && (!e.offensive || !l.filtered)
	return (isOffered || slices.Contains(l.named, e.word)) && !l.avoids[e.word]
}

// canName reports whether a word would be admitted if the puzzle named it.
func (l *lexicon) canName(word string) bool {
	_, listed := l.list.find(word)
	return listed && !l.avoids[word]
}

func (l *lexicon) has(word string) bool {
	e, listed := l.list.find(word)
	_, guest := l.guests[word]
	return listed && l.admits(e) || guest
}

func (l *lexicon) rarity(word string) float64 {
	e, _ := l.list.find(word)
	return e.rarity
}

func (l *lexicon) ofLength(length int) []entry {
	return slices.DeleteFunc(slices.Clone(l.list.ofLength(length).entries), func(e entry) bool { return !l.admits(e) })
}

// around returns the words whose length is within one of a word's.
func (l *lexicon) around(word string) []entry {
	length := wordlist.Length(word)
	return slices.Concat(l.ofLength(length), l.ofLength(length-1), l.ofLength(length+1))
}

func (l *lexicon) neighbours(word string, visit func(string)) {
	near, guest := l.guests[word]
	if !guest {
		l.list.neighbours(word, l.moves, func(e entry) {
			if l.admits(e) {
				visit(e.word)
			}
		})
		near = l.hosts[word]
	}
	for _, other := range near {
		visit(other)
	}
}

// invite adds a word that the list lacks.
func (l *lexicon) invite(word string) {
	var near []string
	for _, e := range l.around(word) {
		if l.moves.joins(word, e.word) {
			near, l.hosts[e.word] = append(near, e.word), append(l.hosts[e.word], word)
		}
	}
	for other := range l.guests { // at most one: the ladder's other end
		if l.moves.joins(word, other) {
			near, l.guests[other] = append(near, other), append(l.guests[other], word)
		}
	}
	l.guests[word] = near
}

// atLevel returns the lexicon as it is at another level.
func (l lexicon) atLevel(level int) lexicon {
	guests := slices.Sorted(maps.Keys(l.guests))
	l.level, l.guests, l.hosts = level, map[string][]string{}, map[string][]string{}
	for _, word := range guests {
		l.invite(word)
	}
	return l
}

// lacks says why a word cannot be used, and what might be meant.
func (l *lexicon) lacks(word string) error {
	if l.avoids[word] {
		return fmt.Errorf("%s is to be avoided", l.mention(word))
	}
	if e, listed := l.list.find(word); listed && e.offensive && l.filtered {
		return note.Hint("unfiltered", fmt.Errorf("%s is left out as a slur or an obscenity, unless the list is unfiltered", word))
	} else if listed && e.level > l.level {
		return note.Hint(levelOption(e.level), fmt.Errorf("%s is not in the list at level %d, but level %d has it", word, l.level, e.level))
	}
	problem := english.Excerpt(l.spell(word)) + " is not in the word list"
	near, alike := l.nearest(word)
	if near == nil {
		return errors.New(problem)
	}
	err := fmt.Errorf("%s; nearest: %s", problem, english.And(each.Of(near, l.spell)))
	if alike {
		return note.Hint("fold-accents", err)
	}
	return err
}

// nearest returns the words that may have been meant, and whether they differ from it only in accents.
func (l *lexicon) nearest(word string) (near []string, alike bool) {
	const most = 5
	plain := wordlist.Unaccent(word)
	entries := l.around(plain)
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.rarity, b.rarity) })
	var forms []string
	spelled := map[string][]string{}
	for _, e := range entries {
		form := wordlist.Unaccent(e.word)
		spelled[form] = append(spelled[form], e.word)
		if len(spelled[form]) == 1 {
			forms = append(forms, form)
		}
	}
	for _, form := range suggest.Nearest(plain, forms, most) {
		near = append(near, spelled[form]...)
	}
	return near[:min(most, len(near))], spelled[plain] != nil
}
