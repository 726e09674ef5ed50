package stategraph_test

import (
	"context"
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"example.com/wend/stategraph"
)

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*stategraph.UnsolvableError](err)
	return ok
}

func TestSolveAgreesWithDijkstra(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		routes, cost := s.shortest()
		got, err := stategraph.Solve(t.Context(), s.space, unlimited)
		if len(routes) == 0 {
			if !isUnsolvable(err) {
				t.Errorf("got %v, %v; want no solution", got, err)
			}
		} else if err != nil || got.Cost != cost || !s.legal(got) {
			t.Errorf("got %v, %v; want a path of cost %v", got, err, cost)
		}
	})
}

func TestMethodsForLargeSpacesAgreeWithDijkstra(t *testing.T) {
	for _, c := range []struct {
		kind   string
		method func(context.Context, *stategraph.Space[int], stategraph.Limits) ([]int, error)
	}{{"estimated", stategraph.Deepening}, {"estimated", stategraph.SparingDeepening}, {"guided", stategraph.Widening}} {
		kind, method := c.kind, c.method
		for seed := range uint64(300) {
			s := newSample(kind, seed)
			routes, _ := s.shortest()
			got, err := method(t.Context(), &s.space, unlimited)
			among := slices.ContainsFunc(routes, func(r []int) bool { return slices.Equal(r, got) })
			if isUnsolvable(err) != (len(routes) == 0) || err == nil && !among {
				t.Fatalf("%s %d: got %v, %v; want one of %v", kind, seed, got, err, routes)
			}
		}
	}
}

func TestSolutionsAndCountAgreeWithDijkstra(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		want, _ := s.shortest()
		var got [][]int
		for path, err := range stategraph.Solutions(t.Context(), s.space, unlimited) {
			if err == nil && s.legal(path) {
				got = append(got, path.States)
			} else if !isUnsolvable(err) {
				t.Errorf("got %v, %v", path, err)
			}
		}
		slices.SortFunc(got, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("Solutions = %v, want %v", got, want)
		}
		if count, err := stategraph.Count(t.Context(), s.space, unlimited); err != nil || count.Int64() != int64(len(want)) {
			t.Errorf("Count = %v, %v; want %d", count, err, len(want))
		}
	})
}

func TestSolutionsComeInOrderOfPenalty(t *testing.T) {
	sp := grid(5)
	sp.Canonical, sp.Penalty = nil, func(s [2]int) int { return (7*s[0] + 3*s[1]*s[1]) % 11 }
	var totals []int
	for path, err := range stategraph.Solutions(t.Context(), sp, unlimited) {
		if err != nil {
			t.Fatal(err)
		}
		total := 0
		for _, s := range path.States {
			total += sp.Penalty(s)
		}
		totals = append(totals, total)
	}
	if len(totals) != 70 || !slices.IsSorted(totals) {
		t.Errorf("penalties = %v, want 70 in order", totals)
	}
}

func TestSymmetryKeepsMovesRealAndTotalsExact(t *testing.T) {
	const side = 70 // the count needs more than 128 bits
	want := new(big.Int).Binomial(2*(side-1), side-1)
	for _, sp := range []stategraph.Space[[2]int]{grid(side), grid(side).Reduced(), downhill(side)} {
		path, err := stategraph.Solve(t.Context(), sp, unlimited)
		if _, legal := sp.Follow(path.States); err != nil || !legal || len(path.Moves) != 2*(side-1) {
			t.Errorf("Solve = %v, %v", path, err)
		}
		if got, err := stategraph.Count(t.Context(), sp, unlimited); err != nil || got.Cmp(want) != 0 {
			t.Errorf("Count = %v, %v; want %v", got, err, want)
		}
	}
}

// searches runs each kind of search on a space.
var searches = map[string]func(context.Context, stategraph.Space[int], stategraph.Limits) error{
	"Explore": func(ctx context.Context, sp stategraph.Space[int], l stategraph.Limits) error {
		_, _, err := stategraph.Explore(ctx, sp, l)
		return err
	},
	"Solve": func(ctx context.Context, sp stategraph.Space[int], l stategraph.Limits) error {
		_, err := stategraph.Solve(ctx, sp, l)
		return err
	},
	"Best": func(ctx context.Context, sp stategraph.Space[int], l stategraph.Limits) error {
		_, err := stategraph.Best(ctx, sp, 3, l)
		return err
	},
	"Count": func(ctx context.Context, sp stategraph.Space[int], l stategraph.Limits) error {
		_, err := stategraph.Count(ctx, sp, l)
		return err
	},
}

func endless(kind stategraph.Kind) stategraph.Space[int] {
	return stategraph.Space[int]{
		Starts: []int{0},
		Goals:  []int{math.MinInt},
		Kind:   kind,
		Next:   func(dst []int, s int) []int { return append(dst, s+1) },
	}
}

func TestEndlessSpacesAreStopped(t *testing.T) {
	broken := errors.New("broken")
	ended, end := context.WithCancelCause(t.Context())
	end(broken)
	for name, search := range searches {
		for _, kind := range []stategraph.Kind{stategraph.Unknown, stategraph.Graded} {
			err := search(t.Context(), endless(kind), stategraph.Limits{States: 500})
			if limit, ok := errors.AsType[*stategraph.LimitError](err); !ok || limit.Memory || limit.Limit != 500 {
				t.Errorf("%s under a limit on states: %v", name, err)
			}
			if err := search(ended, endless(kind), unlimited); !errors.Is(err, broken) {
				t.Errorf("%s under an ended context: %v", name, err)
			}
			failing := endless(kind)
			failing.Err = func() error { return broken }
			if err := search(t.Context(), failing, unlimited); !errors.Is(err, broken) {
				t.Errorf("%s of failing rules: %v", name, err)
			}
		}
		err := search(t.Context(), endless(stategraph.Unknown), stategraph.Limits{Bytes: 1 << 16})
		if limit, ok := errors.AsType[*stategraph.LimitError](err); !ok || !limit.Memory {
			t.Errorf("%s under a limit on memory: %v", name, err)
		}
	}
}
