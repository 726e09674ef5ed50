package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/attempt"
	"example.com/wend/stategraph"
)

// checkDistances holds for part of a graph too, where a distance can only be too long.
func checkDistances[S comparable](rules puzzles.Rules[S], g *stategraph.Digraph, states []S) error {
	sp, depth, toGoal := rules.Space, g.Depths(), g.GoalDistances()
	for node, s := range states {
		if winnable := toGoal[node] != stategraph.Unreachable; winnable && sp.Estimate != nil && sp.Estimate(s) > toGoal[node] {
			return fmt.Errorf("at %v: the estimate is %d, but the goal is %d away", s, sp.Estimate(s), toGoal[node])
		} else if winnable && rules.Obstacle != nil && rules.Obstacle(s) != "" {
			return fmt.Errorf("at %v: there is a solution, although %s", s, rules.Obstacle(s))
		}
		for arc := range g.Arcs(node) {
			if sp.Kind == stategraph.Graded && depth[node] != stategraph.Unreachable && depth[arc.To] != depth[node]+1 {
				return fmt.Errorf("at %v: the space is not graded", s)
			}
		}
	}
	if sp.Cost != nil {
		if err := checkBound("estimate", sp.CostEstimate, g, states); err != nil {
			return err
		}
	}
	return checkBound("heuristic", rules.Heuristic.Of, g, states)
}

// checkBound tests that a function, if there is one, is never above the cost of reaching a goal.
func checkBound[S comparable](name string, bound func(S) float64, g *stategraph.Digraph, states []S) error {
	if bound == nil {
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
		if estimate, cost := bound(s), toGoal.WeightTo(int64(node)); estimate > cost*rounding || math.IsNaN(estimate) {
			return fmt.Errorf("at %v: the %s is %v, but the goal costs %v", s, name, estimate, cost)
		}
	}
	return nil
}

func checkCensus[S comparable](ctx context.Context, sp stategraph.Space[S], g *stategraph.Digraph) error {
	reduced, _, err := stategraph.Explore(ctx, sp.Reduced(), stategraph.Limits{})
	if err != nil {
		return err
	}
	for i, space := range []stategraph.Space[S]{sp, sp.Reduced()} {
		want := []*stategraph.Digraph{g, reduced}[i].Layers()
		if got, err := stategraph.Census(ctx, space, stategraph.Limits{}); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
			return fmt.Errorf("a census gives the layers %v, but they are %v: check Fold and CanonicalNext", got, want)
		}
	}
	return nil
}

// checkMethods compares the puzzle's own methods with the generic ones, wherever those stay within the limits.
func checkMethods[S comparable](ctx context.Context, rules puzzles.Rules[S], states []S, limits stategraph.Limits) error {
	if rules.Solve == nil && rules.Solutions == nil && rules.Count == nil || rules.Space.Game != nil {
		return nil
	}
	return each(states, func(s S) error {
		rules.Space.Starts, rules.Space.Size = []S{s}, 0
		return errors.Join(checkSolve(ctx, rules, limits), checkCount(ctx, rules, limits))
	})
}

func checkSolve[S comparable](ctx context.Context, rules puzzles.Rules[S], limits stategraph.Limits) error {
	want, wantErr := stategraph.Solve(ctx, rules.Space, limits)
	if errors.Is(wantErr, stategraph.ErrLimit) {
		return nil
	}
	own := puzzles.New(rules)
	got, err := own.Solve(ctx, stategraph.Limits{})
	if (err == nil) != (wantErr == nil) || err == nil && (got.Len != len(want.Moves) || !got.End().IsGoal()) {
		return fmt.Errorf("Solve disagrees with the generic search, which needs %d moves", len(want.Moves))
	}
	if err == nil {
		if v, err := attempt.Check(ctx, own, movesOf(got), stategraph.Limits{}); err != nil || !v.Valid() {
			return fmt.Errorf("Solve makes an illegal move: %s", v.Reason.Text)
		}
	}
	return nil
}

func checkCount[S comparable](ctx context.Context, rules puzzles.Rules[S], limits stategraph.Limits) error {
	count, wantErr := stategraph.Count(ctx, rules.Space, limits)
	if errors.Is(wantErr, stategraph.ErrLimit) {
		return nil
	}
	own := puzzles.New(rules)
	if tally, err := own.Count(ctx, stategraph.Limits{}); err != nil || wantErr != nil || tally.Count.Cmp(count) != 0 {
		return fmt.Errorf("Count is %v, and the generic count %v", tally.Count, count)
	}
	const mostListed = 1_000_000
	if count.Cmp(big.NewInt(mostListed)) > 0 {
		return nil
	}
	listed := int64(0)
	for _, err := range own.Solutions(ctx, stategraph.Limits{}) {
		if err == nil {
			listed++
		}
	}
	if listed != count.Int64() {
		return fmt.Errorf("Solutions lists %d of the %v", listed, count)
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
