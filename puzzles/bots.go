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

// Bots lists the names of a game's bots.
func (p *Puzzle) Bots() []string { return p.engine.botNames() }

// Choose returns the indices of the moves from s that a bot picks among, evenly.
func (p *Puzzle) Choose(ctx context.Context, bot string, s State, limits stategraph.Limits) ([]int, error) {
	return p.engine.choose(ctx, bot, s, limits)
}

func (t *typed[S]) bots() []Bot[S] {
	switch {
	case t.Space.Game == nil || t.Play.Bots != nil:
		return t.Play.Bots
	case len(t.players()) == 1:
		return []Bot[S]{{Name: "random"}, {Name: "first"}, {Name: "perfect"}}
	}
	return []Bot[S]{{Name: "random"}, {Name: "first"}, {Name: "perfect"}, {Name: "worst"}, {Name: "loser"}}
}

func (t *typed[S]) botNames() (names []string) {
	for _, bot := range t.bots() {
		names = append(names, bot.Name)
	}
	return names
}

func (t *typed[S]) choose(ctx context.Context, name string, s State, limits stategraph.Limits) ([]int, error) {
	choose, err := t.policy(ctx, name, limits)
	if err != nil {
		return nil, err
	}
	from := s.(state[S]).value
	return choose(from, t.Space.Next(nil, from))
}

// A policy returns the indices of the moves that a bot picks among.
type policy[S comparable] func(s S, next []S) ([]int, error)

func (t *typed[S]) policy(ctx context.Context, name string, limits stategraph.Limits) (policy[S], error) {
	at := slices.Index(t.botNames(), name)
	if at < 0 {
		return nil, suggest.Unknown("bot", name, t.botNames())
	}
	if own := t.bots()[at].Choose; own != nil {
		return func(s S, next []S) ([]int, error) { return own(s, next), nil }, nil
	}
	// seeking picks the moves that are best for the player or, with way -1, worst.
	seeking := func(way int, value func(mover stategraph.Player) valuer[S]) policy[S] {
		return func(s S, next []S) ([]int, error) {
			mover := t.Space.Game.Turn(s)
			_, top, err := value(mover).rate(next, way*signOf(mover))
			return top, err
		}
	}
	ahead := func(depth int) func(stategraph.Player) valuer[S] {
		return func(stategraph.Player) valuer[S] { return t.valuer(ctx, depth, limits) }
	}
	const expectimaxDepth = 2
	standard := map[string]policy[S]{
		"random":     seeking(1, func(stategraph.Player) valuer[S] { return func(S) (v stategraph.Value, _ error) { return v, nil } }),
		"first":      func(S, []S) ([]int, error) { return []int{0}, nil },
		"perfect":    seeking(1, ahead(t.Play.Depth)),
		"optimal":    seeking(1, ahead(t.Play.Depth)),
		"worst":      seeking(-1, ahead(t.Play.Depth)),
		"greedy":     seeking(1, ahead(1)),
		"expectimax": seeking(1, ahead(expectimaxDepth)),
		"loser": seeking(1, func(mover stategraph.Player) valuer[S] {
			return func(s S) (stategraph.Value, error) { return t.judge().losing[mover].Value(ctx, s, limits) }
		}),
	}
	if standard[name] == nil {
		return nil, suggest.Unknown("standard bot", name, []string(nil))
	}
	return standard[name], nil
}

// losingGame is the game in which one player is rewarded for losing, and the other moves at random.
func (t *typed[S]) losingGame(player stategraph.Player) stategraph.Space[S] {
	sp, game := t.Space, t.Space.Game
	sp.Game = &stategraph.Game[S]{
		Approximate: game.Approximate,
		Weight:      t.evenUnlessChance,
		Turn: func(s S) stategraph.Player {
			if game.Turn(s) == player {
				return player
			}
			return stategraph.Chance
		},
		Payoff: func(s S) float64 {
			if sign := signOf(player); sign*cmp.Compare(game.Payoff(s), t.Play.Even) < 0 {
				return float64(sign)
			}
			return 0
		},
	}
	return sp
}

func (t *typed[S]) evenUnlessChance(m stategraph.Move[S]) float64 {
	if game := t.Space.Game; game.Weight != nil && game.Turn(m.From) == stategraph.Chance {
		return game.Weight(m)
	}
	return 1
}
