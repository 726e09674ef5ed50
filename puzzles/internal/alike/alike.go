// Package alike tests the claim that two states may be searched as one.
package alike

import (
	"maps"
	"slices"

	"example.com/wend/stategraph"
)

// Difference says what tells two states apart, as in "their moves differ", or returns "".
// Moves are alike if they lead to states with the same key, at the same cost or odds.
func Difference[S comparable](sp stategraph.Space[S], key func(S) S, a, b S) string {
	if sp.IsGoal(a) != sp.IsGoal(b) {
		return "only one is a goal"
	}
	movesA, movesB := movesByKey(sp, key, a), movesByKey(sp, key, b)
	differ := func(same func(x, y []float64) bool) bool { return !maps.EqualFunc(movesA, movesB, same) }
	switch game := sp.Game; {
	case differ(func(x, y []float64) bool { return len(x) == len(y) }):
		return "their moves differ"
	case game == nil && differ(allNear):
		return "the costs of their moves differ"
	case game == nil:
	case len(movesA) == 0 && !near(game.Payoff(a), game.Payoff(b)):
		return "their payoffs differ"
	case len(movesA) > 0 && game.Turn(a) != game.Turn(b):
		return "their turns differ"
	case differ(func(x, y []float64) bool { return near(total(x), total(y)) }):
		return "their odds differ"
	}
	return ""
}

// movesByKey lists in rising order, for each key, the costs or odds of the moves that lead there.
func movesByKey[S comparable](sp stategraph.Space[S], key func(S) S, from S) map[S][]float64 {
	next := sp.Next(nil, from)
	weights := make([]float64, len(next))
	if sp.Game != nil && len(next) > 0 && sp.Game.Turn(from) == stategraph.Chance {
		weights = sp.Odds(from, next)
	}
	moves := make(map[S][]float64, len(next))
	for i, to := range next {
		if sp.Cost != nil {
			weights[i] = sp.Cost(stategraph.Transition[S]{From: from, To: to, Index: i})
		}
		k := key(to)
		moves[k] = append(moves[k], weights[i])
	}
	for _, weights := range moves {
		slices.Sort(weights)
	}
	return moves
}

// near reports whether only rounding could tell two numbers apart.
func near(x, y float64) bool {
	return stategraph.Value{Float: x}.Compare(stategraph.Value{Float: y}) == 0
}

func allNear(xs, ys []float64) bool { return slices.EqualFunc(xs, ys, near) }

func total(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x
	}
	return sum
}
