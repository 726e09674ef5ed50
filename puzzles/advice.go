package puzzles

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/each"
	"example.com/wend/stategraph"
)

func (p position[S]) Advise(ctx context.Context, limits stategraph.Limits) (diagram.Advice, error) {
	if p.rules.game != nil {
		return p.adviseOnGame(ctx, limits)
	}
	const mostListed = 400
	solution, err := p.rules.from(p.rules.state(p.value)).solve(ctx, limits)
	if isUnsolvable(err) {
		return diagram.Advice{}, nil
	} else if err != nil {
		return diagram.Advice{}, err
	}
	advice := diagram.Advice{Length: solution.Len, Cost: solution.Cost}
	for n := 1; n <= min(solution.Len, mostListed); n++ {
		advice.Route = append(advice.Route, p.move(solution.Move(n)))
	}
	return advice, nil
}

// adviseOnGame gives true values if half of its time will do for them, and otherwise looks a few moves ahead.
func (p position[S]) adviseOnGame(ctx context.Context, limits stategraph.Limits) (diagram.Advice, error) {
	const movesAhead = 3
	game, half := p.rules.game, ctx
	if deadline, ok := ctx.Deadline(); ok && p.rules.space.Game.Guess != nil {
		var cancel context.CancelFunc
		half, cancel = context.WithTimeout(ctx, time.Until(deadline)/2)
		defer cancel()
	}
	depth := game.Depth
	a, err := game.Analyse(half, p.value, depth, limits)
	if (errors.Is(err, stategraph.ErrLimit) || err != nil && half.Err() != nil) && p.rules.space.Game.Guess != nil {
		depth = movesAhead
		a, err = game.Analyse(ctx, p.value, depth, limits)
	}
	if err == nil && depth == 0 {
		a.Best = game.Quickest(half, p.value, a, limits)
	}
	values := each.Of(a.Moves, func(v stategraph.Value) float64 { return v.Float })
	return diagram.Advice{Value: a.Value.Float, Values: values, Best: a.Best, IsGuess: depth > 0}, cmp.Or(err, p.rules.err())
}
