package dot

import (
	"slices"
	"strings"
)

// A builder gives statements the meaning that Graphviz does.
type builder struct {
	graph *Graph
	nodes map[string]int32
	edges map[edgeKey]int // those that a later statement may name again
	// recent holds the last nodes named, since edges come in runs from one tail.
	recent [2]int32
	// moment counts the defaults declared so far.
	moment int
	none   list
	names  strings.Builder
}

type edgeKey struct {
	tail, head int32
	key        string
}

// A list is the attributes of a statement, with the settings that they last made.
type list struct {
	Attributes
	made *Settings
}

// An end is a node at one end of an edge.
type end struct {
	node int32
	port string
}

func newBuilder() *builder {
	return &builder{graph: &Graph{}, edges: map[edgeKey]int{}}
}

// reserve makes room for the nodes and edges that are expected.
func (b *builder) reserve(nodes, edges int) {
	b.nodes, b.graph.Nodes, b.graph.Edges = make(map[string]int32, nodes), make([]Node, 0, nodes), make([]Edge, 0, edges)
}

// A scope is a subgraph being read, with the defaults for what is made in it.
type scope struct {
	*Subgraph
	node, edge defaults
	bare       list // what a new node has of its own
	depth      int
	members    map[int32]bool
	named      map[string]*scope
}

func newScope(s *Subgraph) *scope {
	return &scope{Subgraph: s, members: map[int32]bool{}, named: map[string]*scope{}}
}

// open returns a subgraph: a new one, unless its name has been used here before.
func (s *scope) open(name string) *scope {
	child := s.named[name]
	if child == nil || name == "" {
		child = newScope(&Subgraph{Name: name, Attributes: s.Attributes})
		child.node.outer, child.edge.outer, child.depth = &s.node, &s.edge, s.depth+1
		s.named[name], s.Children = child, append(s.Children, child.Subgraph)
	}
	return child
}

// declare sets a subgraph's own attributes, or its defaults for "node" or "edge".
func (b *builder) declare(s *scope, subject string, list ...Attribute) {
	if subject == "graph" {
		s.Attributes = slices.Clone(s.Attributes) // earlier subgraphs share the old list
		s.Attributes.Put(list...)
		return
	}
	d := &s.node
	if subject == "edge" {
		d = &s.edge
	}
	for _, a := range list {
		b.moment++
		d.declare(a, b.moment)
	}
}

// settings returns a list over the present defaults.
func (b *builder) settings(d *defaults, l *list) *Settings {
	if l.made == nil || l.made.defaults != d || l.made.moment != b.moment {
		l.made = &Settings{own: l.Attributes, defaults: d, moment: b.moment}
	}
	return l.made
}

// node returns the node with a name, which it makes if need be, and adds it to the subgraph.
func (b *builder) node(s *scope, name string) int32 {
	nodes := &b.graph.Nodes
	node, known := b.recent[0], len(*nodes) > 0 && (*nodes)[b.recent[0]].Name == name
	if !known {
		node, known = b.nodes[name]
	}
	if !known {
		if len(*nodes) == cap(*nodes) { // doubling leaves less garbage than append's own growth
			*nodes = slices.Grow(*nodes, len(*nodes))
		}
		name = b.keep(name)
		node, b.nodes[name] = int32(len(*nodes)), int32(len(*nodes))
		*nodes = append(*nodes, Node{name, b.settings(&s.node, &s.bare)})
	}
	b.recent = [2]int32{b.recent[1], node}
	if s.depth > 0 && !s.members[node] {
		s.members[node], s.Members = true, append(s.Members, node)
	}
	return node
}

// keep copies a name to beside the others. Scattered through a large text, each would cost a cache miss to compare.
func (b *builder) keep(name string) string {
	const chunk = 1 << 12
	if b.names.Cap()-b.names.Len() < len(name) {
		b.names.Reset()
		b.names.Grow(max(chunk, len(name)))
	}
	b.names.WriteString(name)
	return b.names.String()[b.names.Len()-len(name):]
}

// join makes an edge from each tail to each head.
func (b *builder) join(tails, heads []end, settings *Settings, line int) {
	key, keyed := settings.own.Get("key")
	if b.graph.Strict {
		key, keyed = Attribute{}, true
	}
	for _, tail := range tails {
		for _, head := range heads {
			if keyed && b.amend(edgeKey{tail.node, head.node, key.Value}, settings.own) {
				continue
			}
			e := Edge{tail.node, head.node, int32(line), settings}
			if tail.port != "" {
				e.Settings = e.With(Attribute{Name: "tailport", Value: tail.port})
			}
			if head.port != "" {
				e.Settings = e.With(Attribute{Name: "headport", Value: head.port})
			}
			b.graph.Edges = append(b.graph.Edges, e)
		}
	}
}

// amend adds attributes to the edge with a key, or reserves the key for the next edge.
func (b *builder) amend(key edgeKey, list Attributes) (existed bool) {
	if !b.graph.Directed && key.tail > key.head {
		key.tail, key.head = key.head, key.tail
	}
	i, existed := b.edges[key]
	if existed {
		b.graph.Edges[i].Settings = b.graph.Edges[i].With(list...)
	} else {
		b.edges[key] = len(b.graph.Edges)
	}
	return existed
}
