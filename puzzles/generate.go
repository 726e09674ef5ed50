package puzzles

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/big"
	"math/rand/v2"

	"example.com/wend/puzzles/internal/setter"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Setter sets new puzzles. It is not safe for concurrent use.
type Setter interface {
	// Problems yields the puzzles of a par, each once and in an order that a seed
	// chose. It ends without an error only if there is no other.
	Problems(ctx context.Context, par int) iter.Seq2[Problem, error]
	// Ceiling returns a par that no puzzle exceeds, which may take a search of every state.
	Ceiling(ctx context.Context) (int, error)
}

// A Problem is a newly set puzzle. Its par is the length of its Solution, which is proved a best one.
type Problem struct {
	About    Description
	Solution *Solution
	// Solutions is the number of best solutions, where 2 may stand for more. It is 0 if counting would take long.
	Solutions int
	Handout   picture.Handout
}

// Setter returns what chooses other starts for the puzzle: among the states that its
// own lead to or, if those are very many, by working back from the goal. If unique is
// set, it takes only starts with one best solution. A game has no par, and is refused.
func (p *Puzzle) Setter(unique bool, seed uint64, limits stategraph.Limits) (Setter, error) {
	switch about := p.Describe(); {
	case about.IsGame():
		return nil, errors.New("a game has values and no par, so there is no puzzle to set")
	case !about.HasGoal || about.Cumulative: // whose goal is only to have gone on long enough
		return nil, stategraph.ErrNoGoal
	}
	return p.engine.setter(unique, seed, limits), nil
}

type typedSetter[S comparable] struct {
	*setter.Setter[S]
	rules typed[S]
	// taken has the start that was set for each key.
	taken map[string]string
}

func (t typed[S]) setter(unique bool, seed uint64, limits stategraph.Limits) Setter {
	const small = 1 << 18 // states, which take a fraction of a second
	in := func(sp stategraph.Space[S]) typed[S] { return typed[S]{t.rulebook, sp, t.reduced} }
	return &typedSetter[S]{rules: t, taken: map[string]string{}, Setter: &setter.Setter[S]{
		Space: t.space, Limits: limits, Unique: unique, Reduced: t.reduced, Random: rand.New(rand.NewPCG(seed, 0)), Small: small,
		Solve: func(ctx context.Context, sp stategraph.Space[S], limits stategraph.Limits) (stategraph.Path[S], error) {
			return in(sp).shortest(ctx, limits)
		},
		Count: func(ctx context.Context, sp stategraph.Space[S], limits stategraph.Limits) (*big.Int, error) {
			tally, err := in(sp).count(ctx, limits)
			return tally.Count, err
		},
	}}
}

func (s *typedSetter[S]) Problems(ctx context.Context, par int) iter.Seq2[Problem, error] {
	return func(yield func(Problem, error) bool) {
		if par < 1 {
			return
		}
		for set, err := range s.Sets(ctx, par) {
			var p Problem
			if err == nil {
				p, err = s.rules.problem(set), s.rules.err()
			}
			if h := p.Handout; h.Key != "" && err == nil {
				if s.taken[h.Key] = cmp.Or(s.taken[h.Key], h.Start); s.taken[h.Key] != h.Start {
					continue
				}
			}
			if !yield(p, err) || err != nil {
				return
			}
		}
	}
}

func (t typed[S]) problem(set setter.Set[S]) Problem {
	p := Problem{About: t.describe(), Solution: t.solution(set.Path), Handout: t.handout(set.Path)}
	if set.Solutions != nil {
		p.Solutions = 1 + set.Solutions.Cmp(big.NewInt(1))
	}
	return p
}
