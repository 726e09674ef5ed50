package arrange

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/graphviz"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A skeleton is a graph as Graphviz is given it: empty shapes of the true sizes, so that
// no user's text reaches it, and its idea of a font does not matter.
type skeleton struct {
	bytes.Buffer
	a *Drawing
}

func newSkeleton(a *Drawing) *skeleton {
	s, direction, rankGap := &skeleton{a: a}, "TB", 0.42
	if a.Flow == picture.Rightwards {
		direction = "LR"
	}
	if len(a.texts) > 0 { // labels have ranks of their own
		rankGap = 0.34
	}
	fmt.Fprintf(s, "digraph { rankdir=%s; overlap=true; epsilon=0.000001; maxiter=2000; nodesep=0.24; ranksep=%g; labeljust=l\n", direction, rankGap)
	s.WriteString("node [shape=box, fixedsize=true, label=\" \"]; edge [dir=none]\n")
	return s
}

func (s *skeleton) addNode(node int) {
	size := r2.Scale(1.0/graphviz.PointsPerInch, s.a.Size(node))
	fmt.Fprintf(s, "%d [width=%.3f, height=%.3f]\n", node, size.X, size.Y)
}

// A leg is an edge, or the part of it that lies in one box.
type leg struct {
	edge       int
	tail, head string
	// span is how many ranks it must cross, and isTurned says that it runs against them.
	span              int
	isTurned, isNamed bool
}

func (s *skeleton) addLeg(l leg) {
	if l.isTurned {
		l.tail, l.head = l.head, l.tail
	}
	fmt.Fprintf(s, "%s -> %s [number=%d, minlen=%d, turned=%t", l.tail, l.head, l.edge, l.span, l.isTurned)
	if d := s.a.Diagram; d.Edges[l.edge].Role.Is(diagram.Route) && s.a.Layout == DotLayout && !d.RouteIsAside {
		s.WriteString(", weight=8")
	}
	if size, ok := s.a.sizes[l.edge]; ok && l.isNamed {
		s.WriteString(", label=" + blank(r2.Add(size, r2.Vec{X: 4})))
	}
	s.WriteString("]\n")
}

// blank returns a label that takes some room.
func blank(size r2.Vec) string {
	return fmt.Sprintf(`<<table border="0" fixedsize="true" width="%.0f" height="%.0f"><tr><td></td></tr></table>>`, max(size.X, 9), max(size.Y, 9))
}

// A placement is what Graphviz made of a skeleton, with y downwards.
type placement struct {
	// at holds the centre of each node, and bounds the box of each cluster and, under "", of the whole.
	at     map[string]r2.Vec
	bounds map[string]r2.Box
	// routes and spots are by edge, and others holds the routes of arrows that are no edges.
	routes map[int][]r2.Vec
	spots  map[int]r2.Vec
	others [][]r2.Vec
}

// run lays the skeleton out. If it is quick, it needs no process of its own.
func (s *skeleton) run(ctx context.Context, isQuick bool) (*placement, error) {
	s.WriteString("}\n")
	output, err := graphviz.Run(ctx, graphviz.Job{DOT: s.Bytes(), Engine: string(s.a.Layout), Format: "dot", Quick: isQuick})
	if err != nil {
		return nil, err
	}
	g, err := dot.Parse(string(output))
	if err != nil {
		return nil, graphviz.Failure(err)
	}
	p := &placement{at: map[string]r2.Vec{}, bounds: map[string]r2.Box{}, routes: map[int][]r2.Vec{}, spots: map[int]r2.Vec{}}
	for _, v := range g.Nodes {
		at := pointsIn(v.Value("pos"))
		if at == nil {
			return nil, errors.New("graphviz gave an incomplete layout")
		}
		p.at[v.Name] = at[0]
	}
	for _, e := range g.Edges {
		route := pointsIn(e.Value("pos"))
		if route == nil { // dot gives up on a few
			from, to := p.at[g.Nodes[e.Tail].Name], p.at[g.Nodes[e.Head].Name]
			route = straight(from, to)
		}
		if e.Value("turned") == "true" {
			slices.Reverse(route)
		}
		edge, err := strconv.Atoi(e.Value("number"))
		if err != nil {
			p.others = append(p.others, route)
			continue
		}
		p.routes[edge] = route
		for _, spot := range pointsIn(e.Value("lp")) {
			p.spots[edge] = spot
		}
	}
	p.readBounds("", &g.Subgraph)
	return p, nil
}

func (p *placement) readBounds(name string, g *dot.Subgraph) {
	if corners, ok := g.Attributes.Get("bb"); ok && (name == "" || strings.HasPrefix(name, "cluster")) {
		p.bounds[name] = layout.Bounds(pointsIn(corners.Value)...)
	}
	for _, child := range g.Children {
		p.readBounds(cmp.Or(child.Name, "nameless"), child)
	}
}

// pointsIn reads a list of Graphviz's points, or returns nil.
func pointsIn(text string) (points []r2.Vec) {
	for pair := range slices.Chunk(strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' }), 2) {
		x, errX := strconv.ParseFloat(pair[0], 64)
		y, errY := strconv.ParseFloat(pair[len(pair)-1], 64)
		if errX != nil || errY != nil {
			return nil
		}
		points = append(points, r2.Vec{X: x, Y: -y})
	}
	return points
}

// straight returns a line as one Bézier curve.
func straight(from, to r2.Vec) []r2.Vec {
	return canvas.Bend(from, r2.Scale(0.5, r2.Add(from, to)), to)
}
