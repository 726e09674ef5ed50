package program

import (
	"context"
	"fmt"
	"sync"

	"example.com/wend/puzzles/internal/alike"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// claims are what rules say of themselves to speed a search, which checks them.
type claims struct {
	name  string
	quote func(state) string
	// reversible and estimate are nil where nothing is claimed.
	reversible    *bool
	estimate      func(state) float64
	estimatePlace string
}

// addTo needs a space that already has its costs and goals. The estimate bounds the cost if there is one, and else the moves.
func (c claims) addTo(ctx context.Context, sp *stategraph.Space[state]) {
	if sp.Cost != nil {
		sp.CostEstimate = c.estimate
	} else if c.estimate != nil {
		sp.Estimate = func(s state) int { return int(min(c.estimate(s), stategraph.Lost)) }
	}
	sp.Hints = &stategraph.Hints[state]{
		OneWay: func(from, to state) error {
			return fmt.Errorf("%s: reversible is claimed, but no move leads back from %s to %s", c.name, c.quote(to), c.quote(from))
		},
		TooHigh: func(s state, estimate, cost float64) error {
			return fmt.Errorf("%s: the estimate is too high at %s: it says %.10g, and there is a way to a goal that takes %.10g",
				c.estimatePlace, c.quote(s), estimate, cost)
		},
	}
	switch {
	case c.reversible == nil:
		sp.Hints.SeemsReversible = sync.OnceFunc(func() {
			note.Tellf(ctx, "%s: every move so far can be undone; if all can, reversible = True lets the search work from both ends", c.name)
		})
	case !*c.reversible:
		sp.Kind = stategraph.Directed
	case sp.Cost == nil: // a move back might cost something else
		sp.Kind = stategraph.Reversible
	}
}

// symmetric returns the space with the file's canonical. It tries that on every state of
// a small graph at once. In a large one it tries each state that is expanded, and a few that it leads to.
func (f *pythonFile) symmetric(ctx context.Context, sp stategraph.Space[state], canonical func(state) state) stategraph.Space[state] {
	const mostChecked, mostCompared = 200_000, 4
	sp.Canonical = canonical
	// check reports whether a state and its form are two, and fails the rules if they are unlike.
	check := func(s state) bool {
		form := canonical(s)
		if form == s || f.err() != nil {
			return false
		}
		if difference := alike.Difference(sp, canonical, s, form); difference != "" {
			f.fail(fmt.Errorf("%s: canonical calls %s and %s alike, but %s", f.Functions["canonical"], f.quote(s), f.quote(form), difference))
		}
		return true
	}
	each := stategraph.Space[state]{Starts: sp.Starts, Kind: stategraph.Directed, Err: sp.Err, Next: func(dst []state, s state) []state {
		check(s)
		return sp.Next(dst, s)
	}}
	if _, _, err := stategraph.Explore(ctx, each, stategraph.Limits{States: mostChecked, Workers: 1}); err == nil {
		return sp
	}
	checking := sp
	checking.Next = func(dst []state, s state) []state {
		all, compared := each.Next(dst, s), 0
		for _, to := range all[len(dst):] {
			if compared < mostCompared && check(to) {
				compared++
			}
		}
		return all
	}
	checking.Canonical = func(s state) state {
		form := canonical(s)
		if form != s && sp.IsGoal(form) != sp.IsGoal(s) {
			check(s)
		}
		return form
	}
	return checking
}
