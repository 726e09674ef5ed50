package puzzles

import (
	"context"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/internal/game"
	"example.com/wend/stategraph"
)

// Play is what people need of a game, beyond its [stategraph.Game].
type Play[S comparable] struct {
	// Players names Max and, if there is one, Min. The default is "max" and "min".
	Players []string
	// Stake says what a value measures, such as "chance of winning".
	Stake string
	// Even is the payoff of a draw between two players.
	Even float64
	// Depth, if not 0, says that the game is too large to value exactly, and
	// is how many moves to look ahead instead.
	Depth int
	// Bots lists the game's bots. The default is all those that any game can have.
	Bots []Bot[S]
	// Value, if set, is a faster way to value a state than a [stategraph.Judge].
	Value func(ctx context.Context, s S, limits stategraph.Limits) (stategraph.Value, error)
}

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

// A Match sets bots to play a game.
type Match struct {
	// Bots names a bot for each player.
	Bots []string
	// Games is how many games to play, with Seed choosing their chances. If it
	// is 0, the outcome is worked out exactly from the graph.
	Games int
	Seed  uint64
}

// A Score is how a match went for the first player.
type Score struct {
	// Win, Draw and Loss are shares of the games, if there are two players.
	Win, Draw, Loss stategraph.Value
	// Mean is the mean payoff, and Margin is half its 95% confidence interval.
	Mean   stategraph.Value
	Margin float64
}

func (p Play[S]) game(sp stategraph.Space[S]) *game.Game[S] {
	bots := each.Of(p.Bots, func(b Bot[S]) game.Bot[S] { return game.Bot[S](b) })
	return game.New(sp, game.Play[S]{Players: p.Players, Stake: p.Stake, Even: p.Even, Depth: p.Depth, Bots: bots, Value: p.Value})
}
