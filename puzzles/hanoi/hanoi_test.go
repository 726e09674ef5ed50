package hanoi

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

func mustTowers(t *testing.T, o Options) *towers {
	t.Helper()
	towers, err := newTowers(o)
	if err != nil {
		t.Fatal(err)
	}
	return towers
}

func TestRules(t *testing.T) {
	for _, o := range []Options{
		{Disks: 1}, {Disks: 2}, {Disks: 5}, {From: "ABCAB", To: "CABBA"}, {From: "BBA", To: "AAB"},
		{Disks: 4, Pegs: 4}, {Disks: 3, Pegs: 5}, {Disks: 32, Pegs: 4}, {Disks: 1, Pegs: 26},
		{Disks: 4, Rule: Cyclic}, {Disks: 3, Pegs: 4, Rule: Adjacent},
	} {
		puzzletest.Check(t, mustTowers(t, o).rules())
	}
}

func TestHeuristicCountsMisplacedDisks(t *testing.T) {
	for o, want := range map[Options]float64{{Disks: 32}: 32, {From: "ABCAB", To: "CBCBA"}: 3, {From: "EAB", To: "AAB", Pegs: 5}: 1} {
		if towers := mustTowers(t, o); towers.misplaced(towers.from) != want {
			t.Errorf("%+v: got %v, want %v", o, towers.misplaced(towers.from), want)
		}
	}
}

// OEIS A007664 (four pegs) and A005666 (cyclic).
func TestPublishedLengths(t *testing.T) {
	for o, want := range map[Options]int{
		{Disks: 16}:                65535,
		{Disks: 8, Pegs: 4}:        33,
		{Disks: 5, Rule: Cyclic}:   163,
		{Disks: 5, Rule: Adjacent}: 242,
	} {
		p, _ := New(o)
		if got, err := p.Solve(t.Context(), stategraph.Limits{}); err != nil || got.Len != want {
			t.Errorf("%+v: got %v, %v; want %d moves", o, got, err, want)
		}
	}
}

func TestEveryMoveIsOneStepInTheTriangle(t *testing.T) {
	towers := mustTowers(t, Options{Disks: 5})
	g, states, _ := stategraph.Explore(t.Context(), towers.rules().Space, stategraph.Limits{})
	for arc := range g.Links() {
		x1, y1 := towers.place(states[arc.From])
		x2, y2 := towers.place(states[arc.To])
		if length := math.Hypot(x2-x1, y2-y1); math.Abs(length-1) > 1e-9 {
			t.Fatalf("%s to %s is %v long", towers.label(states[arc.From]), towers.label(states[arc.To]), length)
		}
	}
}

func TestIllegalMovesAreExplained(t *testing.T) {
	towers := mustTowers(t, Options{From: "CAA"})
	for typed, want := range map[string]string{
		"a-c": "disk 2 cannot go on the smaller disk 1",
		"BA":  "peg B is empty",
		"CAB": "disk 3 lies under disk 2",
		"BBA": "CAA to BBA moves more than one disk",
		"A D": "there is no peg D",
	} {
		if got := towers.illegal(towers.from, typed); got == nil || got.Error() != want {
			t.Errorf("%s: got %q, want %q", typed, got, want)
		}
	}
}

func BenchmarkCensus(b *testing.B) {
	p, _ := New(Options{Disks: 13, Pegs: 4})
	for b.Loop() {
		_, _ = p.Census(b.Context(), stategraph.Limits{})
	}
}

func BenchmarkExplore(b *testing.B) {
	p, _ := New(Options{Disks: 12})
	for b.Loop() {
		_, _ = p.Graph(b.Context(), stategraph.Limits{})
	}
}

func TestARankHasADigitForEachDisk(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for pegs := 3; pegs <= mostPegs; pegs++ {
		for disks := 1; disks <= 64/bits.Len(uint(pegs-1)); disks++ {
			towers := mustTowers(t, Options{Disks: disks, Pegs: pegs})
			rank, unrank := towers.ranking()
			for _, want := range []uint64{0, random.Uint64N(towers.size()), towers.size() - 1} {
				if got := rank(unrank(want)); got != want {
					t.Fatalf("%d disks on %d pegs: rank %d, want %d", disks, pegs, got, want)
				}
			}
		}
	}
}
