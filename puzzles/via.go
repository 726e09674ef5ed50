package puzzles

import (
	"context"
	"errors"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A leg is a state, and the number of waypoints that were passed on the way to it.
// Its state is boxed, since a type parameter would have every puzzle's engine compiled twice.
type leg struct {
	at     any
	passed int
}

func (t typed[S]) isPastWaypoints(s S) bool { return any(s).(leg).passed == t.waypoints }

// An itinerary is a puzzle whose routes must meet some conditions in order.
type itinerary[S comparable] struct {
	typed[S]
	stops []condition[S]
}

func (t typed[S]) via(waypoints []condition[S]) (engine, error) {
	if t.waypoints > 0 {
		return nil, errors.New("the puzzle's routes already have waypoints")
	}
	notes, err := t.vet(waypoints)
	if err != nil {
		return nil, err
	}
	i, names := itinerary[S]{t, waypoints}, english.And(each.Of(waypoints, func(c condition[S]) string {
		if c.state != nil {
			return t.name(*c.state)
		}
		return c.String()
	}))
	r := Rules[leg]{
		Space: i.legSpace(), Specification: t.Specification,
		MoveName: ofLegMove(t.MoveName), Label: ofLeg(t.Label), Picture: ofLeg(t.Picture),
		Notation: i.notation(), Appearance: i.appearance(), Commentary: i.commentary(names),
		Shortcuts: Shortcuts[leg]{
			Obstacle: ofLeg(t.Obstacle), Heuristic: Heuristic[leg]{t.Heuristic.Name, ofLeg(t.Heuristic.Of)}, Playable: i.onward(t.Playable),
		},
		Source: Source[leg]{Imported: t.Imported},
	}
	r.Title, r.Heading = t.titledWith(" by way of " + names)
	if within := t.Nesting.Within; within != nil {
		r.Nesting.Within = func(l leg) (*picture.Box, bool) { return within(l.at.(S)) }
	}
	r.Notes, r.Parameters = slices.Concat(r.Notes, notes), t.Parameters
	lineage := t.lineage
	lineage.waypoints, lineage.cannotSpill = len(waypoints), true
	return newLegEngine(r, lineage), nil
}

//go:noinline // as New explains
func newLegEngine(r Rules[leg], from lineage) engine {
	book := newRulebook(r)
	book.lineage = from
	return typed[leg]{rulebook: book, space: r.Space}
}

// arrive passes each waypoint as soon as it can, which is never worse than later. So each route is one sequence of legs.
func (i itinerary[S]) arrive(s S, passed int) leg {
	for passed < len(i.stops) && i.stops[passed].holds(s) {
		passed++
	}
	return leg{s, passed}
}

func (i itinerary[S]) onward(next func([]S, S) []S) func([]leg, leg) []leg {
	if next == nil {
		return nil
	}
	return func(dst []leg, from leg) []leg {
		for _, to := range next(nil, from.at.(S)) {
			dst = append(dst, i.arrive(to, from.passed))
		}
		return dst
	}
}

func (i itinerary[S]) legSpace() stategraph.Space[leg] {
	sp := i.space
	legs := stategraph.Space[leg]{
		Starts: each.Of(sp.Starts, func(s S) leg { return i.arrive(s, 0) }), Next: i.onward(sp.Next), Kind: stategraph.Directed,
		Cost: ofLegMove(sp.Cost), Weight: ofLegMove(sp.Weight), Penalty: ofLeg(sp.Penalty), Guide: ofLeg(sp.Guide), Err: sp.Err,
	}
	if sp.HasGoal() {
		legs.Goal = func(l leg) bool { return l.passed == len(i.stops) && sp.IsGoal(l.at.(S)) }
		legs.Goals = each.Of(sp.Goals, func(s S) leg { return leg{s, len(i.stops)} })
	}
	if sp.Kind == stategraph.Graded {
		legs.Kind = stategraph.Graded
	}
	if sp.Hints == nil {
		legs.Estimate, legs.CostEstimate = ofLeg(sp.Estimate), ofLeg(sp.CostEstimate)
	}
	return legs
}

// notation has no Parse, since a label does not say how far along the route a state is.
func (i itinerary[S]) notation() Notation[leg] {
	n := Notation[leg]{
		Noun: i.Noun, Text: ofLeg(i.Text), Parts: ofLeg(i.Parts), Literal: ofLeg(i.Literal), Cumulative: i.Cumulative,
		Conditions: allOfLeg(i.Conditions), Aliases: ofLegMove(i.Aliases), Status: ofLeg(i.Status),
		Select: func(text string) (func(leg) bool, error) {
			c, err := i.stateCondition(text)
			return ofLeg(c.holds), err
		},
	}
	if i.ReadMove != nil {
		n.ReadMove = func(l leg, typed string) (string, string, bool) { return i.ReadMove(l.at.(S), typed) }
	}
	if i.Illegal != nil {
		n.Illegal = func(l leg, typed string) error { return i.Illegal(l.at.(S), typed) }
	}
	return n
}

// appearance has no Place, where the copies of a state would hide each other.
func (i itinerary[S]) appearance() Appearance[leg] {
	a := Appearance[leg]{
		MovePicture: ofLegMove(i.MovePicture), Board: ofLeg(i.Board), Legend: i.Legend, Sketch: ofLeg(i.Sketch),
		Key: i.Key, Flow: i.Flow, View: i.View, Radius: i.Radius,
	}
	if i.space.HasGoal() && (a.View == LegibleView || a.View == WholeView) { // which would show every state again for each waypoint
		a.View = ShortestView
	}
	if i.Stage != nil {
		a.Stage = func(l leg) (int, string) { return i.Stage(l.at.(S)) }
	}
	if i.Attributes != nil {
		a.Attributes = func() map[string]func(leg) string { return allOfLeg(i.Attributes()) }
	}
	return a
}

func (i itinerary[S]) commentary(waypoints string) Commentary[leg] {
	statesOf := func(legs []leg) []S { return each.Of(legs, func(l leg) S { return l.at.(S) }) }
	c := Commentary[leg]{Notes: i.Notes, Explain: func(ctx context.Context, start leg, limits stategraph.Limits, u *UnsolvableError) {
		if i.obstacle() == nil {
			u.Reason.Text = "no route leads to a goal by way of " + waypoints
		}
		if i.Explain != nil {
			i.Explain(ctx, start.at.(S), limits, u)
		}
	}}
	if i.Remarks != nil {
		c.Remarks = func(ctx context.Context, p stategraph.Path[leg]) []Fact {
			return i.Remarks(ctx, stategraph.Path[S]{States: statesOf(p.States), Moves: p.Moves, Cost: p.Cost})
		}
	}
	if i.Facts != nil {
		c.Facts = func(ctx context.Context, g *stategraph.Digraph, legs []leg, limits stategraph.Limits) ([]Fact, error) {
			return i.Facts(ctx, g, statesOf(legs), limits)
		}
	}
	return c
}

// ofLeg turns a function of a state into one of a leg, and nil into nil. The next two do the like.
func ofLeg[S comparable, T any](f func(S) T) func(leg) T {
	if f == nil {
		return nil
	}
	return func(l leg) T { return f(l.at.(S)) }
}

func ofLegMove[S comparable, T any](f func(stategraph.Transition[S]) T) func(stategraph.Transition[leg]) T {
	if f == nil {
		return nil
	}
	return func(m stategraph.Transition[leg]) T {
		return f(stategraph.Transition[S]{From: m.From.at.(S), To: m.To.at.(S), Index: m.Index})
	}
}

func allOfLeg[S comparable, T any](functions map[string]func(S) T) map[string]func(leg) T {
	if functions == nil {
		return nil
	}
	all := map[string]func(leg) T{}
	for name, f := range functions {
		all[name] = ofLeg(f)
	}
	return all
}
