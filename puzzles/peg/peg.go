// Package peg is peg solitaire: jump a peg over its neighbour into an empty
// hole, take the neighbour away, and end with one peg.
//
// Holes are numbered from 1, row by row. A state is written row by row with x
// for a peg and . for an empty hole, as in "./xx/xxx".
package peg

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Metric says what counts as one move.
type Metric string

// The ways of counting moves.
const (
	Jumps Metric = "jumps" // each jump
	Moves Metric = "moves" // each chain of jumps by one peg
)

// Options sets up a puzzle.
type Options struct {
	// Board defaults to the triangle of five rows.
	Board *Board
	// Empty is the hole that starts empty, if not the board's usual one.
	Empty int
	// From is a position to start at, in place of the full board.
	From string
	// Finish is the hole that the last peg must stand in. The default is any.
	Finish int
	// Metric defaults to Jumps.
	Metric Metric
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	if o.Board == nil {
		o.Board, _ = Triangle(5)
	}
	o.Metric = cmp.Or(o.Metric, Jumps)
	if err := suggest.Check("metric", o.Metric, []Metric{Jumps, Moves}); err != nil {
		return nil, err
	}
	for _, hole := range []int{o.Empty, o.Finish} {
		if hole < 0 || hole > len(o.Board.holes) {
			return nil, fmt.Errorf("there is no hole %d: this board's holes are 1 to %d", hole, len(o.Board.holes))
		}
	}
	if o.From != "" {
		var err error
		if o.Board, err = o.Board.at(o.From); err != nil {
			return nil, err
		}
		o.Empty = 0
	}
	if o.Board.bits() <= 64 {
		return newNarrow(o).puzzle(), nil
	}
	return newWide(o).puzzle(), nil
}

// A game is one puzzle, with its positions held in type P.
type game[P position[P]] struct {
	*Board
	metric Metric
	finish int // an index into holes, or anywhere
	none   P   // the position without pegs
	start  P

	// jump appends the positions one jump away, and canonical picks one of the
	// images of a position under the symmetries that keep the finish.
	jump      func(dst []P, p P) []P
	canonical func(p P) P
	// Boards that fit in a word have these short cuts too.
	canonicalJump func(dst []P, p P) []P
	fold          *stategraph.Fold[P]
}

const anywhere = -1

func newGame[P position[P]](o Options, none P) *game[P] {
	g := &game[P]{Board: o.Board, metric: o.Metric, finish: o.Finish - 1, none: none, start: none}
	empty := o.Board.empty
	if o.Empty != 0 && len(empty) == 1 {
		empty = nil
	}
	for i, h := range g.holes {
		if i != o.Empty-1 && !slices.Contains(empty, i) {
			g.start = g.start.toggle(h.bit)
		}
	}
	return g
}

func (g *game[P]) puzzle() *puzzles.Puzzle {
	r := g.rules()
	if g.drawn {
		r.Notes = slices.Concat(g.notes, r.Notes)
		r = reading.Doubted(r, func() string { return g.label(g.start) + ", with x for a peg and . for an empty hole" })
	}
	return puzzles.New(r)
}

func (g *game[P]) rules() puzzles.Rules[P] {
	r := puzzles.Rules[P]{
		Title: g.title(),
		Space: stategraph.Space[P]{
			Starts:    []P{g.start},
			Next:      g.jump,
			Kind:      stategraph.Graded,
			Goal:      g.solved,
			Guide:     g.sprawl(),
			Canonical: g.canonical,
		},
		Label: g.label, Parse: g.parse, MoveName: g.moveName, Picture: g.picture,
		Notation: puzzles.Notation[P]{Noun: "position", Illegal: g.illegal, Status: g.status},
		Appearance: puzzles.Appearance[P]{
			Board: g.board, MovePicture: g.movePicture, Sketch: g.sketch, Key: g.Key(), Flow: picture.Downwards,
			Stage:   func(p P) (int, string) { return -p.count(), english.Count(p.count(), "peg") },
			Handout: g.handout,
		},
		Commentary: puzzles.Commentary[P]{Aim: "The goal is to go on until " + g.ending() + ".", Explain: g.bestEnding},
		Shortcuts:  puzzles.Shortcuts[P]{Obstacle: g.obstacle},
	}
	if g.metric == Moves {
		r.Space.Next, r.Space.Kind, r.Space.Goals = g.chains, stategraph.Directed, g.endings()
		r.Space.Prev = g.unchain
		const mostQuickPegs = 24
		if g.start.count() > mostQuickPegs {
			r.Notes = []note.Note{{Text: "on a board this large, a search by moves can take minutes and gigabytes, where one by jumps is quick", Option: "metric jumps"}}
		}
	} else {
		r.Space.CanonicalNext, r.Space.Fold = g.canonicalJump, g.fold
		r.Space.Goals, r.Space.Prev = g.lastPegs(), g.unjump
	}
	return r
}

func (g *game[P]) solved(p P) bool {
	return p.count() == 1 && (g.finish == anywhere || p.has(g.holes[g.finish].bit))
}

// lastPegs returns the solved positions.
func (g *game[P]) lastPegs() (solved []P) {
	for _, h := range g.holes {
		if p := g.none.toggle(h.bit); g.solved(p) {
			solved = append(solved, p)
		}
	}
	return solved
}

// endings returns those of them that parity allows.
func (g *game[P]) endings() []P {
	return slices.DeleteFunc(g.lastPegs(), func(p P) bool { return g.class(p) != g.class(g.start) })
}

// unjump appends the positions from which one jump leads to p.
func (g *game[P]) unjump(dst []P, p P) []P {
	for _, h := range g.holes {
		for _, j := range h.jumps {
			if p.has(h.bit) && g.can(g.play(p, j), jump{j.to, j.over, j.from}) {
				dst = append(dst, g.play(p, j))
			}
		}
	}
	return dst
}

// can reports whether a jump is legal.
func (g *game[P]) can(p P, j jump) bool {
	return p.has(g.holes[j.from].bit) && p.has(g.holes[j.over].bit) && !p.has(g.holes[j.to].bit)
}

// play makes a jump, or takes it back.
func (g *game[P]) play(p P, j jump) P {
	return p.toggle(g.holes[j.from].bit).toggle(g.holes[j.over].bit).toggle(g.holes[j.to].bit)
}
