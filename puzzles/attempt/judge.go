package attempt

import (
	"errors"
	"math"
	"sort"

	"example.com/wend/puzzles"
)

// A par is the cost and the length of a best solution.
type par struct {
	Cost  float64
	Moves int
}

// parLost returns the number of the move after which par could no longer be
// matched, or 0. Its function gives the least cost from a state to a goal, which may
// be infinite, and left is that for the attempt's end. It searches by halves, since par once lost stays lost.
func (a line) parLost(best par, left float64, toGoal func(puzzles.State) (float64, error)) (move int, err error) {
	if !best.isPassedBy(a.Cost+left, len(a.Moves)) {
		return 0, nil
	}
	return 1 + sort.Search(len(a.Moves)-1, func(i int) bool {
		cost, failure := toGoal(a.Moves[i].To)
		err = errors.Join(err, failure)
		for _, m := range a.Moves[:i+1] {
			cost += m.Cost
		}
		return best.isPassedBy(cost, len(a.Moves))
	}), err
}

// isPassedBy compares whole numbers exactly, and allows others a rounding for each move in the two totals.
func (p par) isPassedBy(cost float64, moves int) bool {
	if cost == math.Trunc(cost) && p.Cost == math.Trunc(p.Cost) {
		return cost > p.Cost
	}
	const rounding = 0x1p-51
	return cost-p.Cost > p.Cost*rounding*float64(moves+2*p.Moves)
}

// firstMistake returns the number of the first move that fails a test, or 0.
func (a line) firstMistake(isSound func(from, to puzzles.State) (bool, error)) (move int, err error) {
	from := a.Start
	for i, m := range a.Moves {
		if sound, err := isSound(from, m.To); err != nil || !sound {
			return i + 1, err
		}
		from = m.To
	}
	return 0, nil
}
