package tiles

import (
	"slices"
	"strings"

	"example.com/wend/stategraph"
)

// loose holds a board of any size in a string.
type loose struct{ *frame }

func (loose) pack(b board) string   { return string(b) }
func (loose) unpack(s string) board { return board(s) }

func (l loose) space() stategraph.Space[string] {
	home := l.homes()
	return stategraph.Space[string]{Next: l.next, Estimate: func(s string) int { return l.estimate(s, home) }}
}

func (l loose) next(dst []string, s string) []string {
	blank := strings.IndexByte(s, 0)
	for _, cell := range l.neighbours[blank] {
		b := board(s)
		b[blank], b[cell] = b[cell], 0
		dst = append(dst, string(b))
	}
	return dst
}

// estimate adds each tile's distance from home, and two moves for each that
// must step out of its own row or column to let others pass.
func (l loose) estimate(s string, home []int) (moves int) {
	var space [mostCells]int
	// The tiles that can stay in a line are a longest rising sequence of their homes.
	detours := func(first, step, length int, line func(cell int) int) int {
		rising, own := space[:0], 0
		for cell := first; cell < first+step*length; cell += step {
			if target := home[s[cell]]; s[cell] != 0 && line(target) == line(cell) {
				at, _ := slices.BinarySearch(rising, target)
				rising, own = rising[:max(len(rising), at+1)], own+1
				rising[at] = target
			}
		}
		return 2 * (own - len(rising))
	}
	for row := range l.height {
		moves += detours(row*l.width, 1, l.width, func(cell int) int { return cell / l.width })
	}
	for column := range l.width {
		moves += detours(column, l.width, l.height, func(cell int) int { return cell % l.width })
	}
	for cell := range len(s) {
		if s[cell] != 0 {
			moves += l.distance(cell, home[s[cell]])
		}
	}
	return moves
}
