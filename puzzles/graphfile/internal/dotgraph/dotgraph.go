// Package dotgraph reads a graph from DOT, with the conventions of the model
// checkers and automata tools that write it.
package dotgraph

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/picture"
)

// A file is a DOT graph, and where its nodes and edges are in the network.
type file struct {
	*dot.Graph
	n        *network.Network
	exported bool
	// nodeOf is negative for a node that is only part of the drawing.
	nodeOf []int32
	// blank says which nodes are drawn as next to nothing.
	blank []bool
}

// What a node is, if it is no state.
const (
	legend = -1 - iota
	marker
)

// Read reads the first graph of a text.
func Read(text string, n *network.Network) error {
	g, err := dot.Parse(text)
	if err != nil {
		return err
	}
	n.Rest = g.Rest
	n.Title, _, _ = strings.Cut(strings.TrimSpace(g.Text("label")), "\n")
	n.Undirected, n.Flow = !g.Directed, network.Flows[strings.ToUpper(g.Text("rankdir"))]
	f := &file{Graph: g, n: n, nodeOf: make([]int32, len(g.Nodes))}
	if version, exported := g.Attributes.Get("wend"); exported {
		f.exported = true
		f.addNodes()
		f.addEdges()
		return network.CheckVersion(version.Value)
	}
	f.blank = make([]bool, len(f.Nodes))
	for i := range f.Nodes {
		f.blank[i] = f.Directed && f.isBlank(&f.Nodes[i])
	}
	if nested := f.findNesting(); nested != nil {
		return nested.readMachine()
	}
	f.findLegend()
	f.findMarkers()
	current := f.findCurrent()
	isMachine := current >= 0 || slices.Contains(f.nodeOf, marker)
	if isMachine {
		f.findCaptions()
	}
	f.addNodes()
	f.addEdges()
	f.findEnds(current)
	if isMachine && slices.ContainsFunc(n.Edges, func(e network.Edge) bool { return hasGuard(n.NameOf(e)) }) {
		n.NoteGuards()
	}
	n.WriteBack = f.writeBack
	return nil
}

// hasGuard reports whether a label ends in brackets after an event, unlike an automaton's [a-z].
func hasGuard(label string) bool {
	return strings.HasSuffix(label, "]") && (strings.Contains(label, " [") || strings.Contains(label, "\n["))
}

func (f *file) addNodes() {
	f.n.Nodes = make([]network.Node, 0, len(f.Nodes))
	for i := range f.Nodes {
		if f.nodeOf[i] < 0 {
			continue
		}
		v := &f.Nodes[i]
		node := network.Node{Name: v.Name, Label: f.labelOf(v)}
		if f.exported {
			if label, labelled := f.NodeText(v); labelled {
				node = network.Marks{Name: f.AttributeText(v, "name"), Label: label, Roles: v.Value("class")}.Node()
			}
		}
		f.nodeOf[i], f.n.Nodes = int32(len(f.n.Nodes)), append(f.n.Nodes, node)
	}
	f.n.ReadAttributes = f.readAttributes
	f.enclose(&f.Subgraph, nil)
}

// enclose puts the nodes of each cluster within a subgraph in its box.
func (f *file) enclose(within *dot.Subgraph, around *picture.Box) {
	for _, s := range within.Children {
		box := around
		name := f.SubgraphText(s, within)
		if strings.HasPrefix(s.Name, "cluster") && (name != "" || hasOutline(s)) {
			box = &picture.Box{Name: name, Parent: around}
		}
		for _, member := range s.Members {
			if box != nil && f.nodeOf[member] >= 0 {
				f.n.Enclose(f.nodeOf[member], box)
			}
		}
		f.enclose(s, box)
	}
}

func hasOutline(cluster *dot.Subgraph) bool {
	is := func(name string, values ...string) bool {
		a, _ := cluster.Attributes.Get(name)
		return slices.Contains(values, strings.ToLower(a.Value))
	}
	return !is("style", "invis", "invisible") && !is("peripheries", "0") && !is("penwidth", "0") && !is("color", "none", "transparent", "invis")
}

// labelOf returns a node's label, or "" if it shows only its name.
func (f *file) labelOf(v *dot.Node) string {
	if label, labelled := f.NodeText(v); labelled || label != v.Name {
		return cmp.Or(strings.TrimSpace(label), f.AttributeText(v, "xlabel"))
	}
	return ""
}

func (f *file) readAttributes() {
	if f.n.Chart == nil { // or else its states are its clusters
		f.markClusters(&f.Subgraph)
	}
	for i, node := range f.nodeOf {
		if node < 0 {
			continue
		}
		for _, a := range f.Nodes[i].All() {
			f.n.SetAttribute(node, a.Name, f.AttributeText(&f.Nodes[i], a.Name), 0)
		}
	}
}

// markClusters gives each node the innermost cluster that it is in, as an attribute.
func (f *file) markClusters(within *dot.Subgraph) {
	for _, s := range within.Children {
		name, isCluster := strings.CutPrefix(s.Name, "cluster")
		label := f.SubgraphText(s, within)
		for _, member := range s.AllMembers() {
			if isCluster && f.nodeOf[member] >= 0 {
				f.n.SetAttribute(f.nodeOf[member], "cluster", cmp.Or(label, strings.TrimLeft(name, "_"), s.Name), 0)
			}
		}
		f.markClusters(s)
	}
}

func (f *file) isMove(e *dot.Edge) bool {
	return f.nodeOf[e.Tail] >= 0 && f.nodeOf[e.Head] >= 0 && (f.exported || !isInvisible(e.Settings))
}

// nameOf returns an edge's label, wherever along the edge it is written.
func (f *file) nameOf(e *dot.Edge) string {
	places := []string{"label", "xlabel", "taillabel", "headlabel"}
	if f.exported {
		places = []string{"label", "tooltip"}
	}
	for _, place := range places {
		if name := f.EdgeText(e, place); name != "" {
			return name
		}
	}
	return ""
}

func (f *file) addEdges() {
	f.n.Edges = make([]network.Edge, 0, len(f.Edges))
	turned := 0
	for i := range f.Edges {
		e := &f.Edges[i]
		if !f.isMove(e) {
			continue
		}
		edge := network.Edge{From: f.nodeOf[e.Tail], To: f.nodeOf[e.Head], Line: e.Line, TwoWay: !f.Directed}
		if followArrows(&edge, e.Value("dir")) {
			turned++
		}
		f.n.Join(edge, f.nameOf(e), f.costOf(e))
	}
	if turned > 0 && !f.exported {
		f.n.Note("directed", "followed %s as dir draws the arrows, and not as written", english.Count(turned, "edge"))
	}
}

// followArrows makes an edge run the way that it is drawn, and reports whether that changed it.
func followArrows(e *network.Edge, dir string) bool {
	written := *e
	switch dir {
	case "back":
		e.Backward, e.TwoWay = true, false
	case "forward":
		e.TwoWay = false
	case "both", "none":
		e.TwoWay = true
	}
	return *e != written
}

func (f *file) costOf(e *dot.Edge) string {
	if f.n.Cost == "" {
		return ""
	}
	if _, ok := e.Get(f.n.Cost); ok && f.n.IsCost(f.n.Cost) {
		return f.EdgeText(e, f.n.Cost)
	}
	for _, a := range e.All() {
		if f.n.IsCost(a.Name) {
			return f.EdgeText(e, a.Name)
		}
	}
	return ""
}

// copyToWrite returns a copy of the graph whose attributes may be changed.
func (f *file) copyToWrite() *dot.Graph {
	whole := *f.Graph
	whole.Nodes, whole.Edges = slices.Clone(f.Nodes), slices.Clone(f.Edges)
	isCharset := func(a dot.Attribute) bool { return a.Name == "charset" } // what we write is UTF-8
	whole.Attributes = slices.DeleteFunc(slices.Clone(f.Attributes), isCharset)
	return &whole
}

// writeBack writes the part of the author's graph that a view holds, with its route marked.
func (f *file) writeBack(w io.Writer, part network.Part) {
	whole := f.copyToWrite()
	keepNode, keepEdge := make([]bool, len(f.Nodes)), make([]bool, len(f.Edges))
	placed := part.Position != nil // in which case there is no place for what is not a state
	if placed {
		whole.Attributes.Set("layout", "nop")
	}
	for i, node := range f.nodeOf {
		if keepNode[i] = node == legend && !placed; node < 0 {
			continue
		}
		v, showing := &whole.Nodes[i], part.Nodes[node]
		keepNode[i], v.Settings = showing.Shown, marked(v.Settings, showing, part.Color)
		if placed && showing.Shown {
			v.Settings = v.With(dot.Attribute{Name: "pos", Value: part.Position(showing.At)})
		}
	}
	moves := part.Edges
	for i := range whole.Edges {
		if e := &whole.Edges[i]; f.isMove(e) {
			keepEdge[i], e.Settings, moves = moves[0].Shown, marked(e.Settings, moves[0], part.Color), moves[1:]
		} else if keepNode[e.Head] && f.nodeOf[e.Tail] == marker && !placed {
			keepEdge[i], keepNode[e.Tail] = true, true
		} else {
			keepEdge[i] = keepNode[e.Tail] && keepNode[e.Head]
		}
	}
	whole.Part(keepNode, keepEdge).Write(w)
}

func marked(s *dot.Settings, showing network.Showing, routeColor string) *dot.Settings {
	var marks dot.Attributes
	if showing.OnRoute {
		marks.Set("color", routeColor, "penwidth", "3")
	}
	if classes := s.Value("class"); showing.DeadEnd && !slices.Contains(strings.Fields(classes), "dead_end") {
		marks.Set("class", strings.TrimSpace(classes+" dead_end"))
	}
	return s.With(marks...)
}
