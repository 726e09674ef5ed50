package stategraph

import (
	"errors"
	"fmt"
	"math"
	"sync/atomic"

	"example.com/wend/stategraph/internal/stochastic"
)

// A fixedLimitError reports a limit that no setting lifts.
type fixedLimitError string

func (e fixedLimitError) Error() string { return string(e) }
func (fixedLimitError) Unwrap() error   { return ErrLimit }

func asLimit(err error) error {
	if errors.Is(err, stochastic.ErrUnproved) {
		return fixedLimitError("the figures cannot be proved to nine digits: play here is too slow to end, for a graph so large and so tangled")
	}
	return err
}

// gameOn asks the rules all that is needed to value a graph that has every move. Without a Game, chance makes them all.
func gameOn[S comparable](sp *Space[S], g *Digraph, states []S, m *meter, held int64) (*stochastic.Game, error) {
	held += 4*int64(len(g.out.targets)) + (sizeOf[S]()+14)*int64(g.Len())
	if sp.Weight != nil {
		held += 8 * int64(len(g.out.targets))
	}
	if err := m.limits.Check(0, held); err != nil {
		return nil, err
	}
	game := &stochastic.Game{Offsets: g.out.offsets, Targets: g.out.targets, Payoff: make([]float64, g.Len()), Hold: m.holding(held)}
	if sp.Game != nil {
		game.Turn, game.Even, game.Approximate = make([]stochastic.Player, g.Len()), sp.Game.Even, sp.Game.Approximate
	}
	if sp.Weight != nil {
		game.Weights = make([]float64, len(g.out.targets))
	}
	var isMisweighed atomic.Bool
	pool := workerPool{workers: m.limits.workers()}
	for first := 0; first < g.Len(); first += gameBatch {
		size := min(gameBatch, g.Len()-first)
		pool.share(size, pool.parts(size), func(_, begin, end int) {
			for node := first + begin; node < first+end; node++ {
				if !describe(sp, game, states, node) {
					isMisweighed.Store(true)
				}
			}
		})
		if err := m.poll(); err != nil {
			return nil, err
		}
	}
	if isMisweighed.Load() {
		return nil, fmt.Errorf("%w: the weight of a move must be finite, and positive in a game", errBadOdds)
	}
	return game, nil
}

const gameBatch = 1 << 12

var errBadOdds = errors.New("the odds are wrong")

// describe fills in what the rules say of one node, and reports whether its weights are in range.
func describe[S comparable](sp *Space[S], game *stochastic.Game, states []S, node int) bool {
	s, begin, end, turn := states[node], game.Offsets[node], game.Offsets[node+1], Chance
	if sp.Game != nil && begin == end {
		game.Payoff[node] = sp.Game.Payoff(s)
	} else if sp.Game != nil {
		turn = sp.Game.Turn(s)
		game.Turn[node] = stochastic.Player(turn)
	}
	if sp.Weight == nil {
		return true
	}
	var next []S
	if sp.Canonical != nil && turn == Chance { // a node may hold only a mirror image of a move's result
		next = sp.Next(nil, s)
	}
	for i, to := range game.Targets[begin:end] {
		m, weight := Transition[S]{s, states[to], i}, 1.0
		if i < len(next) {
			m.To = next[i]
		}
		if turn == Chance {
			weight = sp.Weight(m)
		}
		if game.Weights[int(begin)+i] = weight; !(weight > 0 || weight == 0 && sp.Game == nil) || math.IsInf(weight, 0) {
			return false
		}
	}
	return true
}

// holding returns what stops work that is not a search, beside which so many bytes are held.
func (m *meter) holding(held int64) func(bytes int64) error {
	return func(bytes int64) error {
		if m.cancelled() {
			return m.cause()
		}
		return m.limits.Check(0, held+bytes)
	}
}

func valueAt(solution *stochastic.Solution, node int32) Value {
	v := Value{Float: solution.Values[node]}
	if solution.Exact != nil && !math.IsNaN(v.Float) {
		v.Exact = solution.Exact[node]
	}
	return v
}
