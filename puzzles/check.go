package puzzles

import (
	"context"
	"math"
	"slices"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/internal/attempt"
	"example.com/wend/stategraph"
)

var notation = attempt.Notation[State]{
	Label: State.Label, Text: State.Text, Illegal: State.illegal, IsGoal: State.IsGoal,
	Moves: func(s State) []attempt.Move[State] {
		return each.Of(s.Moves(), func(m Move) attempt.Move[State] { return attempt.Move[State](m) })
	},
}

// ReadMove finds the move from s that a text begins with, and returns the rest
// of the text. A move may be given by its name, by the label of the state that
// it leads to, or by both. Letter case, commas and the style of arrows do not
// matter. The error says why the text is not a legal move.
func ReadMove(s State, text string) (move Move, rest string, err error) {
	read, rest, err := notation.Read(s, text)
	return Move(read), rest, err
}

// A Verdict judges an attempt at a puzzle. Moves are numbered from 1.
type Verdict struct {
	// Moves are the attempt's legal moves, Cost is their total cost, and End is
	// where they lead.
	Moves []Move
	Cost  float64
	End   State
	// FirstBad is the number of the first illegal move, or 0, and Reason says
	// what is wrong with it.
	FirstBad int
	Reason   string

	// Par is a shortest solution, or nil if there is none.
	Par *Solution
	// ParLost is the move after which par could no longer be matched or, in a
	// game, the first that is not a best move. It is 0 if there is no such move.
	ParLost int
	// Hint is a shortest way to finish an unfinished attempt, or nil if there is none.
	Hint *Solution
}

// Valid reports whether the attempt is legal throughout and ends at a goal.
func (v Verdict) Valid() bool { return v.FirstBad == 0 && v.End.IsGoal() }

// Check judges an attempt. Each of its texts holds one or more moves, as
// [ReadMove] takes them, and the first may begin with the label of the start.
func (p *Puzzle) Check(ctx context.Context, texts []string, limits stategraph.Limits) (Verdict, error) {
	about := p.Describe()
	if !about.HasGoal && !about.IsGame() {
		return Verdict{}, stategraph.ErrNoGoal
	}
	a, err := notation.Replay(p.Starts(), texts)
	if err != nil {
		return Verdict{}, err
	}
	v := Verdict{Moves: each.Of(a.Moves, func(m attempt.Move[State]) Move { return Move(m) }), Cost: a.Cost, End: a.End}
	if a.Fault != nil {
		v.FirstBad, v.Reason = len(a.Moves)+1, a.Fault.Error()
	}
	if about.IsGame() {
		err = p.review(ctx, a, &v, limits)
	} else {
		err = p.holdToPar(ctx, a, &v, limits)
	}
	return v, err
}

// holdToPar finds par, where it was lost, and how best to go on.
func (p *Puzzle) holdToPar(ctx context.Context, a attempt.Attempt[State], v *Verdict, limits stategraph.Limits) (err error) {
	onwards := func(s State) (*Solution, float64, error) {
		solution, err := p.From(s).Solve(ctx, limits)
		switch {
		case err == nil:
			return solution, solution.Cost, nil
		case isUnsolvable(err):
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
	v.ParLost, err = a.ParLost(attempt.Par{Cost: v.Par.Cost, Moves: v.Par.Len}, left, func(s State) (float64, error) {
		_, cost, err := onwards(s)
		return cost, err
	})
	return err
}

// review finds the first mistake in a game, and how best to go on.
func (p *Puzzle) review(ctx context.Context, a attempt.Attempt[State], v *Verdict, limits stategraph.Limits) (err error) {
	v.ParLost, err = a.FirstMistake(func(from, to State) (bool, error) {
		if from.Turn() == stategraph.Chance {
			return true, nil
		}
		analysis, err := p.From(from).Analyse(ctx, 0, limits)
		return err == nil && slices.ContainsFunc(analysis.Options, func(o Option) bool { return o.Best && o.To == to }), err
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
