package puzzles

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/stategraph"
)

// A Solution is a sequence of moves from a start.
type Solution struct {
	Start State
	// Len is the number of moves, and Cost their total cost.
	Len  int
	Cost float64

	move    func(i int) Move
	remarks func(context.Context) []Fact
}

// Moves yields the solution's moves, each with its number from 1.
func (s *Solution) Moves() iter.Seq2[int, Move] {
	return func(yield func(int, Move) bool) {
		for i := range s.Len {
			if !yield(i+1, s.move(i)) {
				return
			}
		}
	}
}

// Move returns move number n, counting from 1.
func (s *Solution) Move(n int) Move { return s.move(n - 1) }

// End returns the state that the solution ends in.
func (s *Solution) End() State {
	if s.Len == 0 {
		return s.Start
	}
	return s.move(s.Len - 1).To
}

// Remarks returns what the puzzle has to add about the solution.
func (s *Solution) Remarks(ctx context.Context) []Fact { return s.remarks(ctx) }

// UnsolvableError is the error for a puzzle that is proved to have no solution.
type UnsolvableError struct {
	Reason string
	// Option, as in a [Note], is one under which there would be a solution, or is empty.
	Option string
	// Closest, if the puzzle offers one, is a best attempt, and Outcome says
	// what it achieves.
	Closest *Solution
	Outcome string

	explain func(context.Context, *UnsolvableError)
}

func (u *UnsolvableError) Error() string { return "no solution: " + u.Reason }

// Explain lets the puzzle say more about the failure, which may take a search.
func (u *UnsolvableError) Explain(ctx context.Context) {
	if explain := u.explain; explain != nil {
		u.explain = nil
		explain(ctx, u)
	}
}

func (t *typed[S]) solve(ctx context.Context, limits stategraph.Limits) (*Solution, error) {
	path, err := t.shortest(ctx, limits)
	if err != nil {
		return nil, err
	}
	return t.solution(path), nil
}

func (t *typed[S]) shortest(ctx context.Context, limits stategraph.Limits) (stategraph.Path[S], error) {
	var none stategraph.Path[S]
	if err := t.obstacle(limits); err != nil {
		return none, err
	}
	if t.Solve == nil {
		path, err := stategraph.Solve(ctx, t.Space, limits)
		return path, t.translate(err, limits)
	}
	for _, start := range t.Space.Starts {
		if path, err := t.Solve(ctx, start, limits); err != nil || path.States != nil {
			return path, err
		}
	}
	return none, t.unsolvable(exhausted, limits)
}

const exhausted = "every choice leads to a dead end"

// inGraph returns a shortest solution whose moves are all the graph's.
func (t *typed[S]) inGraph(ctx context.Context, limits stategraph.Limits) (stategraph.Path[S], error) {
	path, err := t.shortest(ctx, limits)
	if err != nil || t.Playable == nil {
		return path, err
	}
	return stategraph.Solve(ctx, t.Space, limits)
}

func (t *typed[S]) solutions(ctx context.Context, limits stategraph.Limits) iter.Seq2[*Solution, error] {
	return func(yield func(*Solution, error) bool) {
		if err := t.obstacle(limits); err != nil {
			yield(nil, err)
			return
		}
		paths, some := stategraph.Solutions(ctx, t.Space, limits), false
		if t.Solutions != nil && len(t.Space.Starts) == 1 {
			paths = t.Solutions(ctx, t.Space.Starts[0], limits)
		}
		for path, err := range paths {
			if some = true; err != nil {
				yield(nil, t.translate(err, limits))
			} else if !yield(t.solution(path), nil) {
				return
			}
		}
		if !some {
			yield(nil, t.unsolvable(exhausted, limits))
		}
	}
}

func (t *typed[S]) best(ctx context.Context, k int, limits stategraph.Limits) ([]*Solution, error) {
	if err := t.obstacle(limits); err != nil {
		return nil, err
	}
	paths, err := stategraph.Best(ctx, t.Space, k, limits)
	solutions := make([]*Solution, len(paths))
	for i, path := range paths {
		solutions[i] = t.solution(path)
	}
	return solutions, t.translate(err, limits)
}

func (t *typed[S]) count(ctx context.Context, limits stategraph.Limits) (Tally, error) {
	switch {
	case t.Space.Game != nil:
		return t.countPlays(ctx, limits)
	case t.obstacle(limits) != nil:
		return Tally{Count: new(big.Int)}, nil
	case t.Count != nil && len(t.Space.Starts) == 1:
		return t.Count(ctx, t.Space.Starts[0], limits)
	}
	count, err := stategraph.Count(ctx, t.Space, limits)
	return Tally{Count: count}, err
}

func (t *typed[S]) solution(path stategraph.Path[S]) *Solution {
	return &Solution{
		Start: state[S]{t, path.States[0]},
		Len:   len(path.Moves),
		Cost:  path.Cost,
		move:  func(i int) Move { return t.move(path.Move(i)) },
		remarks: func(ctx context.Context) []Fact {
			if t.Remarks == nil {
				return nil
			}
			return t.Remarks(ctx, path)
		},
	}
}

// obstacle returns an [*UnsolvableError] if the rules rule out every start.
func (t *typed[S]) obstacle(limits stategraph.Limits) error {
	starts := t.Space.Starts
	if t.Obstacle == nil || len(starts) == 0 || slices.ContainsFunc(starts, func(s S) bool { return t.Obstacle(s) == "" }) {
		return nil
	}
	return t.unsolvable(t.Obstacle(starts[0]), limits)
}

// translate puts a search's proof that there is no solution in the puzzle's words.
func (t *typed[S]) translate(err error, limits stategraph.Limits) error {
	proof, ok := errors.AsType[*stategraph.UnsolvableError](err)
	if !ok {
		return err
	}
	searched := english.Count(proof.States, t.Noun)
	if t.Space.Canonical != nil && t.Space.Cost == nil {
		searched += " up to symmetry"
	}
	switch {
	case proof.Backward && proof.States == len(t.Space.Goals):
		return t.unsolvable("no move leads to the goal", limits)
	case proof.Backward:
		return t.unsolvable(fmt.Sprintf("the goal can be reached from only %s, and the start is not among them", searched), limits)
	case proof.States == 1:
		return t.unsolvable("no move leads on from the start", limits)
	}
	return t.unsolvable(fmt.Sprintf("the start leads to only %s, and no goal is among them", searched), limits)
}

func (t *typed[S]) unsolvable(reason string, limits stategraph.Limits) error {
	u := &UnsolvableError{Reason: reason}
	if t.Explain != nil && len(t.Space.Starts) > 0 {
		u.explain = func(ctx context.Context, u *UnsolvableError) { t.Explain(ctx, t.Space.Starts[0], limits, u) }
	}
	return u
}

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*UnsolvableError](err)
	return ok
}

func isLimit(err error) bool {
	_, ok := errors.AsType[*stategraph.LimitError](err)
	return ok
}
