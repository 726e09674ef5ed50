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
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/layout"
)

// perInch converts Graphviz's inches. We take its point for a pixel.
const perInch = 72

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
	var names map[int]string
	if layered {
		names = s.textToShow(a)
		s.pairOpposites(a, names)
	}
	output, err := graphviz.Run(ctx, graphviz.Job{
		DOT: s.skeleton(a, layers, names), Engine: string(a.layout), Format: "plain",
		Quick: s.suitsGraphviz() && (layered || a.layout == "neato"),
	})
	if err != nil {
		return err
	}
	if err := s.readPlain(a, string(output), names); err != nil {
		return err
	}
	if !layered {
		clear(a.routes)
		layout.Orient(a.at)
		s.fit(ctx, a)
	} else if layers != nil {
		s.nameLayers(a, layers)
	}
	return nil
}

// pairOpposites draws two opposite moves that need no names as one edge with two heads.
func (s *Scene) pairOpposites(a *arrangement, names map[int]string) {
	unpaired := map[[2]int]int{}
	for i, e := range s.d.Edges {
		if names[i] != "" || e.Role.Is(diagram.Route) || e.From == e.To || e.Role.Is(diagram.TwoWay) || !s.d.Directed {
			continue
		}
		if twin, ok := unpaired[[2]int{e.To, e.From}]; ok {
			a.twoWay[twin], a.routes[i] = true, nil
			delete(unpaired, [2]int{e.To, e.From})
		} else {
			unpaired[[2]int{e.From, e.To}] = i
		}
	}
}

// skeleton writes the graph for layout. If there are layers, each edge is made
// to point down through just as many as it must.
func (s *Scene) skeleton(a *arrangement, layers []int, names map[int]string) []byte {
	var b bytes.Buffer
	direction := map[diagram.Flow]string{diagram.Rightwards: "LR"}[s.d.Flow]
	if s.d.Flow == diagram.Free && a.suitsColumns(s.layers(), len(names) > 0) {
		direction = "LR"
	}
	fmt.Fprintf(&b, "digraph { rankdir=%q; overlap=true; nodesep=0.22; ranksep=0.5; node [shape=box, fixedsize=true, label=\" \"]; edge [dir=none]\n", direction)
	for node := range len(s.d.Nodes) {
		size := a.size(node)
		fmt.Fprintf(&b, "%d [width=%.3f, height=%.3f]\n", node, size.X/perInch, size.Y/perInch)
	}
	var ruler canvas.Ruler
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
		if name, ok := names[i]; ok {
			fmt.Fprintf(&b, `, label=<<table border="0" fixedsize="true" width="%.0f" height="16"><tr><td></td></tr></table>>`,
				ruler.Width(name, canvas.Font{Size: nameSize, Bold: true})+12)
		}
		b.WriteString("]\n")
	}
	b.WriteString("}\n")
	return b.Bytes()
}

// suitsColumns reports whether the layers come out larger on a slide as columns than as rows.
func (a *arrangement) suitsColumns(layers []int, named bool) bool {
	counts := make([]int, slices.Max(layers)+1)
	for _, layer := range layers {
		counts[layer]++
	}
	pitch := r2.Add(a.largestCard(), r2.Vec{X: 36, Y: 30})
	if named {
		pitch = r2.Add(pitch, r2.Vec{X: 70, Y: 20})
	}
	shrinkage := func(across, down int) float64 {
		return max(pitch.X*float64(across)/dotsFrame.X, pitch.Y*float64(down)/dotsFrame.Y)
	}
	return shrinkage(len(counts), slices.Max(counts)) < shrinkage(slices.Max(counts), len(counts))
}

// readPlain reads positions in Graphviz's plain format, whose y is upwards.
func (s *Scene) readPlain(a *arrangement, output string, names map[int]string) (err error) {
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
			if a.routes[int(i)] = route; names[int(i)] != "" {
				a.notes = append(a.notes, note{at: point(f[len(f)-4:]), text: names[int(i)], font: s.nameFont(s.d.Edges[i])})
			}
		}
	}
	if err != nil || len(a.at) != len(s.d.Nodes) {
		return errors.New("graphviz gave an incomplete layout")
	}
	return nil
}
