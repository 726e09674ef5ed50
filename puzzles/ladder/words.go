package ladder

import (
	"cmp"
	"io"
	"slices"
	"sync"

	"example.com/wend/puzzles/ladder/internal/scowl"
	"example.com/wend/puzzles/ladder/internal/wordlist"
)

// Words is a word list. It indexes each length of word when that is first
// needed, so many puzzles can share it cheaply. It is safe for concurrent use.
type Words struct {
	indexes [wordlist.MostLetters + 1]func() *wordIndex
	// levels lists the vocabularies that the list offers. A user's list has none.
	levels  []int
	skipped string
	// ranked says that it knows which words are common, and folds that it holds them without accents.
	ranked, folds bool
}

// An entry is a word with what the list knows of it.
type entry struct {
	word string
	// forms holds its real spellings, the commonest first, in a list that folds accents.
	forms []string
	level int
	// rarity is how many extra moves a player would make to avoid the word.
	rarity    float64
	offensive bool
}

// The levels of the built-in list that are used unless another is chosen, and
// that count as common when setting puzzles.
const (
	defaultLevel = 50
	commonLevel  = 35
)

var rarityOfLevel = map[int]float64{10: 0, 20: 0.2, 35: 0.6, 40: 1.5, 50: 3, 55: 4, 60: 5, 70: 8}

// Builtin returns the built-in English list, which is drawn from SCOWL.
func Builtin() *Words { return builtin() }

var builtin = sync.OnceValue(func() *Words {
	w := newWords(func(length int) (entries []entry) {
		for _, word := range scowl.OfLength(length) {
			entries = append(entries, entry{word: word.Text, level: word.Level, rarity: rarityOfLevel[word.Level], offensive: word.Offensive})
		}
		return entries
	})
	w.levels, w.ranked = scowl.Levels, true
	return w
})

// ReadOptions says how to read a word list.
type ReadOptions struct {
	// NoNames leaves out capitalised words, which otherwise count in lower case.
	NoNames bool
}

// ReadWords reads a list in any alphabet: a word a line with or without counts
// or definitions, a spreadsheet export, JSON, an array in JavaScript or Python, a
// Hunspell dictionary or Knuth's words.dat, in any common encoding, compressed
// with gzip or not. If the list has counts, they rank its words.
func ReadWords(r io.Reader, o ReadOptions) (*Words, error) {
	list, err := wordlist.Read(r, o.NoNames)
	if err != nil {
		return nil, err
	}
	w := newWords(func(length int) []entry {
		listed := list.OfLength(length)
		entries := make([]entry, len(listed))
		for i, e := range listed {
			entries[i].word = e.Word
		}
		if list.Counted {
			rank(entries, listed)
		}
		return entries
	})
	w.skipped, w.ranked = list.Skipped(), list.Counted
	return w, nil
}

// Skipped says how many of a file's entries were left out and why, and
// whether several arrays were joined, or returns "".
func (w *Words) Skipped() string { return w.skipped }

func newWords(ofLength func(int) []entry) *Words {
	w := &Words{}
	for length := range w.indexes {
		w.indexes[length] = sync.OnceValue(func() *wordIndex { return newWordIndex(length, ofLength(length)) })
	}
	return w
}

// rarestRanked is the rarity that rank tends to.
const rarestRanked = 4

// rank sets rarity by the share of words that are more frequent, so that the
// scale of the counts does not matter. The commonest two fifths count as common.
func rank(entries []entry, counted []wordlist.Entry) {
	counts := make([]float64, len(counted))
	for i, e := range counted {
		counts[i] = e.Count
	}
	descending := func(a, b float64) int { return cmp.Compare(b, a) }
	slices.SortFunc(counts, descending)
	for i, e := range counted {
		ahead, _ := slices.BinarySearchFunc(counts, e.Count, descending)
		share := float64(ahead) / float64(len(counts))
		entries[i].rarity = share + (rarestRanked-1)*share*share*share
	}
}

func (e entry) isCommon() bool { return e.rarity <= rarityOfLevel[commonLevel] && !e.offensive }

func (w *Words) ofLength(length int) *wordIndex {
	if length < 0 || length >= len(w.indexes) {
		length = 0
	}
	return w.indexes[length]()
}

func (w *Words) find(word string) (entry, bool) {
	s := w.ofLength(wordlist.Length(word))
	if i, ok := s.index[word]; ok {
		return s.entries[i], true
	}
	return entry{}, false
}
