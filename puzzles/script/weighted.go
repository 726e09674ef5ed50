package script

import (
	"fmt"

	"go.starlark.net/starlark"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/script/internal/arena"
	"example.com/wend/stategraph"
)

func (r runner[S]) weightedCost(m stategraph.Transition[S]) float64 {
	return ofMove(r, &r.latestCosts, m, 0, func(costs *[]float64) { r.callMoves(nil, m.From, nil, costs) })
}

// splitPair reads one of the weighted moves of a compiled call.
func splitPair(a *arena.Arena, move arena.Value) (state arena.Value, cost float64) {
	if move.Kind() != arena.Tuple && move.Kind() != arena.List || a.Len(move) != 2 {
		arena.Decline("a move that is not a pair")
	}
	pair := a.Items(move)
	cost, isNumber := a.Number(pair[1])
	if pair[1] == arena.True {
		cost = 1
	}
	if isCost := (isNumber || pair[1].Kind() == arena.Bool) && 0 <= cost && cost < largestCost; !isCost {
		arena.Decline("a cost that is out of range")
	}
	return pair[0], cost
}

// splitPairs reads the weighted moves of an interpreted call.
func splitPairs(moves []starlark.Value) (states []starlark.Value, costs []float64, err error) {
	for _, move := range moves {
		state, second, ok := asPair(move)
		if !ok {
			return nil, nil, fmt.Errorf("a move must be a pair (state, cost), not %s", english.Shorten(move.String()))
		}
		cost, err := asCost(second)
		if err != nil {
			return nil, nil, fmt.Errorf("the cost in the pair %s must come second, and be a number from 0 to below %g", english.Shorten(move.String()), largestCost)
		}
		states, costs = append(states, state), append(costs, cost)
	}
	return states, costs, nil
}

func asPair(v starlark.Value) (first, second starlark.Value, ok bool) {
	if items, ok := asSequence(v); ok && items.Len() == 2 {
		return items.Index(0), items.Index(1), true
	}
	return nil, nil, false
}

// asSequence takes a tuple or a list.
func asSequence(v starlark.Value) (items starlark.Indexable, ok bool) {
	switch v.(type) {
	case starlark.Tuple, *starlark.List:
		return v.(starlark.Indexable), true
	}
	return nil, false
}

// leastCosts returns, for each state that is kept, the least of the costs at which it is listed.
func leastCosts[S comparable](kept, listed []S, costs []float64) []float64 {
	least := make(map[S]float64, len(kept))
	for i, s := range listed {
		if cost, seen := least[s]; !seen || costs[i] < cost {
			least[s] = costs[i]
		}
	}
	for i, s := range kept {
		costs[i] = least[s]
	}
	return costs[:len(kept)]
}
