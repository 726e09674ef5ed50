package puzzles

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Untried is the distance to a goal of a choice that a SearchView's search did not need.
const Untried = -2

// searchView shows where backtracking goes wrong before it goes right. It draws a plain search if that
// ends soon, since it has more dead ends to show, and otherwise one that follows the puzzle's guide.
func (s viewer[S]) searchView(r View) (*Graph, error) {
	const mostPlain, mostTried, mostLevelsDown = 1500, 6000, 8
	if len(s.space.Starts) == 0 {
		return nil, stategraph.ErrNoGoal
	}
	sp, plan, deepest := s.spaceFrom(s.space.Starts[0]), stategraph.Plan[S]{Method: stategraph.DFS}, cmp.Or(r.Depth, math.MaxInt)
	sp.Canonical = nil
	rec, err := s.record(sp, plan, cmp.Or(r.Steps, mostPlain), deepest)
	if err == nil && r.Steps == 0 && rec.steps == mostPlain {
		rec, err = s.record(guided(sp), plan, mostTried, deepest)
	}
	if err != nil {
		return nil, err
	}
	nodes := inRulesOrder(s.withoutRepeats(rec.nodes))
	p, order, err := s.treeOf(nodes)
	if err != nil {
		return nil, err
	}
	p.Flow = picture.Downwards
	if layers := p.Layers(); len(layers) > max(slices.Max(layers), mostLevelsDown) { // a page is wider than it is high
		p.Flow = picture.Rightwards
	}
	p.ToGoal = slices.Repeat([]int{stategraph.Unreachable}, p.Len())
	nodeOf, last, exhausted := make([]int, len(nodes)), 0, !rec.deeper
	for node, i := range order {
		nodeOf[i] = node
		if nodes[i].Status != Taken {
			p.ToGoal[node], exhausted = Untried, false
		} else if nodes[i].Order > nodes[last].Order {
			last = i
		}
	}
	// The route to the last state taken is the solution, or else has yet to be given up.
	solved := sp.IsGoal(nodes[last].state)
	for i, left := last, 0; i >= 0 && (solved || !exhausted); i, left = nodes[i].parent, left+1 {
		p.ToGoal[nodeOf[i]] = Untried
		if solved {
			p.ToGoal[nodeOf[i]] = left
		}
	}
	for arc := range p.Links() {
		if p.ToGoal[arc.To] >= 0 {
			p.Solution = append(p.Solution, arc)
		}
	}
	switch tried := english.Count(rec.steps, s.Noun); {
	case solved:
		p.Caption = fmt.Sprintf("A depth-first search tries %s to find a solution; what lies beyond its untried choices is left out", tried)
	case exhausted:
		p.Caption = fmt.Sprintf("A depth-first search tries all %s; there is no solution", tried)
	case rec.deeper:
		p.Caption = fmt.Sprintf("The tree of a depth-first search to depth %d; the rest, and any solution, are left out", deepest)
	default:
		p.Caption = fmt.Sprintf("The first %s that a depth-first search tries; the rest, and any solution, are left out", tried)
	}
	return p, nil
}

// guided returns the space with its moves in the order of its guide.
func guided[S comparable](sp stategraph.Space[S]) stategraph.Space[S] {
	if next := sp.Next; sp.Guide != nil {
		sp.Next = func(dst []S, s S) []S {
			all := next(dst, s)
			slices.SortStableFunc(all[len(dst):], func(a, b S) int { return sp.Guide(a) - sp.Guide(b) })
			return all
		}
		sp.Cost = nil // which goes by the moves' own order
	}
	return sp
}

// withoutRepeats leaves each state one treeNode, and gives each move its place in the rules' own order.
func (s viewer[S]) withoutRepeats(nodes []treeNode[S]) (kept []treeNode[S]) {
	shown, renumbered := map[S]bool{}, make([]int, len(nodes))
	for _, b := range nodes {
		shown[b.state] = shown[b.state] || b.Status == Taken
	}
	for i, b := range nodes {
		if b.Status != Taken && shown[b.state] {
			continue
		}
		if b.parent >= 0 {
			b.parent, b.move.Index = renumbered[b.parent], slices.Index(s.space.Next(nil, b.move.From), b.state)
		}
		shown[b.state], renumbered[i], kept = true, len(kept), append(kept, b)
	}
	return kept
}

// inRulesOrder undoes what a guide did to the order of siblings. Stored addresses and exports go by the nodes' numbers.
func inRulesOrder[S comparable](nodes []treeNode[S]) []treeNode[S] {
	order, place := make([]int, len(nodes)), make([]int, len(nodes))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return nodes[a].move.Index - nodes[b].move.Index })
	for to, from := range order {
		place[from] = to
	}
	sorted := make([]treeNode[S], len(nodes))
	for from, b := range nodes {
		if b.parent >= 0 {
			b.parent = place[b.parent]
		}
		sorted[place[from]] = b
	}
	return sorted
}
