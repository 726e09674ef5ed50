package puzzles

import (
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A State is one state of a [Puzzle]. Equal states compare equal. Only this
// package implements it, and methods may be added.
type State interface {
	// Label writes the state on one line.
	Label() string
	// Text is what a diagram writes for the state, which is usually its label.
	Text() string
	// IsGoal reports whether the state solves the puzzle.
	IsGoal() bool
	// Moves returns the legal moves, in order.
	Moves() []Move
	// Picture draws the state. It has no shapes if the puzzle has no pictures.
	Picture() picture.Picture
	// Sketch draws the state for a terminal, or is empty.
	Sketch() picture.Sketch

	illegal(typed string) string
}

// A Move is a legal move of a [Puzzle].
type Move struct {
	// Name is empty if the puzzle's moves are known only by where they lead.
	Name    string
	Aliases []string
	To      State
	Cost    float64
}

// String returns the move's name, or else the label of where it leads.
func (m Move) String() string {
	if m.Name == "" {
		return m.To.Label()
	}
	return m.Name
}

type state[S comparable] struct {
	rules *typed[S]
	value S
}

func (s state[S]) Label() string { return s.rules.Label(s.value) }

func (s state[S]) Text() string { return s.rules.Text(s.value) }

func (s state[S]) IsGoal() bool { return s.rules.Space.IsGoal(s.value) }

func (s state[S]) Moves() []Move {
	next := s.rules.Space.Next(nil, s.value)
	moves := make([]Move, len(next))
	for i, to := range next {
		m := stategraph.Move[S]{From: s.value, To: to, Index: i}
		moves[i] = s.rules.move(m)
		if s.rules.Aliases != nil {
			moves[i].Aliases = s.rules.Aliases(m)
		}
	}
	return moves
}

func (s state[S]) Picture() picture.Picture {
	if s.rules.Picture == nil {
		return picture.Picture{}
	}
	return s.rules.Picture(s.value)
}

func (s state[S]) Sketch() picture.Sketch {
	if s.rules.Sketch == nil {
		return nil
	}
	return s.rules.Sketch(s.value)
}

func (s state[S]) illegal(typed string) string {
	if s.rules.Illegal == nil {
		return ""
	}
	return s.rules.Illegal(s.value, typed)
}

func (t *typed[S]) move(m stategraph.Move[S]) Move {
	move := Move{To: state[S]{t, m.To}, Cost: 1}
	if t.MoveName != nil {
		move.Name = t.MoveName(m)
	}
	if t.Space.Cost != nil {
		move.Cost = t.Space.Cost(m)
	}
	return move
}
