// Package puzzletest checks that a puzzle's rules keep the promises that the
// searches rely on.
package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// wholeLimit is the largest graph that is checked whole. Larger ones are sampled.
const wholeLimit = 20_000

// bounded keeps a search short. A check whose search reaches the limit is passed over.
var bounded = stategraph.Limits{States: wholeLimit}

// Check tests the rules on every state, or on a sample if there are many:
//
//   - Next is deterministic, and agrees with Prev, Kind, Size, Canonical and Fold;
//   - labels and ranks read back to their states, and moves by their names;
//   - Goals and Goal agree, no estimate or Heuristic is too high, and Obstacle is true;
//   - the puzzle's own Solve, Solutions and Count agree with the generic methods;
//   - a game's turns, payoffs and weights are valid and alike under its symmetry,
//     Play.Value agrees with a [stategraph.Judge], and its bots choose real moves.
//
// The sample holds random walks, and what lies near the start, the goals and a
// solution. Fold is checked only on a graph that is checked whole.
func Check[S comparable](t testing.TB, rules puzzles.Rules[S]) {
	t.Helper()
	if err := check(t.Context(), rules); err != nil {
		t.Fatal(err)
	}
}

// check goes from simple promises to those that need a search, which might not
// end on rules that break the others.
func check[S comparable](ctx context.Context, rules puzzles.Rules[S]) error {
	if rules.Moves != nil {
		rules.Space.Next, rules.MoveName = unnamed(rules.Moves), nameOf(rules.Moves)
	}
	g, states, err := stategraph.Explore(ctx, rules.Space, bounded)
	if errors.Is(err, stategraph.ErrLimit) {
		return checkSample(ctx, rules)
	} else if err != nil {
		return err
	}
	if err := checkStates(rules, states); err != nil {
		return err
	}
	if size := rules.Space.Size; size != 0 && size != uint64(g.Len()) {
		return fmt.Errorf("Size is %d, but there are %d states", size, g.Len())
	}
	if err := checkDistances(rules, g, states); err != nil {
		return err
	}
	return errors.Join(
		checkCensus(ctx, rules.Space, g),
		checkMethods(ctx, rules, spread(states, 40), stategraph.Limits{}),
		checkPlay(ctx, rules, states))
}

func unnamed[S any](moves func(S, func(string, S))) func([]S, S) []S {
	return func(dst []S, s S) []S {
		moves(s, func(_ string, to S) { dst = append(dst, to) })
		return dst
	}
}

func nameOf[S comparable](moves func(S, func(string, S))) func(stategraph.Transition[S]) string {
	return func(m stategraph.Transition[S]) string {
		var names []string
		moves(m.From, func(name string, _ S) { names = append(names, name) })
		return names[m.Index]
	}
}

// spread returns at most n states, evenly spaced.
func spread[S any](states []S, n int) (chosen []S) {
	for i := 0; i < len(states); i += 1 + len(states)/n {
		chosen = append(chosen, states[i])
	}
	return chosen
}

// each makes a check at each state, and says where it first fails.
func each[S any](states []S, check func(S) error) error {
	for _, s := range states {
		if err := check(s); err != nil {
			return fmt.Errorf("at %v: %w", s, err)
		}
	}
	return nil
}
