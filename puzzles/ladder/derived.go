package ladder

import (
	"slices"

	"example.com/wend/puzzles/ladder/internal/wordlist"
)

// FoldAccents returns the list as word games take it, with é as e, ß as ss and œ
// as oe. Words that differ only so are one, which is printed as the list spells
// it: as it was typed, if that is listed, and else in its commonest or first form.
func (w *Words) FoldAccents() *Words {
	if w.folds {
		return w
	}
	folded := w.derive(func(length int) (entries []entry) {
		at := map[string]int{}
		for spelled := (length + 1) / 2; spelled <= length; spelled++ { // a letter counts as two at most
			for _, e := range w.ofLength(spelled).entries {
				e.word, e.forms = wordlist.Unaccent(e.word), []string{e.word}
				switch i, seen := at[e.word]; {
				case wordlist.Length(e.word) != length:
				case !seen:
					at[e.word], entries = len(entries), append(entries, e)
				case e.rarity < entries[i].rarity:
					e.forms = append(e.forms, entries[i].forms...)
					entries[i] = e
				default:
					entries[i].forms = append(entries[i].forms, e.forms...)
				}
			}
		}
		return entries
	})
	folded.folds = true
	return folded
}

// WithCommon returns the list with those of its words as common that another list has, and the rest as rare.
func (w *Words) WithCommon(common *Words) *Words {
	if w.folds {
		common = common.FoldAccents()
	}
	ranked := w.derive(func(length int) []entry {
		entries := slices.Clone(w.ofLength(length).entries)
		for i := range entries {
			e := &entries[i]
			known, isCommon := common.find(e.word)
			e.rarity = rarityOfLevel[defaultLevel]
			if isCommon {
				e.rarity = min(known.rarity/rarestRanked, 1) * rarityOfLevel[commonLevel]
			}
			if known.forms != nil && slices.Contains(e.forms, known.forms[0]) {
				e.forms = slices.Concat(known.forms[:1], e.forms)
			}
		}
		return entries
	})
	ranked.ranked = true
	return ranked
}

// derive returns a list like w, but for its entries.
func (w *Words) derive(ofLength func(int) []entry) *Words {
	derived := *w
	derived.indexes = newWords(ofLength).indexes
	return &derived
}

// key returns the form in which the list holds a word.
func (w *Words) key(word string) string {
	if w.folds {
		return wordlist.Unaccent(fold(word))
	}
	return fold(word)
}

// formsOf returns the ways to type a word: with its accents, the commonest first, and last without them.
func (w *Words) formsOf(word string) []string {
	e, _ := w.find(word)
	return append(slices.Clip(e.forms), word)
}
