package arrange

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/each"
	"example.com/wend/internal/graphviz"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// dotPlacer lets Graphviz's dot place and route everything.
func (j *job) dotPlacer(flow picture.Flow) placer {
	return func(ctx context.Context, a *Drawing, room r2.Vec) error {
		a.Layout, a.Flow = DotLayout, flow
		if err := j.placeByDot(ctx, a); err != nil {
			return err
		}
		if !j.hasBoxes() && j.mirror(a) {
			j.routeEdges(ctx, a, r2.Vec{})
		} else {
			j.placeTags(a)
		}
		j.nameLayers(a)
		return nil
	}
}

// placeByDot runs dot, and keeps its positions and routes.
func (j *job) placeByDot(ctx context.Context, a *Drawing) error {
	s := j.newSkeleton(a)
	g, err := s.run(ctx)
	if err == nil {
		s.readRoutes(g)
		s.readBoxes(g, &g.Subgraph)
	}
	return cmp.Or(err, s.err)
}

// A skeleton is a drawing as Graphviz is given it: empty shapes of the true sizes, so that
// no user's text reaches it, and its idea of a font does not matter.
type skeleton struct {
	*job
	a *Drawing
	bytes.Buffer
	// nesting is nil unless boxes are drawn, and levels unless the rows are given.
	nesting *diagram.Nesting
	levels  []int
	// err is the first fault in Graphviz's output.
	err error
}

func (j *job) newSkeleton(a *Drawing) *skeleton {
	s := &skeleton{job: j, a: a}
	if a.Cards == nil {
		a.Radius = 5
	}
	if a.Layout == DotLayout && j.hasBoxes() {
		s.nesting = j.d.Nesting
	} else if a.Layout == DotLayout && (j.d.KeepsLevels || j.d.Form != diagram.General || j.options.Layout == LayersLayout) {
		s.levels = j.layers()
	}
	return s
}

// run lays the skeleton out, and gives the nodes their places.
func (s *skeleton) run(ctx context.Context) (*dot.Graph, error) {
	s.write()
	engine := string(s.a.Layout)
	output, err := graphviz.Run(ctx, graphviz.Job{
		DOT: s.Bytes(), Engine: engine, Format: "dot", Quick: s.suitsGraphviz() && (s.a.Layout == DotLayout || s.a.Layout == NeatoLayout),
	})
	if err != nil {
		return nil, err
	}
	g, err := dot.Parse(string(output))
	if err != nil {
		return nil, graphviz.Failure(err)
	}
	s.a.At = make([]r2.Vec, len(s.d.Nodes))
	for _, v := range g.Nodes {
		if node, err := strconv.Atoi(v.Name); err == nil {
			s.a.At[node] = s.points(v.Value("pos"))[0]
		}
	}
	return g, s.err
}

func (s *skeleton) write() {
	direction, rankGap := "TB", 0.42
	if s.a.Flow == picture.Rightwards {
		direction = "LR"
	}
	if len(s.a.texts) > 0 { // labels have ranks of their own
		rankGap = 0.34
	}
	fmt.Fprintf(s, "digraph { rankdir=%s; compound=true; newrank=true; overlap=true; nodesep=0.24; ranksep=%g; labeljust=l\n", direction, rankGap)
	s.WriteString("node [shape=box, fixedsize=true, label=\" \"]; edge [dir=none]\n")
	for node := range s.d.Nodes {
		size := r2.Scale(1.0/graphviz.PointsPerInch, s.a.Size(node))
		fmt.Fprintf(s, "%d [width=%.3f, height=%.3f]\n", node, size.X, size.Y)
	}
	if s.nesting != nil {
		s.writeBoxes(nil)
	}
	// The route goes first, so that it is the rest that dot turns round to break cycles.
	for _, isRoute := range []bool{true, false} {
		for i, e := range s.d.Edges {
			if !s.a.Merged[i] && e.Role.Is(diagram.Route) == isRoute {
				s.writeEdge(i, e)
			}
		}
	}
	s.WriteString("}\n")
}

// blank returns a label that takes some room.
func blank(size r2.Vec) string {
	return fmt.Sprintf(`<<table border="0" fixedsize="true" width="%.0f" height="%.0f"><tr><td></td></tr></table>>`, max(size.X, 9), max(size.Y, 9))
}

func (s *skeleton) writeEdge(i int, e diagram.Edge) {
	attributes := fmt.Sprintf("edge_=%d", i)
	if e.Role.Is(diagram.Route) && s.a.Layout == DotLayout && !s.d.RouteIsAside {
		attributes += ", weight=8"
	}
	label := ""
	if size, ok := s.a.sizes[i]; ok {
		label = ", label=" + blank(r2.Add(size, r2.Vec{X: 2}))
	}
	switch {
	case s.nesting != nil:
		s.writeNestedEdge(i, e, attributes, label)
	case s.levels == nil || e.From == e.To:
		fmt.Fprintf(s, "%d -> %d [%s%s]\n", e.From, e.To, attributes, label)
	case s.levels[e.To] < s.levels[e.From]:
		fmt.Fprintf(s, "%d -> %d [%s%s, minlen=%d, turned=true]\n", e.To, e.From, attributes, label, s.levels[e.From]-s.levels[e.To])
	default:
		fmt.Fprintf(s, "%d -> %d [%s%s, minlen=%d]\n", e.From, e.To, attributes, label, s.levels[e.To]-s.levels[e.From])
	}
}

// points reads a list of points, and turns y downwards. It returns at least one.
func (s *skeleton) points(text string) (points []r2.Vec) {
	for pair := range slices.Chunk(strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' || r == ';' }), 2) {
		x, errX := strconv.ParseFloat(pair[0], 64)
		y, errY := strconv.ParseFloat(pair[len(pair)-1], 64)
		points, s.err = append(points, r2.Vec{X: x, Y: -y}), cmp.Or(s.err, graphviz.Failure(cmp.Or(errX, errY)))
	}
	if points == nil {
		points, s.err = []r2.Vec{{}}, errors.New("graphviz gave an incomplete layout")
	}
	return points
}

func (s *skeleton) readRoutes(g *dot.Graph) {
	// An edge that goes by way of a point has two legs, and the second comes later.
	for _, leg := range []string{"", "second"} {
		for _, e := range g.Edges {
			i, err := strconv.Atoi(e.Value("edge_"))
			if err != nil || e.Value("leg") != leg || e.Value("pos") == "" { // dot gives up on some, which are then straight
				continue
			}
			route := s.points(e.Value("pos"))
			if e.Value("turned") != "" {
				slices.Reverse(route)
			}
			if first := s.a.Routes[i]; first != nil {
				route = joined(first, route)
			}
			if s.a.Routes[i] = route; e.Value("lp") != "" {
				s.a.Spots[i] = s.points(e.Value("lp"))[0]
			}
		}
	}
}

// mirror makes a drawing in rows symmetric, if its graph is so and no more edges then cross. It reports whether it did.
func (j *job) mirror(a *Drawing) bool {
	const gap = 18
	levels, across, rows := make([]int, len(a.At)), make([]float64, len(a.At)), map[int][]int{}
	for node, p := range a.At {
		levels[node], across[node] = int(math.Round(turned(a.Flow, p).Y)), turned(a.Flow, p).X
		rows[levels[node]] = append(rows[levels[node]], node)
	}
	edges := j.edges()
	image := layout.Mirror(levels, edges, across)
	if image == nil || len(rows) == len(levels) {
		return false
	}
	at := make([]r2.Vec, len(a.At))
	for level, row := range rows {
		wanted := func(node int) float64 { return (across[node] - across[image[node]]) / 2 }
		width := func(node int) float64 {
			return max(turned(a.Flow, a.Size(node)).X, turned(a.Flow, a.Size(int(image[node]))).X) + gap
		}
		slices.SortFunc(row, func(p, q int) int { return cmp.Compare(wanted(p), wanted(q)) })
		var spacings []float64
		for k, node := range row[1:] {
			spacings = append(spacings, (width(row[k])+width(node))/2)
		}
		for k, x := range layout.Queue(each.Of(row, wanted), slices.Repeat([]float64{1}, len(row)), spacings) {
			at[row[k]] = turned(a.Flow, r2.Vec{X: x, Y: float64(level)})
		}
	}
	if layout.Crossings(at, edges) > layout.Crossings(a.At, edges) {
		return false
	}
	a.At, a.Spots = at, map[int]r2.Vec{}
	return true
}
