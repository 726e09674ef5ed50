package stategraph

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
)

// A Method is a way of searching that the textbooks teach. Each tries
// successors in the rules' order, and tests for the goal when it takes a state.
type Method string

// The methods. Where a frontier has ties, the entry that was put in first is taken first.
const (
	BFS           Method = "bfs"           // takes the oldest state, and keeps the first route to each
	DFS           Method = "dfs"           // goes on from the first successor that it has not yet taken
	UCS           Method = "ucs"           // takes the least g, and puts a state in anew if it finds a cheaper route
	Greedy        Method = "greedy"        // takes the least h, and keeps the first route to each state
	AStar         Method = "astar"         // is UCS by g + h
	IDAStar       Method = "ida"           // is DFS within a rising bound on g + h, and remembers only its route
	Bidirectional Method = "bidirectional" // is UCS from the starts and from the goals, until no shorter join is possible
	Minimax       Method = "minimax"       // values a game's whole tree, and remembers nothing
	AlphaBeta     Method = "alphabeta"     // is Minimax that passes over a node's other moves once α ≥ β
)

// Methods lists the methods.
func Methods() []Method {
	return []Method{BFS, DFS, UCS, Greedy, AStar, IDAStar, Bidirectional, Minimax, AlphaBeta}
}

// IsForGames reports whether the method values a game.
func (m Method) IsForGames() bool { return m == Minimax || m == AlphaBeta }

// IsInformed reports whether the method needs an estimate.
func (m Method) IsInformed() bool { return m == Greedy || m == AStar || m == IDAStar }

// A Plan says how to search.
type Plan[S comparable] struct {
	Method Method
	// Estimate is h. The default is the space's CostEstimate or, if it has no costs, its Estimate.
	Estimate func(s S) float64
	// Depth, if not 0, is how many of the players' moves to look ahead in a game, before taking its Guess.
	Depth int
}

// ErrNoEstimate is the error for an informed method that has no estimate.
var ErrNoEstimate = errors.New("the method needs an estimate of the way to a goal, and the puzzle has none")

// An EventKind is something that happens to a node of a search's tree.
type EventKind int

// The kinds of event.
const (
	PutIn     EventKind = iota // it joins the frontier
	Improved                   // it joins the frontier, in place of a dearer node with the same state
	Skipped                    // its state has been reached already, so it stays out of the frontier or leaves it
	Taken                      // it leaves the frontier to be tested and expanded or, in a game, is visited
	Cut                        // it lies beyond the bound, or is pruned from a game
	Valued                     // its value in a game is backed up
	Restarted                  // the tree is begun again under a new bound, which is the event's Value
	Found                      // the search ends, with a Route
)

// An Event is one step of a search.
type Event[S comparable] struct {
	Kind EventKind
	// Node numbers the nodes of the tree from 0, as they are made. Parent is -1 for a root.
	Node, Parent, Depth int
	State               S
	// Move leads from the parent's state to State or, if Backward is set, from State to the parent's.
	Move     Transition[S]
	Backward bool

	// G is the cost from the root, and H the estimate if the method has one.
	G, H float64
	// Priority orders the frontier: the least is taken first.
	Priority float64
	// Replaces is the node that an Improved one betters.
	Replaces int

	// Alpha and Beta are a game's window: on entering the node or, if it is Cut, in its parent.
	Alpha, Beta float64
	// Value is that of a Valued node, or of the game when a route is Found. Outside the window it is only a bound.
	Value float64
	Route Path[S]
}

// Search searches as a textbook does, and yields everything that it does. It
// goes no farther than its events are read. The last thing that it yields is a
// Found event or an error, which may be an [*UnsolvableError].
//
// [Solve] is far faster. A [Bidirectional] search of a space that cannot list its
// goals or undo its moves first explores the whole of it, to learn them.
func Search[S comparable](ctx context.Context, sp Space[S], plan Plan[S], limits Limits) iter.Seq2[Event[S], error] {
	return func(yield func(Event[S], error) bool) {
		l := &textbookSearch[S]{Plan: plan, space: &sp, meter: newMeter(ctx, &sp, limits), isGoal: sp.goalTest(), yield: yield}
		found, err := l.run(ctx)
		if l.stopped {
			return
		}
		found.Kind = Found
		yield(found, sp.failure(err))
	}
}

// A textbookSearch is a textbook search in progress.
type textbookSearch[S comparable] struct {
	Plan[S]
	space  *Space[S]
	meter  *meter
	isGoal func(S) bool

	yield   func(Event[S], error) bool
	stopped bool
	refuted error // a hint that has proved false
	nodes   int
	taken   int64
}

var errStopped = errors.New("nobody is reading the search's events")

func (l *textbookSearch[S]) run(ctx context.Context) (found Event[S], err error) {
	if err := l.check(); err != nil {
		return found, err
	}
	switch l.Method {
	case BFS, UCS, Greedy, AStar:
		found.Route, err = l.byPriority()
	case DFS, IDAStar:
		found.Route, err = l.depthFirst()
	case Bidirectional:
		found.Route, err = l.fromBothEnds(ctx)
	case Minimax, AlphaBeta:
		found.Route, found.Value, err = l.playOut()
	default:
		err = fmt.Errorf("unknown method %q", l.Method)
	}
	return found, err
}

func (l *textbookSearch[S]) check() error {
	switch sp := l.space; {
	case l.Method.IsForGames() && sp.Game == nil:
		return fmt.Errorf("%s is for games, and this is none", l.Method)
	case l.Method.IsForGames() && l.Depth > 0 && sp.Game.Guess == nil:
		return ErrNoGuess
	case l.Method.IsForGames():
	case sp.Game != nil:
		return fmt.Errorf("%s finds a route, and a game needs %s or %s", l.Method, Minimax, AlphaBeta)
	case !sp.HasGoal():
		return ErrNoGoal
	case !l.Method.IsInformed():
		l.Estimate = nil
	default:
		if l.Estimate = l.EstimateFor(*sp); l.Estimate == nil {
			return ErrNoEstimate
		}
	}
	return nil
}

// EstimateFor returns the estimate that the plan would use in a space, or nil.
func (p Plan[S]) EstimateFor(sp Space[S]) func(S) float64 {
	switch {
	case p.Estimate != nil:
		return p.Estimate
	case sp.Cost != nil:
		return sp.CostEstimate
	case sp.Estimate != nil:
		return func(s S) float64 {
			if moves := sp.Estimate(s); moves < Lost {
				return float64(moves)
			}
			return math.Inf(1)
		}
	}
	return nil
}

// A treeNode is a node of a search's tree.
type treeNode[S comparable] struct {
	Event[S]
	cost sum
}

func (l *textbookSearch[S]) root(s S) treeNode[S] {
	return l.sprout(treeNode[S]{Event: Event[S]{Parent: -1, State: s}})
}

// child returns the node that a move makes. A backward search follows the move from its end.
func (l *textbookSearch[S]) child(parent *treeNode[S], m Transition[S]) (treeNode[S], error) {
	cost, err := l.space.checkedCost(m)
	t := treeNode[S]{Event[S]{Parent: parent.Node, Depth: parent.Depth + 1, State: m.To, Move: m, Backward: parent.Backward}, parent.cost.plus(sumOf(cost))}
	if t.G = t.cost.value; t.Backward {
		t.State = m.From
	}
	return l.sprout(t), err
}

func (l *textbookSearch[S]) sprout(t treeNode[S]) treeNode[S] {
	t.Node = l.nodes
	l.nodes++
	if l.Estimate != nil {
		t.H = l.Estimate(t.State)
	}
	return t
}

// tell reports an event, unless the reader has gone.
func (l *textbookSearch[S]) tell(kind EventKind, e Event[S]) {
	e.Kind = kind
	l.stopped = l.stopped || !l.yield(e, nil)
}

// take reports that a node is taken, by a search that holds so many bytes.
func (l *textbookSearch[S]) take(e Event[S], bytes int64) error {
	l.taken++
	err := l.meter.tick(l.taken, bytes)
	if err == nil {
		l.tell(Taken, e)
	}
	if l.stopped {
		return cmp.Or(err, errStopped)
	}
	return err
}

// pathAlong returns the path from a state by some moves.
func (sp *Space[S]) pathAlong(start S, moves []Transition[S]) Path[S] {
	path := Path[S]{States: []S{start}, Moves: []int{}}
	for _, m := range moves {
		path.States, path.Moves, path.Cost = append(path.States, m.To), append(path.Moves, m.Index), path.Cost+sp.cost(m)
	}
	return path
}
