package puzzles_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A road is a move of a random map, whose name gives its cost.
type road struct{ to, cost int }

func (r road) name() string { return fmt.Sprintf("%d for %d", r.to, r.cost) }

// cheapest tries every route of up to so many moves, and returns the least cost and how many have it.
func cheapest(roads [][]road, at, avoided int, via []int, moves int) (least, count int) {
	for len(via) > 0 && via[0] == at {
		via = via[1:]
	}
	if at == len(roads)-1 && len(via) == 0 {
		return 0, 1
	}
	for _, r := range roads[at] {
		if moves == 0 || r.to == avoided || r.cost == 2 {
			continue
		}
		switch cost, ways := cheapest(roads, r.to, avoided, via, moves-1); {
		case ways > 0 && (count == 0 || cost+r.cost < least):
			least, count = cost+r.cost, ways
		case cost+r.cost == least:
			count += ways
		}
	}
	return least, count
}

func TestConstraintsAgreeWithTryingEveryRoute(t *testing.T) {
	const towns, longest = 5, 9 // each of the three legs has at most three moves
	for seed := range uint64(300) {
		random, roads := rand.New(rand.NewPCG(seed, 3)), make([][]road, towns)
		for i := range 4 * towns {
			roads[i%towns] = append(roads[i%towns], road{random.IntN(towns), 1 + random.IntN(4)})
		}
		avoided, via := 1+random.IntN(towns-1), []int{random.IntN(towns), random.IntN(towns)}[:seed%3]
		target := puzzles.Target{Avoid: []string{strconv.Itoa(avoided)}, AvoidMoves: []*regexp.Regexp{regexp.MustCompile("for 2")}}
		for _, town := range via {
			target.Via = append(target.Via, fmt.Sprintf("/^%d$/", town))
		}
		p, err := puzzles.New(puzzles.Rules[int]{
			Space: stategraph.Space[int]{Starts: []int{0}, Goals: []int{towns - 1}, Cost: func(m stategraph.Transition[int]) float64 { return float64(roads[m.From][m.Index].cost) }},
			Parse: strconv.Atoi,
			Moves: func(at int, add func(string, int)) {
				for _, r := range roads[at] {
					add(r.name(), r.to)
				}
			},
		}).To(target)
		if err != nil {
			t.Fatal(err)
		}
		least, count := cheapest(roads, 0, avoided, via, longest)
		if tally, err := p.Count(t.Context(), stategraph.Limits{}); err != nil || tally.Count.Int64() != int64(count) {
			t.Fatalf("seed %d: counted %v, %v; want %d", seed, tally.Count, err, count)
		}
		solution, err := p.Solve(t.Context(), stategraph.Limits{})
		if _, unsolvable := errors.AsType[*puzzles.UnsolvableError](err); unsolvable && count == 0 {
			continue
		} else if err != nil || solution.Cost != float64(least) {
			t.Fatalf("seed %d: got %+v, %v; want a cost of %d", seed, solution, err, least)
		}
		at := 0
		for _, move := range solution.Moves() {
			to, _ := strconv.Atoi(move.To.Label())
			made := road{to, int(move.Cost)}
			if !slices.Contains(roads[at], made) || move.Name != made.name() {
				t.Fatalf("seed %d: %+v is no road from %d", seed, move, at)
			}
			at = to
		}
	}
}
