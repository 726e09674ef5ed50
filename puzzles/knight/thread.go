package knight

import (
	"cmp"
	"slices"
)

// The places of squares that are not in the path being threaded.
const (
	free    = -1
	outside = -2
)

// thread looks for a path through a block, from one square to any that will do.
// It gives up soon, and is random, so that another try may fare better.
func (w *tourBuilder) thread(block []int, first int, willDo func(last int) bool) []int {
	for _, square := range block {
		w.place[square] = free
	}
	defer func() {
		for _, square := range block {
			w.place[square] = outside
		}
	}()
	path := append(make([]int, 0, len(block)), first)
	const mostBacktracked = 36 // squares, unless the board is thin
	if w.place[first] = 0; min(w.width, w.height) > 4 && len(block) > mostBacktracked {
		return w.rotate(path, willDo)
	}
	patience := (20 + w.attempts) * len(block)
	return w.backtrack(path, block, willDo, &patience)
}

// rotate fills a path to its capacity by Warnsdorff's rule. When stuck, it turns
// the end of the path round (Pósa's rotation), which gives it a new last square.
func (w *tourBuilder) rotate(path []int, willDo func(last int) bool) []int {
	const turnsPerSquare, mostTurns = 40, 20_000
	for turns := 0; turns < min(turnsPerSquare*cap(path), mostTurns); {
		last := path[len(path)-1]
		if len(path) == cap(path) && willDo(last) {
			return path
		}
		if choices := w.hardestFirst(last); len(choices) > 0 {
			w.place[choices[0]], path = len(path), append(path, choices[0])
			continue
		}
		pivot, seen := len(path)-1, 0
		for _, near := range w.leapsFrom(last) {
			if at := w.place[near]; at >= 0 && at < len(path)-2 {
				if seen++; w.random.IntN(seen) == 0 {
					pivot = at
				}
			}
		}
		slices.Reverse(path[pivot+1:])
		for at := pivot + 1; at < len(path); at++ {
			w.place[path[at]] = at
		}
		turns++
	}
	return nil
}

// backtrack serves small or thin blocks, where too few squares adjoin for rotations to get far.
func (w *tourBuilder) backtrack(path, block []int, willDo func(last int) bool, patience *int) []int {
	last := path[len(path)-1]
	if len(path) == len(block) && willDo(last) {
		return path
	}
	if *patience--; *patience < 0 || w.isHopeless(last, block, willDo) {
		return nil
	}
	for _, to := range w.hardestFirst(last) {
		w.place[to] = len(path)
		if whole := w.backtrack(append(path, to), block, willDo, patience); whole != nil {
			return whole
		}
		w.place[to] = free
	}
	return nil
}

// isHopeless reports whether the squares that cannot be passed through are more
// than one, or are no good as the last.
func (w *tourBuilder) isHopeless(last int, block []int, willDo func(last int) bool) bool {
	ends := 0
	for _, square := range block {
		if w.place[square] != free {
			continue
		}
		if exits := w.exits(square); exits == 0 || exits == 1 && !w.joins(last, square) {
			if ends++; ends > 1 || !willDo(square) {
				return true
			}
		}
	}
	return false
}

func (w *tourBuilder) exits(square int) (exits int) {
	for _, to := range w.leapsFrom(square) {
		if w.place[to] == free {
			exits++
		}
	}
	return exits
}

// hardestFirst returns the free neighbours of a square, those with the fewest exits first.
func (w *tourBuilder) hardestFirst(from int) []int {
	choices := make([]int, 0, len(leaps))
	for _, to := range w.leapsFrom(from) {
		if w.place[to] == free {
			choices = append(choices, to)
		}
	}
	w.random.Shuffle(len(choices), func(i, j int) { choices[i], choices[j] = choices[j], choices[i] })
	slices.SortStableFunc(choices, func(a, b int) int { return cmp.Compare(w.exits(a), w.exits(b)) })
	return choices
}
