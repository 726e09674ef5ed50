package puzzles

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"time"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// ErrNoGame is the error for asking of another puzzle what only a game can tell.
var ErrNoGame = errors.New("the puzzle is not a game: it has no players and no payoff")

// An Analysis is the value of a game's start, and of each move from it.
type Analysis struct {
	Value   stategraph.Value
	Options []Option
	// Depth is how many moves were looked ahead, or 0 if the values are the true ones.
	Depth int

	line func(context.Context, *rand.Rand) (*Solution, error)
}

// An Option is a move with the value that it leads to.
type Option struct {
	Move
	Value stategraph.Value
	// Best says that its player has no better move.
	Best bool
}

// Line returns a line of best play: to the end, until a state recurs, or as far as the
// analysis looked. Chance's moves are drawn from random or, if that is nil, are the likeliest.
func (a *Analysis) Line(ctx context.Context, random *rand.Rand) (*Solution, error) {
	return a.line(ctx, random)
}

// Analyse values a game from its start, looking so many moves ahead. A depth of
// 0 asks for true values, unless the game says that it is too large for them.
func (p *Puzzle) Analyse(ctx context.Context, depth int, limits stategraph.Limits) (*Analysis, error) {
	return p.engine.analyse(ctx, depth, limits)
}

// Bots lists the names of a game's bots.
func (p *Puzzle) Bots() []string { return p.engine.bots() }

// Choose returns the indices of the moves from s that a bot picks among, evenly.
func (p *Puzzle) Choose(ctx context.Context, bot string, s State, limits stategraph.Limits) ([]int, error) {
	return p.engine.from(s).choose(ctx, bot, limits)
}

// Match plays bots against each other, or one bot against chance.
func (p *Puzzle) Match(ctx context.Context, m Match, limits stategraph.Limits) (Score, error) {
	return p.engine.match(ctx, m, limits)
}

// opening returns the state that a game begins at.
func (t typed[S]) opening() (start S, err error) {
	switch {
	case t.game == nil:
		return start, ErrNoGame
	case len(t.space.Starts) == 0:
		return start, errors.New("the game has no start")
	}
	return t.space.Starts[0], t.err()
}

func (t typed[S]) analyse(ctx context.Context, depth int, limits stategraph.Limits) (*Analysis, error) {
	start, err := t.opening()
	if err != nil {
		return nil, err
	}
	depth = cmp.Or(depth, t.game.Depth)
	values, err := t.game.Analyse(ctx, start, depth, limits)
	if err != nil {
		return nil, err
	}
	return t.analysis(start, depth, values, limits), nil
}

func (t typed[S]) analysis(start S, depth int, values valuation, limits stategraph.Limits) *Analysis {
	a := &Analysis{Value: values.Value, Depth: depth, line: func(ctx context.Context, random *rand.Rand) (*Solution, error) {
		path, err := t.game.Line(ctx, start, depth, random, limits)
		return t.solution(path), err
	}}
	for i, move := range t.state(start).Moves() {
		a.Options = append(a.Options, Option{move, values.Moves[i], isAmong(values.Best, i)})
	}
	return a
}

// Advise values a game for a player who is waiting. It gives true values if half of the context's time will
// do for them, and otherwise looks a few moves ahead. Of equally good moves, only the quickest count as best.
func (p *Puzzle) Advise(ctx context.Context, limits stategraph.Limits) (*Analysis, error) {
	return p.engine.advise(ctx, limits)
}

func (t typed[S]) advise(ctx context.Context, limits stategraph.Limits) (*Analysis, error) {
	const movesAhead = 3
	start, err := t.opening()
	if err != nil {
		return nil, err
	}
	half, depth, canGuess := ctx, t.game.Depth, t.space.Game.Guess != nil
	if deadline, ok := ctx.Deadline(); ok && canGuess {
		var cancel context.CancelFunc
		half, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	values, err := t.game.Analyse(half, start, depth, limits)
	if canGuess && err != nil && (errors.Is(err, stategraph.ErrLimit) || half.Err() != nil) {
		depth = movesAhead
		values, err = t.game.Analyse(ctx, start, depth, limits)
	}
	if err != nil {
		return nil, err
	}
	if depth == 0 {
		values.Best = t.game.Quickest(half, start, values, limits)
	}
	return t.analysis(start, depth, values, limits), t.err()
}

func (t typed[S]) bots() []string {
	if t.game == nil {
		return nil
	}
	return t.game.BotNames()
}

func (t typed[S]) choose(ctx context.Context, bot string, limits stategraph.Limits) ([]int, error) {
	start, err := t.opening()
	if err != nil {
		return nil, err
	}
	return t.game.Choose(ctx, bot, start, limits)
}

func (t typed[S]) match(ctx context.Context, m Match, limits stategraph.Limits) (Score, error) {
	start, err := t.opening()
	if err != nil {
		return Score{}, err
	}
	return t.game.Match(ctx, start, m, limits)
}

// tallyPlays counts the ways to play a game, and who wins them.
func tallyPlays[S comparable](ctx context.Context, g *gameRules[S], starts []S, limits stategraph.Limits) (Tally, error) {
	loss, draw, win, err := g.Outcomes(ctx, starts, limits)
	tally := Tally{Count: new(big.Int)}
	tally.Count.Add(loss, draw).Add(tally.Count, win)
	fact := func(key, text string, n *big.Int) Fact {
		return Fact{Key: key, Value: n.String(), Text: text + ": " + english.Number(n)}
	}
	if len(g.Players) == 2 {
		tally.Facts = []Fact{fact("win", "Won by "+g.Players[0], win), fact("draw", "Drawn", draw), fact("loss", "Won by "+g.Players[1], loss)}
	}
	return tally, err
}
