package diagram

import (
	"context"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Play is what it takes to play a puzzle on its diagram, and to go on beyond it.
type Play struct {
	// Position returns the state behind a node.
	Position func(node int) Position
	// Result returns the state that a move really leads to, if its edge ends at a mirror image of that, or else nil.
	Result func(Edge) Position
	// IsMeasured reports whether the diagram holds a best way on from a node, if
	// there is any way. In a game, it reports whether the node's value is the true one.
	IsMeasured func(node int) bool

	// IsFolded says that a node lacks only the moves that are mirror images of those it has.
	IsFolded          bool
	HasGoal, HasCosts bool
	// Heuristic completes the phrase "h is". It is empty if positions have no Estimate.
	Heuristic string
	// Players is empty unless it is a game. Stake says what its values measure, and Even is a draw's.
	Players []string
	Stake   string
	Even    float64
	// MovesAreTargets says that a player thinks of a move as the state that it leads to.
	MovesAreTargets bool
	// Goal is nil unless the rules name just one.
	Goal Position
	// UndoRank, which is optional, gives the order in which a search from the goal undoes the moves that lead to a node.
	UndoRank func(Edge) int
}

// A Position is a state of a puzzle. Equal states compare equal.
type Position interface {
	Look() Look
	// Moves returns all that a player may do.
	Moves() []Move
	// Advise searches for the best that a player can do.
	Advise(context.Context, stategraph.Limits) (Advice, error)
}

// A Look is what a player is told of a position.
type Look struct {
	Label, Text, Status string
	// Board is the Picture as it is played on. Either may have no shapes.
	Picture, Board picture.Picture
	// IsStuck says that none of its Moves changes it.
	IsGoal, IsStuck bool
	Moves           int
	Estimate        float64
	// Turn is who moves next in a game. Payoff is the value of one that is over, and otherwise NaN.
	Turn   stategraph.Player
	Payoff float64
}

// A Move leads from a position to another.
type Move struct {
	Name       string
	To         Position
	Cost, Odds float64
	// IsAside says that it is legal, but that searches have no need of it.
	IsAside bool
}

// Advice is a best way on from a position.
type Advice struct {
	// Route is a best solution, or its beginning. Length and Cost are those of the whole.
	Route  []Move
	Length int
	Cost   float64

	// In a game, Value is the position's, Values has one for each move, and Best lists the moves to make.
	Value  float64
	Values []float64
	Best   []int
	// IsGuess says that the values come from looking only some way ahead.
	IsGuess bool
}
