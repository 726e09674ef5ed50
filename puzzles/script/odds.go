package script

import (
	"fmt"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/internal/each"
	"example.com/wend/stategraph"
)

// weight is Space.Weight.
func (r runner[S]) weight(m stategraph.Transition[S]) float64 {
	return ofMove(r, &r.latestWeights, m, 1, func(weights *[]float64) { *weights = r.weights(m.From) })
}

// weights returns one for each move from a state. A result that is listed twice without a name is one move, and twice as likely.
func (r runner[S]) weights(s S) []float64 {
	listed := runner[S]{script: r.script, keepsRepeats: true}.callMoves(nil, s, nil, r.unusedCosts())
	weights := slices.Repeat([]float64{1}, len(listed))
	if r.defines("odds") {
		weights = ask(r, r.function("odds"), func(v starlark.Value) ([]float64, error) { return r.asOdds(v, s, listed) }, s)
	} else if r.globals.Has("odds") && len(r.users["odds"]) == 0 { // it can be meant for nothing else
		r.refute(s, fmt.Errorf("%s: odds must be a function of one state", r.name))
	}
	if len(weights) < len(listed) || len(r.distinct(slices.Clone(listed))) == len(listed) {
		return weights
	}
	next := r.next(nil, s)
	if len(next) == len(listed) { // they have names
		return weights
	}
	sums := map[S]float64{}
	for i, to := range listed {
		sums[to] += weights[i]
	}
	return each.Of(next, func(to S) float64 { return sums[to] })
}

func (s *script) unusedCosts() *[]float64 {
	if s.isWeighted {
		return new([]float64)
	}
	return nil
}

// asOdds reads what odds gave: a list in the order of the moves, or a dict by their names.
func (r runner[S]) asOdds(v starlark.Value, from S, listed []S) ([]float64, error) {
	items := make([]starlark.Value, len(listed))
	if dict, ok := v.(*starlark.Dict); ok {
		byName := map[string]starlark.Value{}
		for name, value := range dict.Entries() {
			byName[asText(name)] = value
		}
		for i, to := range listed {
			items[i] = byName[r.moveName(stategraph.Transition[S]{From: from, To: to, Index: i})]
		}
	} else if list, ok := v.(starlark.Indexable); ok && list.Len() == len(listed) {
		for i := range items {
			items[i] = list.Index(i)
		}
	}
	weights := make([]float64, len(items))
	for i, item := range items {
		var err error
		if weights[i], err = asNumber(item); err != nil || weights[i] <= 0 {
			return nil, fmt.Errorf("the result must give a positive weight for each of the %d moves", len(listed))
		}
	}
	return weights, nil
}
