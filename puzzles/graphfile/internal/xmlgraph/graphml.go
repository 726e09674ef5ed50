package xmlgraph

import (
	"cmp"
	"errors"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

type graphML struct {
	*document
	names    map[string]string            // of the attributes, by key
	defaults map[string]map[string]string // by kind of element, then by name
	graphs   int
}

// ReadGraphML reads the first graph of a GraphML document, along with the graphs nested in its nodes.
func ReadGraphML(text string, n *network.Network) error {
	g := &graphML{names: map[string]string{}, defaults: map[string]map[string]string{"node": {}, "edge": {}}}
	err := read(text, "graphml", n, func(d *document, e element) {
		switch g.document = d; e.name() {
		case "key":
			g.key(e)
		case "graph":
			if g.graphs++; g.graphs > 1 {
				n.Note("", "the file holds several graphs, and only the first was read")
				return
			}
			n.Undirected = strings.EqualFold(e.get("edgedefault"), "undirected")
			g.graph(e, true)
		}
	})
	if err == nil && g.graphs == 0 {
		return errors.New("the GraphML has no <graph>")
	}
	return err
}

// exported reports whether wend wrote the document.
func (g *graphML) exported() bool { return g.names["node_to_goal"] == "to_goal" }

func (g *graphML) key(e element) {
	name := cmp.Or(e.get("attr.name"), e.get("id"))
	g.names[e.get("id")] = name
	for child := range g.children() {
		if child.name() != "default" {
			continue
		}
		value, _ := g.text()
		for kind, defaults := range g.defaults {
			if owner := cmp.Or(e.get("for"), "all"); owner == kind || owner == "all" {
				defaults[strings.ToLower(name)] = value
			}
		}
	}
}

func (g *graphML) graph(e element, outermost bool) {
	twoWay := strings.EqualFold(e.get("edgedefault"), "undirected") || e.get("edgedefault") == "" && g.n.Undirected
	for child := range g.children() {
		switch name := child.name(); {
		case name == "node":
			g.node(child)
		case name == "edge":
			g.addEdge(child, twoWay)
		case name == "hyperedge":
			g.fail("a hyperedge joins more than two nodes, and cannot be a move")
		case outermost && (name == "desc" || name == "data" && g.names[child.get("key")] == "name"):
			title, _ := g.text()
			g.n.Title, _, _ = strings.Cut(strings.TrimSpace(title), "\n")
		}
	}
}

// data reads what is within a node or an edge, and returns its attributes by their names in lower case.
func (g *graphML) data(kind string) map[string]string {
	values := map[string]string{}
	for child := range g.children() {
		switch child.name() {
		case "graph":
			g.graph(child, false)
		case "data":
			text, label := g.text()
			if label != "" {
				values["label"] = cmp.Or(values["label"], label)
			} else if strings.TrimSpace(text) != "" || g.exported() {
				values[strings.ToLower(cmp.Or(g.names[child.get("key")], child.get("key")))] = text
			}
		}
	}
	for name, value := range g.defaults[kind] {
		values[name] = cmp.Or(values[name], value)
	}
	return values
}

func (g *graphML) node(e element) {
	line := g.line()
	node, values := g.declare(e), g.data("node")
	v := &g.n.Nodes[node]
	if g.exported() {
		*v = network.Marks{Name: values["name"], Label: values["label"]}.Node()
	} else {
		v.Label = strings.TrimSpace(cmp.Or(values["label"], values["name"], e.get("label")))
	}
	v.Start, v.Goal = isTrue(values["start"]), isTrue(values["goal"])
	for name, value := range values {
		g.n.SetAttribute(node, name, value, line)
	}
}

func isTrue(text string) bool { return strings.EqualFold(strings.TrimSpace(text), "true") }

func (g *graphML) addEdge(e element, twoWay bool) {
	edge, values, cost := g.edge(e), g.data("edge"), ""
	if directed := e.get("directed"); directed != "" {
		twoWay = !isTrue(directed) && directed != "1"
	}
	edge.TwoWay = twoWay
	if g.exported() && !edge.Rejoin(isTrue(values["two_way"])) {
		return
	}
	for name, value := range values {
		if g.n.IsCost(name) {
			cost = value
		}
	}
	g.n.Join(edge, cmp.Or(values["move"], values["label"], values["edge label"], values["name"], e.get("label")), cost)
}
