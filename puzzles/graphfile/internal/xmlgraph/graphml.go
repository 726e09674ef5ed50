package xmlgraph

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/yed"
	"example.com/wend/puzzles/note"
)

type graphML struct {
	*document
	names    map[string]string            // of the attributes, by key
	defaults map[string]map[string]string // by kind of element, then by name
	booleans map[string]bool              // by name, in lower case
	graphs   int
	// ofEdges lists the attributes that are declared for edges.
	ofEdges []string
}

// ReadGraphML reads the first graph of a GraphML document, along with the graphs nested in its nodes.
func ReadGraphML(text string, n *network.Network) error {
	g := &graphML{names: map[string]string{}, booleans: map[string]bool{}, defaults: map[string]map[string]string{"node": {}, "edge": {}}}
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
			g.graph(e, "", true)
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
	if strings.HasPrefix(e.get("attr.type"), "bool") {
		g.booleans[strings.ToLower(name)] = true
	}
	owner := cmp.Or(e.get("for"), "all")
	if e.get("yfiles.type") == "" && (owner == "edge" || owner == "all") {
		g.ofEdges = append(g.ofEdges, name)
	}
	for child := range g.children() {
		if child.name() != "default" {
			continue
		}
		value, _ := g.text()
		for kind, defaults := range g.defaults {
			if owner == kind || owner == "all" {
				defaults[name] = value
			}
		}
	}
}

// graph reads a graph, whose edges are by default as it says, or else as those of the graph round it are.
func (g *graphML) graph(e element, edgeDefault string, outermost bool) {
	edgeDefault = cmp.Or(strings.ToLower(e.get("edgedefault")), edgeDefault)
	for child := range g.children() {
		switch name := child.name(); {
		case name == "node":
			g.node(child, edgeDefault)
		case name == "edge":
			g.addEdge(child, edgeDefault)
		case name == "hyperedge":
			g.fail("a hyperedge joins more than two nodes, and cannot be a move")
		case outermost && (name == "desc" || name == "data" && g.names[child.get("key")] == "name"):
			title, _ := g.text()
			g.n.Title, _, _ = strings.Cut(strings.TrimSpace(title), "\n")
		}
	}
}

// values holds the attributes of a node or an edge by their names.
type values map[string]string

// get returns an attribute that has a meaning here, as it is written in lower case or else in any.
func (v values) get(name string) string {
	if value, has := v[name]; has {
		return value
	}
	found := ""
	for other := range v {
		if strings.EqualFold(other, name) {
			found = max(found, other)
		}
	}
	if found == "" {
		return ""
	}
	return v[found]
}

// data reads what is within a node or an edge.
func (g *graphML) data(kind, edgeDefault string) (values, *yed.Arrows) {
	given := values{}
	var arrows *yed.Arrows
	for child := range g.children() {
		switch child.name() {
		case "graph":
			g.graph(child, edgeDefault, false)
		case "data":
			text, drawn := g.text()
			arrows = cmp.Or(arrows, drawn.arrows)
			if drawn.label != "" {
				given["label"] = cmp.Or(given.get("label"), drawn.label)
			} else if strings.TrimSpace(text) != "" || g.exported() {
				given[cmp.Or(g.names[child.get("key")], child.get("key"))] = text
			}
		}
	}
	for name, value := range g.defaults[kind] {
		given[name] = cmp.Or(given[name], value)
	}
	return given, arrows
}

func (g *graphML) node(e element, edgeDefault string) {
	line, node := g.line(), g.declare(e)
	given, _ := g.data("node", edgeDefault)
	v := &g.n.Nodes[node]
	if g.exported() {
		*v = network.Marks{Name: given["name"], Label: given["label"]}.Node()
	} else {
		v.Label = strings.TrimSpace(cmp.Or(given.get("label"), given.get("name"), e.get("label")))
	}
	v.Start, v.Goal = g.isTrue(given, "start"), g.isTrue(given, "goal")
	for name, value := range given {
		g.n.SetAttribute(node, name, value, line)
	}
}

// isTrue reads a flag. It is 1 only if it is declared a boolean, since a start may also be a time.
func (g *graphML) isTrue(given values, name string) bool {
	text := strings.TrimSpace(given.get(name))
	return strings.EqualFold(text, "true") || text == "1" && g.booleans[name]
}

func (g *graphML) addEdge(e element, edgeDefault string) {
	edge := g.edge(e)
	given, arrows := g.data("edge", edgeDefault)
	switch directed := strings.ToLower(strings.TrimSpace(e.get("directed"))); {
	case directed != "":
		edge.TwoWay = directed != "true" && directed != "1"
	case edgeDefault != "":
		edge.TwoWay = edgeDefault == "undirected"
	case arrows == nil && g.n.Direction == network.AsGiven && g.err == nil:
		g.err = note.Hint(note.Either("directed", "undirected"), errors.New("the graph has no edgedefault to say whether its edges are directed"))
	}
	if arrows != nil {
		arrows.Orient(&edge, g.n)
	}
	if g.exported() && !edge.Rejoin(g.isTrue(given, "two_way")) {
		return
	}
	g.n.Join(edge, cmp.Or(given.get("move"), given.get("label"), given.get("edge label"), given.get("name"), e.get("label")), g.costOf(given))
}

// costOf looks among the declared attributes as well as the edge's own, so that one that it lacks is not made up by a twin in another letter case.
func (g *graphML) costOf(given values) string {
	if g.n.Cost == "" {
		return ""
	}
	name, found := g.n.CostAmong(slices.Concat(g.ofEdges, slices.Sorted(maps.Keys(given))))
	if !found {
		return ""
	}
	return given[name]
}
