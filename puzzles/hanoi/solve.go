package hanoi

import (
	"context"
	"math/big"
	"math/bits"

	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A plan crosses the classic three-peg graph without search. Disks larger than
// the largest misplaced one never move. That one goes to its peg either
// directly or by way of the third peg, and while it moves, all the smaller disks
// must stand in one tower on the peg that it neither leaves nor reaches.
type plan struct {
	disk  int
	stops []int // the pegs that the disk stands on, in turn
	moves uint64
}

// plans returns the shortest plans from s to the goal: one, or two that tie.
func (t *towers) plans(s state) []plan {
	if s == t.to {
		return []plan{{}}
	}
	disk := (bits.Len64(uint64(s^t.to)) - 1) / int(t.width)
	from, to := t.pegOf(s, disk), t.pegOf(t.to, disk)
	spare := third(from, to)
	direct := plan{disk, []int{from, to}, t.gathering(s, disk, spare) + 1 + t.gathering(t.to, disk, spare)}
	detour := plan{disk, []int{from, spare, to}, t.gathering(s, disk, to) + 1<<disk + 1 + t.gathering(t.to, disk, from)}
	switch {
	case direct.moves < detour.moves:
		return []plan{direct}
	case detour.moves < direct.moves:
		return []plan{detour}
	}
	return []plan{direct, detour}
}

func third(p, q int) int { return 3 - p - q }

// gathering counts the moves that stack the n smallest disks on one peg.
func (t *towers) gathering(s state, n, peg int) (moves uint64) {
	for disk := n - 1; disk >= 0; disk-- {
		if at := t.pegOf(s, disk); at != peg {
			moves, peg = moves+1<<disk, third(at, peg)
		}
	}
	return moves
}

// gather extends a route with the moves that stack the n smallest disks on one peg.
func (t *towers) gather(ctx context.Context, route []state, n, peg int) []state {
	const longStretch = 16 // disks
	if n >= longStretch && ctx.Err() != nil {
		return route
	}
	for disk := n - 1; disk >= 0; disk-- {
		route = t.carry(ctx, route, disk, peg)
	}
	return route
}

// carry extends a route with the moves that clear a disk's way and put it on a peg.
func (t *towers) carry(ctx context.Context, route []state, disk, peg int) []state {
	at := t.pegOf(route[len(route)-1], disk)
	if at == peg {
		return route
	}
	route = t.gather(ctx, route, disk, third(at, peg))
	return append(route, t.with(route[len(route)-1], disk, peg))
}

func (t *towers) solve(ctx context.Context, from state, limits stategraph.Limits) (path stategraph.Path[state], err error) {
	const bytesPerMove = 24
	p := t.plans(from)[0]
	if err := limits.Check(int64(p.moves), int64(p.moves)*bytesPerMove); err != nil {
		return path, err
	}
	route := append(make([]state, 0, p.moves+1), from)
	for _, peg := range p.stops {
		route = t.carry(ctx, route, p.disk, peg)
	}
	// From a tower, the shortest way to any state settles the largest disk first.
	for disk := p.disk - 1; disk >= 0; disk-- {
		route = t.carry(ctx, route, disk, t.pegOf(t.to, disk))
	}
	if ctx.Err() == nil {
		path, _ = stategraph.Space[state]{Next: t.mover(t.allows)}.Follow(route)
	}
	return path, context.Cause(ctx)
}

func (t *towers) count(_ context.Context, from state, _ stategraph.Limits) (puzzles.Tally, error) {
	return puzzles.Tally{Count: big.NewInt(int64(len(t.plans(from))))}, nil
}
