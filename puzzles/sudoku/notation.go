package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/stategraph"
)

// The ways of writing digits, each after the symbol for a blank.
const (
	usual       = ".123456789ABCDEFG"
	hexadecimal = ".0123456789ABCDEF"
	lettered    = ".ABCDEFGHIJKLMNOP"
)

const (
	blanks = ".0_-*·?"
	rules  = " \t\n/|+!:│┃─━═║┼"
)

var twoDigits = lazy.Regexp(`(^|[\s,|])1[0-6]([\s,|]|$)`)

// cellsOf returns the symbol in each cell of a text, with numbers above 9 as letters.
func cellsOf(text string) []rune {
	if strings.ContainsAny(text, " \t,") && twoDigits().MatchString(text) {
		if words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(rules+",", r) }); len(words)%16 == 0 {
			cells := make([]rune, len(words))
			for i, word := range words {
				if n, err := strconv.Atoi(word); err == nil && 0 <= n && n <= largestSide {
					word = usual[n:]
				}
				cells[i] = []rune(word)[0]
			}
			return cells
		}
	}
	return slices.DeleteFunc([]rune(strings.ToUpper(text)), func(r rune) bool {
		return r != '.' && (r < '0' || r > '9') && (strings.ContainsRune(rules+",", r) || '─' <= r && r <= '╿')
	})
}

// parse reads a grid as a run of cells or, failing that, as the only one of a file.
func parse(text string) (g grid, alphabet string, err error) {
	if g, alphabet, err = parseCells(text); err == nil {
		return g, alphabet, nil
	}
	var grids []string
	for found, failure := range Scan(strings.NewReader(text)) {
		if failure != nil {
			return "", "", err
		}
		grids = append(grids, found.Grid)
	}
	if len(grids) == 1 {
		g, alphabet, err = parseCells(grids[0])
	}
	if err != nil && (strings.Contains(text, "://") || packedGrid().MatchString(text) && strings.Contains(text, "=")) {
		err = errors.New("the link does not hold a grid as 81 plain cells, and packed forms are not read")
	}
	return g, alphabet, err
}

func parseCells(text string) (g grid, alphabet string, err error) {
	cells := cellsOf(text)
	size := geometries[len(cells)]
	if size == nil {
		return "", "", fmt.Errorf("the grid has %s, not 81 (or 16, or 256)", english.Count(len(cells), "cell"))
	}
	alphabet = usual[:size.side+1]
	if written := string(cells); size.side == largestSide && !strings.ContainsAny(written, "123456789") && strings.ContainsAny(written, "HIJKLMNOP") {
		alphabet = lettered
	} else if size.side == largestSide && !strings.Contains(written, "G") && strings.Contains(written, "0") && strings.Count(written, "0") <= largestSide {
		alphabet = hexadecimal
	}
	digits := make([]byte, len(cells))
	for cell, symbol := range cells {
		digit := strings.IndexRune(alphabet, symbol)
		if digit < 0 && !strings.ContainsRune(blanks+"X", symbol) {
			return "", "", fmt.Errorf("%s is %q, which is neither a blank nor one of %s", size.names[cell], symbol, alphabet[1:])
		}
		digits[cell] = byte(max(digit, 0))
	}
	return grid(digits), alphabet, nil
}

func (p *puzzle) parse(label string) (grid, error) {
	g, _, err := parse(label)
	if err == nil && len(g) != len(p.givens) {
		err = fmt.Errorf("the grid has %d cells, and the puzzle %d", len(g), len(p.givens))
	}
	return g, err
}

func (p *puzzle) label(g grid) string {
	symbols := []byte(g)
	for cell, digit := range symbols {
		symbols[cell] = p.alphabet[digit]
	}
	return string(symbols)
}

// filled returns the cell that a move fills.
func filled(m stategraph.Transition[grid]) (cell int) {
	for m.From[cell] == m.To[cell] {
		cell++
	}
	return cell
}

func (p *puzzle) moveName(m stategraph.Transition[grid]) string {
	cell := filled(m)
	return p.names[cell] + "=" + p.alphabet[m.To[cell]:][:1]
}

// aliases lets a player type a row, a column and a digit.
func (p *puzzle) aliases(m stategraph.Transition[grid]) []string {
	cell := filled(m)
	return []string{fmt.Sprintf("%d %d %c", cell/p.side+1, cell%p.side+1, p.alphabet[m.To[cell]])}
}

var typedMove = lazy.Regexp(`^R?(\d\d?)[C ](\d\d?)[= ](\S)`)

func (p *puzzle) illegal(g grid, typed string) error {
	m := typedMove().FindStringSubmatch(strings.ToUpper(typed))
	if m == nil {
		return fmt.Errorf("%s is not a move: write r1c3=9, or 1 3 9, for a 9 in row 1 and column 3", english.Excerpt(typed))
	}
	row, _ := strconv.Atoi(m[1])
	column, _ := strconv.Atoi(m[2])
	cell, digit := (row-1)*p.side+column-1, strings.Index(p.alphabet, m[3])
	switch {
	case min(row, column, digit) < 1 || max(row, column) > p.side:
		return fmt.Errorf("rows and columns run from 1 to %d, and the digits are %s", p.side, p.alphabet[1:])
	case g[cell] != 0:
		return fmt.Errorf("%s already holds %c", p.names[cell], p.alphabet[g[cell]])
	}
	if clash := p.clash(g.with(cell, byte(digit))); clash != "" {
		return errors.New(clash)
	}
	return nil
}

// Moves returns the moves that turn one grid into another, in reading order,
// so that a filled grid can be checked as an attempt.
func Moves(from, to string) ([]string, error) {
	p, err := newPuzzle(Options{Grid: from})
	if err != nil {
		return nil, err
	}
	attempt, err := p.parse(to)
	var moves []string
	for cell := range len(attempt) {
		if attempt[cell] != 0 && attempt[cell] != p.givens[cell] {
			moves = append(moves, p.moveName(stategraph.Transition[grid]{From: p.givens, To: p.givens.with(cell, attempt[cell])}))
		}
	}
	return moves, err
}
