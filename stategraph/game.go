package stategraph

import (
	"context"
	"errors"
	"fmt"
	"math/big"
)

// A Player is who chooses a move.
type Player int

// The players. A game for one has no Min.
const (
	Max    Player = iota // wants the highest payoff
	Min                  // wants the lowest
	Chance               // moves at random
)

// A Game says who moves, and what they play for. Play ends where there is no move.
type Game[S comparable] struct {
	// Turn says who moves from a state that has moves.
	Turn func(s S) Player
	// Payoff is what a state without moves is worth to Max.
	Payoff func(s S) float64
	// Least and Most bound the payoffs, if they differ. A search can then stop
	// at a move that cannot be bettered.
	Least, Most float64
	// Even is the payoff of a draw, and so of play that never ends.
	Even float64
	// Approximate says that weights or payoffs are rounded, so that values are
	// floating point. Otherwise each is taken as the decimal that it prints as,
	// and values are exact, unless cycles make their fractions long.
	Approximate bool
	// Guess estimates the value of a state. A look-ahead needs it, and any
	// search uses it to try good moves first.
	Guess func(s S) float64
}

// Odds returns the probability of each move from a state, if one is made at random.
func (sp Space[S]) Odds(from S, next []S) []float64 {
	odds := make([]float64, len(next))
	for i, to := range next {
		odds[i] = sp.weight(Transition[S]{from, to, i})
	}
	normalise(odds)
	return odds
}

func (sp *Space[S]) weight(m Transition[S]) float64 {
	if sp.Weight == nil {
		return 1
	}
	return sp.Weight(m)
}

func normalise(weights []float64) {
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for i := range weights {
		weights[i] /= total
	}
}

// The errors for what cannot be asked of some games.
var (
	ErrEndless = errors.New("play can go on for ever, so there is no end to the ways of playing")
	ErrNoGuess = errors.New("the game has no way to guess a state's value, so it cannot be searched to a depth")
)

// A longPlayError reports a line of play that is too long to follow. It matches [ErrEndless], which it may or may not be.
type longPlayError string

func (e longPlayError) Error() string {
	return fmt.Sprintf("a line of play passed the limit of %d,000 moves: %s", longestPlay/1000, string(e))
}

func (longPlayError) Unwrap() error { return ErrEndless }

const (
	errTooLong     longPlayError = "a game whose states recur has no tree to search"
	errTooFarAhead longPlayError = "look fewer moves ahead"
)

// Plays returns the number of ways to play a game to its end, for each payoff.
func Plays[S comparable](ctx context.Context, sp Space[S], limits Limits) (map[float64]*big.Int, error) {
	g, states, err := gameBuilder(ctx, sp, sp.Starts, limits).build(nil)
	if err != nil {
		return nil, err
	}
	order, acyclic := g.sinksFirst()
	if !acyclic {
		return nil, ErrEndless
	}
	routes, plays := make([]big.Int, g.Len()), map[float64]*big.Int{}
	for start := range g.starts {
		routes[start].SetInt64(1)
	}
	for i := len(order) - 1; i >= 0 && ctx.Err() == nil; i-- {
		node := order[i]
		for _, to := range g.out.row(node) {
			routes[to].Add(&routes[to], &routes[node])
		}
		if g.Degree(int(node)) == 0 {
			payoff := sp.Game.Payoff(states[node])
			if plays[payoff] == nil {
				plays[payoff] = new(big.Int)
			}
			plays[payoff].Add(plays[payoff], &routes[node])
		}
		routes[node] = big.Int{}
	}
	return plays, sp.failure(context.Cause(ctx))
}

// LookAhead estimates a state's value by playing so many of the players' moves
// on from it, and guessing there. Chance's moves are not counted. It stores
// nothing, so it suits a game too large for a [Judge].
func LookAhead[S comparable](ctx context.Context, sp Space[S], s S, depth int, limits Limits) (float64, error) {
	if sp.Game.Guess == nil {
		return 0, ErrNoGuess
	}
	l := &lookAhead[S]{space: &sp, meter: newMeter(ctx, &sp, limits)}
	value := l.value(s, depth, 0)
	return value, sp.failure(l.err)
}

type lookAhead[S comparable] struct {
	space      *Space[S]
	meter      *meter
	visited    int64
	err        error
	successors [][]S // a reused buffer for each level
}

func (l *lookAhead[S]) value(s S, depth, level int) (value float64) {
	game := l.space.Game
	if l.visited++; l.err == nil {
		l.err = l.meter.tick(l.visited, 0)
	}
	if level == longestPlay {
		l.err = errTooFarAhead
	}
	if depth == 0 || l.err != nil {
		return game.Guess(s)
	}
	if level == len(l.successors) {
		l.successors = append(l.successors, nil)
	}
	next := l.space.Next(l.successors[level][:0], s)
	if l.successors[level] = next; len(next) == 0 {
		return game.Payoff(s)
	}
	turn := game.Turn(s)
	if turn == Chance {
		for i, odds := range l.space.Odds(s, next) {
			value += odds * l.value(next[i], depth, level+1)
		}
		return value
	}
	for i, to := range next {
		if v := l.value(to, depth-1, level+1); i == 0 || turn == Max && v > value || turn == Min && v < value {
			value = v
		}
	}
	return value
}
