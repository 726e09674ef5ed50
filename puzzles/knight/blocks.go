package knight

import "slices"

// A span is a run of rows or of columns.
type span struct{ first, end int }

// blocks divides an upright board into pieces that a knight can go through, the
// one with the given square first, and each beside one that comes before it.
func (b board) blocks(square int) (blocks [][]int) {
	// Six squares each way have closed tours. Thin boards grow by the lengths in Schwenk's proof.
	step, margin := 6, 2
	switch b.width {
	case 3:
		step, margin = 4, 5
	case 4:
		step, margin = 3, 3
	}
	for _, rows := range spans(b.height, square/b.width, step, margin) {
		for _, columns := range spans(b.width, square%b.width, 6, 2) {
			var block []int
			for y := rows.first; y < rows.end; y++ {
				for x := columns.first; x < columns.end; x++ {
					block = append(block, y*b.width+x)
				}
			}
			if b.width == 4 && blocks != nil {
				blocks = append(blocks, b.halves(block)...)
			} else {
				blocks = append(blocks, block)
			}
		}
	}
	return blocks
}

// spans cuts pieces of one length from both ends of a side, leaving at least a
// margin on each side of a place where there is room. It lists them outwards from that place.
func spans(length, at, step, margin int) []span {
	at = max(margin, min(at, length-1-margin))
	core := span{max(at-margin, 0) / step * step, length - max(length-1-at-margin, 0)/step*step}
	all := []span{core}
	for first := core.first - step; first >= 0; first -= step {
		all = append(all, span{first, first + step})
	}
	for first := core.end; first < length; first += step {
		all = append(all, span{first, first + step})
	}
	return all
}

// halves divides a block of a board four wide. A tour there covers the outer
// squares of one colour with the inner of the other, and only then the rest.
func (b board) halves(block []int) [][]int {
	inFirst := func(square int) bool { return b.color(square) == 0 != (square%4%3 == 0) }
	return [][]int{
		slices.DeleteFunc(slices.Clone(block), inFirst),
		slices.DeleteFunc(block, func(square int) bool { return !inFirst(square) }),
	}
}
