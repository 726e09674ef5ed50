// Package klotski is the sliding-block puzzle: shuffle blocks of any shape round
// a tray until one of them reaches its place. Blocks of the same shape are
// interchangeable, unless the goal names them.
//
// A board is drawn in letters, with rows ended by "/" or a new line. Touching
// cells with the same letter are one block, a dot is empty and # is a wall.
// Blocks may be numbers too, or have ^ v < > for their halves.
package klotski

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Metric says what counts as one move.
type Metric string

// The ways of counting moves.
const (
	Steps  Metric = "steps"  // one block, one cell
	Slides Metric = "slides" // one block, any distance in a straight line
	Moves  Metric = "moves"  // one block, any distance, round corners too
)

// Options sets up a puzzle.
type Options struct {
	// Board defaults to the classic. A blank line and a goal may follow it.
	Board string
	// Goal is a board that shows only the blocks that matter, where they must
	// end. By default the largest block must reach the middle of the bottom edge.
	Goal string
	// Metric defaults to Moves.
	Metric Metric
	// Shapes gives the width and height of the blocks that a symbol stands for, as
	// in "7=1x1,2=1x2", or is "drawn" to join all touching cells with one symbol.
	// Without it, a board that has two readings is refused.
	Shapes string
}

const classic = "BAAC/BAAC/DEEF/DGHF/I..J"

// A state holds the first cell of each block. Like blocks are side by side, and
// are kept in order, so that swapping them changes nothing.
type state string

// A tray is one puzzle's board and blocks. A set of cells is a bit for each.
type tray struct {
	width, height int
	walls         uint64
	blocks        []block
	metric        Metric
}

type block struct {
	letter rune
	*kind
}

// A kind is what like blocks share.
type kind struct {
	// cover[cell] is the cells that the block covers when its first is that
	// cell, or 0 if it does not fit there.
	cover []uint64
	// first and end delimit its blocks in a state.
	first, end int
	// homes lists the places that the goal wants such a block in.
	homes []byte
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	rules, err := newRules(o)
	if err != nil {
		return nil, err
	}
	return puzzles.New(rules), nil
}

func newRules(o Options) (r puzzles.Rules[state], err error) {
	o.Board, o.Metric = cmp.Or(o.Board, classic), cmp.Or(o.Metric, Moves)
	if err := suggest.Check("metric", o.Metric, []Metric{Steps, Slides, Moves}); err != nil {
		return r, err
	}
	l, err := readLayout(o)
	if err != nil {
		return r, err
	}
	t, start := newTray(l, o.Metric)
	r = puzzles.Rules[state]{
		Title: "Klotski, counted in " + string(o.Metric),
		Space: stategraph.Space[state]{
			Starts: []state{start}, Kind: stategraph.Reversible, Next: t.next, Goal: t.solved, Canonical: t.mirror(),
		},
		Label: t.label, Parse: t.parse, MoveName: t.moveName, Picture: t.picture,
		Notation: puzzles.Notation[state]{Noun: "position", Aliases: t.aliases},
		Appearance: puzzles.Appearance[state]{
			Board: t.board, MovePicture: t.movePicture, Sketch: t.sketch, Key: t.key(),
			Handout: func(solution stategraph.Path[state], h *picture.Handout) { t.handout(solution.States[0], o, h) },
		},
		Commentary: puzzles.Commentary[state]{Aim: l.aim(t), Notes: l.notes},
		Shortcuts:  puzzles.Shortcuts[state]{Heuristic: t.heuristic()},
	}
	return reading.Doubted(r, func() string {
		return fmt.Sprintf("%s, with %s, . for a space, and block %s to reach %s", t.label(start), english.Count(len(t.blocks), "block"), l.goal[0].symbol, t.cellName(l.goal[0].first()))
	}), nil
}

// aim says where the goal's block belongs, if it has only one.
func (l layout) aim(t *tray) string {
	if len(l.goal) > 1 {
		return "The goal is to bring the blocks to the places that it shows."
	}
	return "The goal is to bring the top left square of the orange block to " + t.cellName(l.goal[0].first()) + "."
}

func (t *tray) solved(s state) bool {
	for _, b := range t.blocks {
		for _, home := range b.homes {
			if !slices.Contains([]byte(s[b.first:b.end]), home) {
				return false
			}
		}
	}
	return true
}

func (t *tray) next(dst []state, s state) []state {
	taken := t.walls
	for i, b := range t.blocks {
		taken |= b.cover[s[i]]
	}
	var space [mostCells]byte
	for i, b := range t.blocks {
		for _, cell := range t.reach(space[:0], b, s[i], taken&^b.cover[s[i]])[1:] {
			cells := []byte(s)
			cells[i] = cell
			slices.Sort(cells[b.first:b.end])
			dst = append(dst, state(cells))
		}
	}
	return dst
}

// reach appends a block's own place, and then every place that one move can take it to.
func (t *tray) reach(places []byte, b block, from byte, obstacles uint64) []byte {
	places = append(places, from)
	for i := 0; i < len(places) && (i == 0 || t.metric == Moves); i++ {
		for _, way := range [4][2]int{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
			x, y := int(places[i])%t.width+way[0], int(places[i])/t.width+way[1]
			for ; 0 <= x && x < t.width && 0 <= y && y < t.height; x, y = x+way[0], y+way[1] {
				cell := byte(y*t.width + x)
				if b.cover[cell] == 0 || b.cover[cell]&obstacles != 0 || slices.Contains(places, cell) {
					break
				}
				if places = append(places, cell); t.metric != Slides {
					break
				}
			}
		}
	}
	return places
}

// mirror returns the canonical form under a flip from left to right, or nil if
// that would change the walls, a block's shape or the goal.
func (t *tray) mirror() func(state) state {
	images := make([][]byte, len(t.blocks)) // by block, then place
	for i, b := range t.blocks {
		images[i] = make([]byte, len(b.cover))
		for cell, cover := range b.cover {
			image := slices.Index(b.cover, t.flip(cover))
			if image < 0 || slices.Contains(b.homes, byte(cell)) && !slices.Contains(b.homes, byte(image)) || t.flip(t.walls) != t.walls {
				return nil
			}
			images[i][cell] = byte(image)
		}
	}
	return func(s state) state {
		cells := []byte(s)
		for i, b := range t.blocks {
			if cells[i] = images[i][s[i]]; i == b.end-1 {
				slices.Sort(cells[b.first:b.end])
			}
		}
		return min(s, state(cells))
	}
}

func (t *tray) flip(cells uint64) (image uint64) {
	for cell := range t.width * t.height {
		image |= cells >> cell & 1 << (cell + t.width - 1 - 2*(cell%t.width))
	}
	return image
}
