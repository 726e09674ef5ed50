package attempt

import (
	"context"
	"errors"
	"math"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A Verdict judges an attempt at a puzzle. Moves are numbered from 1.
type Verdict struct {
	// Moves are the attempt's legal moves, from Start to End, and Cost is their total cost.
	Moves      []puzzles.Move
	Cost       float64
	Start, End puzzles.State
	// FirstBad is the number of the first illegal move, or 0, and Reason says
	// what is wrong with it.
	FirstBad int
	Reason   note.Note

	// Par is a shortest solution, or nil if there is none.
	Par *puzzles.Solution
	// ParLost is the move after which par could no longer be matched or, in a
	// game, the first that is not a best move. It is 0 if there is no such move.
	ParLost int
	// Hint is a shortest way to finish an unfinished attempt, or nil if there is none.
	Hint *puzzles.Solution
}

// Valid reports whether the attempt is legal throughout and ends at a goal.
func (v Verdict) Valid() bool { return v.FirstBad == 0 && v.End.IsGoal() }

// Check judges an attempt. Each of its texts holds one or more moves, as
// [ReadMove] takes them, and the first may begin with the label of the start.
func Check(ctx context.Context, p *puzzles.Puzzle, texts []string, limits stategraph.Limits) (Verdict, error) {
	about := p.Describe()
	if !about.HasGoal && !about.IsGame() {
		return Verdict{}, stategraph.ErrNoGoal
	}
	a, err := play(p.Starts(), texts)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Moves: a.Moves, Cost: a.Cost, Start: a.Start, End: a.End}
	if a.Fault != nil {
		v.FirstBad, v.Reason = len(a.Moves)+1, note.Of(a.Fault)
	}
	if about.IsGame() {
		err = review(ctx, p, a, &v, limits)
	} else {
		err = holdToPar(ctx, p, a, &v, limits)
	}
	return v, err
}

// holdToPar finds par, where it was lost, and how best to go on.
func holdToPar(ctx context.Context, p *puzzles.Puzzle, a line, v *Verdict, limits stategraph.Limits) (err error) {
	onwards := func(s puzzles.State) (*puzzles.Solution, float64, error) {
		solution, err := p.From(s).Solve(ctx, limits)
		if err == nil {
			return solution, solution.Cost, nil
		}
		if _, unsolvable := errors.AsType[*puzzles.UnsolvableError](err); unsolvable {
			err = nil
		}
		return nil, math.Inf(1), err
	}
	if v.Par, _, err = onwards(a.Start); v.Par == nil || a.Fault != nil {
		return err
	}
	left := 0.0
	if !a.End.IsGoal() {
		if v.Hint, left, err = onwards(a.End); err != nil {
			return err
		}
	}
	v.ParLost, err = a.parLost(par{Cost: v.Par.Cost, Moves: v.Par.Len}, left, func(s puzzles.State) (float64, error) {
		_, cost, err := onwards(s)
		return cost, err
	})
	return err
}

// review finds the first mistake in a game, and how best to go on.
func review(ctx context.Context, p *puzzles.Puzzle, a line, v *Verdict, limits stategraph.Limits) (err error) {
	v.ParLost, err = a.firstMistake(func(from, to puzzles.State) (bool, error) {
		if from.Turn() == stategraph.Chance {
			return true, nil
		}
		analysis, err := p.From(from).Analyse(ctx, 0, limits)
		return err == nil && slices.ContainsFunc(analysis.Options, func(o puzzles.Option) bool { return o.Best && o.To == to }), err
	})
	if err != nil || a.Fault != nil || a.End.IsGoal() {
		return err
	}
	analysis, err := p.From(a.End).Analyse(ctx, 0, limits)
	if err == nil {
		v.Hint, err = analysis.Line(ctx, nil)
	}
	return err
}
