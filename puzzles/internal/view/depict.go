package view

import (
	"fmt"
	"iter"
	"slices"
	"sync"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// About is what a diagram needs to know of a puzzle as a whole.
type About struct {
	Title, Noun, Stake string
	// Legend explains the colours in its pictures, or in its Poster if it has one.
	Legend []picture.Span
	Poster *picture.Picture

	HasGoal, HasCosts, IsGame, Imported, Labelled, MarksMoves bool
	// SeeksDeadEnds says that a state that no move changes is a goal for that reason.
	SeeksDeadEnds bool
}

// Nodes describes the states and moves of a cut.
type Nodes interface {
	Label(node int) string
	Text(node int) string
	Picture(node int) picture.Picture
	IsStart(node int) bool
	// IsStuck reports whether a node has no move that changes it, in the cut or outside it.
	IsStuck(node int) bool
	Attributes() map[string]func(node int) string
	Place(node int) (x, y float64, ok bool)
	Stage(node int) (layer int, name string)
	Estimate(node int) (moves int, ok bool)

	Links() iter.Seq[stategraph.Arc]
	IsTwoWay(stategraph.Arc) bool
	MoveName(stategraph.Arc) string
	MovePicture(stategraph.Arc) picture.Picture
}

// A Source is a cut with all that is known of it.
type Source struct {
	Cut
	About
	Nodes Nodes
}

// label returns what a reader knows a node by.
func (s Source) label(node int) string {
	if s.Labelled {
		return s.Nodes.Text(node)
	}
	return s.Nodes.Label(node)
}

func (s Source) isDeadEnd(node int) bool {
	if s.Merger != nil {
		return s.Merger.Lumps[node].DeadEnds > 0
	}
	return !s.LeadsOn(node) && !s.IsGame && (s.SeeksDeadEnds || !s.IsGoal(node)) && s.Nodes.IsStuck(node)
}

// A manner is how one kind of view is told.
type manner struct {
	form diagram.Form
	// fansOut says that each picture marks the first move that leads outwards to it.
	fansOut bool
	// origin names what depths are measured from, and lost what is known of a state that leads to no goal in the cut.
	origin, lost string
}

func mannerOf(kind Kind) manner {
	m := manner{origin: "from the start", lost: "cannot be won"}
	switch kind {
	case Solution, Layers:
		m.form = diagram.Chain
	case Shortest:
		m.form, m.fansOut = diagram.Braid, true
	case Near:
		m.origin, m.fansOut = "away", true
	case Causes:
		m.origin = "before it"
	case Outline:
		m.form = diagram.River
	case Search: // which may abandon a state only because its successors have been met elsewhere
		m.form, m.fansOut, m.lost = diagram.Tree, true, "tried and abandoned"
	}
	return m
}

// A depiction is a diagram being made.
type depiction struct {
	Source
	manner

	d        *diagram.Diagram
	present  diagram.Role // the union of the nodes' roles
	farthest int
}

// Depict returns the diagram of a cut that has at least one node.
func (s Source) Depict() diagram.Diagram {
	d := &diagram.Diagram{Title: s.Title, Caption: s.Caption, Noun: s.Noun, Directed: !s.Reversible(), Picture: s.Nodes.Picture, Poster: s.Poster}
	p := &depiction{Source: s, manner: mannerOf(s.Kind), d: d}
	if s.Merger != nil {
		p.origin = "from " + s.Merger.Origin
	}
	if s.Depth != nil {
		p.farthest = slices.Max(s.Depth)
	}
	p.castNodes()
	p.castEdges()
	d.Leaving, d.Route, d.Frames, d.Arrival = p.leaving, p.route, p.frames, p.arrival()
	d.NodeWords, d.EdgeWords = p.nodeWords(), p.edgeWords()
	d.NodeChannels, d.EdgeChannels = p.nodeChannels(), p.edgeChannels()
	d.Arrangement, d.Colouring, d.Colourings = p.arrangement(), p.colouring(), p.choices
	switch {
	case s.Kind == Layers:
		d.Chart, d.Legend = chartOf(s.Summary)
	case s.Trace != nil:
		p.addTrace()
	case s.Coloring != nil:
		var keys []diagram.Key
		d.Colouring, keys = p.tell(s.Coloring)
		d.NodeChannels, d.Legend = append(d.NodeChannels, d.Colouring.Channel), p.legend(keys)
	default:
		d.Legend = p.legend(p.colourKeys())
	}
	if s.Merger != nil {
		p.addMerger()
	}
	p.abridgeLongLabels()
	return *d
}

func (p *depiction) depth(node int) int {
	if p.Depth == nil {
		return stategraph.Unreachable
	}
	return p.Depth[node]
}

func (p *depiction) isUntried(node int) bool { return p.ToGoal != nil && p.ToGoal[node] == Untried }

func (p *depiction) castNodes() {
	roles := make([]diagram.Role, p.Len())
	for _, arc := range p.Solution {
		roles[arc.From] |= diagram.Route
		roles[arc.To] |= diagram.Route
	}
	// Where nothing can be won, or the goal is a mere question, fading the rest would tell nothing.
	fades := p.ToGoal != nil && !p.IsGame && !p.Imported && !p.SeeksDeadEnds && p.Coloring == nil && (p.Solution != nil || p.Kind == Search)
	for _, node := range p.Highlight.nodes() {
		roles[node] |= diagram.Highlighted
	}
	for node := 0; node < len(roles) && p.Kind != Layers; node++ {
		if p.Trace != nil {
			roles[node] |= p.tracedRole(node, p.Trace.Visits[node].Status)
		} else if !p.isUntried(node) {
			roles[node] |= when(p.Nodes.IsStart(node), diagram.Start) | when(p.IsGoal(node), diagram.Goal) |
				when(p.isDeadEnd(node), diagram.DeadEnd) | when(fades && p.ToGoal[node] == stategraph.Unreachable, diagram.Faded)
		}
		p.present |= roles[node]
	}
	p.d.Nodes = roles
}

func when(condition bool, role diagram.Role) diagram.Role {
	if condition {
		return role
	}
	return 0
}

func (p *depiction) castEdges() {
	steps := map[[2]int]stategraph.Arc{}
	for _, arc := range p.Solution {
		steps[[2]int{arc.From, arc.To}] = arc
	}
	// asStep returns the solution's step along an edge, which may run against the way that the edge is listed.
	asStep := func(arc stategraph.Arc) (stategraph.Arc, bool) {
		if step, ok := steps[[2]int{arc.From, arc.To}]; ok && step.Move == arc.Move {
			return step, true
		}
		back := [2]int{arc.To, arc.From}
		if step, ok := steps[back]; ok && step.Cost == arc.Cost && (p.Reversible() || p.Nodes.IsTwoWay(arc)) {
			delete(steps, back) // only one of several parallel edges
			return step, true
		}
		return arc, false
	}
	p.d.Edges = make([]diagram.Edge, 0, p.LinkCount())
	for arc := range p.Nodes.Links() {
		isStep := false
		if p.d.Nodes[arc.From].Is(diagram.Route) && p.d.Nodes[arc.To].Is(diagram.Route) {
			arc, isStep = asStep(arc)
		}
		e := p.edge(arc)
		if isStep {
			e.Role = e.Role&(diagram.Best|diagram.TwoWay) | diagram.Route
		}
		p.d.Edges = append(p.d.Edges, e)
	}
}

func (p *depiction) edge(arc stategraph.Arc) diagram.Edge {
	isBest := p.IsBest(arc)
	return diagram.Edge{From: arc.From, To: arc.To, Index: arc.Move, Cost: arc.Cost, Role: (p.d.Nodes[arc.From]|p.d.Nodes[arc.To])&diagram.Faded |
		when(p.form == diagram.Tree, p.d.Nodes[arc.To]&diagram.Cut) | when(isBest, diagram.Best) | when(p.Values != nil && !isBest, diagram.Minor) |
		when(p.isBack(arc), diagram.Back) | when(p.Nodes.IsTwoWay(arc), diagram.TwoWay)}
}

func (p *depiction) isBack(arc stategraph.Arc) bool {
	if p.Kind == Causes {
		return p.depth(arc.To) > p.depth(arc.From)
	}
	return !p.Imported && p.depth(arc.To) < p.depth(arc.From)
}

func arcOf(e diagram.Edge) stategraph.Arc {
	return stategraph.Arc{From: e.From, To: e.To, Move: e.Index, Cost: e.Cost}
}

func (p *depiction) leaving(node int) iter.Seq[diagram.Edge] {
	return func(yield func(diagram.Edge) bool) {
		for arc := range p.Arcs(node) {
			if !yield(p.edge(arc)) {
				return
			}
		}
	}
}

func (p *depiction) route(yield func(diagram.Edge) bool) {
	for _, arc := range p.Solution {
		if !yield(p.edge(arc)) {
			return
		}
	}
}

// frames yields the solution, move by move.
func (p *depiction) frames(yield func(diagram.Frame) bool) {
	for i, arc := range p.Solution {
		if !yield(diagram.Frame{Caption: english.OneLine(fmt.Sprintf("%d. %s", i+1, p.Nodes.MoveName(arc))), Node: arc.To}) {
			return
		}
	}
}

// arrival marks in each picture the solution's move to it or else, in a view that fans out, the first that leads outwards.
func (p *depiction) arrival() func(node int) picture.Picture {
	arrivals := sync.OnceValue(func() map[int]diagram.Edge {
		chosen := map[int]diagram.Edge{}
		for _, e := range p.d.Edges {
			_, reached := chosen[e.To]
			if e.Role.Is(diagram.Route) && p.Values == nil || p.fansOut && !reached && p.depth(e.To) > p.depth(e.From) {
				chosen[e.To] = e
			}
		}
		return chosen
	})
	return func(node int) picture.Picture {
		if e, ok := arrivals()[node]; ok {
			return p.Nodes.MovePicture(arcOf(e))
		}
		return p.Nodes.Picture(node)
	}
}
