package render

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"example.com/wend/internal/diagram"
)

// A field is a named string, int, float64 or bool in an exported record.
type field struct {
	name  string
	value any
}

// positions returns the layout if one was asked for, and otherwise nil.
func (s *Scene) positions(ctx context.Context) (*arrangement, error) {
	if s.options.Layout == "" {
		return nil, nil
	}
	return s.arrange(ctx, Pictures)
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
func (s *Scene) name(node int) string {
	if s.d.Name == nil || s.d.Name(node) == s.d.Label(node) {
		return ""
	}
	return s.d.Name(node)
}

// key returns the word that tells a node from the others: its name, or else its label.
func (s *Scene) key(node int) string { return cmp.Or(s.name(node), s.d.Label(node)) }

func (s *Scene) nodeFields(node int, a *arrangement) []field {
	fields := []field{{"label", s.d.Label(node)}}
	if name := s.name(node); name != "" {
		fields = append(fields, field{"name", name})
	}
	fields = append(fields, fieldsOf(node, s.d.NodeChannels, s.d.Nodes[node])...)
	if a != nil {
		fields = append(fields, field{"x", roundPosition(a.at[node].X)}, field{"y", roundPosition(a.at[node].Y)})
	}
	return fields
}

func roundPosition(x float64) float64 { return math.Round(x*1000)/1000 + 0 }

func (s *Scene) linkFields(e diagram.Edge) (fields []field) {
	if name := s.d.EdgeName(e); name != "" {
		fields = append(fields, field{"move", name})
	}
	fields = append(fields, fieldsOf(e, s.d.EdgeChannels, e.Role)...)
	if e.Role.Is(diagram.TwoWay) {
		fields = append(fields, field{"two_way", true})
	}
	return fields
}

// eachArc calls write for each edge, and for both ways of a two-way edge, since networkx has no graph that mixes the kinds.
func (s *Scene) eachArc(ctx context.Context, write func(from, to int, fields []field) error) error {
	return each(ctx, len(s.d.Edges), func(i int) error {
		e := s.d.Edges[i]
		if err := write(e.From, e.To, s.linkFields(e)); err != nil || !e.Role.Is(diagram.TwoWay) {
			return err
		}
		e.Role = diagram.TwoWay
		return write(e.To, e.From, s.linkFields(e))
	})
}

func formatNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// hasParallels reports whether two edges join the same nodes the same way.
func (s *Scene) hasParallels() bool {
	last := make([]int, len(s.d.Nodes)) // one more than the latest node seen to lead here
	for node := range s.d.Nodes {
		for e := range s.d.Leaving(node) {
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
