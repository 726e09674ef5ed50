package dotgraph

import (
	"slices"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
)

// isTLC reports whether the graph is a dump by TLC, the model checker for TLA+.
func (f *file) isTLC() bool {
	return f.Name == "DiskGraph" || f.Directed && slices.ContainsFunc(f.Children, func(s *dot.Subgraph) bool { return s.Name == "cluster_graph" }) &&
		len(f.Nodes) > 0 && strings.HasPrefix(f.Nodes[0].Value("label"), `/\`)
}

func (f *file) findLegend() {
	for _, s := range f.Children {
		if s.Name == "cluster_legend" && f.isTLC() {
			for _, node := range s.Members {
				f.nodeOf[node] = legend
			}
			f.n.Note("", "left out TLC's legend of %s", english.Count(len(s.Members), "action"))
		}
	}
}

func isInvisible(s *dot.Settings) bool { return strings.Contains(s.Value("style"), "invis") }

// isBlank reports whether a node is drawn as next to nothing, or is named as a marker.
func (f *file) isBlank(v *dot.Node) bool {
	shape := v.Value("shape")
	if shape == "point" || isInvisible(v.Settings) || strings.HasPrefix(v.Name, "__start") {
		return true
	}
	if !slices.Contains([]string{"none", "plain", "plaintext"}, shape) && v.Value("width") != "0" && v.Value("peripheries") != "0" {
		return false
	}
	label, _ := f.NodeText(v)
	return slices.Contains([]string{"", "start", "init", "initial"}, strings.ToLower(strings.TrimSpace(label))) && v.Value("image") == ""
}

// findMarkers finds the blank nodes that are there only so that an arrow can point at a start.
func (f *file) findMarkers() {
	blank, pointing := make([]bool, len(f.Nodes)), map[int32]bool{}
	for i := range f.Nodes {
		blank[i] = f.Directed && f.isBlank(&f.Nodes[i])
	}
	for i := range f.Edges {
		e := &f.Edges[i]
		if blank[e.Head] {
			pointing[e.Head] = false
		}
		if only, met := pointing[e.Tail]; blank[e.Tail] && (only || !met) {
			dir := e.Value("dir")
			pointing[e.Tail] = !blank[e.Head] && !isInvisible(e.Settings) && (dir == "" || dir == "forward") && e.Value("arrowhead") != "none"
		}
	}
	for node, only := range pointing {
		if only {
			f.nodeOf[node] = marker
		}
	}
}

// findEnds marks the starts and the goals that the drawing shows.
func (f *file) findEnds() {
	n, tlc := f.n, f.isTLC()
	for i, node := range f.nodeOf {
		if node < 0 {
			continue
		}
		v := &f.Nodes[i]
		shape := v.Value("shape")
		n.Nodes[node].Goal = shape == "doublecircle" || shape == "circle" && v.Value("peripheries") == "2"
		// TLC fills the states outside its constraints too, but in a colour.
		n.Nodes[node].Start = tlc && v.Value("style") == "filled" && v.Value("fillcolor") == ""
	}
	starts := func() string { return n.Names(func(node int) bool { return n.Nodes[node].Start }) }
	if tlc && starts() != "" {
		n.StartNote = "began at the nodes that TLC filled in"
	}
	if at := slices.Index(f.nodeOf, marker); at >= 0 {
		for _, e := range f.Edges {
			if f.nodeOf[e.Tail] == marker && f.nodeOf[e.Head] >= 0 {
				n.Nodes[f.nodeOf[e.Head]].Start = true
			}
		}
		n.Note("from", "took %s for no state, but a marker of the start at %s", english.Excerpt(f.Nodes[at].Name), starts())
	}
	if goals := n.Names(func(node int) bool { return n.Nodes[node].Goal }); goals != "" {
		n.GoalNote = "took the double circles for the goals: " + goals
	}
}
