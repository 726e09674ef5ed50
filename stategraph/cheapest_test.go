package stategraph_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/wend/stategraph"
)

// tolls is endless: adding one costs 1, and doubling costs 3.
func tolls() stategraph.Space[int] {
	return stategraph.Space[int]{
		Starts: []int{1}, Goals: []int{100},
		Next: func(dst []int, n int) []int { return append(dst, n+1, 2*n) },
		Cost: func(m stategraph.Transition[int]) float64 { return float64(1 + 2*m.Index) },
	}
}

func TestCostsNeedNoEndToTheSpace(t *testing.T) {
	limits := stategraph.Limits{States: 5000}
	if path, err := stategraph.Solve(t.Context(), tolls(), limits); err != nil || path.Cost != 18 {
		t.Errorf("Solve = %v, %v", path, err)
	}
	// From 3 to 6 costs 3 either way.
	if count, err := stategraph.Count(t.Context(), tolls(), limits); err != nil || count.Int64() != 2 {
		t.Errorf("Count = %v, %v", count, err)
	}
	paths, err := stategraph.Best(t.Context(), tolls(), 3, limits)
	var costs []float64
	for _, path := range paths {
		costs = append(costs, path.Cost)
	}
	if err != nil || !slices.Equal(costs, []float64{18, 18, 19}) {
		t.Errorf("Best costs %v, %v", costs, err)
	}
}

func TestBestLooksOnlyNearbyInASpaceThatCannotFit(t *testing.T) {
	sp := cube(40)
	sp.Size = 1 << 40
	_, err := stategraph.Best(t.Context(), sp, 2, unlimited)
	if limit, ok := errors.AsType[*stategraph.LimitError](err); !ok || limit.Need != 1<<40 {
		t.Errorf("a far goal gave %v", err)
	}
	sp.Goals = []int{0b11}
	if paths, err := stategraph.Best(t.Context(), sp, 2, unlimited); err != nil || len(paths) != 2 {
		t.Errorf("a near goal gave %v, %v", paths, err)
	}
}

func TestACostEstimateSavesStates(t *testing.T) {
	const side = 1000
	sp := grid(side)
	sp.Cost = func(stategraph.Transition[[2]int]) float64 { return 0.5 }
	sp.CostEstimate = func(s [2]int) float64 { return float64(2*(side-1)-s[0]-s[1]) / 2 }
	if path, err := stategraph.Solve(t.Context(), sp, stategraph.Limits{States: 10 * side}); err != nil || path.Cost != side-1 {
		t.Errorf("got the cost %v, %v", path.Cost, err)
	}
}

func TestBadCostsAreErrors(t *testing.T) {
	for name, search := range searches {
		for _, cost := range []float64{-1, math.NaN()} {
			sp := tolls()
			sp.Cost = func(stategraph.Transition[int]) float64 { return cost }
			if err := search(t.Context(), sp, unlimited); err == nil || !strings.Contains(err.Error(), "must not be negative") {
				t.Errorf("%s at a cost of %v: %v", name, cost, err)
			}
		}
	}
}
