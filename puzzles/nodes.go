package puzzles

import (
	"context"
	"io"
	"slices"
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/internal/view"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// nodes describes the states behind a graph's nodes.
type nodes interface {
	state(node int) State
	isStart(node int) bool
	isStuck(node int) bool
	isTwoWay(arc stategraph.Arc) bool
	moveName(arc stategraph.Arc) string
	movePicture(arc stategraph.Arc) picture.Picture
	place(node int) (x, y float64, ok bool)
	stage(node int) (int, string)
	estimate(node int) (int, bool)
	attributes() map[string]func(node int) string
	facts(ctx context.Context, g *stategraph.Graph) ([]Fact, error)
	dotWriter(g *Graph) func(io.Writer, DOTMarks) error
	err() error
}

func (g *Graph) nodes() nodes {
	if g.states == nil {
		return standIns{g}
	}
	return g.states
}

func (t typed[S]) graph(part *view.Part[S], err error) (*Graph, error) {
	if err != nil {
		return nil, err
	}
	g := (&Graph{Description: t.describe(), seeksDeadEnds: t.seeksDeadEnds}).with(part.Cut, nil)
	if g.View == LayersView {
		g.Description = Description{Title: g.Title, Noun: g.Noun}
		return g, nil
	}
	t.space, t.reduced = part.Subject.Space, part.Subject.Reduced
	g.HasGoal, g.states = t.space.HasGoal(), &typedNodes[S]{t, part.States, part.Arrivals}
	return g, nil
}

type typedNodes[S comparable] struct {
	rules    typed[S]
	states   []S
	arrivals []stategraph.Move[S] // in a tree
}

func (n *typedNodes[S]) state(node int) State { return n.rules.state(n.states[node]) }

func (n *typedNodes[S]) isStart(node int) bool {
	const mostStarts = 8
	starts := n.rules.space.Starts
	return len(starts) <= mostStarts && (len(starts) == 1 || len(starts) < len(n.states)) &&
		slices.Contains(starts, n.states[node])
}

func (n *typedNodes[S]) isStuck(node int) bool {
	return isStuck(n.rules.space.Next(nil, n.states[node]), n.states[node])
}

// isStuck reports whether none of a state's moves changes it.
func isStuck[S comparable](next []S, s S) bool {
	return !slices.ContainsFunc(next, func(to S) bool { return to != s })
}

// move returns the real move behind an arc, which under symmetry may lead to a
// mirror image of the state that its node holds.
func (n *typedNodes[S]) move(arc stategraph.Arc) stategraph.Move[S] {
	if n.arrivals != nil {
		return n.arrivals[arc.To]
	}
	m := stategraph.Move[S]{From: n.states[arc.From], To: n.states[arc.To], Index: arc.Move}
	if n.rules.reduced {
		m.To = n.rules.space.Next(nil, m.From)[arc.Move]
	}
	return m
}

func (n *typedNodes[S]) isTwoWay(arc stategraph.Arc) bool {
	return n.rules.TwoWay != nil && n.rules.TwoWay(n.move(arc))
}

func (n *typedNodes[S]) moveName(arc stategraph.Arc) string {
	if n.rules.MoveName == nil {
		return ""
	}
	return n.rules.MoveName(n.move(arc))
}

func (n *typedNodes[S]) movePicture(arc stategraph.Arc) picture.Picture {
	if m := n.move(arc); n.rules.MovePicture != nil && m.To == n.states[arc.To] {
		return n.rules.MovePicture(m)
	}
	return n.state(arc.To).Picture()
}

func (n *typedNodes[S]) place(node int) (x, y float64, ok bool) {
	if n.rules.Place == nil {
		return 0, 0, false
	}
	x, y = n.rules.Place(n.states[node])
	return x, y, true
}

func (n *typedNodes[S]) stage(node int) (int, string) {
	if n.rules.Stage == nil {
		return 0, ""
	}
	return n.rules.Stage(n.states[node])
}

func (n *typedNodes[S]) facts(ctx context.Context, g *stategraph.Graph) ([]Fact, error) {
	if n.rules.Facts == nil {
		return nil, nil
	}
	return n.rules.Facts(ctx, g, n.states)
}

func (n *typedNodes[S]) dotWriter(g *Graph) func(io.Writer, DOTMarks) error {
	if n.rules.WriteDOT == nil || g.trace != nil || n.arrivals != nil {
		return nil
	}
	return func(w io.Writer, marks DOTMarks) error { return n.rules.WriteDOT(w, g, n.states, marks) }
}

func (n *typedNodes[S]) err() error { return n.rules.err() }

func (n *typedNodes[S]) estimate(node int) (int, bool) {
	if n.rules.space.Estimate == nil {
		return 0, false
	}
	return n.rules.space.Estimate(n.states[node]), true
}

func (n *typedNodes[S]) attributes() map[string]func(node int) string {
	if n.rules.Attributes == nil {
		return nil
	}
	attributes := map[string]func(int) string{}
	for name, of := range n.rules.Attributes() {
		attributes[name] = func(node int) string { return of(n.states[node]) }
	}
	return attributes
}

// standIns describes nodes that have no states: layers, or those of a graph that was built by hand.
type standIns struct{ g *Graph }

func (n standIns) state(node int) State {
	if node < len(n.g.Summary) {
		layer := n.g.Summary[node]
		return standIn(layer.Name + ": " + english.Count(layer.States, n.g.Noun))
	}
	return standIn(strconv.Itoa(node))
}

func (n standIns) isStart(node int) bool { return n.g.Starts() == 1 && node == 0 }

func (n standIns) isStuck(int) bool { return n.g.Summary == nil }

func (standIns) isTwoWay(stategraph.Arc) bool                             { return false }
func (standIns) moveName(stategraph.Arc) string                           { return "" }
func (standIns) movePicture(stategraph.Arc) picture.Picture               { return picture.Picture{} }
func (standIns) place(int) (x, y float64, ok bool)                        { return 0, 0, false }
func (standIns) stage(int) (int, string)                                  { return 0, "" }
func (standIns) estimate(int) (int, bool)                                 { return 0, false }
func (standIns) attributes() map[string]func(int) string                  { return nil }
func (standIns) facts(context.Context, *stategraph.Graph) ([]Fact, error) { return nil, nil }
func (standIns) dotWriter(*Graph) func(io.Writer, DOTMarks) error         { return nil }
func (standIns) err() error                                               { return nil }
