// Package fibs is a game like Threes, with tiles 1, 2, 3, 5, 8 and so on. A tile
// is drawn and shown, the player slides the board one cell, and the tile comes
// in behind. Neighbouring Fibonacci numbers merge, and so do two 1s.
//
// A position is written row by row, followed by the drawn tile if there is one,
// as in "1,2/.,5+1". A tile's rank k counts from 0 for the 1, and it scores 2^k.
package fibs

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a game.
type Options struct {
	// Size is the side of the board, from 2 to 5: by default that of From, or else 4.
	Size int
	// From is the position to begin at. The default is the empty board.
	From string
	// Ceiling is the tile that ends the game. With enough luck, play can go on
	// for ever even on 2 by 2, so only a ceiling makes the graph finite. The
	// default there is 2584, which is too rare to change the value's first
	// twelve figures. On larger boards it is out of any player's reach.
	Ceiling int
}

const largest = 5

// A tile is its rank plus one, or 0 for none.
type tile uint8

func (t tile) rank() int { return int(t) - 1 }

// A position is the board and, if it is the player's turn, the tile that has been drawn.
type position struct {
	cells [largest * largest]tile
	drawn tile
}

var directions = [4]string{"left", "up", "right", "down"}

type board struct {
	size    int
	ceiling tile
	// lines[direction] lists each line's cells from the wall that it moves
	// towards. The lines are in the order in which the new tile tries them.
	lines [4][][]int
}

// New returns the game that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	rules, err := newRules(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func newBoard(size int) *board {
	b := &board{size: size, ceiling: highest}
	if size == 2 {
		b.ceiling = 17
	}
	for direction := range b.lines {
		for row := range size {
			line := make([]int, size)
			for column := range line {
				x, y := column, row
				for range direction { // each direction is the last turned clockwise
					x, y = size-1-y, x
				}
				line[column] = y*size + x
			}
			b.lines[direction] = append(b.lines[direction], line)
		}
	}
	return b
}

func newRules(o Options) (r puzzles.Rules[position], err error) {
	size := cmp.Or(o.Size, sizeOf(o.From), 4)
	if size < 2 || size > largest {
		return r, fmt.Errorf("size must be from 2 to %d, not %d", largest, size)
	}
	b := newBoard(size)
	var start position
	if o.Ceiling != 0 {
		b.ceiling, err = parseTile(strconv.Itoa(o.Ceiling))
	}
	if o.From != "" && err == nil {
		start, err = b.parse(o.From)
	}
	r = puzzles.Rules[position]{
		Title: fmt.Sprintf("Fibs on %d by %d", size, size),
		Space: stategraph.Space[position]{
			Starts: []position{start}, Next: b.next, Kind: stategraph.Directed,
			Weight: weight, Game: &stategraph.Game[position]{Turn: turn, Payoff: score, Approximate: true, Guess: b.guess},
		},
		Label: b.label, Parse: b.parse, MoveName: b.moveName, Picture: b.picture,
		Notation:   puzzles.Notation[position]{Noun: "position", Aliases: b.aliases, Status: b.status},
		Appearance: puzzles.Appearance[position]{Sketch: b.sketch, Flow: picture.Downwards, Radius: 2},
		Play: puzzles.Play[position]{
			Players: []string{"you"}, Stake: "expected score",
			Bots: []puzzles.Bot[position]{{Name: "random"}, {Name: "greedy", Choose: greedy}, {Name: "expectimax"}},
		},
	}
	if size > 2 {
		r.Play.Depth, r.View = 3, puzzles.NearView
	} else {
		r.Play.Bots = append(r.Play.Bots, puzzles.Bot[position]{Name: "optimal"})
	}
	return r, err
}

func turn(p position) stategraph.Player {
	if p.drawn == 0 {
		return stategraph.Chance
	}
	return stategraph.Max
}

func (b *board) next(dst []position, p position) []position {
	if p.drawn != 0 {
		for direction := range directions {
			if to, legal := b.slide(p, direction); legal {
				dst = append(dst, to)
			}
		}
		return dst
	}
	if b.isOver(p) {
		return dst
	}
	for rank := range max(2, slices.Max(p.cells[:]).rank()-2) + 1 {
		p.drawn = tile(rank + 1)
		dst = append(dst, p)
	}
	return dst
}

func (b *board) isOver(p position) bool {
	if slices.Max(p.cells[:]) >= b.ceiling {
		return true
	}
	for direction := range directions {
		if _, legal := b.slide(p, direction); legal {
			return false
		}
	}
	return true
}

// slide makes a move and brings the drawn tile in, and reports whether the move is legal.
func (b *board) slide(p position, direction int) (to position, legal bool) {
	to.cells = p.cells
	for _, line := range b.lines[direction] {
		to.closeUp(line)
	}
	if to.cells == p.cells && p.cells != (position{}).cells {
		return to, false
	}
	for _, line := range b.lines[direction] {
		if last := line[len(line)-1]; to.cells[last] == 0 {
			to.cells[last] = p.drawn
			break
		}
	}
	return to, true
}

// closeUp finds the first cell of a line that is empty or can merge with the
// tile behind it, and moves everything behind it up by one.
func (p *position) closeUp(line []int) {
	for i, cell := range line[:len(line)-1] {
		if merged, ok := merge(p.cells[cell], p.cells[line[i+1]]); ok {
			p.cells[cell] = merged
			for j := i + 1; j < len(line)-1; j++ {
				p.cells[line[j]] = p.cells[line[j+1]]
			}
			p.cells[line[len(line)-1]] = 0
			return
		}
	}
}

// merge returns what a cell holds once the tile behind has moved into it, if it can.
func merge(ahead, behind tile) (tile, bool) {
	switch {
	case ahead == 0:
		return behind, true
	case behind != 0 && (ahead == behind+1 || behind == ahead+1 || ahead == 1 && behind == 1):
		return max(ahead, behind) + 1, true
	}
	return 0, false
}

func weight(m stategraph.Transition[position]) float64 {
	k := float64(m.To.drawn.rank())
	return 1/math.Sqrt(k+1) - 1/math.Sqrt(k+2)
}

func score(p position) float64 {
	var total uint64
	for _, t := range p.cells {
		total += 1 << t >> 1
	}
	return float64(total)
}

// greedy takes the moves that score the most at once.
func greedy(_ position, next []position) (moves []int) {
	most := score(slices.MaxFunc(next, func(a, b position) int { return cmp.Compare(score(a), score(b)) }))
	for i, to := range next {
		if score(to) == most {
			moves = append(moves, i)
		}
	}
	return moves
}

// guess raises the score by the room that is left to play in: empty cells, and pairs that can merge.
func (b *board) guess(p position) float64 {
	room := 0.0
	for _, t := range p.cells[:b.size*b.size] {
		if t == 0 {
			room++
		}
	}
	for _, lines := range b.lines[:2] {
		for _, line := range lines {
			for i, cell := range line[1:] {
				if _, ok := merge(p.cells[line[i]], p.cells[cell]); ok && p.cells[line[i]] != 0 {
					room += 0.5
				}
			}
		}
	}
	return score(p) * (1 + room/2)
}
