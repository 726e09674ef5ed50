package wordlist

import (
	"slices"
	"strings"
)

// An Entry is a word, folded, with how often it occurs if the list says.
type Entry struct {
	Word  string
	Count float64
}

// A packedWords holds the words of one length. A puzzle uses few lengths, so they stay
// in one run of bytes, a third the size of their entries, until they are asked for.
type packedWords struct {
	lines []byte
	size  int
	// counts ends at the last word that has one.
	counts []float64
	last   string
	// unsorted says that a word may be there twice.
	unsorted bool
}

func (p *packedWords) add(word string, count float64) {
	if cap(p.lines)-len(p.lines) <= len(word) { // doubling copies far less than append's own growth
		p.lines = slices.Grow(p.lines, len(p.lines))
	}
	if count != 0 {
		p.counts = append(append(p.counts, make([]float64, p.size-len(p.counts))...), count)
	}
	p.lines = append(append(p.lines, word...), '\n')
	p.size, p.last, p.unsorted = p.size+1, word, p.unsorted || word <= p.last
}

func (p *packedWords) entries() []Entry {
	entries := make([]Entry, 0, p.size)
	for line := range strings.Lines(string(p.lines)) {
		entries = append(entries, Entry{Word: line[:len(line)-1]})
	}
	for i, count := range p.counts {
		entries[i].Count = count
	}
	return entries
}

// dropRepeats keeps the first of each word, with the sum of its counts, and tells of the others.
func (p *packedWords) dropRepeats(dropped func(word string)) {
	if !p.unsorted {
		return
	}
	entries := p.entries()
	first := make(map[string]int, len(entries))
	kept := entries[:0]
	for _, e := range entries {
		if at, seen := first[e.Word]; seen {
			kept[at].Count += e.Count
			dropped(e.Word)
		} else {
			first[e.Word], kept = len(kept), append(kept, e)
		}
	}
	*p = packedWords{lines: p.lines[:0], counts: p.counts[:0]}
	for _, e := range kept {
		p.add(e.Word, e.Count)
	}
}
