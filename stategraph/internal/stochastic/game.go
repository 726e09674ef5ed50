// Package stochastic values games of choice and chance on a graph that may have
// cycles. A Markov chain is such a game with no choices.
//
// It takes the strong components from the last to the first, so that each is a
// small game whose exits have known values:
//
//	no chance   retrograde analysis
//	no choice   one linear system, by elimination and then, if that fills in, by refinement
//	both        strategy iteration, with such a system for each pair of strategies
//
// All this is tried in fractions and, if they grow long, done again in numbers of 32
// digits. Each step then adds to a proved bound on the relative error.
package stochastic

import (
	"errors"
	"math/big"
	"slices"
)

// A Player is who chooses the move from a node.
type Player uint8

// The players.
const (
	Max Player = iota
	Min
	Chance
	nobody
)

func (p Player) opponent() Player { return Max + Min - p }

// sign is the way that a player wants values to go.
func (p Player) sign() int { return 1 - 2*int(p) }

// A Game is a graph in compressed rows. Play ends at a node that has no arc.
type Game struct {
	Offsets, Targets []int32
	// Turn says who moves from each node. If it is nil, chance always does.
	Turn []Player
	// Weights holds the positive odds of each arc that chance may take. If it is nil, they are equal.
	Weights []float64
	// Payoff holds what each ending is worth to Max, and Even is what play that never ends is worth.
	Payoff []float64
	Even   float64
	// Approximate says that weights or payoffs are rounded. Otherwise each is the decimal that it prints as.
	Approximate bool
	// Hold is called often, with the bytes in use. An error from it ends the work.
	Hold func(bytes int64) error

	// countsMoves adds 1 to the payoff for each move, in a chain that is sure to end.
	countsMoves bool
}

// A Solution is what each node is worth.
type Solution struct {
	// Values are right to twelve digits, which are counted from the least payoff if that is negative.
	Values []float64
	// Exact is nil unless the fractions have stayed short.
	Exact []*big.Rat
	// Best says of each player's arc whether it keeps the value and, for one who is winning, makes progress.
	Best []bool
}

// ErrUnproved is the error for figures that cannot be had to twelve digits.
var ErrUnproved = errors.New("no bound proves the figures")

// errTooLong ends the attempt in fractions.
var errTooLong = errors.New("the fractions are too long")

const largestError = 1e-13

// Solve values every node.
func (g *Game) Solve() (*Solution, error) {
	if !g.Approximate && !slices.ContainsFunc(g.Weights, isRounded) && !slices.ContainsFunc(g.Payoff, isRounded) {
		if solution, err := solve(g, newFractions(len(g.Targets))); !errors.Is(err, errTooLong) {
			return solution, err
		}
	}
	return solve(g, newDecimals())
}

func (g *Game) turn(node int32) Player {
	if g.Turn == nil {
		return Chance
	}
	return g.Turn[node]
}

func (g *Game) row(node int32) []int32 { return g.Targets[g.Offsets[node]:g.Offsets[node+1]] }
