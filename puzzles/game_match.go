package puzzles

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"example.com/wend/internal/each"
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
	endless := &endlessStates[S]{find: func() (map[S]bool, error) { return g.findEndless(ctx, start, policies, limits) }}
	for played := 0; played < m.Games; {
		payoffs = payoffs[:min(round, m.Games-played)]
		var group errgroup.Group
		for worker := range workers {
			group.Go(func() (err error) {
				for i := worker; i < len(payoffs) && err == nil; i += workers {
					var length int64
					payoffs[i], length, err = g.playOut(ctx, start, policies, endless, rand.New(rand.NewPCG(m.Seed, uint64(played+i))))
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
			outcomes[1+g.outcome(payoff)]++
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

// playOut plays one game. If that is long and a state recurs, it asks whether the bots can still end it.
func (g *gameRules[S]) playOut(ctx context.Context, s S, policies [2]policy[S], endless *endlessStates[S], random *rand.Rand) (payoff float64, states int64, err error) {
	const longGame, longestGame = 1 << 10, 10_000_000
	rules, earlier := g.space.Game, s
	var next []S
	for states = 1; states <= longestGame; states++ {
		if next = g.space.Next(next[:0], s); len(next) == 0 || ctx.Err() != nil {
			return rules.Payoff(s), states, context.Cause(ctx)
		}
		if isEndless, err := endless.has(s, states > longGame && s == earlier); isEndless || err != nil {
			return rules.Even, 1, err // its length would depend on when that was found out
		}
		if states&(states-1) == 0 { // as in Brent's search for a cycle
			earlier = s
		}
		turn := rules.Turn(s)
		if turn == stategraph.Chance {
			s = next[drawIndex(g.space.Odds(s, next), random)]
			continue
		}
		moves, err := policies[turn](s, next)
		if err != nil {
			return 0, states, err
		}
		s = next[moves[random.IntN(len(moves))]]
	}
	return 0, states, &stategraph.LimitError{Limit: longestGame, Need: states}
}

// endlessStates are those from which some bots never end a game. They are found only once a game suggests that there are any.
type endlessStates[S comparable] struct {
	find  func() (map[S]bool, error)
	once  sync.Once
	found atomic.Pointer[map[S]bool]
	err   error
}

func (e *endlessStates[S]) has(s S, isSuspect bool) (_ bool, err error) {
	if isSuspect {
		e.once.Do(func() {
			states, err := e.find()
			e.err = err
			e.found.Store(&states)
		})
		err = e.err
	}
	found := e.found.Load()
	return found != nil && (*found)[s], err
}

func (g *gameRules[S]) findEndless(ctx context.Context, start S, policies [2]policy[S], limits stategraph.Limits) (map[S]bool, error) {
	sp := g.playedBy(policies)
	sp.Starts, sp.Goal = []S{start}, func(s S) bool { return len(g.space.Next(nil, s)) == 0 }
	graph, states, err := stategraph.Explore(ctx, sp, limits)
	if err != nil {
		return nil, err
	}
	endless := map[S]bool{}
	for node, distance := range graph.GoalDistances() {
		if distance == stategraph.Unreachable {
			endless[states[node]] = true
		}
	}
	return endless, nil
}

// playedBy returns the space of the moves that chance and the bots would make.
func (g *gameRules[S]) playedBy(policies [2]policy[S]) stategraph.Space[S] {
	var failed atomic.Pointer[error]
	return stategraph.Space[S]{
		Kind: stategraph.Directed, Weight: g.randomWeight(),
		Err: func() error {
			if err := failed.Load(); err != nil {
				return *err
			}
			return g.err()
		},
		Next: func(dst []S, s S) []S {
			next := g.space.Next(nil, s)
			if len(next) == 0 || g.space.Game.Turn(s) == stategraph.Chance {
				return append(dst, next...)
			}
			moves, err := policies[g.space.Game.Turn(s)](s, next)
			if err != nil {
				failed.CompareAndSwap(nil, &err)
			}
			return each.Append(dst, moves, func(move int) S { return next[move] })
		},
	}
}

// expectMatch values the game in which every move is chance's, among those that the bots would make.
func (g *gameRules[S]) expectMatch(ctx context.Context, start S, policies [2]policy[S], limits stategraph.Limits) (score Score, err error) {
	rules, sp := g.space.Game, g.playedBy(policies)
	if g.space.Kind == stategraph.Graded {
		sp.Kind = stategraph.Graded
	}
	limits.Workers = 1 // so that the bots are asked in one order
	expect := func(worth func(payoff float64) float64) (v stategraph.Value) {
		sp.Game = &stategraph.Game[S]{
			Turn: func(S) stategraph.Player { return stategraph.Chance }, Payoff: func(s S) float64 { return worth(rules.Payoff(s)) },
			Even: worth(rules.Even), Approximate: rules.Approximate,
		}
		if err == nil {
			v, err = stategraph.NewJudge(sp).Value(ctx, start, limits)
		}
		return v
	}
	share := func(outcome int) stategraph.Value {
		return expect(func(payoff float64) float64 {
			if g.outcome(payoff) == outcome {
				return 1
			}
			return 0
		})
	}
	score.Mean = expect(func(payoff float64) float64 { return payoff })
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
