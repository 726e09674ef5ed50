// Package export writes a diagram for other programs: as DOT, JSON, GraphML, CSV or Mermaid.
package export

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// formatVersion is written into exports, so that later versions can read them.
const formatVersion = 1

// A Graph is a diagram, ready to be exported.
type Graph struct {
	d       *diagram.Diagram
	options arrange.Options
	theme   style.Theme
	style   style.Style
	// drawing is nil if the export has no positions.
	drawing *arrange.Drawing
}

// New returns the export of a diagram, with the positions of a drawing unless that is nil.
func New(d *diagram.Diagram, drawing *arrange.Drawing, o arrange.Options, theme style.Theme) *Graph {
	return &Graph{d, o, theme, style.New(d, theme), drawing}
}

// A field is a named string, int, float64 or bool in an exported record.
type field struct {
	name  string
	value any
}

// fieldsOf returns what the channels give for a node or an edge, and then its roles.
func fieldsOf[T any](of T, channels diagram.Channels[T], role diagram.Role) (fields []field) {
	for _, c := range channels {
		if c.Unlisted {
			continue
		}
		switch x, ok := c.Of(of); {
		case !ok:
		case c.Names != nil:
			fields = append(fields, field{c.Name, c.Names[int(x)]})
		case c.Whole:
			fields = append(fields, field{c.Name, int(x)})
		default:
			fields = append(fields, field{c.Name, x})
		}
	}
	for _, name := range role.Names() {
		fields = append(fields, field{name, true})
	}
	return fields
}

// name returns what a node was called where it came from, or "" if that is its label.
func (g *Graph) name(node int) string {
	if g.d.Name == nil || g.d.Name(node) == g.d.Label(node) {
		return ""
	}
	return g.d.Name(node)
}

// key returns the word that tells a node from the others: its name, or else its label.
func (g *Graph) key(node int) string { return cmp.Or(g.name(node), g.d.Label(node)) }

func (g *Graph) nodeFields(node int) []field {
	fields := []field{{"label", g.d.Label(node)}}
	if name := g.name(node); name != "" {
		fields = append(fields, field{"name", name})
	}
	fields = append(fields, fieldsOf(node, g.d.NodeChannels, g.d.Nodes[node])...)
	if g.drawing != nil {
		fields = append(fields, field{"x", roundPosition(g.drawing.At[node].X)}, field{"y", roundPosition(g.drawing.At[node].Y)})
	}
	return fields
}

func roundPosition(x float64) float64 { return math.Round(x*1000)/1000 + 0 }

func (g *Graph) edgeFields(e diagram.Edge) (fields []field) {
	if name := g.d.EdgeName(e); name != "" {
		fields = append(fields, field{"move", name})
	}
	fields = append(fields, fieldsOf(e, g.d.EdgeChannels, e.Role)...)
	if e.Role.Is(diagram.TwoWay) {
		fields = append(fields, field{"two_way", true})
	}
	return fields
}

// eachArc calls write for each edge, and for both ways of a two-way edge, since networkx has no graph that mixes the kinds.
func (g *Graph) eachArc(ctx context.Context, write func(from, to int, fields []field) error) error {
	return each(ctx, len(g.d.Edges), func(i int) error {
		e := g.d.Edges[i]
		if err := write(e.From, e.To, g.edgeFields(e)); err != nil || !e.Role.Is(diagram.TwoWay) {
			return err
		}
		e.Role = diagram.TwoWay
		return write(e.To, e.From, g.edgeFields(e))
	})
}

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// hasParallels reports whether two edges join the same nodes the same way.
func (g *Graph) hasParallels() bool {
	last := make([]int, len(g.d.Nodes)) // one more than the latest node seen to lead here
	for node := range g.d.Nodes {
		for e := range g.d.Leaving(node) {
			if last[e.To] == node+1 {
				return true
			}
			last[e.To] = node + 1
		}
	}
	return false
}

// each calls write for each of n records, until it or the context fails.
func each(ctx context.Context, n int, write func(i int) error) error {
	const pollInterval = 1024
	for i := range n {
		if i%pollInterval == 0 && ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err := write(i); err != nil {
			return err
		}
	}
	return nil
}

func direction(twoWay bool) string {
	if twoWay {
		return "undirected"
	}
	return "directed"
}
