// Package puzzletest checks that a puzzle's rules keep the promises that the
// searches rely on.
package puzzletest

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// wholeLimit is the largest graph that is checked whole. Larger ones are sampled.
const wholeLimit = 20_000

// Check tests the rules on every state, or on random walks if there are many:
//
//   - Next is deterministic, and agrees with Prev, Kind, Size, Canonical and Fold;
//   - labels and ranks read back to their states, and moves by their names;
//   - Goals and Goal agree, Estimate and CostEstimate never overestimate, and Obstacle is true;
//   - the puzzle's own Solve, Solutions and Count agree with the generic methods.
//
// The checks that need distances are made only on graphs that are checked whole.
func Check[S comparable](t testing.TB, rules puzzles.Rules[S]) {
	t.Helper()
	g, states, err := stategraph.Explore(t.Context(), rules.Space, stategraph.Limits{States: wholeLimit})
	if _, large := errors.AsType[*stategraph.LimitError](err); large {
		states = walk(rules.Space)
	} else if err != nil {
		t.Fatal(err)
	}
	for i, s := range states {
		err := errors.Join(checkMoves(rules.Space, s), checkNames(rules, s))
		if err == nil && i%(1+len(states)/200) == 0 {
			err = checkReading(rules, s)
		}
		if err != nil {
			t.Fatalf("at %v: %v", s, err)
		}
	}
	if g == nil {
		return
	}
	// The searches might not end on rules that fail this check.
	if err := checkGraph(rules, g, states); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(checkCostEstimate(rules.Space, g, states), checkCensus(t, rules.Space, g), checkMethods(t, rules, states)); err != nil {
		t.Fatal(err)
	}
}

func walk[S comparable](sp stategraph.Space[S]) []S {
	const walks, steps = 20, 100
	random := rand.New(rand.NewPCG(1, 1))
	var states []S
	for range walks {
		options := sp.Starts
		for step := 0; step < steps && len(options) > 0; step++ {
			s := options[random.IntN(len(options))]
			states, options = append(states, s), sp.Next(nil, s)
		}
	}
	return states
}

func checkMoves[S comparable](sp stategraph.Space[S], s S) error {
	next := sp.Next(nil, s)
	if again := sp.Next([]S{s}, s); !slices.Equal(again, append([]S{s}, next...)) {
		return fmt.Errorf("Next must append the same states each time, but gave %v and then %v", next, again)
	}
	prev := sp.Prev
	if sp.Kind == stategraph.Reversible {
		prev = sp.Next
	}
	if prev != nil {
		for _, to := range next {
			if !slices.Contains(prev(nil, to), s) {
				return fmt.Errorf("the move to %v cannot be traced back", to)
			}
		}
		for _, from := range prev(nil, s) {
			if !slices.Contains(sp.Next(nil, from), s) {
				return fmt.Errorf("no move leads here from its predecessor %v", from)
			}
		}
	}
	if len(sp.Goals) > 0 && sp.IsGoal(s) != slices.Contains(sp.Goals, s) {
		return errors.New("Goal and Goals disagree")
	}
	if sp.Canonical != nil {
		return checkSymmetry(sp, s)
	}
	return nil
}

func checkSymmetry[S comparable](sp stategraph.Space[S], s S) error {
	onwards := func(s S) map[S]int {
		forms := map[S]int{}
		for _, to := range sp.Next(nil, s) {
			forms[sp.Canonical(to)]++
		}
		return forms
	}
	form := sp.Canonical(s)
	if sp.Canonical(form) != form || sp.IsGoal(form) != sp.IsGoal(s) || fmt.Sprint(onwards(form)) != fmt.Sprint(onwards(s)) {
		return fmt.Errorf("the canonical form %v is not alike", form)
	}
	return nil
}

func checkNames[S comparable](rules puzzles.Rules[S], s S) error {
	if sp := rules.Space; sp.Rank != nil {
		if rank := sp.Rank(s); rank >= sp.Ranks || sp.Unrank(rank) != s {
			return fmt.Errorf("rank %d is out of range or does not read back", rank)
		}
	}
	if rules.Parse != nil {
		if back, err := rules.Parse(rules.Label(s)); err != nil || back != s {
			return fmt.Errorf("label %q reads back as %v (error %v)", rules.Label(s), back, err) //nolint:errorlint // err may be nil
		}
	}
	return nil
}

// checkReading tests what a person sees and types, which is slower.
func checkReading[S comparable](rules puzzles.Rules[S], s S) error {
	rules.Space.Starts = []S{s}
	state := puzzles.New(rules).Starts()[0]
	if p := state.Picture(); rules.Picture != nil && (p.Width <= 0 || p.Height <= 0) {
		return errors.New("the picture has no size")
	}
	// Reading one move looks at them all, so a long list is sampled.
	moves := state.Moves()
	for i := 0; i < len(moves); i += 1 + len(moves)/16 {
		m := moves[i]
		typed := m.Name + "  " + m.To.Label()
		if read, rest, err := puzzles.ReadMove(state, typed); err != nil || rest != "" || read.To != m.To {
			return fmt.Errorf("the move %q does not read back", typed)
		}
	}
	return nil
}

func checkGraph[S comparable](rules puzzles.Rules[S], g *stategraph.Graph, states []S) error {
	sp, depth, toGoal := rules.Space, g.Depths(), g.GoalDistances()
	if sp.Size != 0 && sp.Size != uint64(g.Len()) {
		return fmt.Errorf("Size is %d, but there are %d states", sp.Size, g.Len())
	}
	for node, s := range states {
		if winnable := toGoal[node] != stategraph.Unreachable; winnable && sp.Estimate != nil && sp.Estimate(s) > toGoal[node] {
			return fmt.Errorf("at %v: the estimate is %d, but the goal is %d away", s, sp.Estimate(s), toGoal[node])
		} else if winnable && rules.Obstacle != nil && rules.Obstacle(s) != "" {
			return fmt.Errorf("at %v: there is a solution, although %s", s, rules.Obstacle(s))
		}
		for arc := range g.Arcs(node) {
			if sp.Kind == stategraph.Graded && depth[arc.To] != depth[node]+1 {
				return fmt.Errorf("at %v: the space is not graded", s)
			}
		}
	}
	return nil
}

func checkCostEstimate[S comparable](sp stategraph.Space[S], g *stategraph.Graph, states []S) error {
	if sp.Cost == nil || sp.CostEstimate == nil {
		return nil
	}
	// The moves turned round, with one more node before all the goals.
	back, end := simple.NewWeightedDirectedGraph(0, math.Inf(1)), simple.Node(g.Len())
	for node := range g.Len() {
		if g.IsGoal(node) {
			back.SetWeightedEdge(simple.WeightedEdge{F: end, T: simple.Node(node)})
		}
		for arc := range g.Arcs(node) {
			if cheapest, _ := back.Weight(int64(arc.To), int64(node)); arc.Cost < cheapest {
				back.SetWeightedEdge(simple.WeightedEdge{F: simple.Node(arc.To), T: simple.Node(node), W: arc.Cost})
			}
		}
	}
	const rounding = 1 + 1e-10
	toGoal := path.DijkstraFrom(end, back)
	for node, s := range states {
		if estimate, cost := sp.CostEstimate(s), toGoal.WeightTo(int64(node)); estimate > cost*rounding || math.IsNaN(estimate) {
			return fmt.Errorf("at %v: the estimate is %v, but the goal costs %v", s, estimate, cost)
		}
	}
	return nil
}

func checkCensus[S comparable](t testing.TB, sp stategraph.Space[S], g *stategraph.Graph) error {
	reduced, _, err := stategraph.Explore(t.Context(), sp.Reduced(), stategraph.Limits{})
	if err != nil {
		return err
	}
	for i, space := range []stategraph.Space[S]{sp, sp.Reduced()} {
		want := []*stategraph.Graph{g, reduced}[i].Layers()
		if got, err := stategraph.Census(t.Context(), space, stategraph.Limits{}); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			return fmt.Errorf("a census gives the layers %v, but they are %v: check Fold and CanonicalNext", got, want)
		}
	}
	return nil
}

func checkMethods[S comparable](t testing.TB, rules puzzles.Rules[S], states []S) error {
	var limits stategraph.Limits
	for i := 0; i < len(states) && (rules.Solve != nil || rules.Count != nil); i += 1 + len(states)/40 {
		rules.Space.Starts, rules.Space.Size = states[i:i+1], 0
		own := puzzles.New(rules)
		want, wantErr := stategraph.Solve(t.Context(), rules.Space, limits)
		got, err := own.Solve(t.Context(), limits)
		if (err == nil) != (wantErr == nil) || err == nil && (got.Len != len(want.Moves) || !got.End().IsGoal()) {
			return fmt.Errorf("at %v: Solve disagrees with the generic search, which needs %d moves", states[i], len(want.Moves))
		}
		if err == nil {
			if v, err := own.Check(t.Context(), movesOf(got), limits); err != nil || !v.Valid() {
				return fmt.Errorf("at %v: Solve makes an illegal move: %s", states[i], v.Reason)
			}
		}
		count, wantErr := stategraph.Count(t.Context(), rules.Space, limits)
		if tally, err := own.Count(t.Context(), limits); err != nil || wantErr != nil || tally.Count.Cmp(count) != 0 {
			return fmt.Errorf("at %v: Count is %v, and the generic count %v", states[i], tally.Count, count)
		}
		listed := int64(0)
		for _, err := range own.Solutions(t.Context(), limits) {
			if err == nil {
				listed++
			}
		}
		if listed != count.Int64() {
			return fmt.Errorf("at %v: Solutions lists %d of the %v", states[i], listed, count)
		}
	}
	return nil
}

func movesOf(s *puzzles.Solution) []string {
	moves := []string{s.Start.Label()}
	for _, m := range s.Moves() {
		moves = append(moves, m.Name+"  "+m.To.Label())
	}
	return moves
}
