package peg

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/wend/internal/remedy"
	"example.com/wend/puzzles"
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
	notes     []puzzles.Note
}

// A tally counts each symbol in a drawing.
type tally map[rune]int

// boldestFirst puts the commoner first among those that look alike.
func (t tally) boldestFirst() []rune {
	return slices.SortedFunc(maps.Keys(t), func(a, b rune) int { return cmp.Or(boldness(b)-boldness(a), t[b]-t[a], int(a-b)) })
}

func meanings(marks []mark, named string) (k key, err error) {
	counts := tally{}
	for _, m := range marks {
		counts[m.symbol]++
	}
	if named != "" {
		if k.peg = []rune(named)[0]; counts[k.peg] == 0 {
			k.peg = unicode.ToLower(k.peg)
		}
		if counts[k.peg] == 0 || len([]rune(named)) > 1 {
			return k, fmt.Errorf("the board has no %q to take for a peg", named)
		}
	}
	if err := k.dropOutside(marks, counts); err != nil {
		return k, err
	}
	symbols := append(slices.DeleteFunc(counts.boldestFirst(), func(r rune) bool { return r == k.peg }), 0, 0)
	switch {
	case named != "":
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
		if k.peg == 0 && corner == faintest && corner == rarest && marks[len(marks)-1].row+1 >= fewestRows && !inMiddle(marks, corner) {
			delete(counts, corner)
			k.notes = append(k.notes, puzzles.Note{
				Text: fmt.Sprintf("%q fills the corners, so it is read as off the board, and not as an empty hole", corner), Option: "peg " + string(symbols[0]),
			})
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

// choose takes the rarer of two symbols for the hole, unless it is the bolder
// and its pegs make a likely problem, as those of the Latin cross do.
func (k *key) choose(marks []mark, counts tally, bold, faint rune) error {
	if faint == '#' {
		bold, faint = faint, bold
	}
	evident := boldness(bold) != boldness(faint) && (boldness(faint) <= hollow || boldness(bold) == solid && boldness(faint) == ring)
	const fewestBesideRings = 4
	playable := counts[bold] > 1 && (boldness(faint) <= hollow || counts[bold] >= fewestBesideRings && hasNeighbours(marks, bold))
	k.peg, k.hole = bold, faint
	reason := "it is the commoner"
	switch {
	case evident && counts[bold] >= counts[faint]:
		return nil
	case evident && playable:
		reason = "it looks like one, though it is the rarer"
	case counts[bold] == counts[faint]:
		return remedy.By("peg SYMBOL", fmt.Errorf("cannot tell which of %q and %q is a peg, since there are as many of each", bold, faint))
	case counts[bold] < counts[faint]:
		k.peg, k.hole = faint, bold
	}
	k.notes = append(k.notes, puzzles.Note{
		Text: fmt.Sprintf("%q is read as a peg, since %s, and %q as an empty hole", k.peg, reason, k.hole), Option: "peg " + string(k.hole),
	})
	return nil
}

// hasNeighbours reports whether two of a symbol stand side by side, or one above the other.
func hasNeighbours(marks []mark, symbol rune) bool {
	seen := map[cell]bool{}
	for _, m := range marks {
		if m.symbol != symbol {
			continue
		}
		if seen[cell{m.row, m.column - 1}] || seen[cell{m.row - 1, m.column}] {
			return true
		}
		seen[m.cell] = true
	}
	return false
}
