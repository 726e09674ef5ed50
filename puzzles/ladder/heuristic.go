package ladder

import (
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder/internal/wordlist"
)

// heuristic counts the moves that would be left if every string were a word.
// It bounds a ladder's cost too, since no move costs less than 1.
func (l *ladder) heuristic() puzzles.Heuristic[rung] {
	name, distance := "the number of letters that differ from ", func(a, b string) int { return len(differences(a, b)) }
	if l.moves.Anagrams {
		name, distance = "the number of letters, in any order, that differ from ", unmatched
	} else if l.moves.Resize {
		name, distance = "the edit distance to ", editDistance
	}
	return puzzles.Heuristic[rung]{Name: name + english.Shorten(l.spell(l.To)), Of: func(r rung) float64 { return float64(distance(r.word, l.To)) }}
}

// unmatched counts the letters of the longer word that have no partner in the other.
func unmatched(a, b string) int {
	x, y := wordlist.Letters(nil, a), wordlist.Letters(nil, b)
	count := max(len(x), len(y))
	for _, letter := range x {
		if at := slices.Index(y, letter); at >= 0 {
			y, count = slices.Delete(y, at, at+1), count-1
		}
	}
	return count
}

// editDistance counts the letters that must be changed, added or dropped to turn one word into another.
func editDistance(a, b string) int {
	y := wordlist.Letters(nil, b)
	edits := make([]int, len(y)+1) // from what has been read of a to each beginning of b
	for j := range edits {
		edits[j] = j
	}
	for _, letter := range wordlist.Letters(nil, a) {
		changed := edits[0]
		edits[0]++
		for j := range y {
			if letter != y[j] {
				changed++
			}
			changed, edits[j+1] = edits[j+1], min(changed, edits[j]+1, edits[j+1]+1)
		}
	}
	return edits[len(y)]
}
