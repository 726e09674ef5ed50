// Package gml reads the Graph Modelling Language, as networkx, igraph, yEd and Gephi write it.
package gml

import (
	"cmp"
	"errors"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/yed"
)

type reader struct {
	scanner
	n        *network.Network
	directed string
	// byYEd says that an edge with no arrowhead is drawn without one, which other programs leave to the graph.
	byYEd bool
	// costKey is the attribute that weighs the edges. Another that differs in letter case does not.
	costKey string
	// edges wait for the end of the graph, since they may come before their nodes.
	edges []edge
}

type edge struct {
	source, target, label string
	line                  int
	costKey, cost         string
	arrows                *yed.Arrows
}

// Read reads the first graph of a text.
func Read(text string, n *network.Network) error {
	r := &reader{scanner: scanner{rest: text, line: 1}, n: n}
	graphs := 0
	for key, v := range r.pairs() {
		r.byYEd = r.byYEd || key == "Creator" && v.text == "yFiles"
		if !strings.EqualFold(key, "graph") || !v.isList {
			continue
		}
		if graphs++; graphs == 1 {
			r.graph()
		} else {
			n.Note("", "the file holds several graphs, and only the first was read")
		}
	}
	if r.err == nil && graphs == 0 {
		return errors.New(`a GML file has a list "graph [ ... ]", and this has none`)
	}
	if r.err != nil {
		return r.err
	}
	n.NameByLabels()
	return r.join()
}

func (r *reader) graph() {
	for key, v := range r.pairs() {
		switch key = strings.ToLower(key); {
		case key == "node" && v.isList:
			r.node()
		case key == "edge" && v.isList:
			r.edge()
		case key == "directed":
			r.directed = v.text
		case key == "label" || key == "name":
			r.n.Title = v.text
		}
	}
}

func (r *reader) node() {
	type attribute struct {
		key, text string
		line      int
	}
	var id, label, name string
	var attributes []attribute
	for key, v := range r.pairs() {
		switch strings.ToLower(key) {
		case "id":
			id = v.text
			continue
		case "label":
			label = v.text
		case "labelgraphics":
			name = cmp.Or(name, r.fields(v)["text"])
		case "name":
			name = v.text
		}
		if !v.isList {
			attributes = append(attributes, attribute{key, v.text, r.line})
		}
	}
	if id = cmp.Or(id, label); id == "" {
		r.fail("this node has no id")
	} else if _, known := r.n.Find(id); known {
		r.fail("two nodes have the id %s", english.Excerpt(id))
	}
	node := r.n.Node(id)
	r.n.Nodes[node].Label = yed.Text(cmp.Or(label, name))
	for _, a := range attributes {
		r.n.SetAttribute(node, a.key, a.text, a.line)
	}
}

func (r *reader) edge() {
	e := edge{line: r.line}
	for key, v := range r.pairs() {
		switch strings.ToLower(key) {
		case "source":
			e.source = v.text
			continue
		case "target":
			e.target = v.text
			continue
		case "label":
			v.text = yed.Text(v.text)
			e.label = v.text
		case "labelgraphics":
			e.label = cmp.Or(e.label, yed.Text(r.fields(v)["text"]))
		case "graphics":
			e.arrows = r.arrowsOf(r.fields(v))
		}
		if !v.isList && r.n.IsCost(key) {
			if r.costKey == "" || key == r.n.Cost {
				r.costKey = key
			}
			if key == r.costKey {
				e.costKey, e.cost = key, v.text
			}
		}
	}
	r.edges = append(r.edges, e)
}

// fields reads a list, and returns what is directly within it by its key in lower case.
func (r *reader) fields(list value) map[string]string {
	fields := map[string]string{}
	if list.isList {
		for key, v := range r.pairs() {
			fields[strings.ToLower(key)] = v.text
		}
	}
	return fields
}

// arrowsOf reads yEd's marks for each end, or GML's own word for both. It returns nil if an edge's graphics do not say.
func (r *reader) arrowsOf(graphics map[string]string) *yed.Arrows {
	arrows, said := yed.Arrows{Source: graphics["sourcearrow"], Target: graphics["targetarrow"]}, graphics["arrow"]
	if said == "first" || said == "both" {
		arrows.Source = cmp.Or(arrows.Source, "standard")
	}
	if said == "last" || said == "both" {
		arrows.Target = cmp.Or(arrows.Target, "standard")
	}
	if arrows == (yed.Arrows{}) && said != "none" && !r.byYEd {
		return nil
	}
	return &arrows
}

func (r *reader) join() error {
	r.n.Undirected = r.directed != "1" && !strings.EqualFold(r.directed, "true")
	for _, e := range r.edges {
		from, hasFrom := r.n.Find(e.source)
		to, hasTo := r.n.Find(e.target)
		if !hasFrom || !hasTo {
			return textfile.Errorf(e.line, "this edge joins %s and %s, which are not both among the nodes", english.Excerpt(e.source), english.Excerpt(e.target))
		}
		joined := network.Edge{From: from, To: to, Line: int32(e.line), TwoWay: r.n.Undirected}
		if e.arrows != nil {
			e.arrows.Orient(&joined, r.n)
		} else if r.directed == "" {
			r.n.Note("directed", "took the edges as undirected, since the file does not say")
		}
		if e.costKey != r.costKey {
			e.cost = ""
		}
		r.n.Join(joined, e.label, e.cost)
	}
	return nil
}
