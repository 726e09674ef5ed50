package stategraph_test

import (
	"errors"
	"fmt"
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

var errRefuted = errors.New("a hint is false")

// hinted makes hints of a space's claims, and fails the test if a true one is blamed.
func hinted(t *testing.T, sp stategraph.Space[int]) stategraph.Space[int] {
	t.Helper()
	next := sp.Next
	sp.Hints = &stategraph.Hints[int]{
		OneWay: func(from, to int) error {
			if !slices.Contains(next(nil, from), to) || slices.Contains(next(nil, to), from) {
				t.Errorf("the move from %d to %d is not one-way", from, to)
			}
			return fmt.Errorf("%w: from %d to %d", errRefuted, from, to)
		},
		TooHigh: func(s int, estimate, cost float64) error {
			path, err := stategraph.Solve(t.Context(), stategraph.Space[int]{Starts: []int{s}, Next: next, Goals: sp.Goals, Cost: sp.Cost}, unlimited)
			if err != nil || path.Cost > cost || estimate <= cost {
				t.Errorf("at %d the estimate is %v, the way %v and the truth %v, %v", s, estimate, cost, path.Cost, err)
			}
			return fmt.Errorf("%w: at %d", errRefuted, s)
		},
	}
	return sp
}

func TestWithHintsInUseASolutionIsLegalAndNoneIsProved(t *testing.T) {
	refuted := 0
	for seed := range uint64(600) {
		oneWay := int(seed % 3 * 4)
		_, plain := newWeb(seed, oneWay)
		want, _ := stategraph.Count(t.Context(), plain, unlimited)
		sp := plain
		sp.Kind = stategraph.Reversible
		sp = stategraph.AsLarge(hinted(t, sp))
		count, err := stategraph.Count(t.Context(), sp, unlimited)
		if errors.Is(err, errRefuted) {
			refuted++
		} else if err != nil || count.Sign() != want.Sign() || oneWay == 0 && count.Cmp(want) != 0 {
			t.Fatalf("seed %d: counted %v, %v; want %v", seed, count, err, want)
		}
		path, err := stategraph.Solve(t.Context(), sp, unlimited)
		if errors.Is(err, errRefuted) || isUnsolvable(err) && want.Sign() == 0 {
			continue
		} else if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if _, legal := sp.Follow(path.States); !legal || !sp.IsGoal(path.States[len(path.Moves)]) {
			t.Fatalf("seed %d: %v is no solution", seed, path)
		}
	}
	if refuted < 10 {
		t.Errorf("only %d hints were refuted", refuted)
	}
}

func TestACensusIsRightOrNamesAOneWayMove(t *testing.T) {
	refuted := 0
	for seed := range uint64(300) {
		_, sp := newWeb(seed, int(seed%3))
		limits := stategraph.Limits{Layers: int(seed % 12), Workers: 1 + int(seed%2)*3}
		want, _ := stategraph.Census(t.Context(), sp, limits)
		sp.Kind = stategraph.Reversible
		got, err := stategraph.Census(t.Context(), hinted(t, sp), limits)
		if errors.Is(err, errRefuted) && len(got) <= len(want) {
			refuted, want, err = refuted+1, want[:len(got)], nil
		}
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
	if refuted < 50 {
		t.Errorf("only %d hints were refuted", refuted)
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

// A search from both ends would meet without seeing the short cut.
func TestNothingIsAssumedOfAnUnknownSpace(t *testing.T) {
	const goal, shortCut = 200_000, 150_000
	sp, suggestions := line(goal, -shortCut, goal), 0
	sp.Hints = &stategraph.Hints[int]{SeemsReversible: func() { suggestions++ }}
	if path, err := stategraph.Solve(t.Context(), sp, unlimited); err != nil || len(path.Moves) != shortCut+1 || suggestions != 1 {
		t.Errorf("got %d moves, %v, and %d suggestions", len(path.Moves), err, suggestions)
	}
}

func TestAGoalThatLeadsNowhereIsNoProof(t *testing.T) {
	sp := line(-1000, 500, -1000)
	next := sp.Next
	sp.Kind, sp.Next = stategraph.Reversible, func(dst []int, n int) []int {
		if n == -1000 {
			return dst
		}
		return next(dst, n)
	}
	if _, err := stategraph.Solve(t.Context(), stategraph.AsLarge(hinted(t, sp)), stategraph.Limits{States: 100}); !errors.Is(err, stategraph.ErrLimit) {
		t.Errorf("got %v, want a limit", err)
	}
}

func TestAnEstimateInUseIsHeldAgainstWhatTheSearchSees(t *testing.T) {
	for name, estimate := range map[string]func(int) float64{
		"on the route": func(n int) float64 { return 2 * float64(max(9-n, 0)) },
		"at a goal":    func(n int) float64 { return map[int]float64{-3: 50}[n] },
	} {
		sp := line(9, 0, 0)
		sp.Goals = append(sp.Goals, -3)
		sp.Cost, sp.CostEstimate = func(stategraph.Transition[int]) float64 { return 1 }, estimate
		sp = stategraph.AsLarge(hinted(t, sp))
		_, solving := stategraph.Solve(t.Context(), sp, unlimited)
		_, counting := stategraph.Count(t.Context(), sp, unlimited)
		_, ranking := stategraph.Best(t.Context(), sp, 1, unlimited)
		for _, err := range []error{solving, counting, ranking} {
			if !errors.Is(err, errRefuted) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
}

func TestTheTextbookSearchFromBothEndsChecksItsHint(t *testing.T) {
	for name, next := range map[string]func([]int, int) []int{
		"a short cut": line(100, 90, 100).Next,
		"a trap": func(dst []int, n int) []int {
			return slices.DeleteFunc(append(dst, n-1, n+1), func(int) bool { return n == 100 })
		},
	} {
		sp := stategraph.Space[int]{Starts: []int{0}, Goals: []int{100}, Kind: stategraph.Reversible, Next: next}
		var last error
		for _, last = range stategraph.Search(t.Context(), stategraph.AsLarge(hinted(t, sp)), stategraph.Plan[int]{Method: stategraph.Bidirectional}, unlimited) {
			continue
		}
		if !errors.Is(last, errRefuted) {
			t.Errorf("%s: got %v", name, last)
		}
	}
}

func TestMovesThatCostMoreOneWayMakeAGraphDirected(t *testing.T) {
	for back, want := range map[int]bool{9: true, 1: false} {
		sp := roads{{{1, 9}}, {{0, back}}}.space(1)
		sp.Kind = stategraph.Unknown
		if g, _, err := stategraph.Explore(t.Context(), sp, unlimited); err != nil || g.Reversible() != want {
			t.Errorf("with a way back for %d: %v", back, err)
		}
	}
}
