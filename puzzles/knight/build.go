package knight

import (
	"context"
	"math/rand/v2"
	"slices"
)

// build returns a tour that begins with the given squares, without a search
// that could bog down. From a single square it does not give up, since there
// always is one. From more it makes one attempt, and may return nil.
func (t *touring) build(ctx context.Context, begun []int) []int {
	b, there, back := t.upright()
	w := &tourBuilder{board: b, random: rand.New(rand.NewPCG(1, 1)), place: make([]int, b.squares()), after: make([]int, b.squares())}
	if len(begun) > 1 {
		w.board = t.board
		return w.finish(begun, t.closed)
	}
	for ; ctx.Err() == nil; w.attempts++ {
		if tour := w.weave(ctx, there(t.first), t.closed); tour != nil {
			for i, square := range tour {
				tour[i] = back(square)
			}
			return tour
		}
	}
	return nil
}

// A tourBuilder tours a small block round the first square, and then takes in the
// other blocks one by one: it breaks a move of the tour so far, and sends the
// knight round the new block on its way between that move's two squares.
type tourBuilder struct {
	board    // no wider than it is high
	random   *rand.Rand
	attempts int
	// after is the tour so far: the square that follows each, or none.
	after []int
	// place serves thread: a square's place in the path, or free or outside.
	place []int
}

const none = -1

func (w *tourBuilder) weave(ctx context.Context, first int, closed bool) []int {
	for square := range w.after {
		w.after[square], w.place[square] = none, outside
	}
	blocks := w.blocks(first)
	// A closed tour can begin anywhere, and most even boards have one.
	var path []int
	if closed || w.squares()%2 == 0 && w.width > 4 {
		path = w.close(blocks[0], first)
	} else {
		path = w.thread(blocks[0], first, func(int) bool { return true })
	}
	if path == nil {
		return nil
	}
	w.splice(first, path[1:])
	for _, block := range blocks[1:] {
		if ctx.Err() != nil || !w.absorb(block) {
			return nil
		}
	}
	tour := make([]int, 0, w.squares())
	for square := first; square != none; square = w.after[square] {
		tour = append(tour, square)
	}
	return tour
}

// close looks for a closed tour of a block. A corner has only two neighbours, so
// such a tour is a path between those through all the other squares.
func (w *tourBuilder) close(block []int, first int) []int {
	corner := block[0]
	ends := [2]int{corner + w.width + 2, corner + 2*w.width + 1}
	path := w.thread(slices.DeleteFunc(slices.Clone(block[1:]), func(square int) bool { return square == ends[1] }), ends[0],
		func(last int) bool { return w.joins(last, ends[1]) })
	if path == nil {
		return nil
	}
	path = append(path, ends[1], corner)
	at := slices.Index(path, first)
	return slices.Concat(path[at:], path[:at])
}

// splice puts a path into the tour, straight after a square.
func (w *tourBuilder) splice(square int, path []int) {
	onwards := w.after[square]
	for _, next := range path {
		w.after[square], square = next, next
	}
	w.after[square] = onwards
}

func (w *tourBuilder) absorb(block []int) bool {
	for _, entry := range block {
		for _, from := range w.leapsFrom(entry) {
			to := w.after[from]
			if to == none || !slices.ContainsFunc(block, func(exit int) bool { return exit != entry && w.joins(exit, to) }) {
				continue
			}
			if path := w.thread(block, entry, func(exit int) bool { return w.joins(exit, to) }); path != nil {
				w.splice(from, path)
				return true
			}
		}
	}
	return false
}

// finish tours the squares that a walk has left.
func (w *tourBuilder) finish(begun []int, closed bool) []int {
	last := len(begun) - 1
	for _, square := range begun[:last] {
		w.place[square] = outside
	}
	var rest []int
	for square, place := range w.place {
		if place != outside {
			rest = append(rest, square)
		}
	}
	return slices.Concat(begun[:last], w.thread(rest, begun[last], func(end int) bool { return !closed || w.joins(end, begun[0]) }))
}
