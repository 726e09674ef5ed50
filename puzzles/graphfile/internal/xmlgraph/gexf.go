package xmlgraph

import (
	"cmp"
	"errors"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

type gexf struct {
	*document
	edgeType       string
	cost, estimate attribute
}

// An attribute is one that is wanted of the edges or the nodes, with its default.
type attribute struct{ id, usual string }

// ReadGEXF reads Gephi's format, in any version. Nodes within nodes are read as
// nodes, and a graph that changes over time as all that it ever holds.
func ReadGEXF(text string, n *network.Network) error {
	g := &gexf{}
	err := read(text, "gexf", n, func(d *document, e element) {
		if e.name() == "graph" {
			g.document = d
			g.graph(e)
		}
	})
	if err == nil && g.document == nil {
		return errors.New("the GEXF has no <graph>")
	}
	return err
}

func (g *gexf) graph(e element) {
	g.n.Title, g.edgeType = e.get("name"), strings.ToLower(e.get("defaultedgetype"))
	g.n.Undirected = g.edgeType != "directed"
	if g.n.IsCost("weight") {
		g.cost.usual = "1"
	}
	if strings.EqualFold(e.get("mode"), "dynamic") {
		g.n.Note("", "the graph changes over time, and was read as all that it ever holds")
	}
	g.contents(none)
}

const none = -1

// contents reads what is within a node or, given none, a graph or a list.
func (g *gexf) contents(node int32) {
	for e := range g.children() {
		switch e.name() {
		case "attributes":
			if strings.EqualFold(e.get("class"), "edge") {
				g.findAttribute(&g.cost, g.n.IsCost)
			} else {
				g.findAttribute(&g.estimate, g.n.IsEstimate)
			}
		case "nodes", "edges":
			g.contents(none)
		case "node":
			g.addNode(e)
		case "attvalues":
			if node != none && g.estimate.id != "" {
				g.n.SetEstimate(node, g.valueOf(g.estimate, g.estimate.usual), g.line())
			}
		case "edge":
			g.addEdge(e)
		}
	}
}

func (g *gexf) findAttribute(a *attribute, isWanted func(name string) bool) {
	for e := range g.children() {
		if !isWanted(cmp.Or(e.get("title"), e.get("id"))) {
			continue
		}
		a.id = e.get("id")
		for child := range g.children() {
			if child.name() == "default" {
				a.usual, _ = g.text()
			}
		}
	}
}

// valueOf reads a list of values, and returns that of an attribute, or else the one given.
func (g *gexf) valueOf(a attribute, value string) string {
	for e := range g.children() {
		if a.id != "" && e.name() == "attvalue" && cmp.Or(e.get("for"), e.get("id")) == a.id {
			value = e.get("value")
		}
	}
	return value
}

func (g *gexf) addNode(e element) {
	node := g.declare(e)
	g.n.Nodes[node].Label = e.get("label")
	if g.estimate.id != "" {
		g.n.SetEstimate(node, g.estimate.usual, g.line())
	}
	g.contents(node)
}

func (g *gexf) addEdge(e element) {
	edge, kind := g.edge(e), cmp.Or(strings.ToLower(e.get("type")), g.edgeType)
	if kind == "" {
		g.n.Note("directed", "took the edges as undirected, since the file does not say")
	}
	edge.TwoWay = kind != "directed" && kind != "dir"
	cost := g.cost.usual
	for _, attribute := range []string{"weight", "label"} {
		if value := e.get(attribute); value != "" && g.n.IsCost(attribute) {
			cost = value
		}
	}
	for range g.children() {
		cost = g.valueOf(g.cost, cost)
	}
	g.n.Join(edge, e.get("label"), cost)
}
