package ladder

import (
	"context"
	"iter"
	"math"
	"math/rand/v2"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A setter searches the graph of every word in the list, from one end of a puzzle: its origin.
type setter struct {
	ladder *ladder
	graph  *stategraph.Digraph
	limits stategraph.Limits
	random *rand.Rand
	// backward says that the origin is the last word.
	unique, backward bool

	words   []word // by node
	origins []int
	reached []int // from the latest origin, nearest first
	visits  int64
}

type word struct {
	entry
	// isRung says that an intended solution may pass through it.
	isRung, isEnd bool
	// uses counts the puzzles that it has been an end of, and ceiling bounds their par.
	uses, ceiling int
	reach
}

// A reach sums up the shortest ladders from the latest origin to one word.
type reach struct {
	depth, ladders int // ladders is 0 if there are none, and stops counting at 2
	// easy says that one has only common words between its ends. The easiest comes
	// by way of parent, and has the given total rarity.
	easy   bool
	parent int
	total  float64
}

// Problems implements [puzzles.Setter].
func (s *setter) Problems(ctx context.Context, par int) iter.Seq2[puzzles.Problem, error] {
	return func(yield func(puzzles.Problem, error) bool) {
		origins, used := slices.Clone(s.origins), map[[2]int]bool{}
		s.random.Shuffle(len(origins), func(i, j int) { origins[i], origins[j] = origins[j], origins[i] })
		// For variety, an origin waits until no other has been used less.
		for uses := 0; len(origins) > 0; uses++ {
			var waiting []int
			for _, origin := range origins {
				if ctx.Err() != nil {
					yield(puzzles.Problem{}, context.Cause(ctx))
					return
				}
				if s.words[origin].uses <= uses {
					end, ok := s.chooseEnd(origin, par, used)
					if !ok {
						continue
					}
					if p, err := s.problem(ctx, end); !yield(p, err) || err != nil {
						return
					}
				}
				waiting = append(waiting, origin)
			}
			origins = waiting
		}
	}
}

// Ceiling implements [puzzles.Setter].
func (s *setter) Ceiling(ctx context.Context) (most int, err error) {
	for _, origin := range s.origins {
		if s.words[origin].ceiling > most && ctx.Err() == nil {
			s.search(origin, math.MaxInt)
			most = max(most, s.words[origin].ceiling)
		}
	}
	return most, context.Cause(ctx)
}

// chooseEnd picks one of the least used words that make a new pair with the origin.
func (s *setter) chooseEnd(origin, par int, used map[[2]int]bool) (end int, ok bool) {
	if par < 1 || par > s.words[origin].ceiling {
		return 0, false
	}
	s.search(origin, par)
	var ends []int
	for _, node := range s.reached {
		switch w := &s.words[node]; {
		case w.depth != par || !w.isEnd || !s.suits(w) || used[[2]int{origin, node}]:
		case ends == nil || w.uses < s.words[ends[0]].uses:
			ends = []int{node}
		case w.uses == s.words[ends[0]].uses:
			ends = append(ends, node)
		}
	}
	if ends == nil {
		return 0, false
	}
	end = ends[s.random.IntN(len(ends))]
	used[[2]int{origin, end}], used[[2]int{end, origin}] = true, true
	s.words[origin].uses++
	s.words[end].uses++
	return end, true
}

// suits reports whether the ladders to a word are as a puzzle's must be.
func (s *setter) suits(w *word) bool { return w.easy && (!s.unique || w.ladders == 1) }

// search goes breadth first as far as par, or until no ladder that suits could be longer.
func (s *setter) search(origin, par int) {
	for _, node := range s.reached {
		s.words[node].reach = reach{}
	}
	s.words[origin].reach, s.reached = reach{ladders: 1, easy: true, parent: -1}, append(s.reached[:0], origin)
	suited, farthest := 0, 0 // the greatest depths of words that suit, and of ends that do
	head := 0
	for ; head < len(s.reached); head++ {
		w := &s.words[s.reached[head]]
		if w.depth == par || w.depth > suited+1 {
			break
		}
		if s.suits(w) {
			suited = w.depth
		}
		if s.suits(w) && w.isEnd {
			farthest = w.depth
		}
		for arc := range s.graph.Arcs(s.reached[head]) {
			s.extend(arc)
		}
	}
	s.lowerCeilings(head, par, farthest)
}

func (s *setter) extend(arc stategraph.Arc) {
	from, to := &s.words[arc.From], &s.words[arc.To]
	if to.ladders == 0 {
		to.depth, s.reached = from.depth+1, append(s.reached, arc.To)
	}
	if to.depth != from.depth+1 {
		return
	}
	to.ladders = min(2, to.ladders+from.ladders)
	passable := from.easy && (from.depth == 0 || from.isRung)
	if total := from.total + to.rarity; passable && (!to.easy || total < to.total) {
		to.easy, to.parent, to.total = true, arc.From, total
	}
}

// lowerCeilings records what a search that expanded so many words has ruled out.
func (s *setter) lowerCeilings(expanded, par, farthest int) {
	deepest := s.words[s.reached[len(s.reached)-1]].depth
	if expanded == len(s.reached) { // no two words are farther apart than by way of the origin
		for _, node := range s.reached {
			w := &s.words[node]
			w.ceiling = min(w.ceiling, w.depth+deepest)
		}
	}
	if deepest < par {
		s.words[s.reached[0]].ceiling = farthest
	}
	s.visits += int64(expanded)
	if s.limits.Progress != nil {
		s.limits.Progress(stategraph.Progress{States: s.visits})
	}
}

// problem returns the puzzle between the latest origin and another word.
func (s *setter) problem(ctx context.Context, end int) (puzzles.Problem, error) {
	var rungs []rung
	for node := end; node >= 0; node = s.words[node].parent {
		rungs = append(rungs, rung{word: s.words[node].word})
	}
	if !s.backward {
		slices.Reverse(rungs)
	}
	l := *s.ladder
	l.From, l.To = rungs[0].word, rungs[len(rungs)-1].word
	l.named = []string{l.From, l.To}
	rules := l.rules()
	rules.Remarks = nil                  // no level has a shorter ladder
	path, _ := rules.Space.Follow(rungs) // each is a move in the graph
	rules.Solve = func(context.Context, rung, stategraph.Limits) (stategraph.Path[rung], error) { return path, nil }
	p := puzzles.New(rules)
	solution, err := p.Solve(ctx, s.limits)
	return puzzles.Problem{About: p.Describe(), Solution: solution, Solutions: s.words[end].ladders, Handout: l.handout(rungs)}, err
}
