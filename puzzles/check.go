package puzzles

import (
	"context"
	"errors"
	"math"
	"slices"
	"sort"
	"strings"

	"example.com/wend/stategraph"
)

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
func (p *Puzzle) Check(ctx context.Context, attempt []string, limits stategraph.Limits) (Verdict, error) {
	about := p.Describe()
	if !about.HasGoal && !about.IsGame() {
		return Verdict{}, stategraph.ErrNoGoal
	}
	start, attempt, err := p.opening(attempt)
	if err != nil {
		return Verdict{}, err
	}
	v := bestReading(start, attempt)
	if about.IsGame() {
		return v, p.review(ctx, start, &v, limits)
	}
	onwards := func(s State) (*Solution, error) {
		solution, err := p.From(s).Solve(ctx, limits)
		if isUnsolvable(err) {
			return nil, nil
		}
		return solution, err
	}
	if v.Par, err = onwards(start); err != nil || v.Par == nil || v.FirstBad != 0 {
		return v, err
	}
	if !v.End.IsGoal() {
		if v.Hint, err = onwards(v.End); err != nil {
			return v, err
		}
	}
	v.ParLost, err = v.findParLost(onwards)
	return v, err
}

// opening returns the start that the attempt names, and the attempt without it.
func (p *Puzzle) opening(attempt []string) (State, []string, error) {
	starts := p.Starts()
	if len(attempt) > 0 {
		first := splitWords(attempt[0])
		for _, s := range starts {
			// "a1" alone is the start, but "a1-b3" may be the name of a move from it.
			n := 0
			for _, label := range spellings(s) {
				n = max(n, first.match(label))
			}
			if _, rest, err := ReadMove(s, attempt[0]); n > 0 && (err != nil || len(rest) >= len(first.after(n))) {
				return s, slices.Concat([]string{first.after(n)}, attempt[1:]), nil
			}
		}
	}
	if len(starts) != 1 {
		return nil, nil, errors.New("the attempt must begin with the state that it starts from")
	}
	return starts[0], attempt, nil
}

// bestReading allows for a shell having split moves such as "7 left" into their
// words. It reads a short attempt as one text too, and takes that reading if it
// is legal where the other is not, or says the same in fewer moves.
func bestReading(start State, attempt []string) Verdict {
	const mostJoined = 1000
	apart := replay(start, attempt)
	if len(attempt) < 2 || len(attempt) > mostJoined {
		return apart
	}
	joined := replay(start, []string{strings.Join(attempt, " ")})
	if joined.FirstBad == 0 && (apart.FirstBad != 0 || len(joined.Moves) < len(apart.Moves)) || apart.FirstBad != 0 && joined.FirstBad > apart.FirstBad {
		return joined
	}
	return apart
}

func replay(start State, attempt []string) Verdict {
	v := Verdict{End: start}
	for _, text := range attempt {
		for strings.TrimSpace(text) != "" {
			move, rest, err := ReadMove(v.End, text)
			if err != nil {
				v.FirstBad, v.Reason = len(v.Moves)+1, err.Error()
				return v
			}
			v.Moves, v.Cost, v.End, text = append(v.Moves, move), v.Cost+move.Cost, move.To, rest
		}
	}
	return v
}

// findParLost searches by halves, since par once lost stays lost.
func (v Verdict) findParLost(onwards func(State) (*Solution, error)) (move int, err error) {
	least := v.Cost
	if v.Hint != nil {
		least += v.Hint.Cost
	} else if !v.End.IsGoal() {
		least = math.Inf(1)
	}
	if !v.overPar(least) {
		return 0, nil
	}
	return 1 + sort.Search(len(v.Moves)-1, func(i int) bool {
		rest, failure := onwards(v.Moves[i].To)
		if err = errors.Join(err, failure); rest == nil {
			return true
		}
		cost := rest.Cost
		for _, m := range v.Moves[:i+1] {
			cost += m.Cost
		}
		return v.overPar(cost)
	}), err
}

// overPar compares whole numbers exactly, and allows others a rounding for each move in the two totals.
func (v Verdict) overPar(cost float64) bool {
	par := v.Par.Cost
	if cost == math.Trunc(cost) && par == math.Trunc(par) {
		return cost > par
	}
	const rounding = 0x1p-51
	return cost-par > par*rounding*float64(len(v.Moves)+2*v.Par.Len)
}

// review finds the first mistake in a game, and how best to go on.
func (p *Puzzle) review(ctx context.Context, s State, v *Verdict, limits stategraph.Limits) error {
	for i := 0; i < len(v.Moves) && v.ParLost == 0; i++ {
		a, err := p.From(s).Analyse(ctx, 0, limits)
		if err != nil {
			return err
		}
		played := v.Moves[i].To.Label()
		if s.Turn() != stategraph.Chance && !slices.ContainsFunc(a.Options, func(o Option) bool { return o.Best && o.To.Label() == played }) {
			v.ParLost = i + 1
		}
		s = v.Moves[i].To
	}
	if v.FirstBad != 0 || v.End.IsGoal() {
		return nil
	}
	a, err := p.From(v.End).Analyse(ctx, 0, limits)
	if err == nil {
		v.Hint, err = a.Line(ctx, nil)
	}
	return err
}
