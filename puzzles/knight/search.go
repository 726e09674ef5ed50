package knight

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/wend/stategraph"
)

func (t *touring) solve(ctx context.Context, from walk, limits stategraph.Limits) (stategraph.Path[walk], error) {
	for path, err := range t.solutions(ctx, from, limits) {
		return path, err
	}
	return stategraph.Path[walk]{}, nil
}

// solutions backtracks. Where a tour can be built without search it begins
// with that one, so that the rest are found by varying its end.
func (t *touring) solutions(ctx context.Context, from walk, limits stategraph.Limits) iter.Seq2[stategraph.Path[walk], error] {
	const mostSearched = 28 // squares: every larger board that passes the theorems has a tour
	return func(yield func(stategraph.Path[walk], error) bool) {
		s := t.newSearch(from)
		if t.obstacle(from) == "" && t.squares() > mostSearched {
			s.model = t.build(ctx, s.squares)
		}
		s.stop = func() bool {
			if s.steps++; s.steps%1024 == 1 {
				if s.err = cmp.Or(context.Cause(ctx), limits.Check(s.steps, 0)); s.err != nil {
					yield(stategraph.Path[walk]{}, s.err)
				}
			}
			return s.err != nil
		}
		s.extend(func() bool { return yield(t.pathAlong(s.squares, from), nil) })
	}
}

// A search extends a walk in every way that might become a tour.
type search struct {
	*touring
	squares []int
	visited []bool
	// exits counts the neighbours of each square that are still to be visited.
	exits []int8
	// model is a tour to follow for as long as the search keeps to it.
	model []int

	stop  func() bool
	steps int64
	err   error
}

func (t *touring) newSearch(from walk) *search {
	s := &search{touring: t, squares: make([]int, 0, t.squares()+1), visited: make([]bool, t.squares()), exits: make([]int8, t.squares())}
	for square := range s.exits {
		for range t.leapsFrom(square) {
			s.exits[square]++
		}
	}
	for _, square := range t.visited(from) {
		s.visit(square)
	}
	return s
}

func (s *search) visit(square int) { s.squares = append(s.squares, square); s.mark(square, true, -1) }

func (s *search) leave(square int) {
	s.squares = s.squares[:len(s.squares)-1]
	s.mark(square, false, 1)
}

func (s *search) mark(square int, visited bool, change int8) {
	s.visited[square] = visited
	for _, near := range s.leapsFrom(square) {
		s.exits[near] += change
	}
}

// extend calls found at each tour, until that returns false. It keeps its own
// stack, of a byte a square, since a tour may be a million squares long.
func (s *search) extend(found func() bool) {
	var space [len(leaps)]int
	tried := []uint8{0} // how many of the choices at each square of the way
	for {
		choices, goOn := s.look(space[:0], tried[len(tried)-1] == 0, found)
		last := len(tried) - 1
		switch {
		case !goOn:
			return
		case int(tried[last]) < len(choices):
			s.visit(choices[tried[last]])
			tried[last]++
			tried = append(tried, 0)
		case last == 0:
			return
		default:
			s.leave(s.squares[len(s.squares)-1])
			tried = tried[:last]
		}
	}
}

// look appends the ways on from the end of the walk, or calls found if it is a tour. It reports whether to go on.
func (s *search) look(dst []int, isNew bool, found func() bool) (choices []int, goOn bool) {
	at, left := s.squares[len(s.squares)-1], len(s.visited)-len(s.squares)
	switch {
	case len(s.squares) > s.length():
		return nil, found()
	case isNew && s.stop():
		return nil, false
	case left == 0 && s.joins(at, s.first):
		s.squares = append(s.squares, s.first)
		defer func() { s.squares = s.squares[:len(s.squares)-1] }()
		return nil, found()
	case s.closed && s.exits[s.first] == 0:
		return nil, true
	}
	return s.choices(dst, at, left), true
}

// choices appends the squares worth trying, the hardest to leave first. A square
// with no exit can only be the last. One with a single exit must be taken now or
// be the last, so three of those are too many.
func (s *search) choices(dst []int, at, left int) []int {
	narrow := 0
	for _, to := range s.leapsFrom(at) {
		if s.visited[to] {
			continue
		}
		if s.exits[to] == 0 && left > 1 {
			return nil
		}
		if dst = append(dst, to); s.exits[to] == 1 {
			narrow++
		}
	}
	if narrow > 2 {
		return nil
	}
	next := len(s.squares)
	rank := func(square int) int {
		if next < len(s.model) && s.model[next] == square {
			return -1
		}
		return int(s.exits[square])
	}
	slices.SortStableFunc(dst, func(a, b int) int { return rank(a) - rank(b) })
	return dst
}
