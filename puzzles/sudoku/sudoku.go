// Package sudoku is Sudoku on 4 by 4, 9 by 9 and 16 by 16: fill the grid so that
// every row, column and box holds every digit once.
//
// A grid is written row by row with a dot for each blank. A move is written as
// in "r1c3=9". The graph is the tree of a search that always takes the most
// constrained choice, but a player may fill any cell.
package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math/big"
	"math/bits"
	"slices"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a puzzle.
type Options struct {
	// Grid is the givens, with ".", "0", "_" or "-" for a blank. White space and
	// frames are ignored, and so is a link round it. A grid of 16 may use 1-9 and A-G, 0-9
	// and A-F, A-P, or numbers with spaces between them.
	Grid string
	// Limit is where counting stops. The default is a million solutions.
	Limit int
	// Brief leaves out of a solution's remarks whether it is the only one,
	// which takes as long to prove as the solution takes to find.
	Brief bool
}

// A grid holds each cell's digit from 1, or 0 for a blank.
type grid string

func (g grid) with(cell int, digit byte) grid { return g[:cell] + grid(rune(digit)) + g[cell+1:] }

type puzzle struct {
	*geometry
	Options
	givens   grid
	alphabet string // the symbol of each digit, after a dot for the blank
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	p, err := newPuzzle(o)
	if err != nil {
		return nil, err
	}
	r := p.rules()
	if p.seemsMisread() {
		r = reading.Doubted(r, func() string { return p.label(p.givens) + ", with . for a blank" })
	}
	return puzzles.New(r), nil
}

// seemsMisread is a quick test for givens that leave no move, which spares a batch the making of moves.
func (p *puzzle) seemsMisread() bool {
	sets := p.candidates(p.givens)
	cell := p.tightestCell(p.givens, sets)
	return cell < 0 || sets[cell] == 0 || p.clash(p.givens) != ""
}

func newPuzzle(o Options) (p *puzzle, err error) {
	o.Limit = cmp.Or(o.Limit, 1_000_000)
	p = &puzzle{Options: o}
	p.givens, p.alphabet, err = parse(o.Grid)
	p.geometry = geometries[len(p.givens)]
	return p, err
}

func (p *puzzle) rules() puzzles.Rules[grid] {
	return puzzles.Rules[grid]{
		Title: "Sudoku",
		Space: stategraph.Space[grid]{
			Starts: []grid{p.givens}, Next: p.next, Kind: stategraph.Graded,
			Goal: func(g grid) bool { return !strings.Contains(string(g), "\x00") && p.clash(g) == "" },
		},
		Label: p.label, Parse: p.parse, MoveName: p.moveName, Picture: p.picture,
		Notation: puzzles.Notation[grid]{Noun: "grid", Cumulative: true, Aliases: p.aliases, Illegal: p.illegal},
		Appearance: puzzles.Appearance[grid]{
			Board: p.board, Sketch: p.sketch, Poster: p.poster, View: puzzles.SearchView, Flow: picture.Rightwards,
		},
		Commentary: puzzles.Commentary[grid]{Aim: "The goal is to fill the grid, with nothing twice in a row, a column or a box.", Remarks: p.remarks},
		Shortcuts: puzzles.Shortcuts[grid]{
			Playable: p.playable, Obstacle: p.clash, Solve: p.solve, Solutions: p.solutions, Count: p.count,
		},
	}
}

// candidates returns the set of digits that each blank cell may take, with bit d for digit d.
func (p *puzzle) candidates(g grid) []uint32 {
	var used [3 * largestSide]uint32
	for cell, units := range p.unitsOf {
		for _, unit := range units {
			used[unit] |= 1 << g[cell]
		}
	}
	sets := make([]uint32, len(g))
	for cell, units := range p.unitsOf {
		if g[cell] == 0 {
			sets[cell] = (1<<(p.side+1) - 2) &^ (used[units[0]] | used[units[1]] | used[units[2]])
		}
	}
	return sets
}

// next offers the most constrained choice: the digits of one cell or, if they
// are fewer, the places for one digit in a row, column or box.
func (p *puzzle) next(dst []grid, g grid) []grid {
	sets := p.candidates(g)
	cell := p.tightestCell(g, sets)
	if cell < 0 || p.clash(g) != "" {
		return dst
	}
	var places []int
	digit, fewest := byte(0), bits.OnesCount32(sets[cell])
	for u := 0; u < len(p.units) && fewest > 1; u++ {
		for d := byte(1); int(d) <= p.side; d++ {
			var open []int
			for _, c := range p.units[u] {
				if sets[c]>>d&1 != 0 {
					open = append(open, c)
				}
			}
			if len(open) < fewest && !slices.ContainsFunc(p.units[u], func(c int) bool { return g[c] == d }) {
				places, digit, fewest = open, d, len(open)
			}
		}
	}
	if digit == 0 {
		return appendDigits(dst, g, cell, sets[cell])
	}
	for _, c := range places {
		dst = append(dst, g.with(c, digit))
	}
	return dst
}

// tightestCell returns the blank with the fewest candidates, or -1.
func (p *puzzle) tightestCell(g grid, sets []uint32) int {
	best := -1
	for cell, set := range sets {
		if g[cell] == 0 && (best < 0 || bits.OnesCount32(set) < bits.OnesCount32(sets[best])) {
			best = cell
		}
	}
	return best
}

func (p *puzzle) playable(dst []grid, g grid) []grid {
	for cell, set := range p.candidates(g) {
		dst = appendDigits(dst, g, cell, set)
	}
	return dst
}

func appendDigits(dst []grid, g grid, cell int, digits uint32) []grid {
	for ; digits != 0; digits &= digits - 1 {
		dst = append(dst, g.with(cell, byte(bits.TrailingZeros32(digits))))
	}
	return dst
}

// pathTo fills in the most constrained cell first, which makes a fair hint, and then the rest in order.
func (p *puzzle) pathTo(from, solved grid) stategraph.Path[grid] {
	blanks := strings.Count(string(from), "\x00")
	var all strings.Builder
	all.Grow(blanks * len(from))
	cells := []byte(from)
	for cell := p.tightestCell(from, p.candidates(from)); cell >= 0; cell = slices.Index(cells, 0) {
		cells[cell] = solved[cell]
		all.Write(cells)
	}
	path := stategraph.Path[grid]{States: append(make([]grid, 0, blanks+1), from), Moves: make([]int, blanks), Cost: float64(blanks)}
	for rest := grid(all.String()); rest != ""; rest = rest[len(from):] {
		path.States = append(path.States, rest[:len(from)])
	}
	return path
}

func (p *puzzle) solve(ctx context.Context, from grid, limits stategraph.Limits) (path stategraph.Path[grid], err error) {
	found, err := p.search(ctx, from, 1, limits)
	if found.first != "" {
		path = p.pathTo(from, found.first)
	}
	return path, err
}

func (p *puzzle) solutions(ctx context.Context, from grid, limits stategraph.Limits) iter.Seq2[stategraph.Path[grid], error] {
	return func(yield func(stategraph.Path[grid], error) bool) {
		err := newCover(ctx, p.geometry, from, limits).each(func(solved grid) bool { return yield(p.pathTo(from, solved), nil) })
		if err != nil {
			yield(stategraph.Path[grid]{}, err)
		}
	}
}

func (p *puzzle) count(ctx context.Context, from grid, limits stategraph.Limits) (puzzles.Tally, error) {
	found, err := p.search(ctx, from, p.Limit, limits)
	tally := puzzles.Tally{Count: big.NewInt(int64(found.count)), AtLeast: found.count == p.Limit}
	if tally.AtLeast {
		tally.Facts = []puzzles.Fact{{Key: "limit", Value: p.Limit, Text: "Counting stopped at the limit.", Option: fmt.Sprint("limit ", p.Limit)}}
	}
	return tally, err
}

func (p *puzzle) remarks(ctx context.Context, path stategraph.Path[grid]) []puzzles.Fact {
	if p.Brief {
		return nil
	}
	switch found, err := p.search(ctx, path.States[0], 2, stategraph.Limits{}); {
	case err != nil:
		return nil
	case found.count == 1:
		return []puzzles.Fact{{Key: "unique", Value: true, Text: "This is the only solution."}}
	}
	return []puzzles.Fact{{Key: "unique", Value: false, Text: "There are other solutions: count says how many."}}
}

// A finding is how many solutions a search found, the first of them, and how many states it visited.
type finding struct {
	count   int
	first   grid
	visited int64
}

// search counts solutions up to a limit. The band solver is the faster
// by far, but a few grids lead it astray, and those it hands over.
func (g *geometry) search(ctx context.Context, from grid, limit int, limits stategraph.Limits) (found finding, err error) {
	if g.clash(from) != "" {
		return found, nil
	}
	if g.side == 9 {
		if found, finished := searchBands(ctx, from, limit, limits); finished {
			return found, limits.Check(found.visited, 0)
		}
	}
	c := newCover(ctx, g, from, limits)
	err = c.each(func(solved grid) bool {
		found.count, found.first = found.count+1, cmp.Or(found.first, solved)
		return found.count < limit
	})
	found.visited = c.steps
	return found, err
}
