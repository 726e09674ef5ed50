package xmlgraph

import (
	"cmp"
	"errors"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

type gexf struct {
	*document
	edgeType string
	// costID is the id of the edges' attribute that is their cost, and usualCost its default.
	costID, usualCost string
}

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
		g.usualCost = "1"
	}
	if strings.EqualFold(e.get("mode"), "dynamic") {
		g.n.Note("", "the graph changes over time, and was read as all that it ever holds")
	}
	g.contents()
}

// contents reads what is within a graph, a node or a list of either.
func (g *gexf) contents() {
	for e := range g.children() {
		switch e.name() {
		case "attributes":
			if strings.EqualFold(e.get("class"), "edge") {
				g.attributes()
			}
		case "nodes", "edges":
			g.contents()
		case "node":
			node := g.declare(e)
			g.n.Nodes[node].Label = e.get("label")
			g.contents()
		case "edge":
			g.addEdge(e)
		}
	}
}

func (g *gexf) attributes() {
	for e := range g.children() {
		if !g.n.IsCost(cmp.Or(e.get("title"), e.get("id"))) {
			continue
		}
		g.costID = e.get("id")
		for child := range g.children() {
			if child.name() == "default" {
				g.usualCost, _ = g.text()
			}
		}
	}
}

func (g *gexf) addEdge(e element) {
	edge, kind := g.edge(e), cmp.Or(strings.ToLower(e.get("type")), g.edgeType)
	if kind == "" {
		g.n.Note("directed", "took the edges as undirected, since the file does not say")
	}
	edge.TwoWay = kind != "directed" && kind != "dir"
	cost := g.usualCost
	for _, attribute := range []string{"weight", "label"} {
		if value := e.get(attribute); value != "" && g.n.IsCost(attribute) {
			cost = value
		}
	}
	for range g.children() {
		for value := range g.children() {
			if g.costID != "" && value.name() == "attvalue" && cmp.Or(value.get("for"), value.get("id")) == g.costID {
				cost = value.get("value")
			}
		}
	}
	g.n.Join(edge, e.get("label"), cost)
}
