package stategraph

import (
	"cmp"
	"context"
	"errors"
)

// Hints marks a space whose estimates, and whose claim to be [Reversible], are only
// someone's word. Its functions give the errors for those that prove false.
//
// No answer depends on them unless the space has more than 200,000 states: a search
// goes without them that far, whatever its limit on states. Beyond, it checks them
// against all that it sees, and never takes their word that there is no solution.
type Hints[S comparable] struct {
	// OneWay is for a move that no other undoes.
	OneWay func(from, to S) error
	// TooHigh is for a state whose estimate is more than a way from it to a goal costs.
	TooHigh func(s S, estimate, cost float64) error
	// SeemsReversible, if set, is called when a search of an [Unknown] space has grown
	// large, could work from both ends, and has seen only moves that can be undone.
	SeemsReversible func()
}

// mostUnhinted is the size of the largest space in which no answer rests on a hint.
const mostUnhinted = 200_000

// A trust is how far a search may rely on a space's Hints.
type trust int

const (
	untried  trust = iota // the space may be small
	withheld              // the search is the one that goes without them
	granted               // the space is large
)

// mayNotReverse reports whether the space is Reversible only by a hint.
func (sp *Space[S]) mayNotReverse() bool { return sp.Hints != nil && sp.Kind == Reversible }

// mayOverestimate reports whether the space has an estimate that is only a hint.
func (sp *Space[S]) mayOverestimate() bool {
	return sp.Hints != nil && (sp.Estimate != nil || sp.CostEstimate != nil)
}

// mightGainByReversing reports whether it is worth telling that a space seems to be Reversible.
func (sp *Space[S]) mightGainByReversing() bool {
	return sp.Hints != nil && sp.Hints.SeemsReversible != nil && sp.Kind == Unknown && len(sp.Goals) > 0 && sp.trust != withheld
}

// reverses reports whether a search may take it that every move can be undone.
func (sp *Space[S]) reverses() bool { return sp.Kind == Reversible && sp.trust != withheld }

// Vetted returns a space that may be searched many times, or whose Kind may be relied on.
// If it is small its Hints are proved and dropped, and otherwise no search need find that out again.
func (sp Space[S]) Vetted(ctx context.Context, limits Limits) (Space[S], error) {
	if sp.trust != untried || !sp.mayNotReverse() && !sp.mayOverestimate() {
		return sp, nil
	}
	limits.States = mostUnhinted
	g, states, err := Explore(ctx, sp, limits)
	if isTooMany(err) {
		sp.trust = granted
		return sp, nil
	} else if err != nil {
		return sp, err
	}
	err = sp.checkEstimates(ctx, g, states)
	sp.Hints = nil
	return sp, err
}

// warily runs a search so that its answer does not rest on a hint, unless the space is large.
func warily[S comparable, T any](sp Space[S], limits Limits, search func(*Space[S], Limits) (T, error)) (T, error) {
	if !sp.mayNotReverse() && !sp.mayOverestimate() {
		return search(&sp, limits)
	}
	hinted := func() (T, error) {
		watched := sp.watchingGoals()
		answer, err := search(&watched, limits)
		return answer, watched.failure(err)
	}
	unhinted := func(states int64) (T, error) {
		plain, within := sp, limits
		plain.trust, plain.Estimate, plain.CostEstimate, within.States = withheld, nil, nil, states
		return search(&plain, within)
	}
	if sp.trust == granted {
		return hinted()
	}
	trial := limits.Within(mostUnhinted).States
	if answer, err := unhinted(trial); !isTooMany(err) {
		return answer, err
	}
	answer, err := hinted()
	if trial < mostUnhinted && err == nil { // a low limit has left it open whether the space is small
		if proved, err := unhinted(mostUnhinted); !isTooMany(err) {
			return proved, err
		}
	}
	return answer, err
}

// isTooMany reports whether a search stopped at its limit on states.
func isTooMany(err error) bool {
	limit, stopped := errors.AsType[*LimitError](err)
	return stopped && !limit.Memory
}

// watchingGoals returns a space, for one search, that fails if a goal's estimate is above zero.
// A search might never take such a goal, and so never meet it on a route.
func (sp Space[S]) watchingGoals() Space[S] {
	var refuted error
	watched, isGoal := sp, sp.goalTest()
	watch := func(s S, estimate float64) float64 {
		if estimate > 0 && refuted == nil && isGoal(s) {
			refuted = sp.Hints.TooHigh(s, estimate, 0)
		}
		return estimate
	}
	if sp.Estimate != nil {
		watched.Estimate = func(s S) int { return int(watch(s, float64(sp.Estimate(s)))) }
	}
	if sp.CostEstimate != nil {
		watched.CostEstimate = func(s S) float64 { return watch(s, sp.CostEstimate(s)) }
	}
	watched.Err = func() error { return cmp.Or(sp.failure(nil), refuted) }
	return watched
}

// checkEstimate holds a hint against the cost of a way from s to a goal.
func (sp *Space[S]) checkEstimate(s S, cost float64) error {
	const rounding = 1 + 1e-10
	if estimate := (Plan[S]{}).EstimateFor(*sp)(s); estimate > cost*rounding {
		return sp.Hints.TooHigh(s, estimate, cost)
	}
	return nil
}

// checkRoute holds an estimate that is a hint against the rest of a solution, at each of its states.
func (sp *Space[S]) checkRoute(path Path[S]) error {
	if !sp.mayOverestimate() {
		return nil
	}
	rest := 0.0
	for i := len(path.Moves); i > 0; i-- {
		if err := sp.checkEstimate(path.States[i], rest); err != nil {
			return err
		}
		rest += sp.cost(path.Move(i - 1))
	}
	return sp.checkEstimate(path.States[0], rest)
}

// checkEstimates holds an estimate that is a hint against the ways to a goal that a graph has.
func (sp *Space[S]) checkEstimates(ctx context.Context, g *Digraph, states []S) error {
	if !sp.mayOverestimate() {
		return nil
	}
	costs, err := g.GoalCosts(ctx)
	for node := 0; node < len(costs) && err == nil; node++ {
		err = sp.checkEstimate(states[node], costs[node])
	}
	return sp.failure(err)
}
