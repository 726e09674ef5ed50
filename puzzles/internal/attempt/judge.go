package attempt

import (
	"errors"
	"math"
	"sort"
)

// A Par is the cost and the length of a best solution.
type Par struct {
	Cost  float64
	Moves int
}

// ParLost returns the number of the move after which par could no longer be
// matched, or 0. Its function gives the least cost from a state to a goal, which may
// be infinite, and left is that for the attempt's end. It searches by halves, since par once lost stays lost.
func (a Attempt[S]) ParLost(par Par, left float64, toGoal func(S) (float64, error)) (move int, err error) {
	if !par.isPassedBy(a.Cost+left, len(a.Moves)) {
		return 0, nil
	}
	return 1 + sort.Search(len(a.Moves)-1, func(i int) bool {
		cost, failure := toGoal(a.Moves[i].To)
		err = errors.Join(err, failure)
		for _, m := range a.Moves[:i+1] {
			cost += m.Cost
		}
		return par.isPassedBy(cost, len(a.Moves))
	}), err
}

// isPassedBy compares whole numbers exactly, and allows others a rounding for each move in the two totals.
func (par Par) isPassedBy(cost float64, moves int) bool {
	if cost == math.Trunc(cost) && par.Cost == math.Trunc(par.Cost) {
		return cost > par.Cost
	}
	const rounding = 0x1p-51
	return cost-par.Cost > par.Cost*rounding*float64(moves+2*par.Moves)
}

// FirstMistake returns the number of the first move that fails a test, or 0.
func (a Attempt[S]) FirstMistake(isSound func(from, to S) (bool, error)) (move int, err error) {
	from := a.Start
	for i, m := range a.Moves {
		if sound, err := isSound(from, m.To); err != nil || !sound {
			return i + 1, err
		}
		from = m.To
	}
	return 0, nil
}
