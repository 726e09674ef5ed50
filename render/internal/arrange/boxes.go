package arrange

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/bfs"
	"example.com/wend/internal/dot"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A Cluster is a box as it is drawn round its nodes.
type Cluster struct {
	*picture.Box
	Bounds r2.Box
	// Title is empty if it has no name.
	Title Text
	// Entries holds the arrow from each dot that shows where it is entered.
	Entries [][]r2.Vec
}

// EntryRadius is that of the dot at which a box is entered.
const EntryRadius = 4

// hasBoxes reports whether the boxes round the nodes are drawn, which only dot can do.
func (j *job) hasBoxes() bool {
	return j.d.Nesting != nil && j.options.Detail != Dots && (j.options.Layout == DotLayout || j.isAutomatic() && j.d.Place == nil)
}

// border returns the boxes that an edge is drawn from and to.
func (j *job) border(edge int) diagram.Border {
	if !j.hasBoxes() {
		return diagram.Border{}
	}
	return j.d.Nesting.Borders[edge]
}

// title returns a box's name, wrapped as the cards' labels are.
func (s *skeleton) title(box *picture.Box) Text {
	font := canvas.Font{Size: LabelSize, Bold: !box.IsRegion}
	lines, _ := textColumn{width: max(s.a.nodeStyle.column.width, 150)}.set(new(canvas.Ruler), box.Name, font)
	return Text{Text: strings.Join(lines, "\n"), Font: font}
}

func (s *skeleton) nameOf(box *picture.Box) string {
	return fmt.Sprint("cluster", slices.Index(s.nesting.Boxes, box))
}

// writeBoxes writes what lies in a box, with a dot and an arrow for where that is entered.
func (s *skeleton) writeBoxes(box *picture.Box) {
	boxes, nodes := s.nesting.Inside(box)
	enter := func(node int, inner *picture.Box) {
		if box != nil {
			fmt.Fprintf(s, "entry%d_%s [shape=point, width=0.11]; entry%[1]d_%[2]s -> %[1]d [enters=%[2]s, lhead=%s]\n", node, s.nameOf(box), s.clip(inner))
		}
	}
	for _, node := range nodes {
		if fmt.Fprintln(s, node); s.nesting.IsInitial[node] {
			enter(node, nil)
		}
	}
	for _, inner := range boxes {
		label := `""`
		if inner.Name != "" {
			label = blank(s.title(inner).Box(new(canvas.Ruler)).Size())
		}
		fmt.Fprintf(s, "subgraph %s { margin=11; label=%s\n", s.nameOf(inner), label)
		s.writeBoxes(inner)
		if s.WriteString("}\n"); inner.IsInitial {
			enter(s.door(inner), inner)
		}
	}
}

func (s *skeleton) clip(box *picture.Box) string {
	if box == nil {
		return `""`
	}
	return s.nameOf(box)
}

// door returns the node that an arrow into a box is aimed at: where the box is entered, or else its first.
func (s *skeleton) door(box *picture.Box) int {
	boxes, nodes := s.nesting.Inside(box)
	if at := slices.IndexFunc(nodes, func(node int) bool { return s.nesting.IsInitial[node] }); at >= 0 {
		return nodes[at]
	}
	if at := slices.IndexFunc(boxes, func(b *picture.Box) bool { return b.IsInitial }); at >= 0 || nodes == nil {
		return s.door(boxes[max(at, 0)])
	}
	return nodes[0]
}

// exit returns the node that an arrow out of a box is hung from: the farthest from its door, so that the arrow leaves at the far side.
func (s *skeleton) exit(box *picture.Box) int {
	next := make([][]int32, len(s.d.Nodes))
	for i, e := range s.d.Edges {
		if from := s.border(i).From; box.Holds(s.nesting.Within[e.To]) && (from == nil || !from.Holds(box)) {
			next[e.From] = append(next[e.From], int32(e.To))
		}
	}
	door, distance := s.door(box), slices.Repeat([]int{-1}, len(next))
	distance[door] = 0
	reached := bfs.Walk([]int32{int32(door)}, distance, func(node int32) []int32 { return next[node] })
	return int(reached[len(reached)-1])
}

// writeNestedEdge writes an edge that may end at a box. Graphviz can clip it there only if its other end
// is outside, so one between a box and what that holds goes by way of a point that is.
func (s *skeleton) writeNestedEdge(i int, e diagram.Edge, attributes, label string) {
	border, within := s.border(i), s.nesting.Within
	if border.From != nil {
		e.From = s.exit(border.From)
	}
	if border.To != nil {
		e.To = s.door(border.To)
	}
	isInside := func(box *picture.Box, node int) bool { return box != nil && box.Holds(within[node]) }
	if !isInside(border.From, e.To) && !isInside(border.To, e.From) {
		fmt.Fprintf(s, "%d -> %d [%s%s, ltail=%s, lhead=%s]\n", e.From, e.To, attributes, label, s.clip(border.From), s.clip(border.To))
		return
	}
	outer := border.From
	if outer == nil || border.To != nil && border.To.Holds(outer) {
		outer = border.To
	}
	point := fmt.Sprintf("by%d [shape=point, width=0.01]", i)
	for around := outer.Parent; around != nil; around = around.Parent {
		point = fmt.Sprintf("subgraph %s { %s }", s.nameOf(around), point)
	}
	if border.From != nil && border.From == outer {
		e.From = e.To // so that both legs are short
	} else {
		e.To = e.From
	}
	fmt.Fprintf(s, "%s\n%d -> by%d [%s%s, ltail=%s]\n", point, e.From, i, attributes, label, s.clip(border.From))
	fmt.Fprintf(s, "by%d -> %d [%s, leg=second, lhead=%s]\n", i, e.To, attributes, s.clip(border.To))
}

// joined returns one curve for two legs that meet at a point. It turns smoothly there.
func joined(first, second []r2.Vec) []r2.Vec {
	last := len(first) - 1
	point, before, after := first[last], first[last-1], second[1]
	along := r2.Sub(after, before)
	if r2.Norm(along) > 0 {
		along = r2.Scale(7, r2.Unit(along))
	}
	return slices.Concat(first[:last-1], []r2.Vec{r2.Sub(point, along), point, r2.Add(point, along)}, second[2:])
}

// readBoxes keeps the places of the clusters within a subgraph, outermost first.
func (s *skeleton) readBoxes(g *dot.Graph, within *dot.Subgraph) {
	for _, sub := range within.Children {
		number, _ := strconv.Atoi(strings.TrimPrefix(sub.Name, "cluster"))
		box := s.nesting.Boxes[number]
		bounds, _ := sub.Attributes.Get("bb")
		c := Cluster{Box: box, Bounds: layout.Bounds(s.points(bounds.Value)...), Title: s.title(box)}
		c.Title.At = r2.Add(c.Bounds.Min, r2.Vec{X: 9, Y: 4 + c.Title.Box(new(canvas.Ruler)).Size().Y/2})
		for _, e := range g.Edges {
			if e.Value("enters") == sub.Name && e.Value("pos") != "" {
				c.Entries = append(c.Entries, s.points(e.Value("pos")))
			}
		}
		s.a.Clusters = append(s.a.Clusters, c)
		s.readBoxes(g, sub)
	}
}
