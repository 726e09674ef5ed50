package table

import (
	"slices"
	"strings"

	"example.com/wend/internal/lazy"
)

// opposites lists the words for an edge's start, each beside those for its end that belong with it.
var opposites = [][2]string{
	{"from", "to"},
	{"source src", "target tgt dest destination dst sink"},
	{"origin orig", "dest destination target"},
	{"start begin", "end finish stop target destination"},
	{"departure depart dep", "arrival arrive arr destination"},
	{"pickup", "dropoff"},
	{"sender", "receiver recipient"},
	{"parent", "child"},
	{"subject", "object"},
	{"tail", "head"},
	{"old previous prev", "new next current"},
	{"current present", "next new"},
	{"before", "after"},
}

var (
	// measure matches the rest of a heading such as "Start Date", which is about an edge and names no end.
	measure = lazy.Regexp(`(time|timestamp|date|delay|day|week|month|year|hour|latitude|longitude|price|cost|balance)$|^(at|on|x|y|lat|lon|long|lng)$`)
	// numbered matches a heading such as node1 or "Team A".
	numbered    = lazy.Regexp(`\pL[\s_.]?1$|\pL[\s_][Aa]$|\p{Ll}A$`)
	headingWord = lazy.Regexp(`\p{Lu}?\p{Ll}+|\p{Lu}+`)
)

// A pair is the columns of an edge's ends.
type pair struct{ from, to int }

// endPairs returns the headings that belong together: those that differ only in opposite words, as
// "Origin Airport" and "Destination Airport" do, or as state and next_state do. Failing
// those, it returns the ones that differ only in a last 1 and 2, or A and B, with no 3 or C.
func endPairs(headings row) []pair {
	columns := map[string]int{}
	for column, cell := range slices.Backward(headings.Cells) {
		columns[plain(cell)] = column
	}
	var worded, counted []pair
	for from, cell := range headings.Cells {
		name := plain(cell)
		for _, partner := range partners(name) {
			if to, has := columns[partner]; has && !slices.Contains(worded, pair{from, to}) {
				worded = append(worded, pair{from, to})
			}
		}
		if numbered().MatchString(cell) {
			last := len(name) - 1
			to, hasSecond := columns[name[:last]+string(name[last]+1)]
			_, hasThird := columns[name[:last]+string(name[last]+2)]
			if hasSecond && !hasThird && !measure().MatchString(name[:last]) {
				counted = append(counted, pair{from, to})
			}
		}
	}
	if worded != nil {
		return worded
	}
	return counted
}

// partners returns the plain headings that an edge's end could have, given that of its start.
func partners(name string) (names []string) {
	for _, words := range opposites {
		for start := range strings.FieldsSeq(words[0]) {
			if before, after, has := strings.Cut(name, start); has && !measure().MatchString(before+after) {
				for end := range strings.FieldsSeq(words[1]) {
					names = append(names, before+end+after)
				}
			}
		}
	}
	if name != "" && !measure().MatchString(name) {
		names = append(names, "next"+name, "new"+name)
	}
	if name == "state" {
		names = append(names, "next")
	}
	return names
}

// isHalfOfPair reports whether a heading has one of the words for an edge's start or end, or is state.
func isHalfOfPair(heading string) bool {
	if plain(heading) == "state" {
		return true
	}
	for _, word := range headingWord().FindAllString(heading, -1) {
		word = strings.ToLower(word)
		hasIt := func(words [2]string) bool { return slices.Contains(strings.Fields(words[0]+" "+words[1]), word) }
		if slices.ContainsFunc(opposites, hasIt) && !measure().MatchString(strings.Replace(plain(heading), word, "", 1)) {
			return true
		}
	}
	return false
}
