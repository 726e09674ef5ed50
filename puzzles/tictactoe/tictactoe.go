// Package tictactoe is noughts and crosses on any board of up to 64 squares:
// X and O take turns, X first, and whoever first makes a line wins.
//
// A position is written row by row, as in "X...O....". Squares are named by a
// column letter and a row number from the top. The value is X's score: 1 for a
// win, 0.5 for a draw and 0 for a loss.
package tictactoe

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a game.
type Options struct {
	// Width defaults to 3, and Height to Width. If From fills a square board, that is the default.
	Width, Height int
	// Line is how many in a row win. The default is the board's shorter side.
	Line int
	// From is the position to begin at. The default is the empty board.
	From string
}

// A position is the squares that each player holds, a bit for each.
type position struct{ x, o uint64 }

func (p position) taken() uint64 { return p.x | p.o }

func (p position) mover() stategraph.Player {
	return stategraph.Player(bits.OnesCount64(p.taken()) % 2)
}

type board struct {
	width, height, line int
	lines               []uint64
}

// New returns the game that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	rules, err := newRules(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func newRules(o Options) (r puzzles.Rules[position], err error) {
	b := &board{width: cmp.Or(o.Width, sideOf(o.From), 3)}
	b.height = cmp.Or(o.Height, b.width)
	b.line = cmp.Or(o.Line, min(b.width, b.height))
	if min(b.width, b.height) < 1 || max(b.width, b.height) > 26 || b.squares() > 64 {
		return r, fmt.Errorf("a board may have at most 64 squares and 26 to a side, which %dx%d has not", b.width, b.height)
	}
	if b.line < 1 || b.line > max(b.width, b.height) {
		return r, fmt.Errorf("a line of %d does not fit on %dx%d: the longest is %d", b.line, b.width, b.height, max(b.width, b.height))
	}
	b.findLines()
	var start position
	if o.From != "" {
		start, err = b.parse(o.From)
	}
	return puzzles.Rules[position]{
		Title: b.title(),
		Space: stategraph.Space[position]{
			Starts: []position{start}, Next: b.next, Kind: stategraph.Graded, Canonical: b.canonical(),
			Game: &stategraph.Game[position]{Even: 0.5, Turn: position.mover, Payoff: b.payoff, Most: 1, Guess: b.guess},
		},
		Label: b.label, Parse: b.parse, MoveName: b.moveName, Picture: b.picture,
		Notation: puzzles.Notation[position]{Noun: "position", Aliases: aliases, Illegal: b.illegal, Status: b.status},
		Appearance: puzzles.Appearance[position]{
			Board: b.lettered, MovePicture: b.movePicture, Sketch: b.sketch, Key: b.key(), Flow: picture.Downwards,
		},
		Play: puzzles.Play[position]{
			Players: []string{"X", "O"}, Stake: "X's score",
			Bots: []puzzles.Bot[position]{
				{Name: "random"}, {Name: "first"}, {Name: "priority", Choose: b.priority}, {Name: "perfect"}, {Name: "worst"}, {Name: "loser"},
			},
		},
	}, err
}

func (b *board) squares() int { return b.width * b.height }

func (b *board) findLines() {
	for square := range b.squares() {
		for _, way := range [][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}} {
			var line uint64
			for i, x, y := 0, square%b.width, square/b.width; i < b.line && 0 <= x && x < b.width && y < b.height; i, x, y = i+1, x+way[0], y+way[1] {
				line |= 1 << (y*b.width + x)
			}
			if bits.OnesCount64(line) == b.line && !slices.Contains(b.lines, line) {
				b.lines = append(b.lines, line)
			}
		}
	}
}

// lineIn returns a line that lies within the squares, or 0.
func (b *board) lineIn(squares uint64) uint64 {
	for _, line := range b.lines {
		if squares&line == line {
			return line
		}
	}
	return 0
}

func (b *board) next(dst []position, p position) []position {
	if b.lineIn(p.x)|b.lineIn(p.o) != 0 {
		return dst
	}
	for free := (1<<b.squares() - 1) &^ p.taken(); free != 0; free &= free - 1 {
		if square := free & -free; p.mover() == stategraph.Max {
			dst = append(dst, position{p.x | square, p.o})
		} else {
			dst = append(dst, position{p.x, p.o | square})
		}
	}
	return dst
}

func (b *board) payoff(p position) float64 {
	switch {
	case b.lineIn(p.x) != 0:
		return 1
	case b.lineIn(p.o) != 0:
		return 0
	}
	return 0.5
}

// guess weighs each player's open lines, the fuller the more. A player with a
// line one short, whose turn it is, has all but won.
func (b *board) guess(p position) float64 {
	var promise [2]float64
	var fullest [2]int
	for _, line := range b.lines {
		for player, sides := range [2][2]uint64{{p.x, p.o}, {p.o, p.x}} {
			if held := bits.OnesCount64(sides[0] & line); sides[1]&line == 0 {
				promise[player], fullest[player] = promise[player]+float64(uint64(1)<<(2*held)), max(fullest[player], held)
			}
		}
	}
	switch mover := p.mover(); {
	case max(fullest[0], fullest[1]) == b.line:
		return b.payoff(p)
	case fullest[mover] == b.line-1 && b.line > 1:
		return 0.99 - 0.98*float64(mover)
	}
	return 0.5 + 0.48*(promise[0]-promise[1])/(promise[0]+promise[1]+1)
}

// priority takes the first free square of the centre, else of the corners, else of the rest.
func (b *board) priority(p position, next []position) []int {
	rank := func(to position) int {
		square := played(p, to)
		x, y := square%b.width, square/b.width
		switch {
		case (x == b.width/2 || x == (b.width-1)/2) && (y == b.height/2 || y == (b.height-1)/2):
			return 0
		case (x == 0 || x == b.width-1) && (y == 0 || y == b.height-1):
			return 1
		}
		return 2
	}
	return []int{slices.Index(next, slices.MinFunc(next, func(a, b position) int { return rank(a) - rank(b) }))}
}

// played returns the square that a move takes.
func played(from, to position) int { return bits.TrailingZeros64(from.taken() ^ to.taken()) }

// canonical returns the function that picks the least of a position's turns and flips.
func (b *board) canonical() func(position) position {
	var symmetries [][]uint64 // the image of each square
	for k := 1; k < 4 || k < 8 && b.width == b.height; k++ {
		images := make([]uint64, b.squares())
		for square := range images {
			x, y := square%b.width, square/b.width
			if k&1 != 0 {
				x = b.width - 1 - x
			}
			if k&2 != 0 {
				y = b.height - 1 - y
			}
			if k&4 != 0 {
				x, y = y, x
			}
			images[square] = 1 << (y*b.width + x)
		}
		symmetries = append(symmetries, images)
	}
	apply := func(images []uint64, squares uint64) (image uint64) {
		for ; squares != 0; squares &= squares - 1 {
			image |= images[bits.TrailingZeros64(squares)]
		}
		return image
	}
	return func(p position) position {
		least := p
		for _, images := range symmetries {
			if x := apply(images, p.x); x <= least.x {
				if o := apply(images, p.o); x < least.x || o < least.o {
					least = position{x, o}
				}
			}
		}
		return least
	}
}
