package ladder

import (
	"hash/maphash"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"example.com/wend/puzzles/ladder/internal/wordlist"
)

// A wordIndex holds the words of one length, with an index for each kind of move.
// Each index is built in linear time when it is first used.
type wordIndex struct {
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

func newWordIndex(length int, entries []entry) *wordIndex {
	s := &wordIndex{length: length, entries: entries, index: make(map[string]int32, len(entries))}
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

// link finds the words that differ only at one position by hashing what is left
// of each, in a flat table that serves every position in turn.
func (s *wordIndex) link() [][]int32 {
	seed, rings := maphash.MakeSeed(), make([][]int32, s.length)
	table := make([]int32, 2<<bits.Len(uint(len(s.entries)))) // one more than a word of each pattern
	cuts := make([][2]uint32, len(s.entries))                 // where each word's letter at the position lies
	pattern := func(i int32) (before, after string) {
		return s.entries[i].word[:cuts[i][0]], s.entries[i].word[cuts[i][1]:]
	}
	for position := range rings {
		ring := make([]int32, len(s.entries))
		clear(table)
		for i := range int32(len(ring)) {
			begin := cuts[i][1]
			ring[i], cuts[i] = i, [2]uint32{begin, begin + uint32(wordlist.FirstLetter(s.entries[i].word[begin:]))}
			before, after := pattern(i)
			slot := (maphash.String(seed, before) + 31*maphash.String(seed, after)) & uint64(len(table)-1)
			for ; table[slot] != 0; slot = (slot + 1) & uint64(len(table)-1) {
				other := table[slot] - 1
				if b, a := pattern(other); b == before && a == after {
					ring[i], ring[other] = ring[other], i
					break
				}
			}
			table[slot] = i + 1
		}
		rings[position] = ring
	}
	return rings
}

func (s *wordIndex) group(keys func(word string) []string) map[string][]int32 {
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
	s := w.ofLength(wordlist.Length(word))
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
		longer := w.ofLength(s.length + 1)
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
