package dot

import (
	"fmt"
	"io"
	"slices"
	"strings"
)

// A Graph is a DOT file with its defaults applied: each node, edge and subgraph
// has every attribute that Graphviz would give it.
type Graph struct {
	Strict, Directed bool
	Subgraph
	Nodes []Node
	Edges []Edge
	// Rest is the text from the beginning of the next graph, if another follows.
	Rest string
}

// A Subgraph is the whole graph, a cluster or another group of nodes.
type Subgraph struct {
	Name       string
	Attributes Attributes
	Members    []int32 // the nodes named directly within it
	Children   []*Subgraph
}

// AllMembers returns the nodes within it at any depth, in order.
func (s *Subgraph) AllMembers() []int32 {
	nodes := slices.Clone(s.Members)
	for _, child := range s.Children {
		nodes = append(nodes, child.AllMembers()...)
	}
	slices.Sort(nodes)
	return slices.Compact(nodes)
}

// A Node is a vertex.
type Node struct {
	Name string
	*Settings
}

// An Edge joins two of a graph's Nodes. Its ports are among its attributes.
type Edge struct {
	Tail, Head, Line int32
	*Settings
}

func (g *Graph) operator() string {
	if g.Directed {
		return "->"
	}
	return "--"
}

// Write writes the graph as DOT. The writer must remember its own errors.
func (g *Graph) Write(w io.Writer) {
	header := "graph"
	if g.Directed {
		header = "digraph"
	}
	if g.Strict {
		header = "strict " + header
	}
	statement := func(indent, subject string, list Attributes) {
		fmt.Fprintln(w, strings.TrimRight(indent+subject+" "+list.String(), " "))
	}
	fmt.Fprintln(w, opening(header, g.Name))
	for _, n := range g.Nodes {
		statement("  ", Quote(n.Name), n.All())
	}
	// A graph's attributes come after its subgraphs, which would inherit them otherwise.
	var group func(s *Subgraph, indent string)
	group = func(s *Subgraph, indent string) {
		for _, child := range s.Children {
			fmt.Fprintln(w, indent+opening("subgraph", child.Name))
			for _, node := range child.Members {
				statement(indent+"  ", Quote(g.Nodes[node].Name), nil)
			}
			group(child, indent+"  ")
			fmt.Fprintln(w, indent+"}")
		}
		if len(s.Attributes) > 0 {
			statement(indent, "graph", s.Attributes)
		}
	}
	group(&g.Subgraph, "  ")
	for _, e := range g.Edges {
		statement("  ", Quote(g.Nodes[e.Tail].Name)+" "+g.operator()+" "+Quote(g.Nodes[e.Head].Name), e.All())
	}
	fmt.Fprintln(w, "}")
}

func opening(keyword, name string) string {
	if name == "" {
		return keyword + " {"
	}
	return keyword + " " + Quote(name) + " {"
}

// Part returns the graph of the chosen nodes and edges, in their subgraphs.
func (g *Graph) Part(keepNode, keepEdge []bool) *Graph {
	part := &Graph{Strict: g.Strict, Directed: g.Directed}
	renumbered := make([]int32, len(g.Nodes))
	for i, n := range g.Nodes {
		if keepNode[i] {
			renumbered[i], part.Nodes = int32(len(part.Nodes)), append(part.Nodes, n)
		}
	}
	for i, e := range g.Edges {
		if keepEdge[i] {
			e.Tail, e.Head = renumbered[e.Tail], renumbered[e.Head]
			part.Edges = append(part.Edges, e)
		}
	}
	var cut func(s *Subgraph) *Subgraph
	cut = func(s *Subgraph) *Subgraph {
		kept := &Subgraph{Name: s.Name, Attributes: s.Attributes}
		for _, node := range s.Members {
			if keepNode[node] {
				kept.Members = append(kept.Members, renumbered[node])
			}
		}
		for _, child := range s.Children {
			if child = cut(child); child.Members != nil || child.Children != nil {
				kept.Children = append(kept.Children, child)
			}
		}
		return kept
	}
	part.Subgraph = *cut(&g.Subgraph)
	return part
}
