package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"

	"golang.org/x/sync/errgroup"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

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

// Match plays bots against each other, or one bot against chance.
func (p *Puzzle) Match(ctx context.Context, m Match, limits stategraph.Limits) (Score, error) {
	return p.engine.match(ctx, m, limits)
}

func (t *typed[S]) match(ctx context.Context, m Match, limits stategraph.Limits) (score Score, err error) {
	if t.Space.Game == nil {
		return score, ErrNoGame
	}
	if len(m.Bots) != len(t.players()) {
		return score, fmt.Errorf("the game needs %s, not %d", english.Count(len(t.players()), "bot"), len(m.Bots))
	}
	var policies [2]policy[S]
	for i, name := range m.Bots {
		if policies[i], err = t.policy(ctx, name, limits); err != nil {
			return score, err
		}
	}
	if m.Games == 0 {
		return t.expectMatch(ctx, policies, limits)
	}
	return t.playMatch(ctx, policies, m, limits)
}

// playMatch gives each game its own stream of random numbers, and adds up the
// games in order, so that the score does not depend on the number of cores.
func (t *typed[S]) playMatch(ctx context.Context, policies [2]policy[S], m Match, limits stategraph.Limits) (score Score, err error) {
	const round = 1 << 12
	var outcomes [3]float64
	var mean, squares float64
	payoffs, workers := make([]float64, round), cmp.Or(limits.Workers, runtime.GOMAXPROCS(0))
	for played := 0; played < m.Games; {
		payoffs = payoffs[:min(round, m.Games-played)]
		var group errgroup.Group
		for worker := range workers {
			group.Go(func() (err error) {
				for i := worker; i < len(payoffs) && err == nil; i += workers {
					payoffs[i], err = t.playOut(ctx, policies, rand.New(rand.NewPCG(m.Seed, uint64(played+i))))
				}
				return err
			})
		}
		if err := cmp.Or(group.Wait(), t.err()); err != nil {
			return score, err
		}
		for _, payoff := range payoffs { // Welford's method
			played++
			outcomes[1+cmp.Compare(payoff, t.Play.Even)]++
			step := payoff - mean
			mean += step / float64(played)
			squares += step * (payoff - mean)
		}
	}
	n := float64(m.Games)
	score.Loss.Float, score.Draw.Float, score.Win.Float = outcomes[0]/n, outcomes[1]/n, outcomes[2]/n
	score.Mean.Float, score.Margin = mean, 1.96*math.Sqrt(squares/max(n-1, 1)/n)
	return score, nil
}

func (t *typed[S]) playOut(ctx context.Context, policies [2]policy[S], random *rand.Rand) (payoff float64, err error) {
	const longestGame = 1_000_000
	game, s := t.Space.Game, t.Space.Starts[0]
	var next []S
	for range longestGame {
		if next = t.Space.Next(next[:0], s); len(next) == 0 || ctx.Err() != nil {
			return game.Payoff(s), context.Cause(ctx)
		}
		turn := game.Turn(s)
		if turn == stategraph.Chance {
			s = next[draw(game.Odds(s, next), random)]
			continue
		}
		moves, err := policies[turn](s, next)
		if err != nil {
			return 0, err
		}
		s = next[moves[random.IntN(len(moves))]]
	}
	return 0, stategraph.ErrEndless
}

// expectMatch values the game in which every move is chance's, among those that the bots would make.
func (t *typed[S]) expectMatch(ctx context.Context, policies [2]policy[S], limits stategraph.Limits) (score Score, err error) {
	game := t.Space.Game
	var failed error
	sp := stategraph.Space[S]{
		Err: func() error { return cmp.Or(failed, t.err()) },
		Next: func(dst []S, s S) []S {
			next := t.Space.Next(nil, s)
			if len(next) == 0 || game.Turn(s) == stategraph.Chance {
				return append(dst, next...)
			}
			moves, err := policies[game.Turn(s)](s, next)
			for _, move := range moves {
				dst = append(dst, next[move])
			}
			failed = cmp.Or(failed, err)
			return dst
		},
	}
	expect := func(payoff func(S) float64) (v stategraph.Value) {
		always := func(S) stategraph.Player { return stategraph.Chance }
		if sp.Game = (&stategraph.Game[S]{Turn: always, Payoff: payoff, Weight: t.evenUnlessChance, Approximate: game.Approximate}); err == nil {
			v, err = stategraph.NewJudge(sp).Value(ctx, t.Space.Starts[0], limits)
		}
		return v
	}
	share := func(outcome int) stategraph.Value {
		return expect(func(s S) float64 {
			if cmp.Compare(game.Payoff(s), t.Play.Even) == outcome {
				return 1
			}
			return 0
		})
	}
	if score.Mean = expect(game.Payoff); len(t.players()) == 2 {
		score.Loss, score.Draw, score.Win = share(-1), share(0), share(1)
	}
	return score, err
}
