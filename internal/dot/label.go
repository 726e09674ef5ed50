package dot

import (
	stdhtml "html"
	"strings"

	"example.com/wend/internal/lazy"
)

var (
	htmlBreak    = lazy.Regexp(`(?i)<br[^>]*>|</tr>`)
	htmlCell     = lazy.Regexp(`(?i)</td>`)
	htmlTag      = lazy.Regexp(`<[^>]*>`)
	recordSyntax = lazy.Regexp(`\\.|<[^>]*>|[{}|]`)
)

// An owner is the graph, node or edge that a label belongs to.
type owner struct {
	graph *Graph
	node  *Node
	edge  *Edge
}

// Text returns the plain text that Graphviz would show for one of the graph's own attributes.
func (g *Graph) Text(attribute string) string {
	a, _ := g.Attributes.Get(attribute)
	return owner{graph: g}.text(a, false)
}

// SubgraphText returns the plain text of a subgraph's label, unless it only inherits it from the one around it.
func (g *Graph) SubgraphText(s, around *Subgraph) string {
	a, _ := s.Attributes.Get("label")
	if inherited, _ := around.Attributes.Get("label"); a == inherited {
		return ""
	}
	return strings.TrimSpace(owner{graph: g}.text(a, false))
}

// NodeText returns the plain text of a node's label, and whether it was given one.
func (g *Graph) NodeText(n *Node) (text string, labelled bool) {
	a, labelled := n.Get("label")
	if !labelled || a.Value == `\N` {
		a, labelled = Attribute{Value: n.Name}, false
	}
	return owner{graph: g, node: n}.text(a, labelled && strings.HasSuffix(n.Value("shape"), "record")), labelled
}

// AttributeText returns the plain text of another of a node's attributes.
func (g *Graph) AttributeText(n *Node, attribute string) string {
	a, _ := n.Get(attribute)
	return owner{graph: g, node: n}.text(a, false)
}

// EdgeText returns the plain text that Graphviz would show for an edge's attribute.
func (g *Graph) EdgeText(e *Edge, attribute string) string {
	a, _ := e.Get(attribute)
	return owner{graph: g, edge: e}.text(a, false)
}

func (o owner) text(a Attribute, isRecord bool) string {
	text := a.Value
	if a.HTML {
		text = htmlCell().ReplaceAllString(htmlBreak().ReplaceAllString(strings.ReplaceAll(text, "\n", " "), "\n"), " ")
		return tidy(replaceEscapes(stdhtml.UnescapeString(htmlTag().ReplaceAllString(text, "")), o.name))
	}
	if isRecord {
		text = tidy(recordSyntax().ReplaceAllStringFunc(text, func(syntax string) string {
			if syntax[0] == '\\' {
				return syntax
			}
			return " "
		}))
	}
	if strings.Contains(text, `\`) {
		text = replaceEscapes(replaceEscapes(text, o.name), plain)
	}
	if !strings.Contains(text, "&") {
		return text
	}
	return entity().ReplaceAllStringFunc(text, stdhtml.UnescapeString)
}

// name returns what an escape such as \N stands for. It leaves the others as they are.
func (o owner) name(escape string) string {
	switch letter, g := escape[1], o.graph; {
	case letter == 'G':
		return g.Name
	case letter == 'N' && o.node != nil:
		return o.node.Name
	case letter == 'T' && o.edge != nil:
		return g.Nodes[o.edge.Tail].Name
	case letter == 'H' && o.edge != nil:
		return g.Nodes[o.edge.Head].Name
	case letter == 'E' && o.edge != nil:
		return strings.TrimSuffix(o.name(`\T`)+":"+o.edge.Value("tailport"), ":") + g.operator() +
			strings.TrimSuffix(o.name(`\H`)+":"+o.edge.Value("headport"), ":")
	case letter == 'E':
		return ""
	}
	return escape
}

// plain returns the character that an escape stands for.
func plain(escape string) string {
	if strings.ContainsAny(escape[1:], "nlr") {
		return "\n"
	}
	return escape[1:]
}

// replaceEscapes replaces each backslash, along with the byte after it.
func replaceEscapes(text string, replace func(escape string) string) string {
	var done strings.Builder
	for {
		at := strings.IndexByte(text, '\\')
		if at < 0 || at == len(text)-1 {
			return done.String() + text
		}
		done.WriteString(text[:at])
		done.WriteString(replace(text[at : at+2]))
		text = text[at+2:]
	}
}

// tidy drops blank lines and runs of spaces.
func tidy(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, strings.Join(words, " "))
		}
	}
	return strings.Join(lines, "\n")
}
