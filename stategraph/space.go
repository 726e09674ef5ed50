package stategraph

import (
	"fmt"
	"math"
	"slices"
)

// A Space is the rules of a puzzle whose states have type S. Only Starts and
// Next are required; each other field answers a question or speeds a search.
// All its functions must be pure and safe for concurrent use.
type Space[S comparable] struct {
	// Starts holds the states that play may begin from.
	Starts []S
	// Next appends to dst the state that each move from s leads to, always in
	// the same order. A move is known by its index in that order.
	Next func(dst []S, s S) []S
	// Kind is what is known about the moves in advance.
	Kind Kind

	// Goal reports whether s solves the puzzle. If it is nil, Goals decides.
	Goal func(s S) bool
	// Goals lists every goal that play can reach, so that a search can work
	// from both ends.
	Goals []S
	// Prev appends the states from which one move leads to s. A Reversible
	// space does not need it.
	Prev func(dst []S, s S) []S
	// Others lists states that belong in the explicit graph even if no start
	// leads to them.
	Others []S

	// Cost gives a move's cost, which must not be negative. If it is set,
	// "shortest" means cheapest throughout this package. Totals of whole numbers
	// compare exactly, and others tie if only rounding could tell them apart.
	// A search looks no farther than the cheapest goal, so the space may be endless.
	Cost func(m Transition[S]) float64
	// CostEstimate gives a lower bound on the cost from s to a goal. It need not
	// be consistent. It is used only with a Cost, and Estimate only without.
	CostEstimate func(s S) float64
	// Penalty orders equally short solutions: the one whose states have the
	// least total penalty comes first.
	Penalty func(s S) int
	// Estimate gives a lower bound on the number of moves from s to a goal, or
	// Lost if there is no way. A weak one costs little more than none.
	Estimate func(s S) int
	// Guide steers the search of a Graded space, which tries states with lower
	// values first. It affects which solution is found and how soon, but never
	// whether one is.
	Guide func(s S) int

	// Size is the number of states reachable from the starts, if known. It
	// lets a job that cannot fit be refused before it begins.
	Size uint64
	// Rank numbers the states without gaps or nearly so, below Ranks, and
	// Unrank is its inverse. They replace hash tables with arrays.
	Ranks  uint64
	Rank   func(s S) uint64
	Unrank func(rank uint64) S
	// OwnRank says that S is a kind of uint64 that Rank only converts, which saves a census the calls.
	OwnRank bool

	// These three are explained under Symmetry, in the package's documentation.
	Canonical     func(s S) S
	CanonicalNext func(dst []S, s S) []S
	Fold          *Fold[S]

	// Weight gives the odds of a move that is made at random, relative to the others from that
	// state. By default they are equal. In a game it is asked only of Chance's moves, and must be positive.
	Weight func(m Transition[S]) float64
	// Game, if set, makes the space a game, whose states have values, not distances.
	Game *Game[S]

	// Hints, if set, says that the Kind and the estimates may be false, so that searches check them.
	Hints *Hints[S]

	// Err reports a failure of rules that can fail, such as a script. A search
	// that finds it set returns that error. It looks only between batches of
	// calls that do not depend on timing or on the number of workers, so the
	// error is the same on every run if Err ignores the order within a batch.
	Err func() error

	reduced bool
	trust   trust
}

// Lost is the Estimate of a state that leads to no goal. As a CostEstimate, it is +Inf.
const Lost = 1 << 30

// A Kind says how the moves of a space relate to each other.
type Kind int

const (
	// Unknown assumes nothing. A [Graph] finds out whether its moves can be undone.
	Unknown Kind = iota
	// Reversible says that every move can be undone by another.
	Reversible
	// Directed says that moves are one-way, even where two are opposite.
	Directed
	// Graded says that all routes to a state are equally long, and so are all
	// solutions, as when every move takes one peg from a board.
	Graded
)

// A Transition leads from one state to another.
type Transition[S comparable] struct {
	From, To S
	// Index is the position of To among the successors of From.
	Index int
}

// A Path is a sequence of states, each one move from the last.
type Path[S comparable] struct {
	States []S
	// Moves[i] is the index of the move from States[i] to States[i+1].
	Moves []int
	// Cost is the total cost of the moves: their number, in a space without costs.
	Cost float64
}

// Move returns the path's move number i, counting from 0.
func (p Path[S]) Move(i int) Transition[S] {
	return Transition[S]{From: p.States[i], To: p.States[i+1], Index: p.Moves[i]}
}

// Reduced returns the space with one state for each Canonical form.
func (sp Space[S]) Reduced() Space[S] {
	if sp.Canonical != nil {
		sp.reduced, sp.Size = true, 0
	}
	return sp
}

// IsGoal reports whether s solves the puzzle.
func (sp Space[S]) IsGoal(s S) bool {
	if sp.Goal != nil {
		return sp.Goal(s)
	}
	return slices.Contains(sp.Goals, s)
}

// HasGoal reports whether the space says what a solution is.
func (sp Space[S]) HasGoal() bool { return sp.Goal != nil || len(sp.Goals) > 0 }

// Follow returns the path through the given states, and whether each is one
// move from the last. Of two moves to the same state it takes the cheaper.
func (sp Space[S]) Follow(states []S) (Path[S], bool) {
	sp.Canonical = nil
	return sp.lift(states)
}

// lift finds the real moves behind a route that is known only up to symmetry.
// The route's first state must be real.
func (sp Space[S]) lift(route []S) (Path[S], bool) {
	path := Path[S]{States: make([]S, 1, len(route)), Moves: make([]int, 0, len(route)-1)}
	path.States[0] = route[0]
	var next []S
	for i, target := range route[1:] {
		from, want := path.States[i], sp.key(target)
		next = sp.Next(next[:0], from)
		best, least := -1, 0.0
		for k, to := range next {
			if sp.key(to) != want {
				continue
			}
			if cost := sp.cost(Transition[S]{from, to, k}); best < 0 || cost < least {
				best, least = k, cost
			}
		}
		if best < 0 {
			return path, false
		}
		path.States, path.Moves = append(path.States, next[best]), append(path.Moves, best)
		path.Cost += least
	}
	return path, true
}

func (sp *Space[S]) key(s S) S {
	if sp.Canonical == nil {
		return s
	}
	return sp.Canonical(s)
}

// identity returns the function that says which states the explicit graph
// treats as one, or nil if it keeps them all apart.
func (sp *Space[S]) identity() func(S) S {
	if sp.reduced {
		return sp.Canonical
	}
	return nil
}

func (sp *Space[S]) cost(m Transition[S]) float64 {
	if sp.Cost == nil {
		return 1
	}
	return sp.Cost(m)
}

func (sp *Space[S]) checkedCost(m Transition[S]) (float64, error) {
	cost := sp.cost(m)
	if cost < 0 || math.IsNaN(cost) {
		return 0, fmt.Errorf("the move from %v to %v costs %v, and a cost must not be negative", m.From, m.To, cost)
	}
	return cost, nil
}

// goalTest returns IsGoal in a form that is cheap to call.
func (sp *Space[S]) goalTest() func(S) bool {
	if sp.Goal != nil {
		return sp.Goal
	}
	goals := sp.Goals
	return func(s S) bool { return slices.Contains(goals, s) }
}

// predecessors returns the function that undoes moves, or nil.
func (sp *Space[S]) predecessors() func([]S, S) []S {
	if sp.reverses() {
		return sp.Next
	}
	return sp.Prev
}

// failure returns the rules' own error if they have one, and otherwise err. A
// search of broken rules proves nothing, whatever it concluded.
func (sp *Space[S]) failure(err error) error {
	if sp.Err != nil {
		if failed := sp.Err(); failed != nil {
			return failed
		}
	}
	return err
}
