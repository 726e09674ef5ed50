package knight

import (
	"context"
	"slices"
	"testing"

	"example.com/wend/puzzles/puzzletest"
	"example.com/wend/stategraph"
)

var unlimited stategraph.Limits

func TestRules(t *testing.T) {
	for _, tour := range []touring{{board: board{3, 4}}, {board: board{4, 4}}, {board: board{7, 3}, first: 8}, {board: board{8, 8}, closed: true}} {
		puzzletest.Check(t, tour.rules())
	}
	puzzletest.Check(t, board{5, 6}.routeRules(0, 29))
	puzzletest.Check(t, board{13, 9}.routeRules(0, 57))
}

func TestFewestLeapsAcrossAChessboard(t *testing.T) {
	for to, want := range map[int]int{0: 0, 1: 1, 10: 1, 7: 4, 63: 5} {
		if got := (board{8, 8}).fewestLeaps(0, to); got != want {
			t.Errorf("to square %d: got %d, want %d", to, got, want)
		}
	}
}

// OEIS A165134, A083386 and A001230, and the long thin boards of A070030.
func TestPublishedCounts(t *testing.T) {
	for o, want := range map[Options]string{
		{Width: 6, Height: 5, From: "a1"}:    "4542",
		{Width: 6, Height: 5, Closed: true}:  "16",
		{Width: 5}:                           "1728",
		{Width: 6, Closed: true}:             "19724",
		{Width: 14, Height: 3, Closed: true}: "3072",
		{Width: 8, To: "h8"}:                 "108",
	} {
		p, _ := New(o)
		if got, err := p.Count(t.Context(), unlimited); err != nil || got.Count.String() != want {
			t.Errorf("%+v: got %v, %v; want %s", o, got.Count, err, want)
		}
	}
}

func TestSweepAndTheoremsAgreeWithBacktracking(t *testing.T) {
	for _, b := range []board{{1, 1}, {2, 5}, {3, 3}, {4, 3}, {3, 5}, {3, 6}, {7, 3}, {3, 8}, {3, 9}, {4, 4}, {4, 5}, {6, 4}, {5, 5}} {
		for first := range b.squares() {
			tour, start := &touring{board: b, first: first}, walk{at: first}
			listed, _ := tour.countByListing(t.Context(), start, unlimited)
			swept, _ := tour.count(t.Context(), start, unlimited)
			if ruledOut := tour.obstacle(start) != ""; ruledOut && listed.Count.Sign() != 0 || !ruledOut && swept.Count.Cmp(listed.Count) != 0 {
				t.Errorf("%s: listed %v, swept %v, ruled out: %v", tour.title(), listed.Count, swept.Count, ruledOut)
			}
		}
	}
}

func TestEveryBoardThatPassesTheTheoremsIsToured(t *testing.T) {
	boards := []board{{100, 100}, {3, 1001}, {1000, 3}, {4, 1000}, {5, 999}, {31, 29}}
	for width := 3; width <= 12; width++ {
		for height := max(width, 28/width+1); height <= 21-width/2; height++ {
			boards = append(boards, board{width, height})
		}
	}
	for _, b := range boards {
		stride := 1 + b.squares()/60*7
		if testing.Short() {
			stride *= 23
		}
		for first := 0; first < b.squares(); first += stride {
			tour, start := &touring{board: b, first: first, closed: first%3 == 0 && b.squares()%2 == 0 && min(b.width, b.height) != 4}, walk{at: first}
			if tour.obstacle(start) != "" {
				continue
			}
			path, err := tour.solve(t.Context(), start, stategraph.Limits{States: int64(b.squares()) + 1})
			if err != nil || len(path.Moves) != tour.length() {
				t.Fatalf("%s: %d moves, %v", tour.title(), len(path.Moves), err)
			}
			squares := tour.visited(path.States[len(path.Moves)])
			for i := range squares[1:] {
				if !b.joins(squares[i], squares[i+1]) {
					t.Fatalf("%s: move %d is illegal", tour.title(), i+1)
				}
			}
			if slices.Sort(squares); len(slices.Compact(squares)) != b.squares() {
				t.Fatalf("%s misses a square", tour.title())
			}
		}
	}
}

// A fuse is a context that is cancelled once it has been consulted often enough.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestALargeTourCanBeCancelledHalfway(t *testing.T) {
	tour := &touring{board: board{60, 60}} // a hundred blocks
	if built := tour.build(&fuse{t.Context(), 50}, []int{0}); built != nil {
		t.Errorf("it went on to tour %d squares", len(built))
	}
}

func BenchmarkCount(b *testing.B) {
	p, _ := New(Options{Width: 6, From: "a1"})
	for b.Loop() {
		_, _ = p.Count(b.Context(), unlimited)
	}
}
