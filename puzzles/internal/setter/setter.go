// Package setter chooses starts of a given par in any space that has a goal.
//
// A start's par is the number of moves in the solution that solving it gives.
// Candidates are proposed by the cheapest means that the space allows:
//
//   - a chart of all that the starts lead to, if that is small;
//   - else a chart of the states within par moves of a goal;
//   - else, for starts with only one best solution, the tree that they form;
//   - else random walks away from a goal.
//
// Each is then solved, and its solutions counted, as any start would be. So no
// puzzle's par or uniqueness rests on how it was found.
package setter

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math/big"
	"math/rand/v2"

	"example.com/wend/stategraph"
)

// A Setter sets puzzles in one space. It is not safe for concurrent use.
type Setter[S comparable] struct {
	Space  stategraph.Space[S]
	Limits stategraph.Limits
	// Solve and Count are the puzzle's own. They are given the Space from another start.
	Solve func(context.Context, stategraph.Space[S], stategraph.Limits) (stategraph.Path[S], error)
	Count func(context.Context, stategraph.Space[S], stategraph.Limits) (*big.Int, error)
	// Unique asks for starts with only one best solution, and Reduced says that the Space is.
	Unique, Reduced bool
	Random          *rand.Rand
	// Small is the most states to chart before trying anything else.
	Small int64

	whole *chart[S] // once it has been made
	large bool      // it has proved not to be small

	// soleLengths holds the length of a state's only best solution, or 0 if it has several.
	soleLengths map[S]int

	opening    stategraph.Path[S]
	openingErr error
}

// A Set puzzle is a start with its solution.
type Set[S comparable] struct {
	stategraph.Path[S]
	// Solutions is the number of best solutions, or nil if counting them would take long.
	Solutions *big.Int
}

// Sets yields the puzzles of a par in random order, and each once. It ends
// without an error only if there is no other.
func (s *Setter[S]) Sets(ctx context.Context, par int) iter.Seq2[Set[S], error] {
	return func(yield func(Set[S], error) bool) {
		r := &round[S]{Setter: s, ctx: ctx, par: par, tried: map[S]bool{}, yield: yield}
		if err := r.run(); err != nil && !errors.Is(err, errEnough) {
			yield(Set[S]{}, err)
		}
	}
}

// Ceiling returns a par that no start exceeds.
func (s *Setter[S]) Ceiling(ctx context.Context) (int, error) {
	if err := s.chartIfSmall(ctx); err != nil {
		return 0, err
	}
	if moves, ok := s.gradedLength(ctx); ok {
		return moves, nil
	}
	if err := s.chartWhole(ctx, s.Limits); err != nil {
		return 0, err
	}
	return len(s.whole.layers) - 1, nil
}

// gradedLength returns the par of the start of a large Graded space, which all other states are below.
func (s *Setter[S]) gradedLength(ctx context.Context) (moves int, ok bool) {
	if s.whole != nil || s.Space.Kind != stategraph.Graded || s.Space.Cost != nil {
		return 0, false
	}
	opening, err := s.solveOpening(ctx)
	return len(opening.Moves), err == nil
}

// solveOpening returns the solution from the space's own start.
func (s *Setter[S]) solveOpening(ctx context.Context) (stategraph.Path[S], error) {
	if s.opening.States == nil && s.openingErr == nil {
		s.opening, s.openingErr = s.Solve(ctx, s.Space, s.patientLimits())
	}
	return s.opening, s.openingErr
}

// patientLimits bounds a search that should succeed but can be done without.
func (s *Setter[S]) patientLimits() stategraph.Limits {
	limits := s.Limits
	limits.States = cmp.Or(limits.States, 256*s.Small)
	return limits
}

// from returns the space begun at another state.
func (s *Setter[S]) from(start S) stategraph.Space[S] {
	sp := s.Space
	sp.Starts, sp.Fold = []S{start}, nil
	if sp.Kind != stategraph.Reversible {
		sp.Size = 0
	}
	return sp
}

// key is the same for starts that count as one puzzle.
func (s *Setter[S]) key(start S) S {
	if s.Reduced {
		return s.Space.Canonical(start)
	}
	return start
}

// before appends the states from which a move leads to one. Unless the way back is known, they are a guess.
func (s *Setter[S]) before(dst []S, state S) []S {
	if s.Space.Prev != nil {
		return s.Space.Prev(dst, state)
	}
	return s.Space.Next(dst, state)
}

// knowsWayBack reports whether the rules say which moves lead to a state.
func (s *Setter[S]) knowsWayBack() bool {
	return s.Space.Prev != nil || s.Space.Kind == stategraph.Reversible
}
