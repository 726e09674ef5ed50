package puzzles

import (
	"context"
	"slices"

	"example.com/wend/internal/suggest"
	"example.com/wend/stategraph"
)

// A Bot is a way of playing a game.
type Bot[S comparable] struct {
	Name string
	// Choose returns the indices of the moves that the bot picks among, evenly.
	// If it is nil, Name must be that of a bot which any game can have:
	//
	//	random      any move
	//	first       the first move
	//	perfect     a best move; also called optimal
	//	worst       a move that is worst against perfect play
	//	loser       a move that is likeliest to lose against random
	//	greedy      the move whose result looks best
	//	expectimax  the move that looks best two moves ahead
	Choose func(s S, next []S) []int
}

func usualBots[S comparable](players int) []Bot[S] {
	if players == 1 {
		return []Bot[S]{{Name: "random"}, {Name: "first"}, {Name: "perfect"}}
	}
	return []Bot[S]{{Name: "random"}, {Name: "first"}, {Name: "perfect"}, {Name: "worst"}, {Name: "loser"}}
}

// BotNames lists the names of the bots.
func (g *gameRules[S]) BotNames() (names []string) {
	for _, bot := range g.Bots {
		names = append(names, bot.Name)
	}
	return names
}

// Choose returns the indices of the moves from s that a bot picks among, evenly.
func (g *gameRules[S]) Choose(ctx context.Context, bot string, s S, limits stategraph.Limits) ([]int, error) {
	choose, err := g.policy(ctx, bot, limits)
	if err != nil {
		return nil, err
	}
	return choose(s, g.space.Next(nil, s))
}

// A policy returns the indices of the moves that a bot picks among.
type policy[S comparable] func(s S, next []S) ([]int, error)

func (g *gameRules[S]) policy(ctx context.Context, name string, limits stategraph.Limits) (policy[S], error) {
	synonym := map[string]string{"perfect": "optimal", "optimal": "perfect"}[name]
	at := slices.Index(g.BotNames(), name)
	if at < 0 && synonym != "" {
		at = slices.Index(g.BotNames(), synonym)
	}
	if at < 0 {
		return nil, suggest.Unknown("bot", name, g.BotNames())
	}
	if own := g.Bots[at].Choose; own != nil {
		return func(s S, next []S) ([]int, error) { return own(s, next), nil }, nil
	}
	best := func(depth int) policy[S] {
		return func(s S, next []S) ([]int, error) {
			_, moves, err := g.bestMoves(ctx, s, next, depth, limits)
			return moves, err
		}
	}
	const expectimaxDepth = 2
	standard := map[string]policy[S]{
		"perfect": best(g.Depth), "optimal": best(g.Depth), "greedy": best(1), "expectimax": best(expectimaxDepth),
		"first": func(S, []S) ([]int, error) { return []int{0}, nil },
		"random": func(_ S, next []S) (all []int, _ error) {
			for move := range next {
				all = append(all, move)
			}
			return all, nil
		},
		"worst": func(s S, next []S) ([]int, error) {
			_, moves, err := g.after(ctx, g.Depth, limits).rate(next, -signOf(g.space.Game.Turn(s)))
			return moves, err
		},
		"loser": func(s S, next []S) ([]int, error) {
			_, moves, err := g.judged(ctx, g.losing[g.space.Game.Turn(s)](), s, next, limits)
			return moves, err
		},
	}
	if standard[name] == nil {
		return nil, suggest.Unknown("standard bot", name, []string(nil))
	}
	return standard[name], nil
}

// losingGame is the game in which one player is rewarded for losing, and the other moves at random.
func (g *gameRules[S]) losingGame(player stategraph.Player) stategraph.Space[S] {
	sp, rules := g.space, g.space.Game
	sp.Weight = g.randomWeight()
	sp.Game = &stategraph.Game[S]{
		Approximate: rules.Approximate,
		Turn: func(s S) stategraph.Player {
			if rules.Turn(s) == player {
				return player
			}
			return stategraph.Chance
		},
		Payoff: func(s S) float64 {
			if sign := signOf(player); sign*g.outcome(rules.Payoff(s)) < 0 {
				return float64(sign)
			}
			return 0
		},
	}
	return sp
}

// randomWeight returns the odds of any move when the players too move at random, or nil if they are all equal.
func (g *gameRules[S]) randomWeight() func(stategraph.Transition[S]) float64 {
	if g.space.Weight == nil {
		return nil
	}
	return func(m stategraph.Transition[S]) float64 {
		if g.space.Game.Turn(m.From) == stategraph.Chance {
			return g.space.Weight(m)
		}
		return 1
	}
}
