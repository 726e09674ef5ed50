// Package knight is the knight's tour on any rectangle, and the knight's
// shortest route between two squares.
//
// Squares are named as in chess, from a1 at the bottom left, and the column
// after z is aa. Tours are directed, and a closed tour includes the move home.
package knight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Options sets up a puzzle.
type Options struct {
	// Width defaults to 8, and Height to Width.
	Width, Height int
	// From is the first square. The default is a1, except that open tours are
	// then counted from every square.
	From string
	// Closed asks for a tour that returns to its first square.
	Closed bool
	// To asks for a shortest route to that square instead of a tour.
	To string
}

// New returns the puzzle that the options describe.
func New(o Options) (*puzzles.Puzzle, error) {
	b, err := newBoard(cmp.Or(o.Width, 8), cmp.Or(o.Height, o.Width, 8))
	if err != nil {
		return nil, err
	}
	from, err := b.parse(cmp.Or(o.From, "a1"))
	switch {
	case err != nil:
		return nil, err
	case o.To == "":
		t := &touring{board: b, first: from, closed: o.Closed, anywhere: o.From == "" && !o.Closed}
		return puzzles.New(t.rules()), nil
	case o.Closed:
		return nil, errors.New("a route to a square cannot be closed")
	}
	to, err := b.parse(o.To)
	if err != nil {
		return nil, err
	}
	return puzzles.New(b.routeRules(from, to)), nil
}

// touring is the puzzle of visiting every square once.
type touring struct {
	board
	first            int
	closed, anywhere bool
}

// A walk is the knight's way so far. Each byte of leaps is an index into the
// eight leaps, so that all the beginnings of a tour can share its memory.
type walk struct {
	leaps string
	at    int
}

func (t *touring) rules() puzzles.Rules[walk] {
	return puzzles.Rules[walk]{
		Title: t.title(),
		Space: stategraph.Space[walk]{
			Starts: []walk{{at: t.first}}, Next: t.next, Kind: stategraph.Graded,
			Goal:  func(w walk) bool { return len(w.leaps) == t.length() },
			Guide: func(w walk) int { return len(t.next(nil, w)) }, // Warnsdorff's rule
		},
		Label: func(w walk) string { return t.name(w.at) }, Picture: t.picture,
		Notation: puzzles.Notation[walk]{Noun: "position", Cumulative: true, Illegal: t.illegal},
		Appearance: puzzles.Appearance[walk]{
			Board: t.numbered, Sketch: t.sketch, Poster: t.poster, View: puzzles.SearchView, Flow: picture.Rightwards,
		},
		Commentary: puzzles.Commentary[walk]{Aim: t.aim()},
		Shortcuts:  puzzles.Shortcuts[walk]{Obstacle: t.obstacle, Solve: t.solve, Solutions: t.solutions, Count: t.count},
	}
}

func (t *touring) aim() string {
	if t.closed {
		return "The goal is to visit every square once, and return to the first."
	}
	return "The goal is to visit every square once."
}

func (t *touring) title() string {
	title := fmt.Sprintf("Knight's tour on %d by %d", t.width, t.height)
	if t.closed {
		title = "Closed k" + title[1:]
	}
	if t.anywhere {
		return title
	}
	return title + " from " + t.name(t.first)
}

// length returns the number of moves in a tour.
func (t *touring) length() int {
	if t.closed {
		return t.squares()
	}
	return t.squares() - 1
}

// visited returns a walk's squares in order.
func (t *touring) visited(w walk) []int {
	squares := make([]int, len(w.leaps)+1)
	squares[0] = t.first
	for i := range len(w.leaps) {
		squares[i+1] = squares[i] + t.offset(int(w.leaps[i]))
	}
	return squares
}

func (t *touring) next(dst []walk, w walk) []walk {
	visited := t.visited(w)
	for leap, to := range t.leapsFrom(w.at) {
		if !slices.Contains(visited, to) || t.closed && to == t.first && len(visited) == t.squares() {
			dst = append(dst, walk{w.leaps + string(rune(leap)), to})
		}
	}
	return dst
}

// pathAlong returns the path through the given squares, from the one that a walk has reached.
func (t *touring) pathAlong(squares []int, from walk) stategraph.Path[walk] {
	leaps, choices := make([]byte, len(squares)-1), make([]int, len(squares)-1)
	seen := make([]bool, t.squares())
	for i, square := range squares[:len(leaps)] {
		seen[square] = true
		for leap, to := range t.leapsFrom(square) {
			if leaps[i] = byte(leap); to == squares[i+1] {
				break
			} else if !seen[to] {
				choices[i]++
			}
		}
	}
	all, done := string(leaps), len(from.leaps)
	path := stategraph.Path[walk]{States: make([]walk, 0, len(squares)-done), Moves: choices[done:], Cost: float64(len(all) - done)}
	for i := done; i < len(squares); i++ {
		path.States = append(path.States, walk{all[:i], squares[i]})
	}
	return path
}

func (t *touring) illegal(w walk, typed string) error {
	to, err := t.illegalLeap(w.at, typed)
	if err != nil {
		return err
	}
	return errors.New(t.name(to) + " has been visited")
}

// obstacle gives the theorems that rule a tour out. Schwenk's says just which
// rectangles have closed tours. For open tours, only a search settles a few small boards.
func (t *touring) obstacle(walk) string {
	short, long := min(t.width, t.height), max(t.width, t.height)
	odd := t.squares()%2 == 1
	switch {
	case t.squares() == 1 && !t.closed:
		return ""
	case short <= 2 || long == 3:
		return "the knight cannot reach every square of so small a board"
	case t.closed && odd:
		return "each move changes colour, so a closed tour needs an even number of squares (Schwenk's theorem)"
	case t.closed && (short == 4 || short == 3 && long <= 8):
		return "by Schwenk's theorem, there is no closed tour on a board with a side of 4, or on 3 by 6 or 3 by 8"
	case odd && t.color(t.first) != 0:
		return fmt.Sprintf("each move changes colour, so a tour of %d squares must begin on the corners' colour, and %s has the other",
			t.squares(), t.name(t.first))
	case t.isInner(t.first):
		return "on a board with a side of 4, the outer lines lead only to the inner ones, so by colour parity a tour must begin and end on an outer line"
	}
	return ""
}
