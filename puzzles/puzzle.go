package puzzles

import (
	"context"
	"fmt"
	"iter"
	"math/big"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Puzzle is a set of [Rules] with the type of its states hidden, so that one
// piece of code can serve every puzzle. It is safe for concurrent use.
type Puzzle struct{ engine engine }

// New returns the puzzle that the rules describe.
func New[S comparable](rules Rules[S]) *Puzzle {
	if rules.Label == nil {
		rules.Label = func(s S) string { return fmt.Sprint(s) }
	}
	labelled := rules.Imported && rules.Text != nil
	if rules.Text == nil {
		rules.Text = rules.Label
	}
	if rules.Noun == "" {
		rules.Noun = "state"
	}
	return &Puzzle{&typed[S]{Rules: rules, labelled: labelled, judges: &judges[S]{}}}
}

// An engine is what a Puzzle asks of its rules, whatever their type of state.
type engine interface {
	describe() Description
	err() error
	starts() []State
	from(s State) engine
	reduce() engine
	solve(ctx context.Context, limits stategraph.Limits) (*Solution, error)
	solutions(ctx context.Context, limits stategraph.Limits) iter.Seq2[*Solution, error]
	best(ctx context.Context, k int, limits stategraph.Limits) ([]*Solution, error)
	count(ctx context.Context, limits stategraph.Limits) (Tally, error)
	explore(ctx context.Context, limits stategraph.Limits) (*Graph, error)
	show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error)
	census(ctx context.Context, limits stategraph.Limits) ([]int64, error)
	chart(ctx context.Context, census []int64) (*Graph, error)
	analyse(ctx context.Context, depth int, limits stategraph.Limits) (*Analysis, error)
	botNames() []string
	choose(ctx context.Context, bot string, s State, limits stategraph.Limits) ([]int, error)
	match(ctx context.Context, m Match, limits stategraph.Limits) (Score, error)
}

// typed is the engine for states of type S.
type typed[S comparable] struct {
	Rules[S]
	reduced, labelled bool
	judges            *judges[S] // shared with the puzzles that derive from this one
}

// A Description says what a puzzle is and what its rules provide.
type Description struct {
	Title string
	// Noun is what a state is called, such as "word" or "position".
	Noun string
	// Notes says how its input was read, where that took a choice.
	Notes []Note
	// Key explains the names of moves, or is empty.
	Key picture.Sketch
	// Legend explains the colours of its pictures.
	Legend []picture.Span
	// HasGoal, HasCosts and HasSymmetry say which parts of its space are defined.
	HasGoal, HasCosts, HasSymmetry bool
	// Players names the one or two players of a game, and is empty for other
	// puzzles. Stake says what a game's values measure.
	Players []string
	Stake   string
	// Cumulative says that the last state of a solution shows all of it.
	Cumulative bool
	// Imported says that the states come from an existing graph, not from rules.
	Imported bool
	// Labelled says that they have names there, and labels besides: a state's
	// Label is its name, and its Text is what a reader knows it by.
	Labelled bool
	// MarksMoves says that its pictures show the move that led to them.
	MarksMoves bool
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

// From returns the same puzzle begun at s, which must be one of its states.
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

// Explore builds the puzzle's whole graph, with no solution marked.
func (p *Puzzle) Explore(ctx context.Context, limits stategraph.Limits) (*Graph, error) {
	return p.engine.explore(ctx, limits)
}

// Show builds the part of the graph that a view chooses, with a solution marked.
func (p *Puzzle) Show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error) {
	return p.engine.show(ctx, view, limits)
}

func (t *typed[S]) describe() Description {
	return Description{
		Title:       t.Title,
		Noun:        t.Noun,
		Notes:       t.Notes,
		Key:         t.Key,
		Players:     t.players(),
		Stake:       t.stake(),
		Cumulative:  t.Cumulative,
		Legend:      t.Legend,
		Labelled:    t.labelled,
		Imported:    t.Imported,
		HasGoal:     t.Space.HasGoal(),
		HasCosts:    t.Space.Cost != nil,
		HasSymmetry: t.Space.Canonical != nil,
		MarksMoves:  t.MovePicture != nil,
	}
}

func (t *typed[S]) err() error {
	if t.Space.Err == nil {
		return nil
	}
	return t.Space.Err()
}

func (t *typed[S]) starts() []State {
	states := make([]State, len(t.Space.Starts))
	for i, s := range t.Space.Starts {
		states[i] = state[S]{t, s}
	}
	return states
}

func (t *typed[S]) from(s State) engine { return t.at(s.(state[S]).value) }

func (t *typed[S]) at(starts ...S) *typed[S] {
	moved := *t
	moved.Space.Starts, moved.Space.Size, moved.Space.Fold = starts, 0, nil
	return &moved
}

func (t *typed[S]) reduce() engine {
	reduced := *t
	reduced.Space, reduced.reduced = t.Space.Reduced(), t.Space.Canonical != nil
	return &reduced
}
