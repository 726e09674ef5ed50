package peg

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/puzzles/note"
)

// How bold a symbol looks. What one means depends on its company: o is a hole
// beside x, but a peg beside a dot.
const (
	wall = iota
	dot
	hollow
	unfamiliar
	ring
	solid
)

func boldness(symbol rune) int {
	for level, symbols := range [...]string{wall: "#", dot: ".·-", hollow: "0_", ring: "o○◦", solid: "x*●•1p@+"} {
		if strings.ContainsRune(symbols, unicode.ToLower(symbol)) {
			return level
		}
	}
	return unfamiliar
}

// A drawing has symbols for a peg, a hole and what is off the board.
const mostSymbols = 3

// A key says which symbols are holes of the board. Any other is off it.
type key struct {
	peg, hole rune
	notes     []note.Note
}

// A tally counts each symbol in a drawing.
type tally map[rune]int

// boldestFirst puts the commoner first among those that look alike.
func (t tally) boldestFirst() []rune {
	return slices.SortedFunc(maps.Keys(t), func(a, b rune) int { return cmp.Or(boldness(b)-boldness(a), t[b]-t[a], int(a-b)) })
}

// find returns the symbol that the user named for a purpose, or 0 if they named none.
func (t tally) find(named, purpose string) (rune, error) {
	if named == "" {
		return 0, nil
	}
	symbol := []rune(named)[0]
	if t[symbol] == 0 {
		symbol = unicode.ToLower(symbol)
	}
	if t[symbol] == 0 || len([]rune(named)) > 1 {
		return 0, fmt.Errorf("the board has no %q to take for %s", named, purpose)
	}
	return symbol, nil
}

func meanings(marks []mark, o ReadOptions) (k key, err error) {
	counts := tally{}
	for _, m := range marks {
		counts[m.symbol]++
	}
	outside, err := counts.find(o.Outside, "what is off it")
	if err != nil {
		return k, err
	}
	delete(counts, outside)
	if k.peg, err = counts.find(o.Peg, "a peg"); err != nil {
		return k, err
	}
	switch {
	case len(counts) == 0:
		err = errNoBoard
	case outside == 0:
		err = k.dropOutside(marks, counts)
	case len(counts) >= mostSymbols:
		err = stray(marks, slices.MinFunc(counts.boldestFirst(), func(a, b rune) int { return counts[a] - counts[b] }))
	}
	if err != nil {
		return k, err
	}
	symbols := append(slices.DeleteFunc(counts.boldestFirst(), func(r rune) bool { return r == k.peg }), 0, 0)
	switch {
	case k.peg != 0:
		k.hole = symbols[0]
	case len(counts) == 1 && slices.Contains([]int{dot, hollow}, boldness(symbols[0])):
		k.hole = symbols[0]
	case len(counts) == 1:
		k.peg = symbols[0]
	default:
		err = k.choose(marks, counts, symbols[0], symbols[1])
	}
	return k, err
}

// dropOutside takes the symbol for what is off the board, if there is one, out of the tally.
func (k *key) dropOutside(marks []mark, counts tally) error {
	symbols := slices.DeleteFunc(counts.boldestFirst(), func(r rune) bool { return r == k.peg })
	if len(counts) < 2 {
		return nil
	}
	faintest, corner := symbols[len(symbols)-1], cornerSymbol(marks)
	rarest := slices.MinFunc(symbols, func(a, b rune) int { return counts[a] - counts[b] })
	switch {
	case len(counts) == 2 && faintest == '#':
		if k.peg != 0 || boldness(symbols[0]) > hollow && counts[symbols[0]] > 1 {
			delete(counts, '#')
		}
	case len(counts) == 2:
		const fewestRows = 5
		mayBeOutside := corner == rarest && (corner == faintest || boldness(faintest) > hollow)
		if k.peg == 0 && mayBeOutside && marks[len(marks)-1].row+1 >= fewestRows && !inMiddle(marks, corner) {
			if !isKnownBoard(marks, corner) {
				return note.Hint(note.Either("outside "+string(corner), "peg "+string(symbols[0])),
					fmt.Errorf("%q fills the corners, so it may be off the board or part of it", corner))
			}
			delete(counts, corner)
		}
	case len(counts) > mostSymbols:
		return stray(marks, rarest)
	case faintest == '#':
		delete(counts, '#')
	case corner != 0 && corner != k.peg && (corner != symbols[0] || !inMiddle(marks, corner) && inMiddle(marks, faintest)):
		delete(counts, corner)
	case counts['2'] > 1 && k.peg != '2' && !inMiddle(marks, '2'):
		delete(counts, '2')
	case boldness(rarest) != unfamiliar || counts[faintest] > 1 && !inMiddle(marks, faintest):
		delete(counts, faintest)
	default:
		return stray(marks, rarest)
	}
	return nil
}

// isKnownBoard reports whether the marks, but for one symbol, are the English or the French board.
func isKnownBoard(marks []mark, outside rune) bool {
	var cells []cell
	for _, m := range marks {
		if m.symbol != outside {
			cells = append(cells, m.cell)
		}
	}
	return slices.ContainsFunc([]*Board{English(), French()}, func(b *Board) bool {
		return slices.EqualFunc(b.holes, cornered(cells), func(h hole, c cell) bool { return h.cell == c })
	})
}

func stray(marks []mark, symbol rune) error {
	return strayError(marks[slices.IndexFunc(marks, func(m mark) bool { return m.symbol == symbol })].line, symbol)
}

// cornerSymbol returns the symbol that begins and ends both the first and the last row, or 0.
func cornerSymbol(marks []mark) rune {
	first, last := marks[0], marks[len(marks)-1]
	topRight := marks[max(0, slices.IndexFunc(marks, func(m mark) bool { return m.row > first.row })-1)]
	bottomLeft := marks[slices.IndexFunc(marks, func(m mark) bool { return m.row == last.row })]
	if first.symbol != last.symbol || first.symbol != topRight.symbol || first.symbol != bottomLeft.symbol {
		return 0
	}
	return first.symbol
}

// inMiddle reports whether a symbol has others on both sides of it in some row.
func inMiddle(marks []mark, symbol rune) bool {
	entered := false // this row has had another symbol
	for i, m := range marks {
		if i > 0 && m.row != marks[i-1].row {
			entered = false
		} else if entered && marks[i-1].symbol == symbol && m.symbol != symbol {
			return true
		}
		entered = entered || m.symbol != symbol
	}
	return false
}

// choose takes the rarer of two symbols for the hole, unless it is the bolder and its pegs make a likely
// problem, as those of the Latin cross do. It refuses if looks do not tell, and the rarer could have a jump.
func (k *key) choose(marks []mark, counts tally, bold, faint rune) error {
	if faint == '#' {
		bold, faint = faint, bold
	}
	evident := boldness(bold) != boldness(faint) && (boldness(faint) <= hollow || boldness(bold) == solid && boldness(faint) == ring)
	const fewestBesideRings = 4
	playable := counts[bold] > 1 && (boldness(faint) <= hollow || counts[bold] >= fewestBesideRings && hasNeighbours(marks, bold, onSquareGrid))
	k.peg, k.hole = bold, faint
	reason := "it is the commoner"
	switch {
	case evident && counts[bold] >= counts[faint]:
		return nil
	case evident && playable:
		reason = "it looks like one, though it is the rarer"
	case counts[bold] == counts[faint], hasNeighbours(marks, bold, onAnyGrid) && hasNeighbours(marks, faint, onAnyGrid):
		return note.Hint(note.Either("peg "+string(bold), "peg "+string(faint)), fmt.Errorf("either %q or %q may be a peg, and the other an empty hole", bold, faint))
	case counts[bold] < counts[faint]:
		k.peg, k.hole = faint, bold
	}
	k.notes = append(k.notes, note.Note{
		Text: fmt.Sprintf("%q is read as a peg, since %s, and %q as an empty hole", k.peg, reason, k.hole), Option: "peg " + string(k.hole),
	})
	return nil
}

// The steps from a mark to those of its neighbours that come before it.
var (
	onSquareGrid = []cell{{0, -1}, {-1, 0}}
	onAnyGrid    = []cell{{0, -1}, {-1, 0}, {-1, -1}, {-1, 1}}
)

// hasNeighbours reports whether two of a symbol are one of the steps apart.
func hasNeighbours(marks []mark, symbol rune, steps []cell) bool {
	seen := map[cell]bool{}
	for _, m := range marks {
		if m.symbol != symbol {
			continue
		}
		if slices.ContainsFunc(steps, func(step cell) bool { return seen[cell{m.row + step.row, m.column + step.column}] }) {
			return true
		}
		seen[m.cell] = true
	}
	return false
}
