package stategraph_test

import (
	"math"
	"sync/atomic"
	"testing"

	"example.com/wend/stategraph"
)

// effort solves a space, and returns the number of moves and of calls to Next.
func effort[S comparable](t *testing.T, sp stategraph.Space[S], limits stategraph.Limits) (moves int, calls int64) {
	t.Helper()
	var counted atomic.Int64
	next := sp.Next
	sp.Next = func(dst []S, s S) []S {
		counted.Add(1)
		return next(dst, s)
	}
	path, err := stategraph.Solve(t.Context(), sp, limits)
	if err != nil {
		t.Fatal(err)
	}
	return len(path.Moves), counted.Load()
}

func checkNoWorse[S comparable](t *testing.T, sp stategraph.Space[S], limits stategraph.Limits, estimate func(S) int) {
	t.Helper()
	wantMoves, without := effort(t, sp, limits)
	sp.Estimate = estimate
	if moves, with := effort(t, sp, limits); moves != wantMoves || with > 3*without {
		t.Errorf("%d moves in %d calls, and %d in %d without the estimate", moves, with, wantMoves, without)
	}
}

func TestAWeakEstimateCostsLittle(t *testing.T) {
	if testing.Short() {
		t.Skip("the spaces must be larger than the trial of the blind search")
	}
	const side = 600
	field := grid(side)
	field.Canonical, field.Kind = nil, stategraph.Directed
	left := func(s [2]int) int { return 2*(side-1) - s[0] - s[1] }
	t.Run("low", func(t *testing.T) { checkNoWorse(t, field, unlimited, func(s [2]int) int { return left(s) / 3 }) })
	t.Run("inconsistent", func(t *testing.T) {
		checkNoWorse(t, field, unlimited, func(s [2]int) int { return left(s) * (s[0] * s[1] * 7919 % 11) / 11 })
	})
	t.Run("against both ends", func(t *testing.T) {
		sp := freeGroup(22)
		checkNoWorse(t, sp, stategraph.Limits{States: 1 << 21}, func(s int64) int { return int(min(2, s^sp.Goals[0]) / 2) })
	})
}

// freeGroup is an endless tree, in which a state spells the way to it in base 3 after a leading 1.
func freeGroup(depth int) stategraph.Space[int64] {
	return stategraph.Space[int64]{
		Starts: []int64{1}, Goals: []int64{int64(math.Pow(3, float64(depth)))}, Kind: stategraph.Reversible,
		Next: func(dst []int64, s int64) []int64 {
			if s > 1 {
				dst = append(dst, s/3)
			}
			return append(dst, 3*s+2, 3*s+1, 3*s)
		},
	}
}

func TestAGoodEstimateSolvesWhatDoesNotFitInMemory(t *testing.T) {
	const depth = 30
	sp := freeGroup(depth)
	sp.Kind = stategraph.Directed
	// It is exact but for the last moves, so that many wrong turnings must be tried.
	sp.Estimate = func(s int64) int {
		length, astray := 0, 0
		for ; s > 1; s /= 3 {
			length++
			if s%3 != 0 {
				astray = length
			}
		}
		return max(0, depth-length+2*astray-16)
	}
	for _, limits := range []stategraph.Limits{unlimited, {Bytes: 1 << 18}} {
		if moves, _ := effort(t, sp, limits); moves != depth {
			t.Errorf("%d moves within %d bytes", moves, limits.Bytes)
		}
	}
}

func TestAnEstimateAgreesWithNoneUnderAnyLimitOnMemory(t *testing.T) {
	for seed := range uint64(300) {
		r, sp := newWeb(seed, int(seed%2*20))
		sp.Kind = []stategraph.Kind{stategraph.Reversible, stategraph.Directed}[seed%2]
		g, states, _ := stategraph.Explore(t.Context(), sp, unlimited)
		estimates, toGoal := make([]int, len(r)), g.GoalDistances()
		for node, s := range states {
			estimates[s] = max(0, toGoal[node]-s%3)
		}
		sp.Estimate = func(s int) int { return estimates[s] }
		if toGoal[0] == stategraph.Unreachable {
			continue
		}
		if moves, _ := effort(t, sp, stategraph.Limits{Bytes: 1000 << (seed % 5)}); moves != toGoal[0] {
			t.Fatalf("seed %d: %d moves, want %d", seed, moves, toGoal[0])
		}
	}
}
