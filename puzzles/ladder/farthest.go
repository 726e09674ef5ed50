package ladder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// aimAtFarthest makes the goals the words that take the most moves to reach.
func (l *ladder) aimAtFarthest(r *puzzles.Rules[rung]) error {
	if l.From == "" || l.To != "" || len(l.Named) > 0 || l.Common {
		return errors.New("the farthest words are found from one word alone, by the fewest moves")
	}
	g, rungs, err := stategraph.Explore(context.Background(), r.Space, stategraph.Limits{}) // which is no larger than the list
	if err != nil {
		return err
	}
	layers := g.Layers()
	farthest := rungs[len(rungs)-layers[len(layers)-1]:]
	slices.SortFunc(farthest, func(a, b rung) int {
		return cmp.Or(cmp.Compare(l.rarity(a.word), l.rarity(b.word)), cmp.Compare(a.word, b.word))
	})
	words := l.wordsOf(farthest)
	text := fmt.Sprintf("Farthest of the %s that it leads to, at %s: %s",
		english.Count(len(rungs)-1, "word"), english.Count(len(layers)-1, "move"), english.Some(words, 20))
	if len(rungs) == 1 {
		text = "No other word is one move from it"
	}
	r.Title, r.Space.Goals = "Word ladder from "+l.spell(l.From)+" to the farthest word", farthest
	r.View, r.Flow = puzzles.ShortestView, picture.Rightwards
	r.Constrained = nil // under which other words would be the farthest
	r.Remarks = func(context.Context, stategraph.Path[rung]) []puzzles.Fact {
		return []puzzles.Fact{{Key: "farthest", Value: words, Text: text}}
	}
	return nil
}
