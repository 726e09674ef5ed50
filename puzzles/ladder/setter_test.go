package ladder

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/wend/puzzles"
)

// ladders returns every shortest ladder from a word to each other, by comparing all pairs of words.
func ladders(words []string, from string) map[string][][]string {
	found := map[string][][]string{from: {{from}}}
	for layer := [][]string{{from}}; len(layer) > 0; {
		var longer [][]string
		for _, ladder := range layer {
			for _, word := range words {
				if len(differences(ladder[len(ladder)-1], word)) == 1 && (found[word] == nil || len(found[word][0]) > len(ladder)) {
					longer = append(longer, append(slices.Clone(ladder), word))
					found[word] = append(found[word], longer[len(longer)-1])
				}
			}
		}
		layer = longer
	}
	return found
}

func TestSetterAgreesWithComparingEveryPair(t *testing.T) {
	for seed := range uint64(24) {
		random := rand.New(rand.NewPCG(seed, 0))
		var words []string
		for _, n := range random.Perm(125)[:30] {
			words = append(words, string([]byte{'q' + byte(n%5), 'v' + byte(n/5%5), 'j' + byte(n/25)}))
		}
		list := func(words []string) *Words { return listOf(t, strings.Join(words, "\n")).Words }
		common, ends := words[:22], words[:22]
		b := Brief{Length: 3, Unique: seed%2 == 0, Seed: seed, Vocabulary: Vocabulary{Words: list(words).WithCommon(list(common))}}
		if seed%3 == 0 {
			ends = words[15:]
			b.Ends = list(ends)
		}
		isEasy := func(ladder []string) bool {
			return !slices.ContainsFunc(ladder[1:len(ladder)-1], func(word string) bool { return !slices.Contains(common, word) })
		}
		want, largest := map[string]int{}, 0
		for _, from := range ends {
			for to, all := range ladders(words, from) {
				if from < to && slices.Contains(ends, to) && slices.ContainsFunc(all, isEasy) && (!b.Unique || len(all) == 1) {
					want[from+" "+to], largest = len(all[0])-1, max(largest, len(all[0])-1)
				}
			}
		}
		s, err := NewSetter(t.Context(), b, unlimited)
		if err != nil {
			t.Fatal(err)
		}
		for par := 1; par <= largest+1; par++ {
			if par == int(seed%4) { // what either has ruled out must not mislead the other
				if ceiling, _ := s.Ceiling(t.Context()); ceiling != largest {
					t.Errorf("seed %d: the ceiling is %d, not %d", seed, ceiling, largest)
				}
			}
			for p, err := range s.Problems(t.Context(), par) {
				if err != nil {
					t.Fatal(err)
				}
				pair := strings.Join(slices.Sorted(strings.FieldsSeq(p.Handout.Start)), " ")
				if want[pair] != par || !isEasy(labels(p.Solution)) {
					t.Errorf("seed %d: set %v for par %d", seed, labels(p.Solution), par)
				}
				delete(want, pair)
			}
		}
		if len(want) > 0 {
			t.Errorf("seed %d: never set %v", seed, want)
		}
	}
}

func labels(s *puzzles.Solution) []string {
	words := []string{s.Start.Label()}
	for _, move := range s.Moves() {
		words = append(words, move.To.Label())
	}
	return words
}
