package puzzles

import (
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/game"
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
	// Status describes the state for a player, or is empty.
	Status() string
	// IsGoal reports whether the state solves the puzzle, or ends the game.
	IsGoal() bool
	// Turn says who moves next. Outside a game it is always Max.
	Turn() stategraph.Player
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
	// Odds is the probability of a move that chance makes, and otherwise 0.
	Odds float64
}

// String returns the move's name, or else the label of where it leads.
func (m Move) String() string {
	if m.Name == "" {
		return m.To.Label()
	}
	return m.Name
}

// Brief names the move as a player thinks of it: by where it leads, unless that
// is a whole board or the move has a name in words.
func (m Move) Brief() string {
	if m.To.Sketch() == nil && !strings.Contains(m.Name, " ") && m.Odds == 0 && m.To.Turn() != stategraph.Chance {
		return english.OneLine(m.To.Text())
	}
	return m.String()
}

// Draw picks one of chance's moves by its odds.
func Draw(moves []Move, random *rand.Rand) Move {
	odds := make([]float64, len(moves))
	for i, m := range moves {
		odds[i] = m.Odds
	}
	return moves[game.Draw(odds, random)]
}

type state[S comparable] struct {
	rules *rulebook[S]
	value S
}

func (s state[S]) Label() string { return s.rules.Label(s.value) }

func (s state[S]) Text() string { return s.rules.Text(s.value) }

func (s state[S]) Status() string {
	if s.rules.Status == nil {
		return ""
	}
	return s.rules.Status(s.value)
}

func (s state[S]) IsGoal() bool {
	if s.rules.Space.Game != nil {
		return len(s.rules.Space.Next(nil, s.value)) == 0
	}
	return s.rules.Space.IsGoal(s.value)
}

func (s state[S]) Turn() stategraph.Player {
	if s.rules.Space.Game == nil || s.IsGoal() {
		return stategraph.Max
	}
	return s.rules.Space.Game.Turn(s.value)
}

func (s state[S]) Moves() []Move {
	playable := s.rules.Playable
	if playable == nil {
		playable = s.rules.Space.Next
	}
	next := playable(nil, s.value)
	moves := make([]Move, len(next))
	for i, to := range next {
		m := stategraph.Move[S]{From: s.value, To: to, Index: i}
		moves[i] = s.rules.move(m)
		if s.rules.Aliases != nil {
			moves[i].Aliases = s.rules.Aliases(m)
		}
	}
	s.rules.tellApart(moves)
	if s.Turn() == stategraph.Chance {
		for i, odds := range s.rules.Space.Game.Odds(s.value, next) {
			moves[i].Odds = odds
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

func (r *rulebook[S]) state(s S) State { return state[S]{r, s} }

func (r *rulebook[S]) move(m stategraph.Move[S]) Move {
	move := Move{To: r.state(m.To), Cost: 1}
	if r.MoveName != nil {
		move.Name = r.MoveName(m)
	}
	if r.Space.Cost != nil {
		move.Cost = r.Space.Cost(m)
	}
	return move
}

// tellApart names the nameless moves from one state that lead to states with one label, or a blank one.
func (r *rulebook[S]) tellApart(moves []Move) {
	if r.Literal == nil || len(moves) == 0 || moves[0].Name != "" {
		return
	}
	byLabel := map[string][]*Move{}
	for i := range moves {
		label := moves[i].To.Label()
		byLabel[label] = append(byLabel[label], &moves[i])
	}
	for label, namesakes := range byLabel {
		isShared := slices.ContainsFunc(namesakes, func(m *Move) bool { return m.To != namesakes[0].To })
		if !isShared && strings.TrimSpace(label) != "" {
			continue
		}
		for _, m := range namesakes {
			m.Name = "to " + r.Literal(m.To.(state[S]).value)
		}
	}
}

// A standIn is the State of a node that is none, such as a layer or a node of a graph that was built by hand.
type standIn string

func (s standIn) Label() string          { return string(s) }
func (s standIn) Text() string           { return string(s) }
func (standIn) Status() string           { return "" }
func (standIn) IsGoal() bool             { return false }
func (standIn) Turn() stategraph.Player  { return stategraph.Max }
func (standIn) Moves() []Move            { return nil }
func (standIn) Picture() picture.Picture { return picture.Picture{} }
func (standIn) Sketch() picture.Sketch   { return nil }
func (standIn) illegal(string) string    { return "" }
