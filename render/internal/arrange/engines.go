package arrange

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/graphviz"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// dotStrategy offers what Graphviz's dot makes of each variant. It guesses the size by our own layers.
func (j *job) dotStrategy(st bundles, flow picture.Flow) strategy {
	rankings, _ := j.rankings(st, nil)
	layering := layout.NewLayering(rankings[0], st.edges)
	return func(l variant) []candidate {
		size := r2.Scale(1.4, turned(flow, layering.Spaced(l.needs(st, flow)).Least(1)))
		return []candidate{{family: fmt.Sprint("dot", flow), scale: Fitting(size, l.room), make: func(ctx context.Context, a *Drawing) error {
			a.Layout, a.Flow = "dot", flow
			return j.placeByGraphviz(ctx, a)
		}}}
	}
}

// placeByGraphviz gives Graphviz only empty boxes to place, so that no user's
// text reaches it and its idea of a font does not matter.
func (j *job) placeByGraphviz(ctx context.Context, a *Drawing) error {
	layered := a.Layout == "dot"
	if a.Cards == nil {
		a.Radius = 5
	}
	var layers []int
	if layered && j.d.KeepsLevels {
		layers = j.layers()
	}
	output, err := graphviz.Run(ctx, graphviz.Job{
		DOT: j.skeleton(a, layers), Engine: string(a.Layout), Format: "plain",
		Quick: j.suitsGraphviz() && (layered || a.Layout == "neato"),
	})
	if err != nil {
		return err
	}
	if err := j.readPlain(a, string(output)); err != nil {
		return err
	}
	if !layered {
		layout.Orient(a.At)
	} else if layers != nil {
		j.nameLayers(a)
	}
	return nil
}

// skeleton writes the graph for layout. If there are layers, each edge is made
// to point down through just as many as it must.
func (j *job) skeleton(a *Drawing, layers []int) []byte {
	var b bytes.Buffer
	direction := map[picture.Flow]string{picture.Rightwards: "LR"}[a.Flow]
	fmt.Fprintf(&b, "digraph { rankdir=%q; overlap=true; nodesep=0.22; ranksep=0.5; node [shape=box, fixedsize=true, label=\" \"]; edge [dir=none]\n", direction)
	for node := range len(j.d.Nodes) {
		size := a.Size(node)
		fmt.Fprintf(&b, "%d [width=%.3f, height=%.3f]\n", node, size.X/graphviz.PointsPerInch, size.Y/graphviz.PointsPerInch)
	}
	for i, e := range j.d.Edges {
		if _, hidden := a.Routes[i]; hidden {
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
		if e.Role.Is(diagram.Route) && a.Layout == "dot" && !j.d.RouteIsAside {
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
func (j *job) readPlain(a *Drawing, output string) (err error) {
	number := func(field string) float64 {
		x, failure := strconv.ParseFloat(field, 64)
		err = errors.Join(err, failure)
		return x
	}
	point := func(fields []string) r2.Vec {
		return r2.Vec{X: number(fields[0]) * graphviz.PointsPerInch, Y: -number(fields[1]) * graphviz.PointsPerInch}
	}
	a.At = make([]r2.Vec, 0, len(j.d.Nodes))
	for line := range strings.Lines(strings.ReplaceAll(output, "\\\n", "")) {
		switch f := strings.Fields(line); {
		case len(f) > 3 && f[0] == "node":
			a.At = append(a.At, point(f[2:]))
		case len(f) > 5 && f[0] == "edge":
			i, _ := strconv.ParseInt(strings.Trim(f[len(f)-1], `"#`), 16, 0)
			route := make([]r2.Vec, int(number(f[3])))
			for k := range route {
				route[k] = point(f[4+2*k:])
			}
			if int(number(f[1])) != j.d.Edges[i].From {
				slices.Reverse(route)
			}
			if a.Routes[int(i)] = route; a.texts[int(i)] != "" {
				a.Spots[int(i)] = point(f[len(f)-4:])
			}
		}
	}
	if err != nil || len(a.At) != len(j.d.Nodes) {
		return errors.New("graphviz gave an incomplete layout")
	}
	return nil
}
