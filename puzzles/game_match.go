package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync/atomic"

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

// Match plays bots against each other from a state, or one bot against chance. The limit
// on states holds for those of all the games together, and for each search by a bot.
func (g *gameRules[S]) Match(ctx context.Context, start S, m Match, limits stategraph.Limits) (score Score, err error) {
	if len(m.Bots) != len(g.Players) {
		return score, fmt.Errorf("the game needs %s, not %d", english.Count(len(g.Players), "bot"), len(m.Bots))
	}
	var policies [2]policy[S]
	for i, name := range m.Bots {
		if policies[i], err = g.policy(ctx, name, limits); err != nil {
			return score, err
		}
	}
	if m.Games == 0 {
		return g.expectMatch(ctx, start, policies, limits)
	}
	return g.playMatch(ctx, start, policies, m, limits)
}

// playMatch gives each game its own stream of random numbers, and adds up the
// games in order, so that the score does not depend on the number of cores.
func (g *gameRules[S]) playMatch(ctx context.Context, start S, policies [2]policy[S], m Match, limits stategraph.Limits) (score Score, err error) {
	const round = 1 << 12
	var outcomes [3]float64
	var mean, squares float64
	payoffs, workers := make([]float64, round), cmp.Or(limits.Workers, runtime.GOMAXPROCS(0))
	var visited atomic.Int64
	for played := 0; played < m.Games; {
		payoffs = payoffs[:min(round, m.Games-played)]
		var group errgroup.Group
		for worker := range workers {
			group.Go(func() (err error) {
				for i := worker; i < len(payoffs) && err == nil; i += workers {
					var length int64
					payoffs[i], length, err = g.playOut(ctx, start, policies, rand.New(rand.NewPCG(m.Seed, uint64(played+i))))
					// The need is capped, since how far the sum overshoots depends on the workers' timing.
					err = cmp.Or(err, limits.Check(min(visited.Add(length), limits.States+1), 0))
				}
				return err
			})
		}
		if err := cmp.Or(group.Wait(), g.err()); err != nil {
			return score, err
		}
		for _, payoff := range payoffs { // Welford's method
			played++
			outcomes[1+cmp.Compare(payoff, g.Even)]++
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

func (g *gameRules[S]) playOut(ctx context.Context, s S, policies [2]policy[S], random *rand.Rand) (payoff float64, states int64, err error) {
	const longestGame = 1_000_000
	rules := g.space.Game
	var next []S
	for states = 1; states <= longestGame; states++ {
		if next = g.space.Next(next[:0], s); len(next) == 0 || ctx.Err() != nil {
			return rules.Payoff(s), states, context.Cause(ctx)
		}
		turn := rules.Turn(s)
		if turn == stategraph.Chance {
			s = next[drawIndex(rules.Odds(s, next), random)]
			continue
		}
		moves, err := policies[turn](s, next)
		if err != nil {
			return 0, states, err
		}
		s = next[moves[random.IntN(len(moves))]]
	}
	return 0, states, stategraph.ErrEndless
}

// expectMatch values the game in which every move is chance's, among those that the bots would make.
func (g *gameRules[S]) expectMatch(ctx context.Context, start S, policies [2]policy[S], limits stategraph.Limits) (score Score, err error) {
	rules := g.space.Game
	var failed error
	sp := stategraph.Space[S]{
		Err: func() error { return cmp.Or(failed, g.err()) },
		Next: func(dst []S, s S) []S {
			next := g.space.Next(nil, s)
			if len(next) == 0 || rules.Turn(s) == stategraph.Chance {
				return append(dst, next...)
			}
			moves, err := policies[rules.Turn(s)](s, next)
			for _, move := range moves {
				dst = append(dst, next[move])
			}
			failed = cmp.Or(failed, err)
			return dst
		},
	}
	expect := func(payoff func(S) float64) (v stategraph.Value) {
		always := func(S) stategraph.Player { return stategraph.Chance }
		sp.Game = &stategraph.Game[S]{Turn: always, Payoff: payoff, Weight: g.evenUnlessChance, Approximate: rules.Approximate}
		if err == nil {
			v, err = stategraph.NewJudge(sp).Value(ctx, start, limits)
		}
		return v
	}
	share := func(outcome int) stategraph.Value {
		return expect(func(s S) float64 {
			if cmp.Compare(rules.Payoff(s), g.Even) == outcome {
				return 1
			}
			return 0
		})
	}
	score.Mean = expect(rules.Payoff)
	if len(g.Players) == 2 {
		score.Loss, score.Draw, score.Win = share(-1), share(0), share(1)
	}
	return score, err
}

func (g *gameRules[S]) err() error {
	if g.space.Err == nil {
		return nil
	}
	return g.space.Err()
}
