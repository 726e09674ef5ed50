package script

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"example.com/wend/stategraph"
)

// addCost adds the costs and the estimate, which bounds the cost if there is one, and else the moves.
func (r runner[S]) addCost(sp *stategraph.Space[S]) {
	switch {
	case r.isWeighted:
		sp.Cost = r.weightedCost
	case r.globals.Has("cost"):
		f := r.function("cost")
		sp.Cost = func(m stategraph.Transition[S]) float64 { return ask(r, f, asCost, m.From, m.To) }
	default:
		sp.Estimate = bind(r, "estimate", asMoveCount)
		return
	}
	sp.CostEstimate = bind(r, "estimate", asEstimate)
}

const largestCost = 1e100

func asCost(v starlark.Value) (float64, error) {
	x, err := asNumber(v)
	if size, _ := starlark.AsFloat(v); err == nil && x >= 0 || size >= largestCost && !math.IsInf(size, 0) {
		return x, err
	}
	return 0, fmt.Errorf("the result must be a finite number that is not negative, not %v", v)
}

func asEstimate(v starlark.Value) (float64, error) {
	if x, ok := starlark.AsFloat(v); ok && x >= largestCost {
		return math.Inf(1), nil
	} else if ok && x >= 0 {
		return x, nil
	}
	return 0, fmt.Errorf("the result must be a number that is not negative, not %v", v)
}

func asMoveCount(v starlark.Value) (int, error) {
	x, err := asEstimate(v)
	return int(min(x, stategraph.Lost)), err
}
