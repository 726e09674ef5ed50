package stategraph_test

import (
	"errors"
	"math/big"
	"slices"
	"testing"

	"example.com/wend/stategraph"
)

func sameLayers(census []int64, layers []int) bool {
	return slices.EqualFunc(census, layers, func(a int64, b int) bool { return a == int64(b) })
}

func ranked(sp stategraph.Space[int], ranks uint64) stategraph.Space[int] {
	sp.Ranks, sp.Rank, sp.Unrank = ranks, func(s int) uint64 { return uint64(s) }, func(r uint64) int { return int(r) }
	return sp
}

func TestCensusAgreesWithTheExplicitGraph(t *testing.T) {
	eachSample(t, func(t *testing.T, s sample) {
		g, _, _ := stategraph.Explore(t.Context(), s.space, unlimited)
		for _, sp := range []stategraph.Space[int]{s.space, ranked(s.space, uint64(len(s.next)))} {
			if got, err := stategraph.Census(t.Context(), sp, unlimited); err != nil || !sameLayers(got, g.Layers()) {
				t.Errorf("got %v, %v; want %v", got, err, g.Layers())
			}
		}
	})
}

// cube is the corners of a cube of so many dimensions, whose layers are the binomial coefficients.
func cube(dimensions int) stategraph.Space[int] {
	return stategraph.Space[int]{
		Starts: []int{0}, Goals: []int{1<<dimensions - 1}, Kind: stategraph.Reversible,
		Next: func(dst []int, corner int) []int {
			for d := range dimensions {
				dst = append(dst, corner^1<<d)
			}
			return dst
		},
	}
}

func TestCensusIsTheSameForAnyNumberOfWorkers(t *testing.T) {
	const dimensions = 19
	for _, sp := range []stategraph.Space[int]{cube(dimensions - 3), ranked(cube(dimensions), 1<<dimensions)} {
		for _, workers := range []int{1, 5} {
			layers, err := stategraph.Census(t.Context(), sp, stategraph.Limits{Workers: workers})
			for depth, width := range layers {
				if want := new(big.Int).Binomial(int64(len(layers)-1), int64(depth)); width != want.Int64() {
					t.Errorf("%d workers: layer %d has %d states, want %v", workers, depth, width, want)
				}
			}
			if err != nil || len(layers) < dimensions-2 {
				t.Errorf("%d workers: got %d layers, %v", workers, len(layers), err)
			}
		}
	}
}

func TestAStoppedCensusKeepsItsFinishedLayers(t *testing.T) {
	layers, err := stategraph.Census(t.Context(), cube(20), stategraph.Limits{States: 1000})
	if !errors.Is(err, stategraph.ErrLimit) || !slices.Equal(layers, []int64{1, 20, 190}) {
		t.Errorf("got %v, %v", layers, err)
	}
	_, err = stategraph.Census(t.Context(), ranked(cube(40), 1<<40), stategraph.Limits{Bytes: 1 << 30})
	if limit, ok := errors.AsType[*stategraph.LimitError](err); !ok || limit.Need != 1<<38 {
		t.Errorf("a census that cannot fit gave %v", err)
	}
}

func TestSolveAndCountNeedNotHoldTheGraph(t *testing.T) {
	const side = 150
	tight := stategraph.Limits{Bytes: 100_000}
	sp := grid(side)
	if _, _, err := stategraph.Explore(t.Context(), sp, tight); !errors.Is(err, stategraph.ErrLimit) {
		t.Fatalf("the graph fits: %v", err)
	}
	path, err := stategraph.Solve(t.Context(), sp, tight)
	if err != nil || len(path.Moves) != 2*(side-1) || !sp.IsGoal(path.States[len(path.Moves)]) {
		t.Errorf("Solve gave %d moves, %v", len(path.Moves), err)
	}
	if count, err := stategraph.Count(t.Context(), sp, tight); err != nil || count.Cmp(new(big.Int).Binomial(2*(side-1), side-1)) != 0 {
		t.Errorf("Count gave %v, %v", count, err)
	}
}
