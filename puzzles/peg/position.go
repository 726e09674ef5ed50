package peg

import (
	"math/bits"
	"slices"
	"strings"

	"example.com/wend/stategraph"
)

// A position is the set of holes that hold a peg, as one bit for each place in
// the board's grid. Small boards use a machine word, and the rest a string.
type position[P any] interface {
	comparable
	has(bit int) bool
	toggle(bit int) P
	count() int
}

type narrow uint64

func (p narrow) has(bit int) bool      { return p>>bit&1 != 0 }
func (p narrow) toggle(bit int) narrow { return p ^ 1<<bit }
func (p narrow) count() int            { return bits.OnesCount64(uint64(p)) }

type wide string

func (p wide) has(bit int) bool { return p[bit/8]>>(bit%8)&1 != 0 }

func (p wide) toggle(bit int) wide {
	bytes := []byte(p)
	bytes[bit/8] ^= 1 << (bit % 8)
	return wide(bytes)
}

func (p wide) count() (pegs int) {
	for i := range len(p) {
		pegs += bits.OnesCount8(p[i])
	}
	return pegs
}

func newWide(o Options) *game[wide] {
	g := newGame(o, wide(strings.Repeat("\x00", o.Board.bits()/8+1)))
	g.jump = func(dst []wide, p wide) []wide {
		for _, h := range g.holes {
			for _, j := range h.jumps {
				if g.can(p, j) {
					dst = append(dst, g.play(p, j))
				}
			}
		}
		return dst
	}
	if symmetries := g.symmetries(g.finish); len(symmetries) > 1 {
		g.canonical = func(p wide) wide {
			least, image := p, make([]byte, len(p))
			for _, symmetry := range symmetries[1:] {
				clear(image)
				for i, h := range g.holes {
					if bit := g.holes[symmetry[i]].bit; p.has(h.bit) {
						image[bit/8] |= 1 << (bit % 8)
					}
				}
				least = min(least, wide(image))
			}
			return least
		}
	}
	return g
}

func newNarrow(o Options) *game[narrow] {
	g := newGame(o, narrow(0))
	b := newBitboard(o.Board)
	g.jump = b.jump
	if symmetries := g.symmetries(g.finish); len(symmetries) > 1 {
		m := newMirrors(b, o.Board, symmetries)
		g.canonical, g.canonicalJump = m.canonical, m.jump
	}
	keepingStart := slices.DeleteFunc(g.symmetries(anywhere), func(images []int) bool {
		return slices.ContainsFunc(images, func(i int) bool { return g.start.has(g.holes[i].bit) != g.start.has(g.holes[images[i]].bit) })
	})
	if len(keepingStart) > 1 {
		m := newMirrors(b, o.Board, keepingStart)
		g.fold = &stategraph.Fold[narrow]{Next: m.jump, Size: m.distinct}
	}
	return g
}
