package stategraph_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/stategraph"
)

// A road's cost is a whole number of units, so that the tests can add exactly.
type road struct{ to, cost int }

// roads lists the roads from each town.
type roads [][]road

func (r roads) join(a, b, cost int) {
	r[a], r[b] = append(r[a], road{b, cost}), append(r[b], road{a, cost})
}

func (r roads) space(unitsPerCost float64) stategraph.Space[int] {
	return stategraph.Space[int]{
		Starts: []int{0}, Goals: []int{len(r) - 1}, Kind: stategraph.Directed,
		Next: func(dst []int, from int) []int {
			for _, way := range r[from] {
				dst = append(dst, way.to)
			}
			return dst
		},
		Cost: func(m stategraph.Transition[int]) float64 { return float64(r[m.From][m.Index].cost) / unitsPerCost },
	}
}

// A trip is a solution, with its exact cost and its penalty.
type trip struct {
	stategraph.Path[int]
	cost, penalty int
}

func (a trip) compare(b trip) int { return cmp.Or(a.cost-b.cost, a.penalty-b.penalty) }

func (a trip) String() string { return fmt.Sprint(a.States, a.Moves) }

func (r roads) trip(sp stategraph.Space[int], path stategraph.Path[int]) trip {
	t := trip{Path: path}
	for i, s := range path.States {
		t.penalty += sp.Penalty(s)
		if i > 0 {
			t.cost += r[path.States[i-1]][path.Moves[i-1]].cost
		}
	}
	return t
}

// everyTrip tries every route that repeats no state, and returns the solutions best first.
func (r roads) everyTrip(sp stategraph.Space[int]) (trips []trip) {
	var walk func(states, moves []int)
	walk = func(states, moves []int) {
		last := states[len(states)-1]
		if sp.IsGoal(last) {
			trips = append(trips, r.trip(sp, stategraph.Path[int]{States: slices.Clone(states), Moves: slices.Clone(moves)}))
			return
		}
		for i, way := range r[last] {
			if !slices.Contains(states, way.to) {
				walk(append(states, way.to), append(moves, i))
			}
		}
	}
	for _, start := range sp.Starts {
		walk([]int{start}, nil)
	}
	slices.SortFunc(trips, trip.compare)
	return trips
}

// addEstimates gives each state a random share of its true cost: a correct estimate, but not a consistent one.
func (r roads) addEstimates(sp *stategraph.Space[int], random *rand.Rand) {
	estimates := make([]float64, len(r))
	for s := range r {
		from := *sp
		from.Starts, estimates[s] = []int{s}, 1000
		if trips := r.everyTrip(from); len(trips) > 0 {
			cheapest, _ := sp.Follow(trips[0].States)
			estimates[s] = cheapest.Cost * float64(random.IntN(3)) / 2
		}
	}
	sp.CostEstimate = func(s int) float64 { return estimates[s] }
	sp.Estimate = func(s int) int { return int(estimates[s]) }
}

// eachTangle runs test on seeded spaces with loops, parallel moves, free cycles, and
// several starts and goals. Their costs are absent, small, decimal or huge.
func eachTangle(t *testing.T, test func(r roads, sp stategraph.Space[int], all []trip)) {
	t.Helper()
	const dear = min(10_000_000_000_000, math.MaxInt>>5) // a route's sum must fit an int
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 2))
		r := make(roads, 3+random.IntN(7))
		cost := []func() int{
			func() int { return 1 },
			func() int { return random.IntN(2) },
			func() int { return random.IntN(5) },
			func() int { return random.IntN(2)*dear + random.IntN(2) },
		}[seed%4]
		for range len(r) + random.IntN(2*len(r)) {
			if from, to := random.IntN(len(r)), random.IntN(len(r)); random.IntN(2) == 0 {
				r.join(from, to, cost())
			} else {
				r[from] = append(r[from], road{to, cost()})
			}
		}
		sp := r.space([]float64{1, 1, 10, 1}[seed%4])
		sp.Starts, sp.Goals = []int{0, 1}[:1+random.IntN(2)], []int{len(r) - 1, len(r) - 2}[:1+random.IntN(2)]
		sp.Penalty = func(s int) int { return s * int(seed) % 3 }
		if seed%3 > 0 {
			r.addEstimates(&sp, random)
		}
		if seed%4 == 0 {
			sp.Cost = nil
		}
		test(r, sp, r.everyTrip(sp))
		if t.Failed() {
			t.Fatalf("seed %d: %v", seed, r)
		}
	}
}

// checkTrips wants the paths to be n different solutions, as good as the first n of all.
func checkTrips(t *testing.T, r roads, sp stategraph.Space[int], paths []stategraph.Path[int], all []trip, n int) {
	t.Helper()
	if len(paths) != n {
		t.Errorf("got %d solutions, want %d", len(paths), n)
		return
	}
	unused := map[string]bool{}
	for _, trip := range all {
		unused[trip.String()] = true
	}
	for i, path := range paths {
		got := r.trip(sp, path)
		if !unused[got.String()] || got.compare(all[i]) != 0 {
			t.Errorf("solution %d is %v, want a new one as good as %v", i, got, all[i])
		}
		delete(unused, got.String())
	}
}

func TestBestAgreesWithTryingEveryRoute(t *testing.T) {
	eachTangle(t, func(r roads, sp stategraph.Space[int], all []trip) {
		for _, k := range []int{1, 4, 200} {
			paths, err := stategraph.Best(t.Context(), sp, k, unlimited)
			if isUnsolvable(err) != (len(all) == 0) {
				t.Errorf("%d solutions, and the error %v", len(all), err)
			}
			checkTrips(t, r, sp, paths, all, min(k, len(all)))
		}
	})
}

func TestTheCheapestSolutionsAgreeWithTryingEveryRoute(t *testing.T) {
	eachTangle(t, func(r roads, sp stategraph.Space[int], all []trip) {
		cheapest := slices.DeleteFunc(slices.Clone(all), func(a trip) bool { return a.cost > all[0].cost })
		if count, err := stategraph.Count(t.Context(), sp, unlimited); err != nil || count.Int64() != int64(len(cheapest)) {
			t.Errorf("Count = %v, %v; want %d", count, err, len(cheapest))
		}
		var paths []stategraph.Path[int]
		for path, err := range stategraph.Solutions(t.Context(), sp, unlimited) {
			if err == nil {
				paths = append(paths, path)
			}
		}
		checkTrips(t, r, sp, paths, all, len(cheapest))
		if len(all) == 0 {
			return
		}
		if path, err := stategraph.Solve(t.Context(), sp, unlimited); err != nil || r.trip(sp, path).cost != all[0].cost {
			t.Errorf("Solve = %v, %v; want as cheap as %v", path, err, all[0])
		}
		got, want := map[stategraph.Transition[int]]bool{}, map[stategraph.Transition[int]]bool{}
		for _, trip := range cheapest {
			for i := range trip.Moves {
				want[trip.Move(i)] = true
			}
		}
		g, states, err := stategraph.ShortestPaths(t.Context(), sp, unlimited)
		if err != nil {
			t.Fatal(err)
		}
		for arc := range g.Links() {
			got[stategraph.Transition[int]{From: states[arc.From], To: states[arc.To], Index: arc.Move}] = true
		}
		if !maps.Equal(got, want) {
			t.Errorf("ShortestPaths has the moves %v, want %v", got, want)
		}
	})
}

func TestManyFreeCyclesStopOnlyTheCount(t *testing.T) {
	r := make(roads, 14)
	for a := range r {
		for b := range a {
			r.join(a, b, 0)
		}
	}
	sp := r.space(1)
	if _, err := stategraph.Count(t.Context(), sp, stategraph.Limits{States: 10_000}); !errors.Is(err, stategraph.ErrLimit) {
		t.Errorf("Count gave %v", err)
	}
	if g, _, err := stategraph.ShortestPaths(t.Context(), sp, unlimited); err != nil || g.Len() != len(r) {
		t.Errorf("ShortestPaths gave %v", err)
	}
	if _, err := stategraph.Best(t.Context(), sp, 1<<30, stategraph.Limits{Bytes: 1 << 20}); !errors.Is(err, stategraph.ErrLimit) {
		t.Errorf("Best gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	listed := 0
	for _, err := range stategraph.Solutions(ctx, sp, unlimited) {
		listed++
		if listed == 1000 {
			cancel()
		}
		if err != nil && (listed < 1000 || !errors.Is(err, context.Canceled)) {
			t.Errorf("Solutions gave %v after %d", err, listed)
		}
	}
}

// Every step of the one solution has a turning into the same long blind alley.
func TestBestSearchesABlindAlleyOnce(t *testing.T) {
	const length = 50_000
	r := make(roads, 2*length)
	for i := range length - 1 {
		r[1+i] = []road{{2 + i, 1}}
		r[length+i] = []road{{length + i + 1, 1}, {1, 1}}
	}
	r[0], r[length-1] = []road{{length, 1}}, []road{{0, 1}}
	if paths, err := stategraph.Best(t.Context(), r.space(1), 2, unlimited); err != nil || len(paths) != 1 {
		t.Errorf("got %d solutions, %v", len(paths), err)
	}
}

func TestAGradedSpaceListsParallelMovesApart(t *testing.T) {
	r := roads{{{1, 1}, {2, 1}, {1, 1}}, {{3, 1}, {3, 1}}, {{3, 1}}, nil}
	sp := r.space(1)
	sp.Cost, sp.Kind = nil, stategraph.Graded
	var got [][]int
	for path, err := range stategraph.Solutions(t.Context(), sp, unlimited) {
		if err != nil {
			t.Fatal(err)
		}
		got = append(got, path.Moves)
	}
	if want := [][]int{{0, 0}, {0, 1}, {1, 0}, {2, 0}, {2, 1}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got the moves %v, want %v", got, want)
	}
}
