package render

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/graphviz"
	"example.com/wend/render/internal/layout"
)

// perInch converts Graphviz's inches. We take its point for a pixel.
const perInch = 72

// dotPlan offers what Graphviz's dot makes of each look. It guesses the size by our own layers.
func (s *Scene) dotPlan(st strands, flow diagram.Flow) plan {
	rankings, _ := s.rankings(st, nil)
	layering := layout.NewLayering(rankings[0], st.edges)
	return func(l look) []draft {
		size := r2.Scale(1.4, turned(flow, layering.Spaced(l.needs(st, flow)).Least(1)))
		return []draft{{family: fmt.Sprint("dot", flow), scale: fitting(size, l.room), make: func(ctx context.Context, a *arrangement) error {
			a.layout, a.flow = "dot", flow
			return s.placeByGraphviz(ctx, a)
		}}}
	}
}

// placeByGraphviz gives Graphviz only empty boxes to place, so that no user's
// text reaches it and its idea of a font does not matter.
func (s *Scene) placeByGraphviz(ctx context.Context, a *arrangement) error {
	layered := a.layout == "dot"
	if a.faces == nil {
		a.radius = 5
	}
	var layers []int
	if layered && s.d.KeepsLevels {
		layers = s.layers()
	}
	output, err := graphviz.Run(ctx, graphviz.Job{
		DOT: s.skeleton(a, layers), Engine: string(a.layout), Format: "plain",
		Quick: s.suitsGraphviz() && (layered || a.layout == "neato"),
	})
	if err != nil {
		return err
	}
	if err := s.readPlain(a, string(output)); err != nil {
		return err
	}
	if !layered {
		layout.Orient(a.at)
	} else if layers != nil {
		s.nameLayers(a)
	}
	return nil
}

// skeleton writes the graph for layout. If there are layers, each edge is made
// to point down through just as many as it must.
func (s *Scene) skeleton(a *arrangement, layers []int) []byte {
	var b bytes.Buffer
	direction := map[diagram.Flow]string{diagram.Rightwards: "LR"}[a.flow]
	fmt.Fprintf(&b, "digraph { rankdir=%q; overlap=true; nodesep=0.22; ranksep=0.5; node [shape=box, fixedsize=true, label=\" \"]; edge [dir=none]\n", direction)
	for node := range len(s.d.Nodes) {
		size := a.size(node)
		fmt.Fprintf(&b, "%d [width=%.3f, height=%.3f]\n", node, size.X/perInch, size.Y/perInch)
	}
	for i, e := range s.d.Edges {
		if _, hidden := a.routes[i]; hidden {
			continue
		}
		from, to, span := e.From, e.To, 1
		if layers != nil {
			if span = layers[to] - layers[from]; span < 0 {
				from, to, span = to, from, -span
			}
		}
		// The plain format does not keep edges in order, but it does keep their colours.
		fmt.Fprintf(&b, `%d -> %d [color="#%06x", minlen=%d`, from, to, i, span)
		if e.Role.Is(diagram.Route) && a.layout == "dot" && !s.d.RouteIsAside {
			b.WriteString(", weight=8")
		}
		if size, ok := a.sizes[i]; ok {
			fmt.Fprintf(&b, `, label=<<table border="0" fixedsize="true" width="%.0f" height="%.0f"><tr><td></td></tr></table>>`, size.X+4, size.Y)
		}
		b.WriteString("]\n")
	}
	b.WriteString("}\n")
	return b.Bytes()
}

// readPlain reads positions in Graphviz's plain format, whose y is upwards.
func (s *Scene) readPlain(a *arrangement, output string) (err error) {
	number := func(field string) float64 {
		x, failure := strconv.ParseFloat(field, 64)
		err = errors.Join(err, failure)
		return x
	}
	point := func(fields []string) r2.Vec {
		return r2.Vec{X: number(fields[0]) * perInch, Y: -number(fields[1]) * perInch}
	}
	a.at = make([]r2.Vec, 0, len(s.d.Nodes))
	for line := range strings.Lines(strings.ReplaceAll(output, "\\\n", "")) {
		switch f := strings.Fields(line); {
		case len(f) > 3 && f[0] == "node":
			a.at = append(a.at, point(f[2:]))
		case len(f) > 5 && f[0] == "edge":
			i, _ := strconv.ParseInt(strings.Trim(f[len(f)-1], `"#`), 16, 0)
			route := make([]r2.Vec, int(number(f[3])))
			for k := range route {
				route[k] = point(f[4+2*k:])
			}
			if int(number(f[1])) != s.d.Edges[i].From {
				slices.Reverse(route)
			}
			if a.routes[int(i)] = route; a.texts[int(i)] != "" {
				a.spots[int(i)] = point(f[len(f)-4:])
			}
		}
	}
	if err != nil || len(a.at) != len(s.d.Nodes) {
		return errors.New("graphviz gave an incomplete layout")
	}
	return nil
}
