package puzzles

import (
	"context"
	"io"

	"example.com/wend/puzzles/internal/view"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// renumbered describes some of another graph's nodes.
type renumbered struct {
	nodes
	kept []int
}

func (n renumbered) arc(arc stategraph.Arc) stategraph.Arc {
	arc.From, arc.To = n.kept[arc.From], n.kept[arc.To]
	return arc
}

func (n renumbered) state(node int) State                   { return n.nodes.state(n.kept[node]) }
func (n renumbered) isStart(node int) bool                  { return n.nodes.isStart(n.kept[node]) }
func (n renumbered) isStuck(node int) bool                  { return n.nodes.isStuck(n.kept[node]) }
func (n renumbered) place(node int) (x, y float64, ok bool) { return n.nodes.place(n.kept[node]) }
func (n renumbered) stage(node int) (int, string)           { return n.nodes.stage(n.kept[node]) }
func (n renumbered) estimate(node int) (int, bool)          { return n.nodes.estimate(n.kept[node]) }
func (n renumbered) isTwoWay(arc stategraph.Arc) bool       { return n.nodes.isTwoWay(n.arc(arc)) }
func (n renumbered) moveName(arc stategraph.Arc) string     { return n.nodes.moveName(n.arc(arc)) }

func (n renumbered) movePicture(arc stategraph.Arc) picture.Picture {
	return n.nodes.movePicture(n.arc(arc))
}

// These would be of the other graph.
func (renumbered) attributes() map[string]func(int) string                  { return nil }
func (renumbered) facts(context.Context, *stategraph.Graph) ([]Fact, error) { return nil, nil }
func (renumbered) dotWriter(*Graph) func(io.Writer, DOTMarks) error         { return nil }

// merged returns the whole graph's outline, or its groups.
func (g *Graph) merged(ctx context.Context, kind ViewKind, group string) (*Graph, error) {
	var cut view.Cut
	var err error
	if kind == OutlineView {
		cut, err = g.source().Outline(ctx)
	} else {
		cut, err = g.source().Groups(ctx, group)
	}
	if err != nil {
		return nil, err
	}
	merged := g.with(cut, lumped{whole: g.nodes(), lumps: cut.Merger.Lumps})
	merged.HasCosts = false
	return merged, nil
}

// lumped describes nodes that each stand for many of another graph's.
type lumped struct {
	standIns
	whole nodes
	lumps []view.Lump
}

func (n lumped) state(node int) State               { return n.whole.state(n.lumps[node].Sample) }
func (n lumped) isStart(node int) bool              { return n.lumps[node].HasStart }
func (n lumped) isStuck(node int) bool              { return n.lumps[node].DeadEnds == n.lumps[node].States }
func (n lumped) moveName(arc stategraph.Arc) string { return n.lumps[arc.From].Exits[arc.Move].Name() }
func (n lumped) err() error                         { return n.whole.err() }
