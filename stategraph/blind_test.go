package stategraph_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/stategraph"
)

// newWeb returns a random space of unknown kind whose moves can be undone, but for a few.
func newWeb(seed uint64, oneWay int) (roads, stategraph.Space[int]) {
	random := rand.New(rand.NewPCG(seed, 3))
	r := make(roads, 400)
	for range 600 {
		r.join(random.IntN(len(r)), random.IntN(len(r)), 1)
	}
	for i := range oneWay {
		from := random.IntN(len(r))
		if i == 0 && seed%2 == 0 { // the hardest kind: a way out of the goal's neighbourhood that is no way in
			from = len(r) - 1
		}
		r[from] = append(r[from], road{random.IntN(len(r)), 1})
	}
	sp := r.space(1)
	sp.Cost, sp.Kind = nil, stategraph.Unknown
	return r, sp
}

func TestSearchFromBothEndsKeepsItsPromises(t *testing.T) {
	tight, beyondPlain := stategraph.Limits{States: 150}, 0
	for seed := range uint64(800) {
		oneWay := int(seed % 5 * 2)
		_, sp := newWeb(seed, oneWay)
		g, _, _ := stategraph.Explore(t.Context(), sp, unlimited)
		want := g.GoalDistances()[0]
		directed := sp
		directed.Kind = stategraph.Directed
		_, err := stategraph.Solve(t.Context(), directed, tight)
		plainFits := !errors.Is(err, stategraph.ErrLimit)

		for _, limits := range []stategraph.Limits{unlimited, tight} {
			path, err := stategraph.Solve(t.Context(), sp, limits)
			mustAnswer := plainFits || limits.States == 0
			if errors.Is(err, stategraph.ErrLimit) && !mustAnswer {
				continue
			}
			if isUnsolvable(err) != (want == stategraph.Unreachable) || err != nil && !isUnsolvable(err) {
				t.Fatalf("seed %d: %v, but the distance is %d", seed, err, want)
			}
			if err != nil {
				continue
			}
			if _, legal := sp.Follow(path.States); !legal || !sp.IsGoal(path.States[len(path.Moves)]) {
				t.Fatalf("seed %d: %v is no solution", seed, path)
			}
			if (mustAnswer || oneWay == 0) && len(path.Moves) != want {
				t.Fatalf("seed %d: %d moves, want %d", seed, len(path.Moves), want)
			}
			if !mustAnswer {
				beyondPlain++
			}
		}
	}
	if beyondPlain < 50 {
		t.Errorf("only %d spaces were solved that the plain search could not hold", beyondPlain)
	}
}

func TestCountFromBothEndsCountsRealSolutions(t *testing.T) {
	for seed := range uint64(600) {
		oneWay := int(seed % 3 * 4)
		_, sp := newWeb(seed, oneWay)
		tight := stategraph.Limits{States: 200}
		got, err := stategraph.Count(t.Context(), sp, tight)
		if errors.Is(err, stategraph.ErrLimit) {
			continue
		}
		want, _ := stategraph.Count(t.Context(), sp, unlimited)
		if err != nil || got.Sign() != want.Sign() || oneWay == 0 && got.Cmp(want) != 0 {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}

// line is the whole numbers, with moves to their neighbours and one more.
func line(goal, from, to int) stategraph.Space[int] {
	return stategraph.Space[int]{
		Starts: []int{0}, Goals: []int{goal},
		Next: func(dst []int, n int) []int {
			if n == from {
				dst = append(dst, to)
			}
			return append(dst, n-1, n+1)
		},
	}
}

// The two ends meet without seeing the shortcut, which lies beyond the plain search's trial.
func TestThePlainSearchChecksAnAnswerFromBothEnds(t *testing.T) {
	const goal, shortcut = 200_000, 150_000
	sp := line(goal, -shortcut, goal)
	next := sp.Next
	sp.Next = func(dst []int, n int) []int { // makes the backward search the narrower
		return slices.DeleteFunc(next(dst, n), func(to int) bool { return to > goal })
	}
	if path, err := stategraph.Solve(t.Context(), sp, unlimited); err != nil || len(path.Moves) != shortcut+1 {
		t.Errorf("got %d moves, %v", len(path.Moves), err)
	}
}

func TestAGoalThatLeadsNowhereIsNoProof(t *testing.T) {
	sp := line(-1000, 500, -1000)
	next := sp.Next
	sp.Next = func(dst []int, n int) []int {
		if n == -1000 {
			return dst
		}
		return next(dst, n)
	}
	if _, err := stategraph.Solve(t.Context(), sp, stategraph.Limits{States: 100}); !errors.Is(err, stategraph.ErrLimit) {
		t.Errorf("got %v, want a limit", err)
	}
}
