package puzzles

import (
	"context"
	"errors"
	"iter"

	"example.com/wend/puzzles/note"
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
	// Reason may name an option under which there would be a solution.
	Reason note.Note
	// Closest, if the puzzle offers one, is a best attempt, and Outcome says
	// what it achieves.
	Closest *Solution
	Outcome string

	explain func(context.Context, *UnsolvableError)
}

func (u *UnsolvableError) Error() string { return "no solution: " + u.Reason.Text }

// Explain lets the puzzle say more about the failure, which may take a search.
func (u *UnsolvableError) Explain(ctx context.Context) {
	if explain := u.explain; explain != nil {
		u.explain = nil
		explain(ctx, u)
	}
}

func isUnsolvable(err error) bool {
	_, ok := errors.AsType[*UnsolvableError](err)
	_, isProof := errors.AsType[*stategraph.UnsolvableError](err)
	return ok || isProof
}

func (r *rulebook[S]) solution(path stategraph.Path[S]) *Solution {
	return &Solution{
		Start: r.state(path.States[0]),
		Len:   len(path.Moves),
		Cost:  path.Cost,
		move: func(i int) Move {
			move := r.move(path.Move(i))
			if r.Literal != nil && move.Name == "" { // its name depends on the other moves
				move.Name = r.state(path.States[i]).Moves()[path.Moves[i]].Name
			}
			return move
		},
		remarks: func(ctx context.Context) []Fact {
			if r.Remarks == nil {
				return nil
			}
			return r.Remarks(ctx, path)
		},
	}
}
