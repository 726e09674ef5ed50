package puzzles

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A State is one state of a [Puzzle]. Equal states compare equal. Methods
// may be added, so no other package should implement it.
type State interface {
	// Value returns the state as the rules know it, of their type S.
	Value() any
	// Label writes the state on one line.
	Label() string
	// Text is what a diagram writes for the state, which is usually its label.
	Text() string
	// Status describes the state for a player, or is empty.
	Status() string

	// IsGoal reports whether the state solves the puzzle, or ends the game.
	IsGoal() bool
	// IsStuck reports whether no move changes it.
	IsStuck() bool
	// Moves returns the legal moves, in order, and Degree their number.
	Moves() []Move
	Degree() int
	// Predecessors returns the states that lead to it, if the rules can tell.
	Predecessors() ([]State, bool)
	// Estimate returns the rules' lower bound on the moves to a goal, if they have one.
	Estimate() (moves int, ok bool)
	// Turn says who moves next. Outside a game it is always Max.
	Turn() stategraph.Player
	// Payoff returns the value of a game that has ended, and otherwise NaN.
	Payoff() float64

	// Picture, Parts, Board, Sketch, Place and Stage give what the rules do, and are otherwise empty.
	Picture() picture.Picture
	Parts() []picture.Part
	Board() picture.Picture
	Sketch() picture.Sketch
	Place() (x, y float64, ok bool)
	Stage() (layer int, name string)

	// ReadMove names the move that a text begins with, if the rules have their own way to tell.
	ReadMove(typed string) (name, rest string, ok bool)
	// Illegal says why a text is not a move from here, if the rules can tell.
	Illegal(typed string) error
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
	// IsAside says that it is legal, but that searches have no need of it.
	IsAside bool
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
	return moves[drawIndex(odds, random)]
}

type state[S comparable] struct {
	rules *rulebook[S]
	value S
}

func (s state[S]) Value() any { return s.value }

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

func (s state[S]) Payoff() float64 {
	if s.rules.Space.Game == nil || !s.IsGoal() {
		return math.NaN()
	}
	return s.rules.Space.Game.Payoff(s.value)
}

func (s state[S]) ReadMove(typed string) (name, rest string, ok bool) {
	if s.rules.ReadMove == nil {
		return "", "", false
	}
	return s.rules.ReadMove(s.value, typed)
}

func (s state[S]) IsStuck() bool { return isStuck(s.rules.Space.Next(nil, s.value), s.value) }

// isStuck reports whether none of a state's moves changes it.
func isStuck[S comparable](next []S, s S) bool {
	return !slices.ContainsFunc(next, func(to S) bool { return to != s })
}

func (s state[S]) Predecessors() ([]State, bool) {
	if s.rules.Space.Prev == nil {
		return nil, false
	}
	return each.Of(s.rules.Space.Prev(nil, s.value), s.rules.state), true
}

func (s state[S]) Estimate() (int, bool) {
	if s.rules.Space.Estimate == nil {
		return 0, false
	}
	return s.rules.Space.Estimate(s.value), true
}

// next returns the states that a player may go to.
func (s state[S]) next() []S {
	if s.rules.Playable != nil {
		return s.rules.Playable(nil, s.value)
	}
	return s.rules.Space.Next(nil, s.value)
}

func (s state[S]) Degree() int { return len(s.next()) }

func (s state[S]) Moves() []Move {
	next := s.next()
	moves := make([]Move, len(next))
	for i, to := range next {
		m := stategraph.Transition[S]{From: s.value, To: to, Index: i}
		moves[i] = s.rules.move(m)
		if s.rules.Aliases != nil {
			moves[i].Aliases = s.rules.Aliases(m)
		}
	}
	if s.rules.Playable != nil {
		searched := s.rules.Space.Next(nil, s.value)
		for i, to := range next {
			moves[i].IsAside = !slices.Contains(searched, to)
		}
	}
	s.rules.tellApart(moves)
	if s.Turn() == stategraph.Chance {
		for i, odds := range s.rules.Space.Odds(s.value, next) {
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

func (s state[S]) Parts() []picture.Part {
	if s.rules.Parts == nil {
		return nil
	}
	return s.rules.Parts(s.value)
}

func (s state[S]) Sketch() picture.Sketch {
	if s.rules.Sketch == nil {
		return nil
	}
	return s.rules.Sketch(s.value)
}

func (s state[S]) Board() picture.Picture {
	if s.rules.Board == nil {
		return picture.Picture{}
	}
	return s.rules.Board(s.value)
}

func (s state[S]) Place() (x, y float64, ok bool) {
	if s.rules.Place == nil {
		return 0, 0, false
	}
	x, y = s.rules.Place(s.value)
	return x, y, true
}

func (s state[S]) Stage() (int, string) {
	if s.rules.Stage == nil {
		return 0, ""
	}
	return s.rules.Stage(s.value)
}

func (s state[S]) Illegal(typed string) error {
	if s.rules.Illegal == nil {
		return nil
	}
	return s.rules.Illegal(s.value, typed)
}

func (r *rulebook[S]) state(s S) State { return state[S]{r, s} }

func (r *rulebook[S]) move(m stategraph.Transition[S]) Move {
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
