package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/ladder/internal/wordlist"
	"example.com/wend/stategraph"
)

func (l *ladder) commentary() puzzles.Commentary[rung] {
	return puzzles.Commentary[rung]{Explain: l.explain, Remarks: l.remarks, Facts: l.facts, Constrained: func(by puzzles.Target) puzzles.Commentary[rung] {
		limited := *l
		limited.constraints = by
		c := limited.commentary()
		c.Constrained = nil // which would forget these
		return c
	}}
}

// explain names the smallest of the parts of the graph that the ladder's words lie in.
func (l *ladder) explain(ctx context.Context, from rung, limits stategraph.Limits, u *puzzles.UnsolvableError) {
	sp := l.space()
	sp.Cost = nil
	var smallest []rung
	areJoined := true // and so only the constraints are in the way
	for _, word := range slices.Concat([]string{from.word, l.To}, l.Named) {
		sp.Starts = []rung{{word: word}}
		_, part, err := stategraph.Explore(ctx, sp, limits)
		if err == nil && (smallest == nil || len(part) < len(smallest)) {
			smallest = part
		}
		areJoined = areJoined && slices.Contains(part, from)
	}
	const mostNamed = 8
	switch n := len(smallest); {
	case areJoined:
	case n == 1:
		u.Reason.Text = fmt.Sprintf("%s's part of the graph has 1 word: no other is one move from it", l.spell(smallest[0].word))
	case 1 < n && n <= mostNamed:
		u.Reason.Text = fmt.Sprintf("%s's part of the graph has %d words (%s)", l.spell(smallest[0].word), n, english.And(l.wordsOf(smallest)))
	case n > mostNamed:
		u.Reason.Text = fmt.Sprintf("%s's part of the graph has %s, and the ladder would have to leave it", l.spell(smallest[0].word), english.Count(n, "word"))
	}
	if level, words := l.largerLevel(ctx, from, -1); level != 0 {
		u.Reason.Text += fmt.Sprintf("; level %d joins them in %s", level, english.Count(len(words)-1, "move"))
		u.Reason.Option = levelOption(level)
	} else if l.list.levels != nil && ctx.Err() == nil {
		u.Reason.Text += "; no larger level joins them"
	}
}

func (l *ladder) remarks(ctx context.Context, found stategraph.Path[rung]) []puzzles.Fact {
	if l.Common {
		return nil
	}
	level, words := l.largerLevel(ctx, found.States[0], len(found.Moves))
	if level == 0 {
		return nil
	}
	return []puzzles.Fact{{
		Key:   "shorter",
		Value: map[string]any{"level": level, "length": len(words) - 1, "path": words},
		Text: fmt.Sprintf("Level %d has a shorter ladder, of %s: %s",
			level, english.Count(len(words)-1, "move"), strings.Join(words, " ")),
		Option: levelOption(level),
	}}
}

func levelOption(level int) string { return fmt.Sprint("level ", level) }

// largerLevel returns the least level that has the shortest ladder of any
// level, or 0 if that is no better than the given number of moves (-1 for none).
func (l *ladder) largerLevel(ctx context.Context, from rung, moves int) (level int, best []string) {
	for _, larger := range slices.Backward(l.list.levels) {
		if larger <= l.level {
			break
		}
		wider := *l
		wider.lexicon, wider.Common = l.atLevel(larger), false
		words := wider.shortest(ctx, from)
		if words == nil || len(words)-1 == moves || level != 0 && len(words) > len(best) {
			break
		}
		level, best = larger, words
	}
	return level, best
}

// shortest returns the words of a best ladder within the constraints, or nil.
func (l *ladder) shortest(ctx context.Context, from rung) []string {
	r := l.rules()
	r.Space.Starts = []rung{from}
	p, err := puzzles.New(r), error(nil)
	if l.constraints.HasConstraints() {
		if p, err = p.To(l.constraints); err != nil {
			return nil
		}
	}
	solution, err := p.Solve(ctx, stategraph.Limits{})
	if err != nil {
		return nil
	}
	words := []string{solution.Start.Label()}
	for _, move := range solution.Moves() {
		words = append(words, move.To.Label())
	}
	return words
}

func (l *ladder) wordsOf(rungs []rung) []string {
	words := make([]string, len(rungs))
	for i, r := range rungs {
		words[i] = l.spell(r.word)
	}
	return words
}

func (l *ladder) illegal(from rung, typed string) error {
	words := strings.FieldsFunc(typed, func(r rune) bool { return unicode.IsSpace(r) || r == ',' })
	if len(words) == 0 {
		return nil
	}
	word, before, after := l.list.key(words[0]), l.spell(from.word), fold(words[0])
	switch changed := len(differences(from.word, word)); {
	case word == from.word:
		return errors.New(after + " changes no letter")
	case l.moves.joins(from.word, word):
		return l.lacks(word)
	case changed > 1:
		return fmt.Errorf("%s to %s changes %d letters", before, after, changed)
	}
	return fmt.Errorf("%s has %s, and %s has %d", after, english.Count(wordlist.Length(word), "letter"), before, wordlist.Length(from.word))
}

func (l *ladder) facts(ctx context.Context, g *stategraph.Digraph, rungs []rung, limits stategraph.Limits) ([]puzzles.Fact, error) {
	const mostBest, mostIsolated = 5, 12
	nodes := make([]int, g.Len())
	isolated := []string{}
	for node := range nodes {
		nodes[node] = node
		if g.Degree(node) == 0 {
			isolated = append(isolated, l.spell(rungs[node].word))
		}
	}
	slices.SortStableFunc(nodes, func(a, b int) int { return cmp.Compare(g.Degree(b), g.Degree(a)) })
	var best []map[string]any
	var named []string
	for _, node := range nodes[:min(mostBest, len(nodes))] {
		best = append(best, map[string]any{"word": l.spell(rungs[node].word), "neighbours": g.Degree(node)})
		named = append(named, fmt.Sprintf("%s (%d)", l.spell(rungs[node].word), g.Degree(node)))
	}
	longest, err := l.longestLadder(ctx, g, rungs, limits)
	return []puzzles.Fact{
		{Key: "best_connected", Value: best, Text: "Best connected: " + strings.Join(named, ", ")},
		{Key: "isolated", Value: isolated, Text: "Isolated: " + cmp.Or(english.Some(isolated, mostIsolated), "none")},
		{Key: "longest_ladder", Value: longest, Text: fmt.Sprintf("Longest shortest ladder, of %s: %s",
			english.Count(len(longest)-1, "move"), strings.Join(longest, " "))},
	}, err
}

func (l *ladder) longestLadder(ctx context.Context, g *stategraph.Digraph, rungs []rung, limits stategraph.Limits) ([]string, error) {
	span, err := g.Diameter(ctx, stategraph.Limits{Progress: limits.Progress})
	if err != nil {
		return nil, err
	}
	path, err := stategraph.Solve(ctx, stategraph.Space[int]{
		Starts: []int{span.From},
		Goals:  []int{span.To},
		Next: func(dst []int, node int) []int {
			for arc := range g.Arcs(node) {
				dst = append(dst, arc.To)
			}
			return dst
		},
	}, stategraph.Limits{})
	words := make([]string, len(path.States))
	for i, node := range path.States {
		words[i] = l.spell(rungs[node].word)
	}
	return words, err
}
