package puzzletest

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// checkTurn checks what a game says of one state.
func checkTurn[S comparable](rules puzzles.Rules[S], s S) error {
	sp, game := rules.Space, rules.Space.Game
	if game == nil {
		return nil
	}
	next := sp.Next(nil, s)
	if len(next) == 0 {
		return checkPayoff(sp, s)
	}
	turn := game.Turn(s)
	if turn < stategraph.Max || turn > stategraph.Chance || turn == stategraph.Min && len(rules.Play.Players) == 1 {
		return fmt.Errorf("the turn is %d, which is none of the game's players", turn)
	}
	for i := 0; i < len(next) && turn == stategraph.Chance && sp.Weight != nil; i++ {
		if weight := sp.Weight(stategraph.Transition[S]{From: s, To: next[i], Index: i}); !(weight > 0) || math.IsInf(weight, 0) {
			return fmt.Errorf("the weight of the move to %v is %v, and must be positive and finite", next[i], weight)
		}
	}
	return nil
}

func checkPayoff[S comparable](sp stategraph.Space[S], s S) error {
	switch game, payoff := sp.Game, sp.Game.Payoff(s); {
	case math.IsNaN(payoff) || math.IsInf(payoff, 0):
		return fmt.Errorf("the payoff is %v, and must be finite", payoff)
	case game.Least != game.Most && (payoff < game.Least || payoff > game.Most):
		return fmt.Errorf("the payoff is %v, outside the bounds %v and %v", payoff, game.Least, game.Most)
	}
	return nil
}

// checkPlay checks a game's own values and its bots, on some of the states.
func checkPlay[S comparable](ctx context.Context, rules puzzles.Rules[S], states []S) error {
	if rules.Space.Game == nil {
		return nil
	}
	judge := stategraph.NewJudge(rules.Space)
	return errors.Join(
		each(spread(states, 40), func(s S) error { return checkValue(ctx, rules, judge, s) }),
		checkBots(ctx, rules, states))
}

// outOfReach reports whether a value could not be had, through no fault of the rules.
func outOfReach(err error) bool {
	return errors.Is(err, stategraph.ErrLimit)
}

func checkValue[S comparable](ctx context.Context, rules puzzles.Rules[S], judge *stategraph.Judge[S], s S) error {
	if rules.Play.Value == nil {
		return nil
	}
	want, err := judge.Value(ctx, s, bounded)
	if outOfReach(err) {
		return nil
	} else if err != nil {
		return err
	}
	got, err := rules.Play.Value(ctx, s, stategraph.Limits{})
	if err == nil && got.Compare(want) != 0 {
		return fmt.Errorf("Play.Value is %v, and a judge's value %v", got.Float, want.Float)
	}
	return err
}

func checkBots[S comparable](ctx context.Context, rules puzzles.Rules[S], states []S) error {
	sp := rules.Space
	choices := slices.DeleteFunc(slices.Clone(states), func(s S) bool {
		return len(sp.Next(nil, s)) == 0 || sp.Game.Turn(s) == stategraph.Chance
	})
	for _, bot := range rules.Play.Bots {
		tried := spread(choices, 200)
		if bot.Choose == nil { // a standard bot, of which only the name can be wrong
			tried = spread(choices, 1)
		}
		if err := each(tried, func(s S) error { return checkChoice(ctx, rules, bot.Name, s) }); err != nil {
			return err
		}
	}
	return nil
}

func checkChoice[S comparable](ctx context.Context, rules puzzles.Rules[S], bot string, s S) error {
	rules.Space.Starts, rules.Space.Size = []S{s}, 0
	p, moves := puzzles.New(rules), len(rules.Space.Next(nil, s))
	chosen, err := p.Choose(ctx, bot, p.Starts()[0], bounded)
	switch {
	case outOfReach(err):
		return nil
	case err == nil && (len(chosen) == 0 || slices.Min(chosen) < 0 || slices.Max(chosen) >= moves):
		return fmt.Errorf("the bot %s chooses %v, of %d moves", bot, chosen, moves)
	}
	return err
}
