package puzzles

import (
	"context"
	"iter"
	"math/big"

	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Puzzle is a set of [Rules] with the type of its states hidden, so that one
// piece of code can serve every puzzle. It is safe for concurrent use.
type Puzzle struct{ engine engine }

// New returns the puzzle that the rules describe.
func New[S comparable](rules Rules[S]) *Puzzle {
	// Go compiles the whole engine for S in the caller's package, and again for each other type of state that generic
	// code names. So such types are named only in plain functions that are not inlined, which makes builds three times as fast.
	book := newRulebook(rules)
	return &Puzzle{typed[S]{rulebook: book, space: book.Space}}
}

// A Description says what a puzzle is and what its rules provide.
type Description struct {
	Title string
	// Aim says what the goal is, or is empty.
	Aim string
	// Noun is what a state is called, such as "word" or "position".
	Noun string
	// Notes says how its input was read, where that took a choice.
	Notes []note.Note
	// Parameters names those that a script has declared.
	Parameters []string
	// Key explains the names of moves, or is empty.
	Key picture.Sketch
	// Legend explains the colours of its pictures.
	Legend []picture.Span
	// HasGoal, HasCosts and HasSymmetry say which parts of its space are defined.
	HasGoal, HasCosts, HasSymmetry bool
	// Players names the one or two players of a game, and is empty for other
	// puzzles. Stake says what a game's values measure, and Even is a draw's.
	Players []string
	Stake   string
	Even    float64
	// Cumulative says that the last state of a solution shows all of it.
	Cumulative bool
	// Imported says that the states come from an existing graph, not from rules.
	Imported bool
	// Labelled says that they have names there, and labels besides: a state's
	// Label is its name, and its Text is what a reader knows it by.
	Labelled bool
	// MarksMoves says that its pictures show the move that led to them.
	MarksMoves bool
	// Reduced says that symmetric states count as one.
	Reduced bool
	// SeeksDeadEnds says that a [Target] has made goals of them.
	SeeksDeadEnds bool
	// Flow is the direction in which its diagrams read.
	Flow picture.Flow

	usualView ViewKind
	isGraded  bool
}

// IsGame reports whether the puzzle's states have values, not distances.
func (d Description) IsGame() bool { return len(d.Players) > 0 }

// Best returns the word for the puzzle's best solutions: "shortest" or "cheapest".
func (d Description) Best() string {
	if d.HasCosts {
		return "cheapest"
	}
	return "shortest"
}

// Describe says what the puzzle is.
func (p *Puzzle) Describe() Description { return p.engine.describe() }

// Err reports the first failure of rules that can fail, such as a script. The
// methods that search return it too, but those that name or draw a state cannot.
func (p *Puzzle) Err() error { return p.engine.err() }

// Starts returns the states that play may begin from.
func (p *Puzzle) Starts() []State { return p.engine.starts() }

// Goals returns the goals that the rules list. They may have others, which only a test can tell.
func (p *Puzzle) Goals() []State { return p.engine.goals() }

// From returns the same puzzle begun at s, which must be one of its states. If it is
// something else, such as a node of a LayersView, every search of the result fails.
func (p *Puzzle) From(s State) *Puzzle { return &Puzzle{p.engine.from(s)} }

// Reduced returns the puzzle with symmetric states counted and drawn once.
func (p *Puzzle) Reduced() *Puzzle { return &Puzzle{p.engine.reduce()} }

// Solve returns a shortest solution, or an [*UnsolvableError].
func (p *Puzzle) Solve(ctx context.Context, limits stategraph.Limits) (*Solution, error) {
	return p.engine.solve(ctx, limits)
}

// Solutions yields every shortest solution, the best first. If it fails, or
// there is none, the last thing it yields is the error.
func (p *Puzzle) Solutions(ctx context.Context, limits stategraph.Limits) iter.Seq2[*Solution, error] {
	return p.engine.solutions(ctx, limits)
}

// Best returns the k best solutions that repeat no state, shortest or not.
func (p *Puzzle) Best(ctx context.Context, k int, limits stategraph.Limits) ([]*Solution, error) {
	return p.engine.best(ctx, k, limits)
}

// A Tally is the number of a puzzle's shortest solutions.
type Tally struct {
	Count *big.Int
	// AtLeast says that counting stopped at Count, and there may be more.
	AtLeast bool
	Facts   []Fact
}

// Count counts the shortest solutions, or the plays of a game, without listing them.
func (p *Puzzle) Count(ctx context.Context, limits stategraph.Limits) (Tally, error) {
	return p.engine.count(ctx, limits)
}

// Census counts the states at each distance from the start, as
// [stategraph.Census] does. [Puzzle.Chart] turns the result into a graph to draw.
func (p *Puzzle) Census(ctx context.Context, limits stategraph.Limits) ([]int64, error) {
	return p.engine.census(ctx, limits)
}

// Spill prepares a census that keeps its layers on disk.
func (p *Puzzle) Spill() (*stategraph.Spill, error) { return p.engine.spill() }
