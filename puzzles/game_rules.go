package puzzles

import (
	"cmp"
	"context"
	"math/big"
	"sync"

	"example.com/wend/stategraph"
)

// Play is what people need of a game, beyond its [stategraph.Game].
type Play[S comparable] struct {
	// Players names Max and, if there is one, Min. The default is "max" and "min".
	Players []string
	// Stake says what a value measures, such as "chance of winning".
	Stake string
	// Depth, if not 0, says that the game is too large to value exactly, and
	// is how many moves to look ahead instead.
	Depth int
	// Bots lists the game's bots. The default is all those that any game can have.
	Bots []Bot[S]
	// Value, if set, is a faster way to value a state than a [stategraph.Judge].
	Value func(ctx context.Context, s S, limits stategraph.Limits) (stategraph.Value, error)
}

// A gameRules is a space's game from any state, with what has been learnt of it. It is safe for concurrent use.
type gameRules[S comparable] struct {
	Play[S]
	space stategraph.Space[S]
	// judge knows best play, and losing how each player can best lose.
	judge  func() *stategraph.Judge[S]
	losing [2]func() *stategraph.Judge[S]
}

// newGame returns the game of a space that has one, with its Play's defaults filled in.
func newGame[S comparable](sp stategraph.Space[S], play Play[S]) *gameRules[S] {
	if play.Players == nil {
		play.Players = []string{"max", "min"}
	}
	if play.Bots == nil {
		play.Bots = usualBots[S](len(play.Players))
	}
	play.Stake = cmp.Or(play.Stake, "payoff to "+play.Players[0])
	g := &gameRules[S]{Play: play, space: sp}
	g.judge = sync.OnceValue(func() *stategraph.Judge[S] { return stategraph.NewJudge(sp) })
	for player := range g.losing {
		g.losing[player] = sync.OnceValue(func() *stategraph.Judge[S] { return stategraph.NewJudge(g.losingGame(stategraph.Player(player))) })
	}
	return g
}

// A valuer values states in some way.
type valuer[S comparable] func(s S) (stategraph.Value, error)

// after returns the way to value the states that a player's move leads to, looking so many
// moves ahead, that one included. A depth of 0 gives true values.
func (g *gameRules[S]) after(ctx context.Context, depth int, limits stategraph.Limits) valuer[S] {
	return func(s S) (v stategraph.Value, err error) {
		switch {
		case depth > 0:
			v.Float, err = stategraph.LookAhead(ctx, g.space, s, depth-1, limits)
			return v, err
		case g.Value != nil:
			return g.Value(ctx, s, limits)
		}
		return g.judge().Value(ctx, s, limits)
	}
}

// before is after for a state from which the move is yet to be made.
func (g *gameRules[S]) before(ctx context.Context, depth int, limits stategraph.Limits) valuer[S] {
	return g.after(ctx, depth+min(depth, 1), limits)
}

// rate values each of the states, and returns the places of the highest, or with sign -1 the lowest.
func (value valuer[S]) rate(states []S, sign int) (values []stategraph.Value, top []int, err error) {
	values = make([]stategraph.Value, len(states))
	for i, s := range states {
		if values[i], err = value(s); err != nil {
			return nil, nil, err
		}
		if i > 0 && sign*values[i].Compare(values[top[0]]) > 0 {
			top = top[:0]
		}
		if len(top) == 0 || values[i].Compare(values[top[0]]) == 0 {
			top = append(top, i)
		}
	}
	return values, top, nil
}

// bestMoves values a player's moves from s, which lead to next, and returns the best.
func (g *gameRules[S]) bestMoves(ctx context.Context, s S, next []S, depth int, limits stategraph.Limits) ([]stategraph.Value, []int, error) {
	if depth > 0 || g.Value != nil {
		return g.after(ctx, depth, limits).rate(next, signOf(g.space.Game.Turn(s)))
	}
	return g.judged(ctx, g.judge(), s, next, limits)
}

// judged is bestMoves by a judge, who leaves out those that could lead round in circles.
func (g *gameRules[S]) judged(ctx context.Context, judge *stategraph.Judge[S], s S, next []S, limits stategraph.Limits) ([]stategraph.Value, []int, error) {
	value := valuer[S](func(s S) (stategraph.Value, error) { return judge.Value(ctx, s, limits) })
	if _, err := value(s); err != nil { // so that one survey, if it takes one, serves for all the moves
		return nil, nil, err
	}
	values, best, err := value.rate(next, signOf(g.space.Game.Turn(s)))
	best, _ = judge.Progressing(s, next, best)
	return values, best, err
}

// outcome is -1, 0 or 1 for a payoff that is a loss, a draw or a win for Max.
func (g *gameRules[S]) outcome(payoff float64) int { return cmp.Compare(payoff, g.space.Game.Even) }

func signOf(p stategraph.Player) int {
	if p == stategraph.Min {
		return -1
	}
	return 1
}

// Outcomes counts the ways to play from some states that end in a loss, a draw and a win for Max.
func (g *gameRules[S]) Outcomes(ctx context.Context, starts []S, limits stategraph.Limits) (loss, draw, win *big.Int, err error) {
	sp := g.space
	sp.Starts = starts
	plays, err := stategraph.Plays(ctx, sp, limits)
	var outcomes [3]big.Int
	for payoff, count := range plays {
		outcome := &outcomes[1+g.outcome(payoff)]
		outcome.Add(outcome, count)
	}
	return &outcomes[0], &outcomes[1], &outcomes[2], err
}
