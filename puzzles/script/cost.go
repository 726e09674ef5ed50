package script

import (
	"fmt"
	"math"
	"slices"

	"go.starlark.net/starlark"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// addCost adds cost and estimate. The estimate bounds the cost if there is one, and else the moves.
func (r runner[S]) addCost(rules *puzzles.Rules[S]) {
	sp := &rules.Space
	isCost, objection := r.judgeCost(sp.Starts[0])
	if objection != "" {
		rules.Notes = append(rules.Notes, r.note("cost", "cost is not taken as the cost of a move, because "+objection))
	}
	if !isCost {
		sp.Estimate = bind(r, "estimate", asMoveCount)
		return
	}
	f := r.function("cost")
	sp.Cost = func(m stategraph.Move[S]) float64 { return ask(r, f, asCost, m.From, m.To) }
	sp.CostEstimate = bind(r, "estimate", asEstimate)
}

// judgeCost tells cost(state, after) from whatever else a script has by that name.
func (r runner[S]) judgeCost(start S) (isCost bool, objection string) {
	users := r.users["cost"]
	f, written := r.globals["cost"].(*starlark.Function)
	switch {
	case !r.globals.Has("cost") || !written && len(users) > 0:
		return false, ""
	case r.isGame:
		return false, "a game has no costs"
	case !written || !takesTwo(f):
		return false, "it is not a function of two states, as in cost(state, after)"
	case len(users) == 0 || parameterName(f, 0) == "state" && parameterName(f, 1) == "after":
		return true, ""
	case slices.ContainsFunc(users, isPartOfRules) || !r.costsFirstMoves(start):
		return false, "the script uses it as a helper; if it is both, name its parameters (state, after)"
	}
	return true, ""
}

// isPartOfRules is false for the functions that might well call a true cost.
func isPartOfRules(user string) bool {
	return !slices.Contains([]string{"estimate", "label", "picture"}, user)
}

func parameterName(f *starlark.Function, i int) string {
	name, _ := f.Param(i)
	return name
}

// takesTwo reports whether f must be given its first two parameters, and needs no other.
func takesTwo(f *starlark.Function) bool {
	for i := range f.NumParams() {
		if required := f.ParamDefault(i) == nil; required != (i < 2) {
			return false
		}
	}
	return f.NumParams()-f.NumKwonlyParams() >= 2 && !f.HasVarargs() && !f.HasKwargs()
}

func (r runner[S]) costsFirstMoves(start S) bool {
	return !slices.ContainsFunc(r.next(nil, start), func(after S) bool {
		_, err := r.apply("cost", starlark.Tuple{r.valueOf(start), r.valueOf(after)}, func(v starlark.Value) error {
			_, err := asCost(v)
			return err
		})
		return err != nil
	})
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
	if x, ok := starlark.AsFloat(v); ok && x >= 0 {
		return min(x, largestCost), nil
	}
	return 0, fmt.Errorf("the result must be a number that is not negative, not %v", v)
}

func asMoveCount(v starlark.Value) (int, error) {
	const largest = 1 << 30
	x, err := asEstimate(v)
	return int(min(x, largest)), err
}
