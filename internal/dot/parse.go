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
	p := &parser{scanner: scanner{source: text, line: 1}, builder: newBuilder(), lists: map[string]*list{}}
	g := p.graph
	p.advance()
	g.Strict = p.acceptKeyword("strict")
	g.Directed = p.acceptKeyword("digraph")
	if !g.Directed && !p.acceptKeyword("graph") {
		p.expected(`"graph" or "digraph"`)
	}
	if p.token.isID() {
		g.Name = p.id().Value
	}
	// A program that writes a large graph gives each node and each edge a line.
	edges := min(strings.Count(text, g.operator()), mostEdges)
	p.reserve(max(0, min(strings.Count(text, "\n")-edges, edges)), edges)
	p.body(newScope(&g.Subgraph))
	p.accept(';')
	if p.token.is("graph") || p.token.is("digraph") || p.token.is("strict") {
		g.Rest = text[p.token.at:]
	} else if p.token.kind != endOfText {
		p.expected("the end of the file")
	}
	return g, p.err
}

type parser struct {
	scanner
	*builder
	// ends holds those of the statements being read, the innermost last.
	ends []end
	// lists holds recent attribute lists by their text, since a large graph has few different ones.
	lists map[string]*list
}

func (p *parser) accept(kind tokenKind) bool {
	found := p.token.kind == kind
	if found {
		p.advance()
	}
	return found
}

func (p *parser) acceptKeyword(name string) bool { return p.token.is(name) && p.accept(keyword) }

func (p *parser) expected(what string) {
	found := english.Excerpt(p.token.text)
	if p.token.kind == endOfText {
		found = "the end of the file"
	}
	p.fail(p.token.line, "expected %s, found %s", what, found)
}

// id reads a name or value, joining strings that have + between them.
func (p *parser) id() Attribute {
	t := p.token
	if !t.isID() {
		p.expected("a name")
	}
	p.advance()
	if t.kind != word && p.token.kind == '+' {
		parts := []string{t.text}
		for ; p.accept('+'); p.advance() {
			parts = append(parts, p.token.text)
			if p.token.kind != quoted && p.token.kind != html {
				p.expected("a string")
			}
		}
		t.text = strings.Join(parts, "")
	}
	return Attribute{Value: t.text, HTML: t.kind == html}
}

func (p *parser) body(s *scope) {
	if !p.accept('{') {
		p.expected(`"{"`)
	}
	for p.err == nil && !p.accept('}') {
		switch {
		case p.token.kind == endOfText:
			p.expected(`"}"`)
		case p.token.is("graph"), p.token.is("node"), p.token.is("edge"):
			p.declaration(s)
		case !p.accept(';'):
			p.statement(s)
		}
	}
}

func (p *parser) declaration(s *scope) {
	subject := p.token.text
	p.advance()
	if p.token.kind != '[' {
		p.expected(`"[" after the keyword ` + subject)
	}
	p.declare(s, subject, p.attributes().Attributes...)
}

func (p *parser) statement(s *scope) {
	line, base := p.token.line, len(p.ends)
	defer func() { p.ends = p.ends[:base] }()
	if p.token.isID() {
		name := p.id().Value
		if p.token.kind == '=' {
			p.declare(s, "graph", p.value(name))
			return
		}
		p.nodeList(s, name)
	} else if !p.subgraph(s, false) {
		p.attributes() // Graphviz allows them here, and ignores them
		return
	}
	// Each link of the chain runs from the ends before one bound to those before the next.
	bounds := append(make([]int, 0, 4), base, len(p.ends))
	for p.token.kind == edgeOperator {
		p.head(s)
		bounds = append(bounds, len(p.ends))
	}
	list := p.attributes()
	for i := base; i < len(p.ends) && len(bounds) == 2; i++ {
		node := &p.graph.Nodes[p.ends[i].node]
		node.Settings = node.With(list.Attributes...)
	}
	for i := 2; i < len(bounds); i++ {
		tails, heads := p.ends[bounds[i-2]:bounds[i-1]], p.ends[bounds[i-1]:bounds[i]]
		if int64(len(p.graph.Edges))+int64(len(tails))*int64(len(heads)) > mostEdges {
			p.fail(line, "the graph has more than %s edges", english.Number(mostEdges))
			return
		}
		p.join(tails, heads, p.settings(&s.edge, list), line)
	}
}

// head reads an edge's operator, and the ends after it.
func (p *parser) head(s *scope) {
	if p.token.text != p.graph.operator() {
		p.fail(p.token.line, "%s cannot be used here: a digraph joins nodes with -> and a graph with --", p.token.text)
	}
	p.advance()
	if p.token.isID() {
		p.nodeList(s, p.id().Value)
	} else {
		p.subgraph(s, true)
	}
}

func (p *parser) nodeList(s *scope, name string) {
	for {
		e := end{node: p.node(s, name)}
		if p.accept(':') {
			e.port = p.id().Value
			if p.accept(':') {
				e.port += ":" + p.id().Value
			}
		}
		p.ends = append(p.ends, e)
		if !p.accept(',') {
			return
		}
		name = p.id().Value
	}
}

// subgraph reads one, and reports whether it is an end of edges. If so, its nodes join the ends.
func (p *parser) subgraph(parent *scope, isHead bool) (isEnd bool) {
	var name string
	if p.acceptKeyword("subgraph") {
		if p.token.isID() {
			name = p.id().Value
		}
	} else if p.token.kind != '{' {
		p.expected("a node or a subgraph")
	}
	if parent.depth == mostNested {
		p.fail(p.token.line, "subgraphs are nested more than %d deep", mostNested)
	}
	s := parent.open(name)
	p.body(s)
	if !isHead && p.token.kind != edgeOperator {
		return false
	}
	for _, node := range s.AllMembers() {
		p.ends = append(p.ends, end{node: node})
	}
	return true
}

// attributes reads any lists in brackets.
func (p *parser) attributes() *list {
	if p.token.kind != '[' {
		return &p.none
	}
	l := p.bracket()
	for p.token.kind == '[' {
		l = &list{Attributes: slices.Clone(l.Attributes)}
		l.Put(p.bracket().Attributes...)
	}
	return l
}

func (p *parser) bracket() *list {
	const mostRemembered = 1 << 12
	begin := p.at
	text := p.source[begin : begin+1+strings.IndexByte(p.source[begin:], ']')]
	l := p.lists[text]
	if l != nil {
		p.take(len(text))
		p.advance()
		return l
	}
	l = &list{}
	for p.advance(); p.err == nil && p.token.kind != ']'; {
		l.Put(p.value(p.id().Value))
		_ = p.accept(',') || p.accept(';')
	}
	if len(p.lists) == mostRemembered {
		clear(p.lists)
	}
	if p.at == begin+len(text) && p.err == nil { // the bracket was not within a string
		p.lists[text] = l
	}
	p.advance()
	return l
}

func (p *parser) value(name string) Attribute {
	if !p.accept('=') {
		p.expected(`"=" after ` + english.Excerpt(name))
	}
	a := p.id()
	a.Name = name
	return a
}
