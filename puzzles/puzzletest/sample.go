package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// checkSample checks a space that is too large to check whole.
func checkSample[S comparable](ctx context.Context, rules puzzles.Rules[S]) error {
	sp, walked := rules.Space, walk(rules.Space)
	if err := checkStates(rules, walked); err != nil {
		return err
	}
	g, states, err := explorePart(ctx, sp, slices.Concat(walked, near(sp.Starts, sp.Next), nearGoals(ctx, rules)))
	if err != nil {
		return err
	}
	reached := slices.DeleteFunc(g.Depths(), func(d int) bool { return d == stategraph.Unreachable })
	if sp.Size != 0 && sp.Size < uint64(len(reached)) {
		return fmt.Errorf("Size is %d, but there are at least %d states", sp.Size, len(reached))
	}
	if err := checkDistances(rules, g, states); err != nil {
		return err
	}
	var winnable []S
	for node, distance := range g.GoalDistances() {
		if distance != stategraph.Unreachable {
			winnable = append(winnable, states[node])
		}
	}
	return errors.Join(checkMethods(ctx, rules, spread(winnable, 10), bounded), checkPlay(ctx, rules, walked))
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

// near returns some states, and those that the fewest steps lead to from them.
func near[S comparable](from []S, step func([]S, S) []S) []S {
	const enough = 2000
	found, seen := slices.Clone(from), map[S]bool{}
	for i := 0; i < len(found) && len(found) < enough; i++ {
		for _, s := range step(nil, found[i]) {
			if !seen[s] {
				found, seen[s] = append(found, s), true
			}
		}
	}
	return found
}

// nearGoals returns states from which a goal is in reach: a solution, if one is
// quickly found, and what leads to it or to the listed goals.
func nearGoals[S comparable](ctx context.Context, rules puzzles.Rules[S]) []S {
	sp := rules.Space
	sp.Estimate, sp.CostEstimate, sp.Size = nil, nil, 0 // they are yet to be checked
	solution, err := stategraph.Solve(ctx, sp, bounded)
	if err != nil && rules.Solve != nil {
		solution, _ = rules.Solve(ctx, sp.Starts[0], bounded) // without one, the sample is smaller
	}
	ends := slices.Concat(sp.Goals, solution.States)
	switch {
	case sp.Kind == stategraph.Reversible:
		return near(ends, sp.Next)
	case sp.Prev != nil:
		return near(ends, sp.Prev)
	}
	return ends
}

// explorePart returns the graph of some states and the moves between them.
func explorePart[S comparable](ctx context.Context, sp stategraph.Space[S], states []S) (*stategraph.Digraph, []S, error) {
	within := map[S]bool{}
	for _, s := range states {
		within[s] = true
	}
	inside := func(s S) (moves []stategraph.Transition[S]) {
		for i, to := range sp.Next(nil, s) {
			if within[to] {
				moves = append(moves, stategraph.Transition[S]{From: s, To: to, Index: i})
			}
		}
		return moves
	}
	part := stategraph.Space[S]{Starts: sp.Starts, Others: states, Goal: sp.IsGoal, Kind: stategraph.Directed, Err: sp.Err}
	part.Next = func(dst []S, s S) []S {
		for _, m := range inside(s) {
			dst = append(dst, m.To)
		}
		return dst
	}
	if sp.Cost != nil {
		part.Cost = func(m stategraph.Transition[S]) float64 { return sp.Cost(inside(m.From)[m.Index]) }
	}
	return stategraph.Explore(ctx, part, stategraph.Limits{})
}
