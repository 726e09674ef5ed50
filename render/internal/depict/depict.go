// Package depict says what everything in a puzzle's graph means: it turns a [puzzles.Graph] into a [diagram.Diagram].
package depict

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// A depiction is a diagram being made.
type depiction struct {
	*puzzles.Graph
	d    *diagram.Diagram
	hide Hide
	form diagram.Form
	// origin names what depths are measured from.
	origin string
	// pictureLegend explains the colours in the states' pictures, or in the poster.
	pictureLegend []picture.Span
	present       diagram.Role // the union of the nodes' roles
	farthest      int
}

var forms = map[puzzles.ViewKind]diagram.Form{
	puzzles.SolutionView: diagram.Chain, puzzles.LayersView: diagram.Chain, puzzles.ShortestView: diagram.Parallel, puzzles.AttemptView: diagram.Parallel,
	puzzles.OutlineView: diagram.Sankey, puzzles.SearchView: diagram.Tree,
}

// Hide says what a diagram leaves out: the moves' names, the solution, the crosses on dead ends, or colour.
type Hide struct{ Moves, Route, Marks, Colour bool }

// Diagram returns what is to be shown of a graph as it now stands.
func Diagram(g *puzzles.Graph, hide Hide) (*diagram.Diagram, error) {
	if err := g.Check(); err != nil {
		return nil, err
	}
	if hide.Route && g.View != puzzles.SolutionView { // which is nothing else
		unrouted := *g
		unrouted.Solution, g = nil, &unrouted
	}
	// To end is no fault in a file's graph, nor to stand alone in one without direction, unless it has goals that are elsewhere.
	hide.Marks = hide.Marks || (g.Imported || g.Reversible()) && !g.HasGoal
	d := &diagram.Diagram{Title: g.Title, Caption: g.Caption, Noun: g.Noun, Directed: !g.Reversible(), IsUncoloured: hide.Colour, Err: g.Err}
	d.Picture = func(node int) picture.Picture { return g.State(node).Picture() }
	p := &depiction{Graph: g, d: d, hide: hide, form: forms[g.View], origin: g.View.Origin(), pictureLegend: g.Legend}
	if g.Partition != nil {
		p.origin = "from " + g.Partition.Origin
	}
	if g.Depth != nil {
		p.farthest = slices.Max(g.Depth)
	}
	p.addPoster()
	p.addNodes()
	p.addEdges()
	d.Leaving, d.Route, d.Frames, d.Arrival = p.leaving, p.route, p.frames, p.arrival()
	d.NodeWords, d.EdgeWords = p.nodeWords(), p.edgeWords()
	d.NodeChannels, d.EdgeChannels = p.nodeChannels(), p.edgeChannels()
	d.Arrangement, d.Colouring, d.Colourings = p.arrangement(), p.colouring(), p.choices
	d.Nesting = p.nesting()
	switch {
	case g.Lengths != nil:
		d.Chart, d.Legend = distributionOf(g.Lengths)
	case g.View == puzzles.LayersView:
		d.Chart, d.Legend = chartOf(g.Summary)
	case g.Changes != nil:
		p.addChanges()
	case g.Trace != nil:
		p.addTrace()
	case g.Coloring != nil:
		var keys []diagram.Key
		d.Colouring, keys = p.chosenColouring(g.Coloring)
		d.NodeChannels, d.Legend = append(d.NodeChannels, d.Colouring.Channel), p.legend(keys)
	default:
		d.Legend = p.legend(p.colourKeys())
	}
	if g.Partition != nil {
		p.addPartition()
	}
	if write := g.AuthorsDOT(); write != nil {
		d.Original = func(w io.Writer, color string, position func(int) string) error {
			return write(w, puzzles.DOTMarks{Color: color, Position: position})
		}
	}
	p.showUnpictured()
	return d, nil
}

func (p *depiction) addPoster() {
	if p.Poster != nil {
		p.d.Poster, p.pictureLegend = &p.Poster.Picture, p.Poster.Legend
	} else if p.View == puzzles.StateView {
		if board := p.State(0).Picture(); board.Shapes != nil {
			p.d.Poster, p.pictureLegend = &board, nil // which is of the marks that moves leave
		}
	}
}

// lost says what is known of a state that leads to no goal in the graph.
func (p *depiction) lost() string {
	if p.View == puzzles.SearchView { // which may abandon a state only because its successors have been met elsewhere
		return "tried and abandoned"
	}
	return "cannot be won"
}

func (p *depiction) depth(node int) int {
	if p.Depth == nil {
		return stategraph.Unreachable
	}
	return p.Depth[node]
}

func (p *depiction) isUntried(node int) bool {
	return p.ToGoal != nil && p.ToGoal[node] == puzzles.Untried
}

func (p *depiction) addNodes() {
	roles := make([]diagram.Role, p.Len())
	for _, arc := range p.Solution {
		from, to := p.Borders(arc)
		roles[arc.From] |= when(from == nil, diagram.Route)
		roles[arc.To] |= when(to == nil, diagram.Route)
	}
	// Where nothing can be won, or the goal is a mere question, fading the rest would tell nothing.
	fades := p.ToGoal != nil && !p.IsGame() && !p.Imported && !p.SeeksDeadEnds && p.Coloring == nil && !p.hide.Colour &&
		(p.Solution != nil || p.View == puzzles.SearchView)
	for _, node := range p.Highlighted() {
		roles[node] |= diagram.Highlighted
	}
	for node := 0; node < len(roles) && p.View != puzzles.LayersView; node++ {
		if p.Trace != nil {
			roles[node] |= p.tracedRole(node, p.Trace.Visits[node].Status)
		} else if !p.isUntried(node) {
			roles[node] |= when(p.IsStart(node), diagram.Start) | when(p.IsGoal(node), diagram.Goal) |
				when(p.View != puzzles.StatechartView && p.IsDeadEnd(node), p.deadEnd()) | when(fades && p.ToGoal[node] == stategraph.Unreachable, diagram.Faded)
		}
		roles[node] |= when(p.IsGame() && p.Partition == nil && p.State(node).Turn() == stategraph.Chance, diagram.Chance)
		p.present |= roles[node]
	}
	p.d.Nodes = roles
}

func (p *depiction) deadEnd() diagram.Role {
	if p.hide.Marks {
		return diagram.Ending
	}
	return diagram.DeadEnd
}

func when(condition bool, role diagram.Role) diagram.Role {
	if condition {
		return role
	}
	return 0
}

func (p *depiction) addEdges() {
	asStep, asTried := p.stepsOf(p.Solution), p.stepsOf(p.Attempt)
	p.d.Edges = make([]diagram.Edge, 0, p.Digraph.LinkCount())
	for arc := range p.Links() {
		arc, isTried := asTried(arc)
		arc, isStep := asStep(arc)
		e := p.edge(arc)
		if isStep || isTried {
			e.Role = e.Role&(diagram.Best|diagram.TwoWay) | when(isStep, diagram.Route) | when(isTried, diagram.Attempt)
		}
		p.d.Edges = append(p.d.Edges, e)
	}
}

// stepsOf returns what gives a route's step along an edge, which may run against the way that the edge is listed.
func (p *depiction) stepsOf(route []stategraph.Arc) func(stategraph.Arc) (stategraph.Arc, bool) {
	isPassed, steps, along := make([]bool, p.Len()), map[stategraph.Arc]bool{}, map[[2]int]stategraph.Arc{}
	for _, arc := range route {
		isPassed[arc.From], isPassed[arc.To], steps[arc], along[[2]int{arc.From, arc.To}] = true, true, true, arc
	}
	return func(arc stategraph.Arc) (stategraph.Arc, bool) {
		if !isPassed[arc.From] || steps[arc] {
			return arc, isPassed[arc.From]
		}
		back := [2]int{arc.To, arc.From}
		if step, ok := along[back]; ok && step.Cost == arc.Cost && (p.Reversible() || p.IsTwoWay(arc)) {
			delete(along, back) // only one of several parallel edges
			return step, true
		}
		return arc, false
	}
}

func (p *depiction) edge(arc stategraph.Arc) diagram.Edge {
	isBest := p.IsBest(arc)
	return diagram.Edge{From: arc.From, To: arc.To, Index: arc.Move, Cost: arc.Cost, Role: (p.d.Nodes[arc.From]|p.d.Nodes[arc.To])&diagram.Faded |
		when(p.form == diagram.Tree, p.d.Nodes[arc.To]&diagram.Cut) | when(isBest, diagram.Best) | when(p.Values != nil && !isBest, diagram.Minor) |
		when(p.isBack(arc), diagram.Back) | when(p.IsTwoWay(arc), diagram.TwoWay) | p.changeOf(arc)}
}

func (p *depiction) isBack(arc stategraph.Arc) bool {
	if p.View == puzzles.BackwardView {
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
		if !yield(diagram.Frame{Caption: english.OneLine(fmt.Sprintf("%d. %s", i+1, p.moveName(arc))), Node: arc.To}) {
			return
		}
	}
}

// arrival marks in each picture the solution's move to it or else, in a view that fans out, the first that leads outwards.
func (p *depiction) arrival() func(node int) picture.Picture {
	fansOut := p.View == puzzles.ShortestView || p.View == puzzles.NearView || p.View == puzzles.SearchView || p.View == puzzles.AttemptView
	arrivals := sync.OnceValue(func() map[int]diagram.Edge {
		chosen := map[int]diagram.Edge{}
		for _, e := range p.d.Edges {
			_, reached := chosen[e.To]
			if e.Role.Is(diagram.Route) && p.Values == nil || fansOut && !reached && p.depth(e.To) > p.depth(e.From) {
				chosen[e.To] = e
			}
		}
		return chosen
	})
	return func(node int) picture.Picture {
		if e, ok := arrivals()[node]; ok {
			return p.MovePicture(arcOf(e))
		}
		return p.State(node).Picture()
	}
}
