package puzzles

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// treeOf returns the graph of a tree, and the place in the tree of each of the graph's nodes.
func (s viewer[S]) treeOf(nodes []treeNode[S]) (*Graph, []int, error) {
	var roots []int
	children := make([][]int, len(nodes))
	for i, b := range nodes {
		if b.parent < 0 {
			roots = append(roots, i)
		} else {
			children[b.parent] = append(children[b.parent], i)
		}
	}
	tree := stategraph.Space[int]{
		Starts: roots, Kind: stategraph.Directed,
		Next: func(dst []int, i int) []int { return append(dst, children[i]...) },
		Goal: func(i int) bool { return s.space.IsGoal(nodes[i].state) },
	}
	if s.space.Cost != nil {
		tree.Cost = func(m stategraph.Transition[int]) float64 { return s.space.Cost(nodes[m.To].move) }
	}
	graph, order, err := stategraph.Explore(s.ctx, tree, s.limits)
	if err != nil {
		return nil, nil, err
	}
	p := s.newGraph(SearchView, graph, each.Of(order, func(i int) S { return nodes[i].state }))
	s.statesOf(p).arrivals = each.Of(order, func(i int) stategraph.Transition[S] { return nodes[i].move })
	p.Depth = p.Depths()
	return p, order, nil
}

// follow marks a route as far as the tree has it: down from a start and, if the search
// came from both ends, down from a goal. It goes only through the nodes that were kept.
func (s viewer[S]) follow(p *Graph, route stategraph.Path[S], isKept func(node int) bool) {
	descend := func(root S, move func(i int) stategraph.Transition[S]) {
		node := slices.Index(s.valuesOf(p)[:p.Starts()], root)
		for i := 0; node >= 0 && i < len(route.Moves) && len(p.Solution) < len(route.Moves); i++ {
			from := node
			node = -1
			for arc := range p.Arcs(from) {
				if s.statesOf(p).arrivals[arc.To] == move(i) && isKept(arc.To) {
					p.Solution, node = append(p.Solution, arc), arc.To
				}
			}
		}
	}
	if last := len(route.Moves); last > 0 {
		descend(route.States[0], route.Move)
		descend(route.States[last], func(i int) stategraph.Transition[S] { return route.Move(last - 1 - i) })
	}
}

// treeView shows the top of a textbook search's tree: so many steps or levels, or else as much as can be read.
func (s viewer[S]) treeView(r View) (*Graph, error) {
	plan := s.plan(r.Method)
	v, err := s.survey(plan)
	if err != nil {
		return nil, err
	}
	lastStep, deepest := cmp.Or(r.Steps, math.MaxInt), cmp.Or(r.Depth, math.MaxInt)
	switch {
	case r.Method.IsForGames() && r.Depth == 0 && r.Steps == 0:
		deepest = v.fittingDepth()
	case r.Depth == 0 && r.Steps == 0:
		lastStep = v.fitting
	case !v.finished:
		lastStep = min(lastStep, v.steps)
	}
	rec, err := s.record(s.space, plan, lastStep, deepest)
	if err != nil {
		return nil, err
	}
	if r.Method.IsForGames() {
		s.settle(rec.nodes)
	}
	p, order, err := s.treeOf(rec.nodes)
	if err != nil {
		return nil, err
	}
	p.Flow, p.Trace = picture.Downwards, &Trace{Method: r.Method, IsTree: true, Earlier: make([][]Visit, p.Len()), Route: s.describeRoute(v.route)}
	for _, i := range order {
		p.Trace.Visits = append(p.Trace.Visits, rec.nodes[i].Visit)
	}
	if r.Method.IsForGames() {
		p.appraisal = chances(s.space, p.Digraph, s.valuesOf(p))
	}
	s.follow(p, v.route, func(node int) bool { return p.Trace.Visits[node].Status <= Waiting })
	p.Caption = s.treeCaption(r.Method, v, rec, deepest)
	return p, nil
}

// settle works out, from a game's nodes, who moves at each and where the cuts are.
func (s viewer[S]) settle(nodes []treeNode[S]) {
	for i := range nodes {
		b := &nodes[i]
		b.IsEnding = len(s.space.Next(nil, b.state)) == 0
		if !b.IsEnding {
			b.Turn = s.space.Game.Turn(b.state)
		}
	}
	for _, b := range nodes {
		if b.Status == CutOff {
			parent := &nodes[b.parent]
			parent.Prunes, parent.Alpha, parent.Beta = true, b.Alpha, b.Beta
		}
	}
}

func (s viewer[S]) describeRoute(route stategraph.Path[S]) string {
	switch {
	case route.States == nil:
		return ""
	case s.space.Cost != nil:
		return fmt.Sprintf("%s, costing %.10g", english.Count(len(route.Moves), "move"), route.Cost)
	}
	return english.Count(len(route.Moves), "move")
}

// methodName returns a method's name in the textbooks.
func methodName(m stategraph.Method) string {
	return map[stategraph.Method]string{
		stategraph.BFS: "breadth-first search", stategraph.DFS: "depth-first search", stategraph.UCS: "uniform-cost search",
		stategraph.Greedy: "greedy best-first search", stategraph.AStar: "A*", stategraph.IDAStar: "IDA*",
		stategraph.Bidirectional: "bidirectional search", stategraph.Minimax: "minimax", stategraph.AlphaBeta: "alpha-beta search",
	}[m]
}

// outcome says how a search ends.
func (s viewer[S]) outcome(m stategraph.Method, v survey[S]) string {
	name, taken := english.Sentence(methodName(m)), english.Count(v.steps, s.Noun)
	switch {
	case m.IsForGames():
		return fmt.Sprintf("%s visits %s to find the value, %s", name, taken, english.Rounded(v.value))
	case !v.finished:
		return fmt.Sprintf("%s takes more than %s", name, taken)
	case v.route.States == nil:
		return fmt.Sprintf("%s takes %s, and there is no solution", name, taken)
	}
	return fmt.Sprintf("%s takes %s to find a route", name, taken)
}

func (s viewer[S]) treeCaption(m stategraph.Method, v survey[S], rec *record[S], deepest int) string {
	var limits []string
	if m == stategraph.IDAStar {
		limits = append(limits, fmt.Sprintf("in the round with bound %.10g", rec.bound))
	}
	if rec.steps < v.steps || !v.finished {
		limits = append(limits, "after step "+english.Number(rec.steps))
	}
	if rec.deeper {
		limits = append(limits, "to depth "+english.Number(deepest))
	}
	caption := s.outcome(m, v)
	if limits != nil {
		caption += "; here is its tree " + strings.Join(limits, ", ")
	}
	return caption + s.glossary(m)
}

// glossary explains the figures beneath the states.
func (s viewer[S]) glossary(m stategraph.Method) string {
	switch h := "h is " + cmp.Or(s.Heuristic.Name, "the estimate"); m {
	case stategraph.AStar, stategraph.IDAStar:
		return ". Each shows f = g + h, where " + h
	case stategraph.Greedy:
		return ", where " + h
	default:
		return ""
	}
}
