package puzzles

import (
	"context"
	"slices"

	"example.com/wend/stategraph"
)

// Quickest narrows the best moves of a state's true analysis to those that win soonest against any
// defence. It returns them all if the player to move is not winning, if states recur, or if the context ends first.
func (g *gameRules[S]) Quickest(ctx context.Context, s S, a valuation, limits stategraph.Limits) []int {
	if len(g.Players) != 2 || len(a.Best) < 2 {
		return a.Best
	}
	winner := g.space.Game.Turn(s)
	if signOf(winner)*g.outcome(a.Value.Float) <= 0 {
		return a.Best
	}
	next := g.space.Next(nil, s)
	if _, isSurveyed := g.judge().Progressing(s, next, nil); isSurveyed { // where a search to a depth might never end
		return a.Best
	}
	tooFew := map[S]int{} // for each state, the most moves that are known not to end the game
	var endsWithin func(s S, moves int) bool
	endsWithin = func(s S, moves int) bool {
		next := g.space.Next(nil, s)
		if len(next) == 0 || moves <= tooFew[s] || ctx.Err() != nil {
			return len(next) == 0
		}
		var ends bool
		if g.space.Game.Turn(s) == winner {
			_, best, _ := g.after(ctx, 0, limits).rate(next, signOf(winner)) // after a failure, no move is best
			ends = slices.ContainsFunc(best, func(move int) bool { return endsWithin(next[move], moves-1) })
		} else {
			ends = !slices.ContainsFunc(next, func(to S) bool { return !endsWithin(to, moves-1) })
		}
		if !ends {
			tooFew[s] = moves
		}
		return ends
	}
	const longest = 200
	for moves := 0; moves < longest && ctx.Err() == nil; moves++ {
		quick := slices.DeleteFunc(slices.Clone(a.Best), func(move int) bool { return !endsWithin(next[move], moves) })
		if len(quick) > 0 {
			return quick
		}
	}
	return a.Best
}
