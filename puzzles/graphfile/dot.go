package graphfile

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
)

func readDOT(text string, o Options) (*network, error) {
	g, err := dot.Parse(text)
	if err != nil {
		return nil, err
	}
	if g.Followed {
		o.Warn("the file holds several graphs, and only the first was read")
	}
	n := &network{directed: g.Directed, source: g}
	heading, _ := g.Attributes.Text("label", g.Name)
	n.title, _, _ = strings.Cut(strings.TrimSpace(heading), "\n")
	version, exported := g.Attributes.Get("wend")
	if exported {
		n.source = nil
		if number, _ := strconv.Atoi(version.Value); checkVersion(number) != nil {
			return nil, checkVersion(number)
		}
	}
	for _, v := range g.Nodes {
		label, labelled := v.Attributes.Text("label", v.Name)
		if class, _ := v.Attributes.Get("class"); exported && labelled {
			n.nodes = append(n.nodes, marked(label, class.Value))
		} else {
			n.nodes = append(n.nodes, node{name: v.Name, text: cmp.Or(strings.TrimSpace(label), v.Name)})
		}
	}
	for _, e := range g.Edges {
		name, named := e.Attributes.Text("label", "")
		if exported && !named {
			name, _ = e.Attributes.Text("tooltip", "")
		}
		if n.edges = append(n.edges, edge{from: e.Tail, to: e.Head, name: name}); o.Cost != "" {
			cost, _ := e.Attributes.Get(o.Cost)
			if err := n.weigh(o.Cost, cost.Value); err != nil {
				return nil, &textfile.Error{Line: e.Line, Err: err}
			}
		}
	}
	return n, nil
}

// writeBack writes the part of the author's graph that a view holds, with its route marked.
func (n *network) writeBack(w io.Writer, view *puzzles.Graph, nodes []int, marks puzzles.DOTMarks) error {
	highlight := func(list *dot.Attributes) {
		*list = slices.Clone(*list)
		list.Set("color", marks.Color, "penwidth", "3")
	}
	whole := *n.source
	whole.Nodes, whole.Edges, whole.Attributes = slices.Clone(whole.Nodes), slices.Clone(whole.Edges), slices.Clone(whole.Attributes)
	whole.Attributes = slices.DeleteFunc(whole.Attributes, named("charset")) // what we write is UTF-8
	for _, step := range view.Solution {
		highlight(&whole.Nodes[nodes[step.From]].Attributes)
		highlight(&whole.Nodes[nodes[step.To]].Attributes)
		highlight(&whole.Edges[n.arcs[nodes[step.From]][step.Move].edge].Attributes)
	}
	keepNode, keepEdge := make([]bool, len(whole.Nodes)), make([]bool, len(whole.Edges))
	for at, i := range nodes {
		for a := range view.Arcs(at) {
			keepEdge[n.arcs[i][a.Move].edge] = true
		}
		if keepNode[i] = true; marks.Position != nil {
			whole.Nodes[i].Attributes = slices.Clone(whole.Nodes[i].Attributes)
			whole.Nodes[i].Attributes.Set("pos", marks.Position(at))
		}
	}
	if marks.Position != nil {
		whole.Attributes.Set("layout", "nop")
	}
	whole.Part(keepNode, keepEdge).Write(w)
	return nil
}

func named(name string) func(dot.Attribute) bool {
	return func(a dot.Attribute) bool { return a.Name == name }
}
