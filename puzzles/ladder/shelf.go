package ladder

import (
	"slices"
	"strings"
	"sync"

	"example.com/wend/puzzles/ladder/internal/wordlist"
)

// A shelf holds the words of one length, with an index for each kind of move.
// Each index is built in linear time when it is first used.
type shelf struct {
	length  int
	entries []entry
	index   map[string]int32

	// rings links the words that differ only at one position into a cycle:
	// rings()[position][i] is the word after word i.
	rings func() [][]int32
	// byStem and byLetters find words from what is left when one letter is
	// dropped, and from their letters in order.
	byStem, byLetters func() map[string][]int32
}

func newShelf(length int, entries []entry) *shelf {
	s := &shelf{length: length, entries: entries, index: make(map[string]int32, len(entries))}
	for i, e := range entries {
		s.index[e.word] = int32(i)
	}
	s.rings = sync.OnceValue(s.link)
	s.byStem = sync.OnceValue(func() map[string][]int32 { return s.group(stems) })
	s.byLetters = sync.OnceValue(func() map[string][]int32 {
		return s.group(func(word string) []string { return []string{sortedLetters(word)} })
	})
	return s
}

func (s *shelf) link() [][]int32 {
	type pattern struct{ before, after string }
	rings := make([][]int32, s.length)
	latest := make(map[pattern]int32, len(s.entries))
	cut := make([]int, len(s.entries)) // where each word's next letter begins
	var letters []string
	for position := range rings {
		ring := make([]int32, len(s.entries))
		clear(latest)
		for i, e := range s.entries {
			letters = wordlist.Letters(letters[:0], e.word)
			end := cut[i] + len(letters[position])
			p := pattern{e.word[:cut[i]], e.word[end:]}
			ring[i], cut[i] = int32(i), end
			if before, ok := latest[p]; ok {
				ring[i], ring[before] = ring[before], int32(i)
			}
			latest[p] = int32(i)
		}
		rings[position] = ring
	}
	return rings
}

func (s *shelf) group(keys func(word string) []string) map[string][]int32 {
	groups := map[string][]int32{}
	for i, e := range s.entries {
		for _, key := range keys(e.word) {
			groups[key] = append(groups[key], int32(i))
		}
	}
	return groups
}

// stems returns what is left of a word when each letter in turn is dropped.
func stems(word string) []string {
	var found []string
	at := 0
	for _, letter := range wordlist.Letters(nil, word) {
		found, at = append(found, word[:at]+word[at+len(letter):]), at+len(letter)
	}
	return slices.Compact(found)
}

func sortedLetters(word string) string {
	letters := wordlist.Letters(nil, word)
	slices.Sort(letters)
	return strings.Join(letters, " ")
}

// Moves says which moves are allowed besides changing one letter.
type Moves struct {
	// Resize allows adding or dropping a letter.
	Resize bool
	// Anagrams allows rearranging the letters.
	Anagrams bool
}

// neighbours calls visit for each word of the list that is one move from a word of the list.
func (w *Words) neighbours(word string, moves Moves, visit func(entry)) {
	s := w.shelf(wordlist.Length(word))
	at := s.index[word]
	for _, ring := range s.rings() {
		for i := ring[at]; i != at; i = ring[i] {
			visit(s.entries[i])
		}
	}
	if moves.Resize {
		for _, stem := range stems(word) {
			if e, ok := w.find(stem); ok {
				visit(e)
			}
		}
		longer := w.shelf(s.length + 1)
		for _, i := range longer.byStem()[word] {
			visit(longer.entries[i])
		}
	}
	if moves.Anagrams {
		for _, i := range s.byLetters()[sortedLetters(word)] {
			if i != at {
				visit(s.entries[i])
			}
		}
	}
}

// joins reports whether one move leads between two words, listed or not.
func (m Moves) joins(a, b string) bool {
	return len(differences(a, b)) == 1 ||
		m.Resize && (slices.Contains(stems(a), b) || slices.Contains(stems(b), a)) ||
		m.Anagrams && a != b && sortedLetters(a) == sortedLetters(b)
}

// differences returns the positions at which two words of one length differ.
func differences(a, b string) []int {
	x, y := wordlist.Letters(nil, a), wordlist.Letters(nil, b)
	var positions []int
	for i := 0; i < len(x) && len(x) == len(y); i++ {
		if x[i] != y[i] {
			positions = append(positions, i)
		}
	}
	return positions
}
