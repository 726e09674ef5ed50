// Package tiles is the sliding-tile puzzle on any rectangle, such as the
// 8-puzzle and the 15-puzzle.
//
// A board is written row by row with 0 for the blank, as in "867/254/301", and
// with commas if it has more than ten cells, as in "1,2,3,4/5,6,7,8/9,10,11,0".
package tiles

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a puzzle.
type Options struct {
	// From is the board to solve, perhaps below a line that gives its size. To
	// defaults to a board that follows From under the heading "goal", or else to
	// the tiles in order, blank last.
	From, To string
	// Estimate guides the textbook searches. The default is Manhattan.
	Estimate Estimate
}

// A board lists the tile in each cell, row by row. Tile 0 is the blank.
type board []byte

// A frame is the rectangle, with the goal.
type frame struct {
	width, height int
	goal          board
	neighbours    [][]int // of each cell
	assumed       bool    // the goal is the default one
	drawnGoal     bool    // it came with the board
	guide         Estimate
	notes         []note.Note
}

// A packing is a way of holding boards in type S.
type packing[S comparable] interface {
	pack(board) S
	unpack(S) board
	// space returns the moves, the estimate and whatever else the packing can do.
	space() stategraph.Space[S]
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	f, start, err := newFrame(o)
	if err != nil {
		return nil, err
	}
	if len(start) <= mostPacked {
		return puzzles.New(rules(f, newPacked(f), start)), nil
	}
	return puzzles.New(rules(f, loose{f}, start)), nil
}

func newFrame(o Options) (f *frame, start board, err error) {
	guide := cmp.Or(o.Estimate, Manhattan)
	if err := suggest.Check("estimate", guide, []Estimate{Misplaced, Manhattan, Patterns}); err != nil {
		return nil, nil, err
	}
	from, to := cutGoal(o.From)
	to = cmp.Or(o.To, to)
	d, err := read(from)
	if err == nil {
		err = d.settleWidth(to)
	}
	if err != nil {
		return nil, nil, err
	}
	start = d.board
	f = &frame{width: d.width, height: len(start) / d.width, assumed: to == "", drawnGoal: to != o.To, guide: guide, notes: d.notes}
	for cell := range start {
		f.goal = append(f.goal, byte((cell+1)%len(start)))
		var near []int
		for other := range start {
			if f.distance(cell, other) == 1 {
				near = append(near, other)
			}
		}
		f.neighbours = append(f.neighbours, near)
	}
	if !f.assumed {
		f.goal, err = f.parse(to)
	}
	return f, start, err
}

func rules[S comparable](f *frame, p packing[S], start board) puzzles.Rules[S] {
	sp := p.space()
	sp.Starts, sp.Goals, sp.Kind, sp.Size = []S{p.pack(start)}, []S{p.pack(f.goal)}, stategraph.Reversible, f.reachable()
	slide := func(m stategraph.Transition[S]) (tile, way string) { return f.slide(p.unpack(m.From), p.unpack(m.To)) }
	r := puzzles.Rules[S]{
		Title: fmt.Sprintf("The %d-puzzle on %d by %d", len(start)-1, f.width, f.height),
		Space: sp,
		Label: func(s S) string { return f.label(p.unpack(s)) },
		Parse: func(label string) (s S, err error) {
			b, err := f.parse(label)
			if err == nil {
				s = p.pack(b)
			}
			return s, err
		},
		MoveName: func(m stategraph.Transition[S]) string { tile, way := slide(m); return tile + " " + way },
		Picture:  func(s S) picture.Picture { return f.grid(p.unpack(s), nil).Picture() },
		Notation: puzzles.Notation[S]{
			Noun:    "board",
			Aliases: func(m stategraph.Transition[S]) []string { tile, way := slide(m); return []string{tile, way, way[:1]} },
		},
		Appearance: puzzles.Appearance[S]{
			MovePicture: func(m stategraph.Transition[S]) picture.Picture {
				return f.grid(p.unpack(m.To), p.unpack(m.From)).Picture()
			},
			Legend:  []picture.Span{{Text: "the tile that has just moved", Color: picture.Accent}},
			Sketch:  func(s S) picture.Sketch { return f.grid(p.unpack(s), nil).Sketch() },
			Handout: func(solution stategraph.Path[S], h *picture.Handout) { f.handout(p.unpack(solution.States[0]), h) },
		},
		Commentary: puzzles.Commentary[S]{
			Notes: append(f.notes, f.otherGoal(start)...),
			Explain: func(_ context.Context, s S, _ stategraph.Limits, u *puzzles.UnsolvableError) {
				for _, other := range f.otherGoal(p.unpack(s)) {
					u.Reason.Text, u.Reason.Option = u.Reason.Text+"; another common goal can be reached", other.Option
				}
			},
		},
		Shortcuts: puzzles.Shortcuts[S]{
			Obstacle:  func(s S) string { return f.obstacle(p.unpack(s)) },
			Heuristic: heuristic(f, p, sp.Estimate),
		},
	}
	return reading.Doubted(r, func() string { return f.label(start) + ", with 0 for the blank" })
}

func (f *frame) distance(a, b int) int {
	return abs(a%f.width-b%f.width) + abs(a/f.width-b/f.width)
}

func abs(n int) int { return max(n, -n) }

func (f *frame) isLine() bool { return f.width == 1 || f.height == 1 }

// reachable counts the boards that any one leads to: half of all, except in a line.
func (f *frame) reachable() uint64 {
	const largestFactorial = 20
	switch cells := len(f.goal); {
	case f.isLine():
		return uint64(cells)
	case cells > largestFactorial:
		return math.MaxUint64
	default:
		return factorial(cells) / 2
	}
}

func factorial(n int) uint64 {
	product := uint64(1)
	for ; n > 1; n-- {
		product *= uint64(n)
	}
	return product
}

// obstacle applies the parity argument: each move is one swap, and takes the
// blank one step. So the swaps that lead to the goal, and the blank's distance
// from its place, must be both even or both odd.
func (f *frame) obstacle(b board) string {
	isBlank := func(tile byte) bool { return tile == 0 }
	if f.isLine() && !slices.Equal(slices.DeleteFunc(slices.Clone(b), isBlank), slices.DeleteFunc(slices.Clone(f.goal), isBlank)) {
		return "tiles in a single line cannot change their order"
	}
	steps := f.distance(slices.Index(b, 0), slices.Index(f.goal, 0))
	b = slices.Clone(b)
	for cell, tile := range f.goal {
		if at := slices.Index(b, tile); at != cell {
			b[cell], b[at] = b[at], b[cell]
			steps++
		}
	}
	if steps%2 == 1 {
		return "parity forbids it: slides reach only half of all boards, and the goal is in the other half (swap any two tiles and it can be solved)"
	}
	return ""
}

// slide says which tile moved, and which way.
func (f *frame) slide(before, after board) (tile, way string) {
	to, from := slices.Index(before, 0), slices.Index(after, 0)
	switch tile = strconv.Itoa(int(before[from])); to - from {
	case f.width:
		return tile, "down"
	case -f.width:
		return tile, "up"
	case 1:
		return tile, "right"
	}
	return tile, "left"
}

// grid colours each tile by the row that it belongs in, and marks one that has just moved.
func (f *frame) grid(b, before board) picture.Grid {
	return picture.NewGrid(f.width, f.height, func(cell int) picture.Cell {
		tile := b[cell]
		square := picture.Cell{Text: strconv.Itoa(int(tile)), Fill: picture.Piece([]int{0, 2, 5, 3}[slices.Index(f.goal, tile)/f.width%4])}
		if tile == 0 {
			square = picture.Cell{}
		} else if before != nil && before[cell] == 0 {
			square.Fill = picture.Accent
		}
		return square
	})
}
