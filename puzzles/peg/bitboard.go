package peg

import "math/bits"

// A bitboard finds all the jumps in one direction at once, by shifting.
type bitboard struct {
	holes narrow
	steps []uint // the distance in bits between neighbours, for each direction
}

func newBitboard(board *Board) *bitboard {
	b := &bitboard{}
	for _, h := range board.holes {
		b.holes = b.holes.toggle(h.bit)
	}
	for _, d := range board.directions() {
		b.steps = append(b.steps, uint(d.row*board.stride+d.column))
	}
	return b
}

// lines returns the first hole of each line of three in which a jump is
// possible: its middle holds a peg, and so does exactly one of its ends.
func (b *bitboard) lines(p narrow, step uint) narrow {
	empty := b.holes &^ p
	return p >> step & (p&(empty>>(2*step)) | empty&(p>>(2*step)))
}

// line is the three holes that a jump changes, beginning at bit 0.
func line(step uint) narrow { return 1 | 1<<step | 1<<(2*step) }

func (b *bitboard) jump(dst []narrow, p narrow) []narrow {
	for _, step := range b.steps {
		for lines := b.lines(p, step); lines != 0; lines &= lines - 1 {
			dst = append(dst, p^line(step)<<bits.TrailingZeros64(uint64(lines)))
		}
	}
	return dst
}

// images holds a position under each symmetry. Spare places repeat the first.
type images [mostSymmetries]narrow

// mirrors applies all of a board's symmetries at once, a byte of the position at a time.
type mirrors struct {
	*bitboard
	symmetries int
	ofByte     [8][256]images
	// ofLine holds the three holes of each jump, by direction and first hole.
	ofLine [3][64]images
}

func newMirrors(b *bitboard, board *Board, symmetries [][]int) *mirrors {
	m := &mirrors{bitboard: b, symmetries: len(symmetries)}
	for i, h := range board.holes {
		for value := range 256 {
			for k := 0; k < mostSymmetries && value>>(h.bit%8)&1 != 0; k++ {
				m.ofByte[h.bit/8][value][k] |= 1 << board.holes[symmetries[k%len(symmetries)][i]].bit
			}
		}
	}
	for direction, step := range b.steps {
		for first := range 64 {
			m.ofLine[direction][first] = m.images(line(step) << first)
		}
	}
	return m
}

func (m *mirrors) images(p narrow) images {
	var i0, i1, i2, i3, i4, i5, i6, i7 narrow // named, so that they stay in registers
	for at := 0; p != 0; at, p = at+1, p>>8 {
		part := &m.ofByte[at&7][uint8(p)]
		i0, i1, i2, i3 = i0|part[0], i1|part[1], i2|part[2], i3|part[3]
		i4, i5, i6, i7 = i4|part[4], i5|part[5], i6|part[6], i7|part[7]
	}
	return images{i0, i1, i2, i3, i4, i5, i6, i7}
}

func (m *mirrors) canonical(p narrow) narrow {
	i := m.images(p)
	return min(i[0], i[1], i[2], i[3], i[4], i[5], i[6], i[7])
}

// jump appends the canonical form of each position one jump away. The image of a
// jump is a jump in the image, so the position itself is mirrored only once.
func (m *mirrors) jump(dst []narrow, p narrow) []narrow {
	i := m.images(p)
	for direction, step := range m.steps {
		for lines := m.lines(p, step); lines != 0; lines &= lines - 1 {
			j := &m.ofLine[direction][bits.TrailingZeros64(uint64(lines))&63]
			dst = append(dst, min(i[0]^j[0], i[1]^j[1], i[2]^j[2], i[3]^j[3], i[4]^j[4], i[5]^j[5], i[6]^j[6], i[7]^j[7]))
		}
	}
	return dst
}

// distinct counts a position's different images: the symmetries, over those that leave it as it is.
func (m *mirrors) distinct(p narrow) int {
	all, unchanged := m.images(p), 0
	for _, image := range all[:m.symmetries] {
		if image == p {
			unchanged++
		}
	}
	return m.symmetries / unchanged
}
