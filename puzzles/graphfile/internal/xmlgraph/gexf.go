package xmlgraph

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/network"
)

type gexf struct {
	*document
	edgeType string
	cost     attribute
	ofNodes  []attribute
}

// An attribute is one that the edges or the nodes may have, with its default.
type attribute struct{ id, name, usual string }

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
			g.declareAttributes(strings.EqualFold(e.get("class"), "edge"))
		case "nodes", "edges":
			g.contents(none)
		case "node":
			g.addNode(e)
		case "attvalues":
			g.setAttributes(node)
		case "edge":
			g.addEdge(e)
		}
	}
}

func (g *gexf) declareAttributes(ofEdges bool) {
	for e := range g.children() {
		a := attribute{id: e.get("id"), name: cmp.Or(e.get("title"), e.get("id"))}
		for child := range g.children() {
			if child.name() == "default" {
				a.usual, _ = g.text()
			}
		}
		if !ofEdges {
			g.ofNodes = append(g.ofNodes, a)
		} else if g.n.IsCost(a.name) && (g.cost.id == "" || a.name == g.n.Cost) {
			g.cost.id, g.cost.usual = a.id, a.usual
			if a.usual == "" && strings.EqualFold(a.name, "weight") {
				g.cost.usual = "1"
			}
		}
	}
}

// values reads a list of them, and yields each with the id of its attribute.
func (g *gexf) values(yield func(id, value string) bool) {
	for e := range g.children() {
		if id := cmp.Or(e.get("for"), e.get("id")); e.name() == "attvalue" && id != "" && !yield(id, e.get("value")) {
			return
		}
	}
}

func (g *gexf) setAttributes(node int32) {
	for id, value := range g.values {
		if i := slices.IndexFunc(g.ofNodes, func(a attribute) bool { return a.id == id }); i >= 0 && node != none {
			g.n.SetAttribute(node, g.ofNodes[i].name, value, g.line())
		}
	}
}

func (g *gexf) addNode(e element) {
	node := g.declare(e)
	g.n.Nodes[node].Label = e.get("label")
	for _, a := range g.ofNodes {
		if a.usual != "" {
			g.n.SetAttribute(node, a.name, a.usual, g.line())
		}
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
	given := false
	for range g.children() {
		for id, value := range g.values {
			if id != g.cost.id {
				continue
			}
			if given && value != cost {
				g.fail("the %s of this edge changes over time, so it is no one cost", g.n.Cost)
			}
			cost, given = value, true
		}
	}
	g.n.Join(edge, e.get("label"), cost)
}
