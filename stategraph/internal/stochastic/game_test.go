package stochastic

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
)

// build returns the game whose nodes have these rows.
func build(rows [][]int32) *Game {
	g := &Game{Offsets: []int32{0}, Payoff: make([]float64, len(rows)), Hold: func(int64) error { return nil }}
	for _, row := range rows {
		g.Targets = append(g.Targets, row...)
		g.Offsets = append(g.Offsets, int32(len(g.Targets)))
	}
	return g
}

// randomGame has three endings, and moves that may lead anywhere. Small numbers make many ties.
func randomGame(random *rand.Rand, size, players int) *Game {
	rows := make([][]int32, size+3)
	for node := range size {
		for range 1 + random.IntN(3) {
			rows[node] = append(rows[node], random.Int32N(int32(size+3*random.IntN(2))))
		}
	}
	g := build(rows)
	g.Even = float64(random.IntN(3)-1) / 2
	for node := range rows {
		g.Turn = append(g.Turn, Player(random.IntN(players)))
		g.Payoff[node] = float64(random.IntN(5)-2) / 2
	}
	for range g.Targets {
		g.Weights = append(g.Weights, float64(1+random.IntN(3))/10)
	}
	return g
}

// outcome values the chain in which each player's node picks evenly among some arcs, by squaring its matrix.
func outcome(g *Game, isUsed func(node, arc int32) bool) []float64 {
	n := len(g.Payoff)
	p := mat.NewDense(n, n, nil)
	for node := range int32(n) {
		if len(g.row(node)) == 0 {
			p.Set(int(node), int(node), 1)
		}
		for arc := g.Offsets[node]; arc < g.Offsets[node+1]; arc++ {
			if to := int(g.Targets[arc]); g.turn(node) == Chance {
				p.Set(int(node), to, p.At(int(node), to)+g.Weights[arc])
			} else if isUsed(node, arc) {
				p.Set(int(node), to, p.At(int(node), to)+1)
			}
		}
	}
	for range 30 {
		for i := range n {
			row, total := p.RawRowView(i), mat.Sum(p.RowView(i))
			for k := range row {
				row[k] /= total
			}
		}
		p.Mul(p, p)
	}
	values := make([]float64, n)
	for i := range n {
		for k := range n {
			worth := g.Even
			if len(g.row(int32(k))) == 0 {
				worth = g.Payoff[k]
			}
			values[i] += p.At(i, k) * worth
		}
	}
	return values
}

// tryAll returns the best that a player can have at each node, over all its strategies.
func tryAll(g *Game, p Player, choice []int32, from int32, value func() []float64) (best []float64) {
	if int(from) == len(choice) {
		return value()
	} else if g.turn(from) != p || len(g.row(from)) == 0 {
		return tryAll(g, p, choice, from+1, value)
	}
	for choice[from] = g.Offsets[from]; choice[from] < g.Offsets[from+1]; choice[from]++ {
		values := tryAll(g, p, choice, from+1, value)
		for node := range best {
			if float64(p.sign())*(best[node]-values[node]) > 0 {
				values[node] = best[node]
			}
		}
		best = values
	}
	return best
}

func near(x, y float64) bool { return math.Abs(x-y) < 1e-9 }

func TestGamesAgreeWithTryingEveryStrategy(t *testing.T) {
	for seed := range uint64(600) {
		random := rand.New(rand.NewPCG(seed, 1))
		g := randomGame(random, 2+random.IntN(6), 2+int(min(seed%4, 1)))
		choice := make([]int32, len(g.Payoff))
		isChosen := func(node, arc int32) bool { return choice[node] == arc }
		want := tryAll(g, Max, choice, 0, func() []float64 {
			return tryAll(g, Min, choice, 0, func() []float64 { return outcome(g, isChosen) })
		})
		for _, g.Approximate = range []bool{false, true} {
			got, err := g.Solve()
			if err != nil || !slices.EqualFunc(got.Values, want, near) || (got.Exact == nil) != g.Approximate {
				t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
			}
			// Even always the first, or always the last, of the best moves must hold the value against any reply.
			for _, p := range []Player{Max, Min} {
				for _, isFirst := range []bool{true, false} {
					isUsed := func(node, arc int32) bool {
						if g.turn(node) != p {
							return isChosen(node, arc)
						} else if isFirst {
							return got.Best[arc] && !slices.Contains(got.Best[g.Offsets[node]:arc], true)
						}
						return got.Best[arc] && !slices.Contains(got.Best[arc+1:g.Offsets[node+1]], true)
					}
					if held := tryAll(g, p.opponent(), choice, 0, func() []float64 { return outcome(g, isUsed) }); !slices.EqualFunc(held, want, near) {
						t.Fatalf("seed %d: the best moves %v of player %d hold only %v of %v", seed, got.Best, p, held, want)
					}
				}
			}
		}
	}
}

func TestLargerGamesAgreeWithTheirFractions(t *testing.T) {
	for seed := range uint64(300) {
		g := randomGame(rand.New(rand.NewPCG(seed, 2)), 60, 3)
		want, _ := g.Solve()
		g.Approximate = true
		if got, err := g.Solve(); err != nil || want.Exact == nil || !slices.EqualFunc(got.Values, want.Values, near) {
			t.Fatalf("seed %d: got %v, %v; want %v", seed, got, err, want)
		}
	}
}

// A gain of 2⁻¹²⁰ for each try is below the noise, and is worth half the game.
func TestTinyGainsAreNotTakenForTies(t *testing.T) {
	const run, half, win = 120, 121, 122
	rows := [][]int32{{half, 1}}
	for heads := range int32(run) {
		rows = append(rows, []int32{0, heads + 2})
	}
	rows[run][1] = win
	g := build(append(rows, nil, nil))
	g.Turn = append([]Player{Max}, slices.Repeat([]Player{Chance}, run+2)...)
	g.Payoff[half], g.Payoff[win] = 0.5, 1
	if got, err := g.Solve(); err != nil || got.Exact[0].Cmp(big.NewRat(1, 1)) != 0 {
		t.Errorf("in fractions: got %v, %v", got, err)
	}
	g.Approximate = true
	if got, err := g.Solve(); !errors.Is(err, ErrUnproved) && got.Values[0] != 1 {
		t.Errorf("got %v", got.Values[0])
	}
}

// Haddad and Monmege's chain defeats value iteration, and at this size would underflow.
func TestASlowChain(t *testing.T) {
	const arm = 2000
	rows := make([][]int32, 2*arm+1)
	rows[0] = []int32{1, 1, 1, arm + 1}
	for i := int32(1); i < arm; i++ {
		rows[i], rows[arm+i] = []int32{0, i + 1}, []int32{0, arm + i + 1}
	}
	g := build(rows)
	g.Payoff[arm] = 1
	if got, err := g.Solve(); err != nil || got.Values[0] != 0.75 {
		t.Errorf("got %v, %v", got.Values[0], err)
	}
}

// A cube fills in, so it is solved by refinement. By its symmetry it is a walk along a line, which is not.
func TestCubesAgreeWithTheirLines(t *testing.T) {
	for _, size := range []int{9, 13} {
		for _, leak := range []float64{0, 1e6} { // the second makes chances of 1e-80
			corners := 1 << size
			cube, line := make([][]int32, corners+1), make([][]int32, size+2)
			for corner := range corners - 1 {
				for bit := range size {
					cube[corner] = append(cube[corner], int32(corner^1<<bit))
				}
				cube[corner] = append(cube[corner], int32(corners))
			}
			for ones := range int32(size) {
				line[ones] = append(slices.Concat(slices.Repeat([]int32{ones - 1}, int(ones)), slices.Repeat([]int32{ones + 1}, size-int(ones))), int32(size+1))
			}
			var figures [2][2]float64
			for i, g := range []*Game{build(cube), build(line)} {
				g.Payoff[len(g.Payoff)-2] = 1
				g.Weights = slices.Repeat(append(slices.Repeat([]float64{1}, size), leak+1e-6), len(g.Payoff)-2)
				chance, err := g.Solve()
				moves, failed := g.Duration()
				if err != nil || failed != nil {
					t.Fatal(size, leak, err, failed)
				}
				figures[i] = [2]float64{chance.Values[0], moves.Values[0]}
			}
			if math.Abs(figures[0][0]/figures[1][0]-1) > 1e-13 || math.Abs(figures[0][1]/figures[1][1]-1) > 1e-13 {
				t.Errorf("size %d, leak %g: the cube and the line give %v", size, leak, figures)
			}
		}
	}
}

func TestDurationIsUnknownWherePlayMayNotEnd(t *testing.T) {
	got, err := build([][]int32{{1, 3}, {2}, {1}, {3, 3, 4}, nil}).Duration()
	if err != nil || !math.IsNaN(got.Values[0]) || !math.IsNaN(got.Values[2]) || got.Values[3] != 3 || got.Values[4] != 0 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestWideNumbersKeepTheirDigits(t *testing.T) {
	random, d := rand.New(rand.NewPCG(1, 3)), decimals{}
	exact := func(x wide) *big.Float {
		sum := new(big.Float).SetPrec(2000).SetFloat64(x.hi)
		return sum.SetMantExp(sum.Add(sum, big.NewFloat(x.lo)), x.exp)
	}
	for range 5000 {
		x, y := d.of(random.Float64()*math.Pow(10, float64(random.IntN(400)-200))), d.of(random.Float64())
		if random.IntN(2) == 0 {
			x = x.mul(x).mul(x)
			y = y.mul(x)
		}
		for got, want := range map[wide]*big.Float{
			x.add(y): new(big.Float).Add(exact(x), exact(y)), x.mul(y): new(big.Float).Mul(exact(x), exact(y)), x.quo(y): new(big.Float).Quo(exact(x), exact(y)),
		} {
			gap := new(big.Float).Sub(exact(got), want)
			if share, _ := gap.Quo(gap, want).Float64(); math.Abs(share) > d.rounding() {
				t.Fatalf("%v and %v give %v, which is out by %g", x, y, got, share)
			}
		}
	}
}
