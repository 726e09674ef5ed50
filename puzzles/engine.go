package puzzles

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"sync/atomic"

	"example.com/wend/internal/each"
	"example.com/wend/stategraph"
)

// An engine is what a Puzzle asks of its rules, whatever their type of state.
type engine interface {
	describe() Description
	heading() string
	err() error
	starts() []State
	goals() []State
	heuristic() (string, func(State) float64)
	from(s State) engine
	reduce() engine
	to(Target) (engine, error)

	solve(ctx context.Context, limits stategraph.Limits) (*Solution, error)
	solutions(ctx context.Context, limits stategraph.Limits) iter.Seq2[*Solution, error]
	best(ctx context.Context, k int, limits stategraph.Limits) ([]*Solution, error)
	count(ctx context.Context, limits stategraph.Limits) (Tally, error)
	census(ctx context.Context, limits stategraph.Limits) ([]int64, error)
	spill() (*stategraph.Spill, error)
	search(ctx context.Context, l Lesson, limits stategraph.Limits) (*Findings, error)
	setter(unique bool, seed uint64, limits stategraph.Limits) Setter

	specification() (Specification, error)
	verify(ctx context.Context, spec Specification, limits stategraph.Limits) ([]Verdict, error)
	confirm(ctx context.Context, p Property, start State, moves []Move, limits stategraph.Limits) (string, error)

	explore(ctx context.Context, limits stategraph.Limits) (*Graph, error)
	show(ctx context.Context, view View, limits stategraph.Limits) (*Graph, error)
	openingView(ctx context.Context, limits stategraph.Limits) (*Graph, error)
	chart(ctx context.Context, census []int64) (*Graph, error)

	analyse(ctx context.Context, depth int, limits stategraph.Limits) (*Analysis, error)
	advise(ctx context.Context, limits stategraph.Limits) (*Analysis, error)
	bots() []string
	choose(ctx context.Context, bot string, limits stategraph.Limits) ([]int, error)
	match(ctx context.Context, m Match, limits stategraph.Limits) (Score, error)
}

// A rulebook is rules with their defaults filled in. A puzzle shares it with all that
// derive from it, and so do their states, which is why equal states compare equal.
type rulebook[S comparable] struct {
	Rules[S]
	lineage
	game *gameRules[S] // nil unless it is one
}

// A lineage is what rules pass on to those that a Target derives from them.
type lineage struct {
	labelled bool
	// seeksDeadEnds says that a Target has made goals of them.
	seeksDeadEnds bool
	// unconstrained is the puzzle before a Target limited its routes, or nil if none has.
	unconstrained interface{ findLabel(text string) labelSearch }
	// waypoints is how many a route must pass. If there are any, a state is a [leg].
	waypoints int
	// cannotSpill says that its states have no form that could be kept on disk.
	cannotSpill bool
}

// derive returns the puzzle with other rules for the same states.
func (t typed[S]) derive(r Rules[S]) typed[S] {
	book := newRulebook(r)
	book.lineage = t.lineage
	return typed[S]{rulebook: book, space: r.Space}
}

func newRulebook[S comparable](rules Rules[S]) *rulebook[S] {
	r := &rulebook[S]{Rules: rules, lineage: lineage{labelled: rules.Imported && rules.Text != nil}}
	if r.Moves != nil {
		r.Space.Next, r.MoveName = splitMoves(r.Moves)
		r.Moves = nil // so that rules which derive from these may have another Next
	}
	if r.Label == nil {
		r.Label = func(s S) string { return fmt.Sprint(s) }
	}
	if r.Text == nil {
		r.Text = r.Label
	}
	r.Noun = cmp.Or(r.Noun, "state")
	if r.Space.Game != nil {
		r.game = newGame(r.Space, r.Play)
	}
	return r
}

// splitMoves returns Space.Next and Rules.MoveName. The names of one state's moves are mostly wanted together, so the last are kept.
func splitMoves[S comparable](moves func(S, func(string, S))) (next func([]S, S) []S, name func(stategraph.Transition[S]) string) {
	type names struct {
		from S
		list []string
	}
	var last atomic.Pointer[names]
	next = func(dst []S, s S) []S {
		moves(s, func(_ string, to S) { dst = append(dst, to) })
		return dst
	}
	return next, func(m stategraph.Transition[S]) string {
		known := last.Load()
		if known == nil || known.from != m.From {
			known = &names{from: m.From}
			moves(m.From, func(name string, _ S) { known.list = append(known.list, name) })
			last.Store(known)
		}
		return known.list[m.Index]
	}
}

// typed is the engine for states of type S.
type typed[S comparable] struct {
	*rulebook[S]
	// space is the rules' own, but perhaps from other starts or up to symmetry.
	space   stategraph.Space[S]
	reduced bool
}

func (t typed[S]) describe() Description {
	d := Description{
		Title:         t.Title,
		Aim:           t.Aim,
		Noun:          t.Noun,
		Notes:         t.Notes,
		Parameters:    t.Parameters,
		Key:           t.Key,
		Cumulative:    t.Cumulative,
		Legend:        t.Legend,
		Imported:      t.Imported,
		Labelled:      t.labelled,
		HasGoal:       t.space.HasGoal(),
		HasCosts:      t.space.Cost != nil,
		HasSymmetry:   t.space.Canonical != nil || t.Symmetric != nil,
		MarksMoves:    t.MovePicture != nil,
		Reduced:       t.reduced,
		SeeksDeadEnds: t.seeksDeadEnds,
		Flow:          t.Flow,
		usualView:     t.View,
		isGraded:      t.space.Kind == stategraph.Graded,
	}
	if t.game != nil {
		d.Players, d.Stake, d.Even = t.game.Players, t.game.Stake, t.game.space.Game.Even
	}
	return d
}

func (t typed[S]) err() error {
	if t.space.Err == nil {
		return nil
	}
	return t.space.Err()
}

func (t typed[S]) starts() []State { return each.Of(t.space.Starts, t.state) }
func (t typed[S]) goals() []State  { return each.Of(t.space.Goals, t.state) }

var errForeignState = errors.New("play was to begin at what is not one of the puzzle's states")

func (t typed[S]) from(s State) engine {
	if own, ok := s.(state[S]); ok {
		t.space = t.spaceFrom(own.value)
	} else {
		t.space.Err = func() error { return errForeignState }
	}
	return t
}

func (t typed[S]) reduce() engine {
	if t.Symmetric != nil { // the game is to use it too
		r := t.Rules
		r.Space, r.Symmetric = t.Symmetric(t.space), nil
		t.rulebook, t.space = newRulebook(r), r.Space
	}
	t.space, t.reduced = t.space.Reduced(), t.space.Canonical != nil
	return t
}

func (t typed[S]) census(ctx context.Context, limits stategraph.Limits) ([]int64, error) {
	return stategraph.Census(ctx, t.space, limits)
}

func (t typed[S]) spill() (*stategraph.Spill, error) {
	if t.cannotSpill {
		return nil, errors.New("a census of this puzzle cannot be kept on disk while its routes are limited")
	}
	if t.Encoded == nil {
		return stategraph.NewSpill(t.space)
	}
	encoded := t.Encoded(t.space)
	if t.reduced {
		encoded = encoded.Reduced()
	}
	return stategraph.NewSpill(encoded)
}
