package dot

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
)

// The limits on a graph: how deeply subgraphs may nest, and how many edges its
// statements may multiply out to.
const (
	mostNested = 200
	mostEdges  = 20_000_000
)

// Parse reads the first graph of a text. It accepts what Graphviz does, which
// gonum's parser does not: joined strings, and lists of nodes at an edge's end.
func Parse(text string) (*Graph, error) {
	p := &parser{
		scanner: scanner{rest: text, line: 1},
		graph:   &Graph{},
		nodes:   map[string]int{},
		edges:   map[edgeKey]int{},
	}
	p.advance()
	if p.graph.Strict = p.token.is("strict"); p.graph.Strict {
		p.advance()
	}
	if p.graph.Directed = p.token.is("digraph"); !p.graph.Directed && !p.token.is("graph") {
		p.expected(`"graph" or "digraph"`)
	}
	if p.advance(); p.token.isID() {
		p.graph.Name = p.id().Value
	}
	p.body(newScope(&p.graph.Subgraph))
	p.accept(';')
	p.graph.Followed = p.token.is("graph") || p.token.is("digraph") || p.token.is("strict")
	if !p.graph.Followed && p.token.kind != endOfText {
		p.expected("the end of the file")
	}
	return p.graph, p.err
}

type parser struct {
	scanner
	token token
	graph *Graph
	nodes map[string]int
	edges map[edgeKey]int // those that a later statement may name again
}

type edgeKey struct {
	tail, head int
	key        string
}

// A scope is a subgraph being read, with the defaults for what is made in it.
type scope struct {
	*Subgraph
	node, edge Attributes
	depth      int
	members    map[int]bool
	named      map[string]*scope
}

func newScope(s *Subgraph) *scope {
	return &scope{Subgraph: s, members: map[int]bool{}, named: map[string]*scope{}}
}

func (p *parser) advance() { p.token = p.next() }

func (p *parser) accept(kind tokenKind) bool {
	found := p.token.kind == kind
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expected(what string) {
	found := english.Excerpt(p.token.text)
	if p.token.kind == endOfText {
		found = "the end of the file"
	}
	p.stop("expected %s, found %s", what, found)
}

func (p *parser) stop(format string, args ...any) {
	p.fail(p.token.line, format, args...)
	p.token = token{}
}

// id reads a name or value, joining strings that have + between them.
func (p *parser) id() Attribute {
	t := p.token
	if !t.isID() {
		p.expected("a name")
	}
	parts := []string{t.text}
	for p.advance(); t.kind != word && p.accept('+'); p.advance() {
		if parts = append(parts, p.token.text); p.token.kind != quoted && p.token.kind != html {
			p.expected("a string")
		}
	}
	return Attribute{Value: strings.Join(parts, ""), HTML: t.kind == html}
}

func (p *parser) body(s *scope) {
	if !p.accept('{') {
		p.expected(`"{"`)
	}
	for p.err == nil && !p.accept('}') {
		if p.token.kind == endOfText {
			p.expected(`"}"`)
		} else if !p.accept(';') {
			p.statement(s)
		}
	}
}

func (p *parser) statement(s *scope) {
	for keyword, list := range map[string]*Attributes{"graph": &s.Attributes, "node": &s.node, "edge": &s.edge} {
		if p.token.is(keyword) {
			if p.advance(); p.token.kind != '[' {
				p.expected(`"[" after the keyword ` + keyword)
			}
			*list = with(*list, p.attributes()...)
			return
		}
	}
	line := p.token.line
	var first []end
	if p.token.isID() {
		name := p.id().Value
		if p.token.kind == '=' {
			s.Attributes = with(s.Attributes, p.value(name))
			return
		}
		first = p.nodeList(s, name)
	} else if first = p.subgraph(s); p.token.kind != edgeOperator {
		p.attributes() // Graphviz allows them here, and ignores them
		return
	}
	chain := p.chain(s, first)
	list := p.attributes()
	for i := 0; i < len(first) && len(chain) == 1; i++ {
		node := &p.graph.Nodes[first[i].node]
		node.Attributes = with(node.Attributes, list...)
	}
	for i := range chain[1:] {
		p.join(s, chain[i], chain[i+1], list, line)
	}
}

// with returns a list with more attributes. It never changes the old one, which may be shared.
func with(list Attributes, more ...Attribute) Attributes {
	if len(more) > 0 {
		list = slices.Clone(list)
		list.Put(more...)
	}
	return list
}

// An end is a node at one end of an edge.
type end struct {
	node int
	port string
}

func (p *parser) chain(s *scope, first []end) [][]end {
	chain := [][]end{first}
	for p.token.kind == edgeOperator {
		if (p.token.text == "->") != p.graph.Directed {
			p.stop("%s cannot be used here: a digraph joins nodes with -> and a graph with --", p.token.text)
		}
		if p.advance(); p.token.isID() {
			chain = append(chain, p.nodeList(s, p.id().Value))
		} else {
			chain = append(chain, p.subgraph(s))
		}
	}
	return chain
}

func (p *parser) nodeList(s *scope, name string) (ends []end) {
	for {
		node, known := p.nodes[name]
		if !known {
			node, p.nodes[name] = len(p.graph.Nodes), len(p.graph.Nodes)
			p.graph.Nodes = append(p.graph.Nodes, Node{name, s.node})
		}
		if s.depth > 0 && !s.members[node] {
			s.members[node], s.Members = true, append(s.Members, node)
		}
		var port []string
		for len(port) < 2 && p.accept(':') {
			port = append(port, p.id().Value)
		}
		if ends = append(ends, end{node, strings.Join(port, ":")}); !p.accept(',') {
			return ends
		}
		name = p.id().Value
	}
}

// subgraph reads one, and returns all the nodes in it.
func (p *parser) subgraph(parent *scope) []end {
	var name string
	if p.token.is("subgraph") {
		if p.advance(); p.token.isID() {
			name = p.id().Value
		}
	} else if p.token.kind != '{' {
		p.expected("a node or a subgraph")
	}
	if parent.depth == mostNested {
		p.stop("subgraphs are nested more than %d deep", mostNested)
	}
	s := parent.named[name]
	if s == nil || name == "" {
		s = newScope(&Subgraph{Name: name, Attributes: parent.Attributes})
		s.node, s.edge, s.depth = parent.node, parent.edge, parent.depth+1
		parent.named[name], parent.Children = s, append(parent.Children, s.Subgraph)
	}
	p.body(s)
	nodes := s.allNodes(nil)
	slices.Sort(nodes)
	var ends []end
	for _, node := range slices.Compact(nodes) {
		ends = append(ends, end{node: node})
	}
	return ends
}

func (s *Subgraph) allNodes(nodes []int) []int {
	nodes = append(nodes, s.Members...)
	for _, child := range s.Children {
		nodes = child.allNodes(nodes)
	}
	return nodes
}

func (p *parser) attributes() (list Attributes) {
	for p.accept('[') {
		for p.err == nil && !p.accept(']') {
			list.Put(p.value(p.id().Value))
			_ = p.accept(',') || p.accept(';')
		}
	}
	return list
}

func (p *parser) value(name string) Attribute {
	if !p.accept('=') {
		p.expected(`"=" after ` + english.Excerpt(name))
	}
	a := p.id()
	a.Name = name
	return a
}

// join makes an edge from each tail to each head.
func (p *parser) join(s *scope, tails, heads []end, list Attributes, line int) {
	if len(p.graph.Edges)+len(tails)*len(heads) > mostEdges {
		p.stop("the graph has more than %s edges", english.Number(mostEdges))
		return
	}
	key, keyed := list.Get("key")
	if p.graph.Strict {
		key, keyed = Attribute{}, true
	}
	shared := with(s.edge, list...)
	for _, tail := range tails {
		for _, head := range heads {
			if keyed && p.amend(edgeKey{tail.node, head.node, key.Value}, list) {
				continue
			}
			e := Edge{tail.node, head.node, shared, line}
			if tail.port != "" {
				e.Attributes = with(e.Attributes, Attribute{Name: "tailport", Value: tail.port})
			}
			if head.port != "" {
				e.Attributes = with(e.Attributes, Attribute{Name: "headport", Value: head.port})
			}
			p.graph.Edges = append(p.graph.Edges, e)
		}
	}
}

// amend adds attributes to the edge with a key, or reserves the key for the next edge.
func (p *parser) amend(key edgeKey, list Attributes) (existed bool) {
	if !p.graph.Directed && key.tail > key.head {
		key.tail, key.head = key.head, key.tail
	}
	i, existed := p.edges[key]
	if existed {
		p.graph.Edges[i].Attributes = with(p.graph.Edges[i].Attributes, list...)
	} else {
		p.edges[key] = len(p.graph.Edges)
	}
	return existed
}
