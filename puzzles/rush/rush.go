// Package rush is Rush Hour: slide cars along their lanes until the red one
// reaches the exit. A slide of any length is one move.
//
// A board is up to 12 by 12, on one line or a row to a line, with a letter or number for
// each car, o or a dot for an empty cell and x for a wall. Positions are written in Michael
// Fogleman's notation: row by row, and with a slash between rows unless the board is 6 by 6.
package rush

import (
	"fmt"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/reading"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// The sides of a board.
const shortestLane, usualLane, longestLane = 4, 6, 12

// An Edge is a side of the board.
type Edge string

// The edges that an exit can be in.
const (
	Right  Edge = "right"
	Left   Edge = "left"
	Top    Edge = "top"
	Bottom Edge = "bottom"
)

// axis returns that of the cars that can leave by an edge.
func (e Edge) axis() int {
	if e == Top || e == Bottom {
		return columns
	}
	return rows
}

// isNear reports whether an edge is where lanes begin.
func (e Edge) isNear() bool { return e == Left || e == Top }

// Options is a board, with what that may leave open.
type Options struct {
	// Board is 36 cells on a line, or rows of cells.
	Board string
	// Car is the symbol of the red car. The default is the car in line with the exit.
	Car string
	// Exit defaults to the one that the board shows, or else the right of the middle row, or of the one above the middle.
	Exit Edge
}

// A lot is one puzzle's cars and walls. Its cells are numbered row by row.
type lot struct {
	size
	cars    []car
	walls   []int
	exit    Edge
	notes   []note.Note
	options Options // that it was read with
}

type size struct{ width, height int }

// The two sets of lanes.
const (
	rows = iota
	columns
)

func (s size) laneLength(axis int) int { return [...]int{rows: s.width, columns: s.height}[axis] }

type car struct {
	letter             byte
	axis, lane, length int
}

func newCar(letter byte, f figure) car { return car{letter, f.axis, f.lane, len(f.cells)} }

// cell returns the one that lies some way along a car's lane.
func (s size) cell(c car, along int) int {
	if c.axis == rows {
		return c.lane*s.width + along
	}
	return along*s.width + c.lane
}

// New returns the puzzle for a board. Its notes say which car it took for the red one, if not A.
func New(o Options) (*puzzles.Puzzle, error) {
	l, start, err := read(o.Board, o)
	if err != nil {
		return nil, err
	}
	asRead := func() string {
		return fmt.Sprintf("%s, with o for a space, x for a wall, and car %c to leave by the %s edge", l.label(start), l.cars[0].letter, l.exit)
	}
	if len(l.cars) <= mostSmallCars && max(l.width, l.height) <= longestSmallLane {
		return puzzles.New(reading.Doubted(l.smallRules(start), asRead)), nil
	}
	return puzzles.New(reading.Doubted(l.largeRules(start), asRead)), nil
}

func (l *lot) smallRules(start largeState) puzzles.Rules[state] {
	exit := l.exitOffset()
	r := rulesOf(l, start, func(p largeState) state { return packSmall(p, len(l.cars)) })
	r.Space.Next, r.Space.Goal = l.small().next, func(s state) bool { return s.offset(0) == exit }
	return r
}

func (l *lot) largeRules(start largeState) puzzles.Rules[largeState] {
	exit := l.exitOffset()
	r := rulesOf(l, start, func(p largeState) largeState { return p })
	r.Space.Next, r.Space.Goal = l.next, func(s largeState) bool { return s.offset(0) == exit }
	r.Space.Estimate = func(s largeState) int { return l.mustMove(s) }
	return r
}

// rulesOf returns all that does not depend on how a position is packed.
func rulesOf[S interface {
	comparable
	position
}](l *lot, start largeState, pack func(largeState) S) puzzles.Rules[S] {
	title := "Rush Hour"
	if l.size != (size{usualLane, usualLane}) {
		title += fmt.Sprintf(" on %d by %d", l.width, l.height)
	}
	return puzzles.Rules[S]{
		Title:    title,
		Space:    stategraph.Space[S]{Starts: []S{pack(start)}, Kind: stategraph.Reversible},
		Label:    func(s S) string { return l.label(s) },
		MoveName: func(m stategraph.Transition[S]) string { return l.moveName(m.From, m.To) },
		Picture:  func(s S) picture.Picture { return l.picture(s) },
		Parse: func(label string) (S, error) {
			p, err := l.parse(label)
			return pack(p), err
		},
		Notation: puzzles.Notation[S]{Noun: "position", Aliases: func(m stategraph.Transition[S]) []string { return l.aliases(m.From, m.To) }},
		Appearance: puzzles.Appearance[S]{
			Board: func(s S) picture.Picture { return l.board(s) }, Sketch: func(s S) picture.Sketch { return l.sketch(s) },
			MovePicture: func(m stategraph.Transition[S]) picture.Picture { return l.movePicture(m.From, m.To) },
			Handout:     func(solution stategraph.Path[S], h *picture.Handout) { l.handout(solution.States[0], h) },
		},
		Commentary: puzzles.Commentary[S]{Aim: "The goal is to drive the red car to the exit.", Notes: l.notes},
		Shortcuts: puzzles.Shortcuts[S]{Heuristic: puzzles.Heuristic[S]{
			Name: "the number of cars between the red one and the exit, plus one until it is there",
			Of:   func(s S) float64 { return float64(l.mustMove(s)) },
		}},
	}
}

// exitOffset is where the red car has to be.
func (l *lot) exitOffset() int {
	if l.exit.isNear() {
		return 0
	}
	return l.laneLength(l.exit.axis()) - l.cars[0].length
}

// mustMove counts the cars on the red one's way to the exit, itself among them unless it is there.
func (l *lot) mustMove(p position) (cars int) {
	red, at, exit := l.cars[0], p.offset(0), l.exitOffset()
	if at == exit {
		return 0
	}
	first, end := min(at, exit), max(at, exit)+red.length
	for i, c := range l.cars {
		from := p.offset(i)
		if c.axis == red.axis && c.lane == red.lane && from < end && first < from+c.length ||
			c.axis != red.axis && first <= c.lane && c.lane < end && from <= red.lane && red.lane < from+c.length {
			cars++
		}
	}
	return cars
}
