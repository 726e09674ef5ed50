package klotski

import (
	"fmt"
	"math/bits"
	"slices"
	"unicode"
)

// A piece is one block in a drawing.
type piece struct {
	symbol string
	cells  uint64
}

func (p piece) first() byte { return byte(bits.TrailingZeros64(p.cells)) }

func (p piece) size() int { return bits.OnesCount64(p.cells) }

// largest returns the piece with the most cells, unless there is a tie.
func largest(pieces []piece) (p piece, ok bool) {
	pieces = slices.SortedFunc(slices.Values(pieces), func(p, q piece) int { return q.size() - p.size() })
	if len(pieces) == 0 || len(pieces) > 1 && pieces[0].size() == pieces[1].size() {
		return p, false
	}
	return pieces[0], true
}

// cut divides a drawing into its blocks.
func (d drawing) cut(l legend) (pieces []piece, err error) {
	left := slices.Clone(d.symbols)
	for cell := range left {
		symbol := left[cell]
		var cells uint64
		switch s, isKind := l[symbol]; {
		case symbol == space || symbol == wall:
			continue
		case symbol == "^":
			cells = d.eraseArrow(left, cell, d.width, "v")
		case symbol == "<":
			cells = d.eraseArrow(left, cell, 1, ">")
		case symbol == ">" || symbol == "v" && slices.Contains(d.symbols, "^"):
		case !isName(symbol) && !isNumber(symbol) && symbol != "*":
			return nil, fmt.Errorf("%q is not part of a board: use letters or numbers for blocks, . for a space and # for a wall", []rune(symbol)[0])
		case isKind:
			if cells = d.eraseRectangle(left, cell, s); cells == 0 {
				return nil, fmt.Errorf("the cells of %s do not divide into blocks of %d by %d", symbol, s.width, s.height)
			}
		default:
			cells = d.erase(left, cell, symbol)
		}
		if cells == 0 {
			return nil, fmt.Errorf("the %s in row %d lacks its other half: ^ goes above v, and < before >", symbol, cell/d.width+1)
		}
		pieces = append(pieces, piece{symbol, cells})
	}
	return pieces, nil
}

// isName reports whether a symbol can stand for a block in a label.
func isName(symbol string) bool {
	runes := []rune(symbol)
	return len(runes) == 1 && symbol != "0" && (unicode.IsLetter(runes[0]) || unicode.IsDigit(runes[0]))
}

// erase rubs out the block that covers a cell, and returns its cells.
func (d drawing) erase(symbols []string, cell int, symbol string) (cells uint64) {
	if cell < 0 || cell >= len(symbols) || symbols[cell] != symbol {
		return 0
	}
	symbols[cell] = space
	if cell%d.width > 0 {
		cells |= d.erase(symbols, cell-1, symbol)
	}
	if (cell+1)%d.width > 0 {
		cells |= d.erase(symbols, cell+1, symbol)
	}
	return cells | 1<<cell | d.erase(symbols, cell-d.width, symbol) | d.erase(symbols, cell+d.width, symbol)
}

// eraseArrow rubs out the two halves of a block, or returns 0.
func (d drawing) eraseArrow(symbols []string, cell, step int, tail string) uint64 {
	other := cell + step
	if other >= len(symbols) || symbols[other] != tail || tail == ">" && other%d.width == 0 {
		return 0
	}
	symbols[cell], symbols[other] = space, space
	return 1<<cell | 1<<other
}

// eraseRectangle rubs out a block of a given shape, or returns 0.
func (d drawing) eraseRectangle(symbols []string, corner int, s shape) uint64 {
	cells, symbol := d.rectangle(corner, s), symbols[corner]
	for rest := cells; rest != 0; rest &= rest - 1 {
		cell := bits.TrailingZeros64(rest)
		if symbols[cell] != symbol {
			return 0
		}
		symbols[cell] = space
	}
	return cells
}

// rectangle returns the cells of a shape from its top left corner, or 0 if it does not fit there.
func (d drawing) rectangle(corner int, s shape) (cells uint64) {
	if corner%d.width+s.width > d.width || corner/d.width+s.height > d.height {
		return 0
	}
	for y := range s.height {
		cells |= (1<<s.width - 1) << (corner + y*d.width)
	}
	return cells
}

// covers returns the cells that a piece would cover with its first cell at each place.
func (d drawing) covers(p piece) []uint64 {
	covers := make([]uint64, d.width*d.height)
	for place := range covers {
		dx, dy := place%d.width-int(p.first())%d.width, place/d.width-int(p.first())/d.width
		for cells := p.cells; cells != 0; cells &= cells - 1 {
			cell := bits.TrailingZeros64(cells)
			x, y := cell%d.width+dx, cell/d.width+dy
			if x < 0 || x >= d.width || y < 0 || y >= d.height {
				covers[place] = 0
				break
			}
			covers[place] |= 1 << (y*d.width + x)
		}
	}
	return covers
}
