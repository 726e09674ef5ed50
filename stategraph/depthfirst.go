package stategraph

import (
	"cmp"
	"context"
	"slices"
)

// A gradedSearch searches a graded space depth first. It remembers the states that
// lead nowhere, so that it leaves each of them only once.
type gradedSearch[S comparable] struct {
	space  *Space[S]
	meter  *meter
	isGoal func(S) bool
	lost   *index[S]

	// The current route, what is left to try at each step of it, and how many
	// of its first states have led to a solution.
	route   []S
	untried [][]S
	proven  int
}

func newDescent[S comparable](ctx context.Context, sp *Space[S], limits Limits) *gradedSearch[S] {
	return &gradedSearch[S]{
		space:   sp,
		meter:   newMeter(ctx, sp, limits),
		isGoal:  sp.goalTest(),
		lost:    newIndex(sp.Canonical),
		untried: [][]S{slices.Clone(sp.Starts)},
	}
}

// advance goes on to the next solution, and reports whether there was one.
func (d *gradedSearch[S]) advance() (bool, error) {
	for {
		depth := len(d.route)
		if len(d.untried[depth]) == 0 {
			if depth == 0 {
				return false, nil
			}
			d.retreat()
			continue
		}
		s := d.untried[depth][0]
		d.untried[depth] = d.untried[depth][1:]
		if d.lost.find(s) >= 0 {
			continue
		}
		d.route = append(d.route, s)
		if d.isGoal(s) {
			d.untried, d.proven = append(d.untried, nil), len(d.route)
			return true, nil
		}
		d.untried = append(d.untried, d.choices(s))
		if err := d.meter.hold(d.lost.len()+len(d.route), d.lost.bytes()); err != nil {
			return false, err
		}
	}
}

// path returns the current route. Parallel moves are tried in order, so the one
// that it took is known by how many are left to try.
func (d *gradedSearch[S]) path() Path[S] {
	path := Path[S]{States: slices.Clone(d.route), Moves: make([]int, len(d.route)-1), Cost: float64(len(d.route) - 1)}
	var next []S
	for i, to := range d.route[1:] {
		next = d.space.Next(next[:0], d.route[i])
		left := d.untried[i+1]
		for move, s := range slices.Backward(next) {
			if s != to {
				continue
			}
			twin := slices.Index(left, to)
			if twin < 0 {
				path.Moves[i] = move
				break
			}
			left = left[twin+1:]
		}
	}
	return path
}

func (d *gradedSearch[S]) retreat() {
	last := len(d.route) - 1
	if last >= d.proven {
		d.lost.add(d.route[last])
	}
	d.route, d.untried, d.proven = d.route[:last], d.untried[:last+1], min(d.proven, last)
}

func (d *gradedSearch[S]) choices(s S) []S {
	next := d.space.Next(make([]S, 0, 8), s)
	if d.space.Guide != nil {
		return mostPromising(next, d.space.Guide, len(next))
	}
	return next
}

func depthFirst[S comparable](ctx context.Context, sp *Space[S], limits Limits) ([]S, error) {
	d := newDescent(ctx, sp, limits)
	found, err := d.advance()
	if err == nil && !found {
		err = &UnsolvableError{States: d.lost.len()}
	}
	return d.route, err
}

// mostPromising returns the n items with the lowest scores, lowest first.
func mostPromising[T any](items []T, score func(T) int, n int) []T {
	type scored struct{ score, at int }
	order := make([]scored, len(items))
	for i, item := range items {
		order[i] = scored{score(item), i}
	}
	slices.SortFunc(order, func(a, b scored) int { return cmp.Or(cmp.Compare(a.score, b.score), a.at-b.at) })
	best := make([]T, min(n, len(items)))
	for i := range best {
		best[i] = items[order[i].at]
	}
	return best
}
