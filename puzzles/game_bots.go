package puzzles

import (
	"cmp"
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
	// seeking picks the moves that are best for the player or, with way -1, worst.
	seeking := func(way int, value func(mover stategraph.Player) valuer[S]) policy[S] {
		return func(s S, next []S) ([]int, error) {
			mover := g.space.Game.Turn(s)
			_, top, err := value(mover).rate(next, way*signOf(mover))
			return top, err
		}
	}
	ahead := func(depth int) func(stategraph.Player) valuer[S] {
		return func(stategraph.Player) valuer[S] { return g.after(ctx, depth, limits) }
	}
	const expectimaxDepth = 2
	standard := map[string]policy[S]{
		"random":     seeking(1, func(stategraph.Player) valuer[S] { return func(S) (v stategraph.Value, _ error) { return v, nil } }),
		"first":      func(S, []S) ([]int, error) { return []int{0}, nil },
		"perfect":    seeking(1, ahead(g.Depth)),
		"optimal":    seeking(1, ahead(g.Depth)),
		"worst":      seeking(-1, ahead(g.Depth)),
		"greedy":     seeking(1, ahead(1)),
		"expectimax": seeking(1, ahead(expectimaxDepth)),
		"loser": seeking(1, func(mover stategraph.Player) valuer[S] {
			return func(s S) (stategraph.Value, error) { return g.losing[mover]().Value(ctx, s, limits) }
		}),
	}
	if standard[name] == nil {
		return nil, suggest.Unknown("standard bot", name, []string(nil))
	}
	return standard[name], nil
}

// losingGame is the game in which one player is rewarded for losing, and the other moves at random.
func (g *gameRules[S]) losingGame(player stategraph.Player) stategraph.Space[S] {
	sp, rules := g.space, g.space.Game
	sp.Game = &stategraph.Game[S]{
		Approximate: rules.Approximate,
		Weight:      g.evenUnlessChance,
		Turn: func(s S) stategraph.Player {
			if rules.Turn(s) == player {
				return player
			}
			return stategraph.Chance
		},
		Payoff: func(s S) float64 {
			if sign := signOf(player); sign*cmp.Compare(rules.Payoff(s), g.Even) < 0 {
				return float64(sign)
			}
			return 0
		},
	}
	return sp
}

func (g *gameRules[S]) evenUnlessChance(m stategraph.Transition[S]) float64 {
	if rules := g.space.Game; rules.Weight != nil && rules.Turn(m.From) == stategraph.Chance {
		return rules.Weight(m)
	}
	return 1
}
