package puzzles

import (
	"math"

	"example.com/wend/puzzles/internal/trace"
	"example.com/wend/stategraph"
)

// A Trace is what a textbook search did at each node of a graph.
type Trace struct {
	Method stategraph.Method
	Visits []Visit
	// Earlier holds, by node, the visits that came up before its own and were bettered.
	Earlier [][]Visit
	// IsTree says that a state may have several nodes, one for each way that the search came to it.
	IsTree bool
	// Route describes the route that was found, in whole, or is empty.
	Route string
}

// A Visit is what became of one node. Steps count the nodes taken, from 1.
type Visit struct {
	Status Status
	// Made is the step in which it came up, Order its own step or 0, and Ended the step in which it was dropped.
	Made, Order, Ended int
	G, H               float64
	// Backward says that it was reached from a goal, so that its move leads to its parent.
	Backward bool

	// These are for a game. Alpha and Beta are the window on entering the node or, if it Prunes, at the cut.
	Turn               stategraph.Player
	IsEnding, Prunes   bool
	Value, Alpha, Beta float64
	// Bound is 1 if the true value may be higher, and -1 if it may be lower.
	Bound int
}

// IsTaken reports whether the search took the node.
func (v Visit) IsTaken() bool { return v.Status == Taken }

// A Status is how a node stands in a search.
type Status int

// The statuses.
const (
	Taken Status = iota
	Waiting
	Repeated
	CutOff
	Unseen
)

// A treeNode is a node of a search's tree.
type treeNode[S comparable] struct {
	Visit
	state  S
	parent int // -1 for a root
	move   stategraph.Transition[S]
}

// A record is the tree of a search, as far as some step and some depth.
type record[S comparable] struct {
	nodes []treeNode[S]
	at    map[int]int // by the search's own number
	// steps counts those of earlier rounds too, and bound is that of the last.
	steps, firstStep int
	bound            float64
	// deeper says that there are nodes below those recorded.
	deeper bool
}

// record runs a search to the end of a step, and keeps the nodes down to a depth.
func (s viewer[S]) record(sp stategraph.Space[S], plan stategraph.Plan[S], lastStep, deepest int) (*record[S], error) {
	r, bounds := &record[S]{at: map[int]int{}}, trace.Bounds[S]{Game: sp.Game}
	for e, err := range stategraph.Search(s.ctx, sp, plan, s.limits) {
		switch isNext := e.Kind == stategraph.Taken || e.Kind == stategraph.Restarted; {
		case isUnsolvable(err):
		case err != nil:
			return nil, err
		case isNext && r.steps == lastStep, e.Kind == stategraph.Found:
			return r, nil
		case e.Kind == stategraph.Restarted:
			*r = record[S]{at: map[int]int{}, steps: r.steps, firstStep: r.steps, bound: e.Value}
		default:
			r.note(e, bounds.Note(e), deepest)
		}
	}
	return r, nil
}

func (r *record[S]) note(e stategraph.Event[S], bound, deepest int) {
	if e.Kind == stategraph.Taken {
		r.steps++
	}
	if old, shown := r.at[e.Replaces]; e.Kind == stategraph.Improved && shown && r.nodes[old].Status == Waiting {
		r.nodes[old].Status, r.nodes[old].Ended = Repeated, r.steps
	}
	if e.Depth > deepest {
		r.deeper = true
		return
	}
	b := r.nodeOf(e)
	switch e.Kind {
	case stategraph.Taken:
		b.Status, b.Order = Taken, r.steps
	case stategraph.Skipped:
		b.Status, b.Ended = Repeated, r.steps
	case stategraph.Cut:
		b.Status, b.Ended = CutOff, r.steps
	case stategraph.Valued:
		b.Value, b.Bound, b.Ended = e.Value, bound, r.steps
	default:
	}
}

func (r *record[S]) nodeOf(e stategraph.Event[S]) *treeNode[S] {
	at, known := r.at[e.Node]
	if !known {
		b := treeNode[S]{Visit{Status: Waiting, Made: r.steps, G: e.G, H: e.H, Backward: e.Backward, Alpha: e.Alpha, Beta: e.Beta}, e.State, -1, e.Move}
		if e.Parent >= 0 {
			b.parent = r.at[e.Parent]
		}
		at = len(r.nodes)
		r.at[e.Node], r.nodes = at, append(r.nodes, b)
	}
	return &r.nodes[at]
}

// A survey is how a search goes, which decides how much of it to show.
type survey[S comparable] struct {
	steps int
	// fitting is the last step after which the tree has few enough nodes to be read.
	fitting int
	// byDepth counts the nodes at each depth of the last round.
	byDepth []int
	// route has no states if there is none, or if the search was given up.
	route    stategraph.Path[S]
	value    float64
	finished bool
}

// The nodes that a tree may have to be shown whole, those of its top that are shown otherwise, and those that fit side by side.
const (
	mostInWholeTree = 64
	mostInLevel     = 20
	mostInTreeTop   = 36
)

func (s viewer[S]) survey(plan stategraph.Plan[S]) (v survey[S], err error) {
	const mostSurveyed = 3_000_000
	limits, nodes, newest := s.limits, 0, -1
	if !plan.Method.IsForGames() { // whose top can be shown without its end
		limits = limits.Within(mostSurveyed)
	}
	for e, err := range stategraph.Search(s.ctx, s.space, plan, limits) {
		switch {
		case isLimit(err) && limits.States != s.limits.States:
			return v, nil
		case err != nil && !isUnsolvable(err):
			return v, err
		case e.Kind == stategraph.Found:
			v.route, v.value, v.finished = e.Route, e.Value, true
		case e.Kind == stategraph.Restarted:
			nodes, v.byDepth, v.fitting = 0, nil, v.steps+1
		case e.Node > newest:
			v.byDepth = append(v.byDepth, make([]int, max(0, e.Depth+1-len(v.byDepth)))...)
			nodes, newest = nodes+1, e.Node
			v.byDepth[e.Depth]++
		}
		if e.Kind == stategraph.Taken && nodes <= mostInTreeTop {
			v.fitting = max(v.steps, v.fitting, 1)
		}
		if e.Kind == stategraph.Taken {
			v.steps++
		}
	}
	if v.fittingDepth() == math.MaxInt {
		v.fitting = math.MaxInt
	}
	return v, nil
}

// fittingDepth returns how deep the tree can be shown.
func (v survey[S]) fittingDepth() int {
	nodes := 0
	for depth, count := range v.byDepth {
		nodes += count
		if nodes > mostInWholeTree || count > mostInLevel {
			return max(1, depth-1)
		}
	}
	return math.MaxInt
}
