package stategraph_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/wend/stategraph"
)

// randomGame returns a game whose moves all lead to higher numbers.
func randomGame(seed uint64) stategraph.Space[int] {
	const size = 24
	random := rand.New(rand.NewPCG(seed, 2))
	next, turns := make([][]int, size), make([]stategraph.Player, size)
	for s := range size - 6 {
		turns[s] = stategraph.Player(random.IntN(2 + int(seed%2)))
		for range 1 + random.IntN(3) {
			next[s] = append(next[s], s+1+random.IntN(6))
		}
	}
	payoff := func(s int) float64 { return float64(s*7%5) / 10 }
	return stategraph.Space[int]{
		Starts: []int{0},
		Next:   func(dst []int, s int) []int { return append(dst, next[s]...) },
		Weight: func(m stategraph.Transition[int]) float64 { return float64(1 + m.Index) },
		Game: &stategraph.Game[int]{
			Turn: func(s int) stategraph.Player { return turns[s] }, Payoff: payoff, Guess: payoff,
			Most: 0.4 * float64(seed%3%2),
		},
	}
}

// plainValue follows the definition, and counts the plays as it goes.
func plainValue(sp stategraph.Space[int], s int, plays *int64) *big.Rat {
	next := sp.Next(nil, s)
	if len(next) == 0 {
		*plays++
		return big.NewRat(int64(math.Round(10*sp.Game.Payoff(s))), 10)
	}
	value := new(big.Rat)
	for i, to := range next {
		switch v, turn := plainValue(sp, to, plays), sp.Game.Turn(s); {
		case turn == stategraph.Chance:
			value.Add(value, v.Mul(v, big.NewRat(int64(2*(1+i)), int64(len(next)*(len(next)+1)))))
		case i == 0 || turn == stategraph.Max && v.Cmp(value) > 0 || turn == stategraph.Min && v.Cmp(value) < 0:
			value = v
		}
	}
	return value
}

func TestGamesAgreeWithTheDefinition(t *testing.T) {
	for seed := range uint64(200) {
		sp := randomGame(seed)
		judge := stategraph.NewJudge(sp)
		for _, s := range []int{0, 3, 1, 9, 5} { // later answers rest on what earlier ones left behind
			var plays int64
			want := plainValue(sp, s, &plays)
			got, err := judge.Value(t.Context(), s, unlimited)
			if err != nil || got.Exact.Cmp(want) != 0 {
				t.Fatalf("seed %d, state %d: got %v, %v; want %v", seed, s, got.Exact, err, want)
			}
			if ahead, _ := stategraph.LookAhead(t.Context(), sp, s, 99, unlimited); math.Abs(ahead-got.Float) > 1e-12 {
				t.Fatalf("seed %d, state %d: looking to the end gives %v, want %v", seed, s, ahead, got.Float)
			}
			sp.Starts = []int{s}
			counts, _ := stategraph.Plays(t.Context(), sp, unlimited)
			for _, count := range counts {
				plays -= count.Int64()
			}
			if plays != 0 {
				t.Fatalf("seed %d, state %d: plays are %v, %d too few", seed, s, counts, plays)
			}
		}
	}
}

func TestAGameThatNeverEndsIsEven(t *testing.T) {
	sp := randomGame(0)
	sp.Next, sp.Game.Even = func(dst []int, s int) []int { return append(dst, (s+1)%3) }, 0.25
	v, err := stategraph.NewJudge(sp).Value(t.Context(), 0, unlimited)
	if _, playsErr := stategraph.Plays(t.Context(), sp, unlimited); err != nil || v.Exact.Cmp(big.NewRat(1, 4)) != 0 || !errors.Is(playsErr, stategraph.ErrEndless) {
		t.Errorf("got %v, %v and %v", v, err, playsErr)
	}
}

// The win at hand prunes the move that leads back, which is worth as much and gains nothing.
func TestPruningHidesNoCircle(t *testing.T) {
	next := [][]int{{2, 1}, {0}, nil}
	sp := stategraph.Space[int]{Next: func(dst []int, s int) []int { return append(dst, next[s]...) }, Game: &stategraph.Game[int]{
		Turn: func(s int) stategraph.Player { return stategraph.Player(s) }, Payoff: func(int) float64 { return 1 }, Most: 1,
	}}
	judge := stategraph.NewJudge(sp)
	v, err := judge.Value(t.Context(), 0, unlimited)
	if best, _ := judge.Progressing(0, next[0], []int{0, 1}); err != nil || v.Float != 1 || !slices.Equal(best, []int{0}) {
		t.Errorf("got %v, %v and the moves %v", v, err, best)
	}
}
