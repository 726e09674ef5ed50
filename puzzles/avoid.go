package puzzles

import (
	"fmt"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// constrained returns the puzzle without what a target avoids, and without all that rested on having every route.
func (t typed[S]) constrained(target Target) (typed[S], error) {
	avoided, err := t.conditions(target.Avoid)
	if err != nil {
		return t, err
	}
	notes, err := t.vet(avoided)
	if err != nil {
		return t, err
	}
	r := t.routeless(Target{Avoid: target.Avoid, AvoidMoves: target.AvoidMoves, Via: target.Via})
	r.Notes = slices.Concat(r.Notes, notes, t.unmatched(target.AvoidMoves, "avoid-move"))
	if t.game != nil && !target.HasGoals() {
		r.Notes = append(r.Notes, note.Note{Text: "with its routes limited, a game is searched as a plain puzzle whose goals are its endings", Option: "to"})
	}
	if len(avoided)+len(target.AvoidMoves) > 0 {
		a := &avoidance[S]{typed: t, isAvoided: anyOf(avoided), patterns: target.AvoidMoves}
		if a.apply(&r); len(r.Space.Starts) == 0 {
			return t, fmt.Errorf("the start, %s, is to be avoided", t.name(t.space.Starts[0]))
		}
		r.Title, r.Heading = t.titledWith(", avoiding " + describeAvoided(avoided, target.AvoidMoves)) // a picture must say what it lacks
	}
	c := t.derive(r)
	c.unconstrained, c.cannotSpill = t, t.cannotSpill || t.Encoded != nil
	return c, nil
}

func describeAvoided[S comparable](conditions []condition[S], moves []*regexp.Regexp) string {
	const mostNamed = 4
	return english.Some(slices.Concat(each.Of(conditions, condition[S].String),
		each.Of(moves, func(pattern *regexp.Regexp) string { return "the moves " + english.Shorten(pattern.String()) })), mostNamed)
}

// routeless returns the rules, from their present starts, without all that rests on having every route.
// Estimates and obstacles stay, since no goal gets nearer.
func (t typed[S]) routeless(by Target) Rules[S] {
	r := t.Rules
	if t.game != nil {
		r = t.aimless()
		r.Space.Goal = t.isGoal
	} else {
		sp := t.space
		r.Space = stategraph.Space[S]{
			Starts: sp.Starts, Next: sp.Next, Kind: sp.Kind, Goal: sp.Goal, Goals: sp.Goals, Prev: sp.Prev, Others: sp.Others,
			Cost: sp.Cost, CostEstimate: sp.CostEstimate, Penalty: sp.Penalty, Estimate: sp.Estimate, Guide: sp.Guide,
			Ranks: sp.Ranks, Rank: sp.Rank, Unrank: sp.Unrank, Hints: sp.Hints, Err: sp.Err, Weight: sp.Weight,
		}
	}
	r.Space.Size, r.Space.Fold, r.Poster, r.Handout, r.WriteDOT = 0, nil, nil, nil, nil
	r.Nesting = Nesting[S]{Within: r.Nesting.Within} // the rest goes by the author's own moves
	r.Shortcuts = Shortcuts[S]{Obstacle: r.Obstacle, Heuristic: r.Heuristic, Playable: r.Playable}
	if r.View == BoardView {
		r.View = SolutionView
	}
	r.Commentary = Commentary[S]{}
	if t.Constrained != nil {
		r.Commentary = t.Constrained(by)
	}
	r.Aim, r.Notes, r.Parameters = t.Aim, t.Notes, t.Parameters
	return r
}

// An avoidance takes states and moves out of a puzzle.
type avoidance[S comparable] struct {
	typed[S]
	isAvoided func(S) bool
	patterns  []*regexp.Regexp
	matched   sync.Map
	asked     atomic.Int64
	// last is of the state that was last asked about, whose moves are mostly wanted together.
	last atomic.Pointer[keptMoves[S]]
}

// keptMoves gives the index that each of a state's moves had before any was taken out.
type keptMoves[S comparable] struct {
	from    S
	indices []int
}

func (a *avoidance[S]) apply(r *Rules[S]) {
	sp := &r.Space
	without := func(states []S) []S { return slices.DeleteFunc(slices.Clone(states), a.isAvoided) }
	if sp.Goal == nil && sp.Goals != nil { // which may all go
		sp.Goal = a.isGoal
	}
	sp.Starts, sp.Goals, sp.Others, sp.Next = without(sp.Starts), without(sp.Goals), without(sp.Others), a.filter(sp.Next)
	if prev := sp.Prev; a.patterns != nil {
		if sp.Prev = nil; sp.Kind == stategraph.Reversible {
			sp.Kind = stategraph.Unknown
		}
		r.TwoWay = nil
	} else if prev != nil {
		sp.Prev = a.filter(prev)
	}
	if r.Playable != nil { // and so nothing relies on an index
		r.Playable = a.filter(r.Playable)
		return
	}
	sp.Cost, r.MoveName, r.Aliases = renumbered(a, sp.Cost), renumbered(a, r.MoveName), renumbered(a, r.Aliases)
	sp.Weight, r.MovePicture, r.TwoWay = renumbered(a, sp.Weight), renumbered(a, r.MovePicture), renumbered(a, r.TwoWay)
}

func (a *avoidance[S]) filter(next func([]S, S) []S) func([]S, S) []S {
	return func(dst []S, from S) []S {
		all := next(dst, from)
		kept := all[:len(dst)]
		for i, to := range all[len(dst):] {
			if a.allows(stategraph.Transition[S]{From: from, To: to, Index: i}) {
				kept = append(kept, to)
			}
		}
		return kept
	}
}

func (a *avoidance[S]) allows(m stategraph.Transition[S]) bool {
	if a.patterns == nil {
		return !a.isAvoided(m.To)
	}
	return !a.matches(a.moveName(m)) && !a.isAvoided(m.To)
}

// matches remembers its answers for the first names, which in most puzzles are all.
func (a *avoidance[S]) matches(name string) bool {
	const mostRemembered = 10_000
	if known, ok := a.matched.Load(name); ok {
		return known.(bool)
	}
	matches := slices.ContainsFunc(a.patterns, func(pattern *regexp.Regexp) bool { return label.Matches(pattern, name) })
	if a.asked.Add(1) <= mostRemembered {
		a.matched.Store(name, matches)
	}
	return matches
}

// renumbered returns a function of the moves that are left, given one of all the moves.
func renumbered[S comparable, T any](a *avoidance[S], f func(stategraph.Transition[S]) T) func(stategraph.Transition[S]) T {
	if f == nil {
		return nil
	}
	return func(m stategraph.Transition[S]) (none T) {
		kept := a.last.Load()
		if kept == nil || kept.from != m.From {
			kept = &keptMoves[S]{from: m.From}
			for i, to := range a.space.Next(nil, m.From) {
				if a.allows(stategraph.Transition[S]{From: m.From, To: to, Index: i}) {
					kept.indices = append(kept.indices, i)
				}
			}
			a.last.Store(kept)
		}
		if m.Index >= len(kept.indices) { // the rules have failed
			return none
		}
		m.Index = kept.indices[m.Index]
		return f(m)
	}
}
