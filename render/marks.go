package render

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// A role is a set of the things that a node or an edge stands for.
type role uint8

const (
	start role = 1 << iota
	goal
	solution
	deadEnd
	best    // a best move in a game
	untried // a choice that a search did not need
	lost    // no goal can be reached
)

func (r role) is(other role) bool { return r&other != 0 }

// names returns the words that exports use for the role.
func (r role) names() []string {
	var names []string
	for bit, name := range []string{"start", "goal", "solution", "dead_end", "best"} {
		if r.is(1 << bit) {
			names = append(names, name)
		}
	}
	return names
}

// A link is an edge to draw.
type link struct {
	stategraph.Arc
	role role
	// twoWay says that it stands for its opposite too, in a graph where others do not.
	twoWay bool
}

// A colouring is what the colour of a node tells.
type colouring int

const (
	uniform colouring = iota
	byDistance
	byOutcome
	byValue
)

// marks says what each part of a graph means, in any format.
type marks struct {
	roles       []role
	present     role // the union of all roles
	links       []link
	colouring   colouring
	farthest    int
	least, most float64 // the range of a game's values
}

func newMarks(g *puzzles.Graph) marks {
	m := marks{roles: make([]role, g.Len()), links: make([]link, 0, g.LinkCount())}
	steps := map[[2]int]stategraph.Arc{}
	for _, arc := range g.Solution {
		m.roles[arc.From] |= solution
		m.roles[arc.To] |= solution
		steps[[2]int{arc.From, arc.To}] = arc
	}
	for node := range m.roles {
		m.roles[node] |= roleOf(g, node)
		m.present |= m.roles[node]
	}
	for arc := range g.Links() {
		l := link{Arc: arc, role: (m.roles[arc.From] | m.roles[arc.To]) & (lost | untried)}
		if m.roles[arc.From].is(solution) && m.roles[arc.To].is(solution) {
			l = asStep(l, steps, g.Reversible() || g.IsTwoWay(arc))
		}
		l.twoWay = g.IsTwoWay(arc)
		if g.IsBest(arc) {
			l.role |= best
		}
		m.links = append(m.links, l)
	}
	if g.Depth != nil {
		m.farthest = slices.Max(g.Depth)
	}
	switch {
	case g.Values != nil:
		m.colouring, m.least, m.most = byValue, slices.Min(g.Values), slices.Max(g.Values)
		if 0 <= m.least && m.most <= 1 { // a score or a chance
			m.least, m.most = 0, 1
		}
	case m.present.is(lost) || g.View == puzzles.SearchView:
		m.colouring = byOutcome
	case m.farthest > 0 && g.View != puzzles.SolutionView:
		m.colouring = byDistance
	}
	return m
}

func roleOf(g *puzzles.Graph, node int) (r role) {
	if g.View == puzzles.LayersView {
		return 0
	}
	if g.IsStart(node) {
		r |= start
	}
	if g.IsGoal(node) {
		r |= goal
	}
	if g.HasGoal && !g.Imported && g.IsDeadEnd(node) {
		r |= deadEnd
	}
	if (g.Solution != nil || g.View == puzzles.SearchView) && !g.Imported && g.ToGoal != nil && g.ToGoal[node] == stategraph.Unreachable {
		r |= lost
	}
	if g.ToGoal != nil && g.ToGoal[node] == puzzles.Untried {
		r = untried
	}
	return r
}

// asStep marks a link if it is one of the solution's steps, and turns it to run that way.
func asStep(l link, steps map[[2]int]stategraph.Arc, reversible bool) link {
	if step, ok := steps[[2]int{l.From, l.To}]; ok && step.Move == l.Move {
		return link{Arc: step, role: solution}
	}
	if step, ok := steps[[2]int{l.To, l.From}]; ok && reversible && step.Cost == l.Cost {
		delete(steps, [2]int{l.To, l.From}) // only one of several parallel edges
		return link{Arc: step, role: solution}
	}
	return l
}

// depth returns a node's distance from the start, or [stategraph.Unreachable].
func (s *Scene) depth(node int) int {
	if s.graph.Depth == nil {
		return stategraph.Unreachable
	}
	return s.graph.Depth[node]
}

// tone returns the colour that tells a node's distance or outcome.
func (s *Scene) tone(node int) color.NRGBA {
	switch r := s.roles[node]; {
	case r.is(deadEnd):
		return s.palette.deadEnd
	case r.is(untried):
		return s.palette.untried()
	case r.is(lost) || s.colouring == byDistance && s.depth(node) == stategraph.Unreachable:
		return s.palette.lost
	case s.colouring == byValue:
		return shade(s.palette.values, (s.graph.Values[node]-s.least)/max(s.most-s.least, 1e-9))
	case s.colouring == byDistance:
		return shade(s.palette.ramp, float64(s.depth(node))/float64(s.farthest))
	}
	return s.palette.plain
}

// emphasis returns the colour that picks out a start, a goal or the solution, if the role has one.
func (s *Scene) emphasis(r role) (color.NRGBA, bool) {
	switch {
	case r.is(start):
		return s.palette.start, true
	case r.is(goal):
		return s.palette.goal, true
	}
	return s.palette.solution, r.is(solution) && s.graph.View != puzzles.SolutionView && s.colouring != byValue
}

// origin names what a node's depth is measured from.
func (s *Scene) origin() string {
	if s.graph.View == puzzles.NearView {
		return "away"
	}
	return "from the start"
}

// lostText says what is known of a state that leads to no goal in the graph. A
// search may abandon one only because its successors have been met elsewhere.
func (s *Scene) lostText() string {
	if s.graph.View == puzzles.SearchView {
		return "tried and abandoned"
	}
	return "cannot be won"
}

// label returns what a reader knows a node by.
func (s *Scene) label(node int) string {
	if s.graph.Labelled {
		return s.graph.State(node).Text()
	}
	return s.graph.State(node).Label()
}

// name returns a node's name in the file that it came from, or "" if that is its label.
func (s *Scene) name(node int) string {
	if s.graph.Labelled && s.graph.State(node).Label() != s.label(node) {
		return s.graph.State(node).Label()
	}
	return ""
}

// exportedRoles returns the words for a node's role. Unlike a picture, an export marks dead ends where there is no goal.
func (s *Scene) exportedRoles(node int) []string {
	r := s.roles[node]
	if g := s.graph; !g.IsGame() && g.View != puzzles.LayersView && g.IsDeadEnd(node) {
		r |= deadEnd
	}
	return r.names()
}

func (s *Scene) nodeTooltip(node int) string {
	lines := []string{s.label(node)}
	if s.farthest > 0 && s.depth(node) != stategraph.Unreachable {
		lines = append(lines, english.Count(s.depth(node), "move")+" "+s.origin())
	}
	switch r := s.roles[node]; {
	case s.colouring == byValue:
		lines = append(lines, "value "+english.Rounded(s.graph.Values[node]))
	case r.is(goal):
		lines = append(lines, "goal")
	case r.is(deadEnd):
		lines = append(lines, "dead end")
	case r.is(lost):
		lines = append(lines, s.lostText())
	case s.graph.ToGoal != nil && s.graph.ToGoal[node] > 0 && s.graph.View != puzzles.SearchView:
		lines = append(lines, english.Count(s.graph.ToGoal[node], "move")+" from a goal")
	}
	return strings.Join(lines, "\n")
}

func (s *Scene) linkTooltip(l link) string {
	ends := fmt.Sprintf("%s to %s", s.label(l.From), s.label(l.To))
	return strings.TrimSpace(s.linkName(l) + "\n" + ends)
}

// odds writes the chance of a move that is made by chance, or returns "".
func (s *Scene) odds(l link) string {
	if chance := s.graph.Odds(l.Arc); chance > 0 {
		return english.Rounded(100*chance) + "%"
	}
	return ""
}
