package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/stategraph"
)

// A Brief describes the puzzles to set.
type Brief struct {
	// Length is the letters in a word, by default those of the fixed end or else 4.
	Length int
	// Steps is the number of moves in a shortest ladder. The default is 5.
	Steps int
	// Unique asks for puzzles with only one shortest ladder.
	Unique bool
	// From or To fixes one end.
	From, To string
	// Number is how many puzzles to set, and Seed chooses which.
	Number int
	Seed   uint64

	// Vocabulary is what a player may use. Here its Level defaults to the
	// largest, so that no word that the list knows gives a short cut.
	Vocabulary
}

// A Set puzzle is a pair of words with a shortest ladder of common words.
type Set struct {
	// Ladder is the intended solution, from the first word to the last.
	Ladder []string
	// Unique says that no other ladder is as short.
	Unique bool
}

// Generate sets puzzles. It never repeats a pair, even reversed, and returns
// fewer than were asked for only if there are no more.
func Generate(ctx context.Context, b Brief, limits stategraph.Limits) ([]Set, error) {
	s, err := newSetter(ctx, b, limits)
	if err != nil {
		return nil, err
	}
	var sets []Set
	used := map[[2]int]bool{}
	// Each round takes one puzzle from each word, for variety.
	for len(s.origins) > 0 {
		var fruitful []int
		for _, origin := range s.origins {
			if len(sets) >= b.Number || ctx.Err() != nil {
				return sets, context.Cause(ctx)
			}
			ends := slices.DeleteFunc(s.ends(origin), func(end int) bool { return used[[2]int{origin, end}] })
			if len(ends) > 0 {
				end := ends[s.random.IntN(len(ends))]
				used[[2]int{origin, end}], used[[2]int{end, origin}] = true, true
				sets, fruitful = append(sets, s.set(end)), append(fruitful, origin)
			}
		}
		s.origins = fruitful
	}
	return sets, nil
}

// A setter searches the graph of every word that a player may use.
type setter struct {
	Brief
	graph   *stategraph.Graph
	entries []entry
	origins []int
	random  *rand.Rand
	reached map[int]*reach // from the latest origin
}

// A reach sums up the shortest ladders from the origin to one word.
type reach struct {
	depth, ladders int // ladders stops counting at 2
	// easy says that one is all of common words. The easiest comes by way of
	// parent, and has the given total rarity.
	easy   bool
	parent int
	rarity float64
}

func newSetter(ctx context.Context, b Brief, limits stategraph.Limits) (*setter, error) {
	if b.From != "" && b.To != "" {
		return nil, errors.New("only one end of the ladder can be fixed")
	}
	if b.Steps = cmp.Or(b.Steps, 5); b.Steps < 1 {
		return nil, fmt.Errorf("steps must be at least 1, not %d", b.Steps)
	}
	o := Options{From: b.From + b.To, Length: b.Length, Vocabulary: b.Vocabulary}
	if o.From == "" {
		o.Length = cmp.Or(b.Length, 4)
	}
	if levels := cmp.Or(b.Words, Builtin()).levels; b.Level == 0 && levels != nil {
		o.Level = slices.Max(levels)
	}
	l, err := newLadder(o)
	if err != nil {
		return nil, err
	}
	l.filtered = false // a player may type what the list would not offer
	g, rungs, err := stategraph.Explore(ctx, l.space(), limits)
	if err != nil {
		return nil, err
	}
	s := &setter{Brief: b, graph: g, random: rand.New(rand.NewPCG(b.Seed, 0))}
	s.Length = wordlist.Length(rungs[0].word)
	for node, r := range rungs {
		e, _ := l.list.find(r.word)
		e.offensive = e.offensive && !b.Unfiltered
		if s.entries = append(s.entries, e); node < g.Starts() && (o.From != "" || e.isCommon()) {
			s.origins = append(s.origins, node)
		}
	}
	s.random.Shuffle(len(s.origins), func(i, j int) { s.origins[i], s.origins[j] = s.origins[j], s.origins[i] })
	return s, nil
}

// ends returns the words that make a puzzle with the origin.
func (s *setter) ends(origin int) []int {
	s.reached = map[int]*reach{origin: {ladders: 1, easy: true, parent: -1}}
	layer := []int{origin}
	for depth := 1; depth <= s.Steps && len(layer) > 0; depth++ {
		var next []int
		for _, node := range layer {
			for arc := range s.graph.Arcs(node) {
				if s.reached[arc.To] == nil {
					s.reached[arc.To], next = &reach{depth: depth}, append(next, arc.To)
				}
				if s.reached[arc.To].depth == depth {
					s.extend(arc)
				}
			}
		}
		layer = next
	}
	return slices.DeleteFunc(layer, func(end int) bool {
		r := s.reached[end]
		return !r.easy || s.Unique && r.ladders > 1 || wordlist.Length(s.entries[end].word) != s.Length
	})
}

func (s *setter) extend(arc stategraph.Arc) {
	from, to, word := s.reached[arc.From], s.reached[arc.To], s.entries[arc.To]
	to.ladders = min(2, to.ladders+from.ladders)
	if rarity := from.rarity + word.rarity; from.easy && word.isCommon() && (!to.easy || rarity < to.rarity) {
		to.easy, to.parent, to.rarity = true, arc.From, rarity
	}
}

func (s *setter) set(end int) Set {
	set := Set{Unique: s.reached[end].ladders == 1}
	for node := end; node >= 0; node = s.reached[node].parent {
		set.Ladder = append(set.Ladder, s.entries[node].word)
	}
	if s.To == "" {
		slices.Reverse(set.Ladder)
	}
	return set
}
