package knight

import (
	"example.com/wend/stategraph"
)

// A sweep counts tours without following any. It goes through the squares row
// by row, choosing for each the moves that join it to later squares. All that
// matters of the choices so far is how they leave the next two rows: which of
// those squares are finished, and which are joined to which by pieces of tour.
// Choices that agree in that are counted together, so this is the counting of
// solutions in a graded space whose states are those frontiers.
type sweep struct {
	board
	first  int // the square that must be an end, or none
	closed bool
	// ends is how many ends of a tour lie on each colour, apart from first.
	ends [2]int
	// onward lists, for each square, how far ahead its later neighbours are, and
	// undecided how many moves each square in its window has left once it is done.
	onward    [][]int8
	undecided [][window]int8
}

const (
	widestSweep = 7
	window      = 2*widestSweep + 2 // from a square to its farthest neighbour
)

// A frontier is the next square to decide, and four bits for each square of the window.
type frontier struct {
	codes  uint64
	square int
}

// A square of the window is one of these, or else it ends a piece of tour whose
// other end is in the window too. Such a square holds the place of that mate
// when unpacked, and when packed a number that it shares with it, from paired up.
const (
	untouched = window + iota
	finished
	// A square that the tour leads to from one of its ends: the first square, or one of colour 0 or 1.
	fromFirst
	fromColor
	paired = 5
)

type mates [window]int8

func newSweep(b board, first int, closed bool) *sweep {
	s := &sweep{board: b, first: first, closed: closed, onward: make([][]int8, b.squares()), undecided: make([][window]int8, b.squares())}
	if !closed {
		s.ends = [2]int{1 + b.squares()%2, 1 - b.squares()%2}
	}
	if first != none {
		s.ends[b.color(first)]--
	}
	for square := range b.squares() {
		for _, to := range b.leapsFrom(square) {
			if to > square {
				s.onward[square] = append(s.onward[square], int8(to-square))
			}
		}
		for ahead := 1; ahead < window && square+ahead < b.squares(); ahead++ {
			for _, to := range b.leapsFrom(square + ahead) {
				if to > square {
					s.undecided[square][ahead]++
				}
			}
		}
	}
	return s
}

func (s *sweep) space() stategraph.Space[frontier] {
	return stategraph.Space[frontier]{
		Starts: []frontier{{}}, Next: s.next, Kind: stategraph.Graded,
		Goal: func(f frontier) bool { return f.square == s.squares() },
	}
}

// unpack also returns how many ends of each colour are still to be placed.
func (s *sweep) unpack(f frontier) (m mates, ends [2]int) {
	var opened [16]int8 // one more than the place where each pair was first met
	ends = s.ends
	for i := range int8(window) {
		switch code := int8(f.codes >> (4 * i) & 15); {
		case code < paired:
			if m[i] = untouched + code; m[i] >= fromColor {
				ends[m[i]-fromColor]--
			}
		case opened[code] == 0:
			opened[code] = i + 1
		default:
			m[i], m[opened[code]-1] = opened[code]-1, i
		}
	}
	return m, ends
}

func (s *sweep) next(dst []frontier, f frontier) []frontier {
	if f.square == s.squares() {
		return dst
	}
	m, ends := s.unpack(f)
	if f.square == s.first && m[0] != finished {
		dst = s.endHere(dst, f.square, m, fromFirst, ends)
	} else if f.square != s.first {
		if color := s.color(f.square); m[0] != finished && ends[color] > 0 {
			fewer := ends
			fewer[color]--
			dst = s.endHere(dst, f.square, m, fromColor+int8(color), fewer)
		}
		dst = s.complete(dst, f.square, m, ends, s.onward[f.square])
	}
	return dst
}

// endHere makes the square an end of the tour, as if a move led to it from outside.
func (s *sweep) endHere(dst []frontier, square int, m mates, end int8, ends [2]int) []frontier {
	switch mate := m[0]; {
	case mate == untouched:
		m[0] = end
	case mate < window:
		m[0], m[mate] = finished, end
	default:
		m[0] = finished
		return s.appendIfWhole(dst, square, &m)
	}
	return s.complete(dst, square, m, ends, s.onward[square])
}

// complete gives the square the moves that it lacks, in every way, from among those ahead.
func (s *sweep) complete(dst []frontier, square int, m mates, ends [2]int, ahead []int8) []frontier {
	if m[0] == finished {
		return s.appendIfViable(dst, square, &m, ends)
	}
	for i, to := range ahead {
		joined := m
		near, far := joined.take(0), joined.take(to)
		switch {
		case m[to] == finished:
		case near == to && s.closed || near >= fromFirst && far >= fromFirst:
			dst = s.appendIfWhole(dst, square, &joined)
		case near != to:
			joined.link(near, far)
			dst = s.complete(dst, square, joined, ends, ahead[i+1:])
		}
	}
	return dst
}

// take gives a square one more move, and returns the far end of its piece of tour.
func (m *mates) take(i int8) int8 {
	mate := m[i]
	if mate == untouched {
		return i
	}
	m[i] = finished
	return mate
}

// link records the two ends of a piece of tour.
func (m *mates) link(a, b int8) {
	if a < window {
		m[a] = b
	}
	if b < window {
		m[b] = a
	}
}

// appendIfWhole accepts a tour that has just been completed, if it misses no square.
func (s *sweep) appendIfWhole(dst []frontier, square int, m *mates) []frontier {
	left := s.squares() - square
	if left > window || s.first > square {
		return dst
	}
	for _, mate := range m[:left] {
		if mate != finished {
			return dst
		}
	}
	return s.appendIfViable(dst, square, m, [2]int{})
}

// appendIfViable packs the frontier past the square, unless more squares have
// too few moves left than there are ends of the tour to put on them.
func (s *sweep) appendIfViable(dst []frontier, square int, m *mates, ends [2]int) []frontier {
	var codes uint64
	var pairs mates
	nextPair := int8(paired)
	for i := 1; i < min(window, s.squares()-square); i++ {
		code, wanted := m[i]-untouched, int8(1)
		switch mate := m[i]; {
		case mate == untouched:
			wanted = 2
		case mate == finished:
			wanted = 0
		case mate < int8(i):
			code = pairs[mate]
		case mate < window:
			code, pairs[i], nextPair = nextPair, nextPair, nextPair+1
		}
		if short := wanted - s.undecided[square][i]; square+i == s.first {
			if wanted == 0 || short > 1 {
				return dst
			}
		} else if short > 0 {
			color := s.color(square + i)
			if ends[color]--; ends[color] < 0 || short > 1 {
				return dst
			}
		}
		codes |= uint64(code) << (4 * (i - 1))
	}
	return append(dst, frontier{codes, square + 1})
}
