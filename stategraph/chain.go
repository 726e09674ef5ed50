package stategraph

import (
	"context"
	"math"
	"math/big"
	"slices"

	"example.com/wend/stategraph/internal/stochastic"
)

// A Chain is random play, as a Markov chain. Each move is as likely as its Weight says, and play stops at a
// goal or a dead end. In a game the players move evenly, and a win is a payoff above Even.
type Chain struct {
	game   stochastic.Game
	starts int
}

// NewChain returns random play on a space's whole graph, which must not be reduced by symmetry.
func NewChain[S comparable](ctx context.Context, sp Space[S], g *Digraph, states []S, limits Limits) (*Chain, error) {
	sp.Canonical = nil
	all, err := gameOn(&sp, g, states, newMeter(ctx, &sp, limits), 0)
	if err != nil {
		return nil, err
	}
	c := &Chain{starts: g.starts, game: stochastic.Game{
		Offsets: make([]int32, 1, g.Len()+1), Targets: make([]int32, 0, len(all.Targets)), Weights: all.Weights[:0],
		Payoff: all.Payoff, Approximate: all.Approximate, Hold: all.Hold,
	}}
	for node := range g.Len() {
		isWin := g.goal[node] && sp.Game == nil || sp.Game != nil && g.Degree(node) == 0 && all.Payoff[node] > all.Even
		if c.game.Payoff[node] = 0; isWin {
			c.game.Payoff[node] = 1
		} else {
			c.addMoves(all, int32(node), sp.Game != nil)
		}
		c.game.Offsets = append(c.game.Offsets, int32(len(c.game.Targets)))
	}
	return c, nil
}

// addMoves adds those that may be made from a node. In a puzzle, it adds none if none leads on.
func (c *Chain) addMoves(all *stochastic.Game, node int32, isGame bool) {
	game, before := &c.game, len(c.game.Targets)
	for arc := all.Offsets[node]; arc < all.Offsets[node+1]; arc++ {
		if all.Weights == nil {
			game.Targets = append(game.Targets, all.Targets[arc])
		} else if all.Weights[arc] > 0 {
			game.Targets, game.Weights = append(game.Targets, all.Targets[arc]), append(game.Weights, all.Weights[arc])
		}
	}
	if !isGame && !slices.ContainsFunc(game.Targets[before:], func(to int32) bool { return to != node }) {
		game.Targets, game.Weights = game.Targets[:before], game.Weights[:min(before, len(game.Weights))]
	}
}

// Rounded returns the same chain without fractions, which take time.
func (c Chain) Rounded() *Chain {
	c.game.Approximate = true
	return &c
}

// A Figure is a number for each node of a chain.
type Figure struct {
	// Start is its mean over the starts.
	Start Value
	Nodes []float64
}

// WinChance returns the chance of stopping at a goal. One below 10⁻³⁰⁸ is given as 0.
func (c *Chain) WinChance() (Figure, error) {
	const least = 1e-308 // below which a float64 loses its digits
	f, err := c.figure(c.game.Solve())
	for node, chance := range f.Nodes {
		if chance < least {
			f.Nodes[node] = 0
		}
	}
	if f.Start.Float < least {
		f.Start.Float = 0
	}
	return f, err
}

// ExpectedMoves returns the mean number of moves until play stops, which is NaN where it may never stop.
func (c *Chain) ExpectedMoves() (Figure, error) {
	f, err := c.figure(c.game.Duration())
	if math.IsInf(f.Start.Float, 0) {
		return f, fixedLimitError("random play is expected to take more than 1e308 moves, which is the largest number that wend can give")
	}
	return f, err
}

func (c *Chain) figure(solution *stochastic.Solution, err error) (Figure, error) {
	if err != nil {
		return Figure{}, asLimit(err)
	}
	f, sum := Figure{Nodes: solution.Values}, new(big.Rat)
	for start := range int32(c.starts) {
		v := valueAt(solution, start)
		if f.Start.Float += v.Float / float64(c.starts); v.Exact == nil {
			sum = nil
		} else if sum != nil {
			sum.Add(sum, v.Exact)
		}
	}
	if sum != nil && c.starts > 0 {
		f.Start.Exact = sum.Quo(sum, big.NewRat(int64(c.starts), 1))
		f.Start.Float, _ = sum.Float64()
	}
	return f, nil
}
