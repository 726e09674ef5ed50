// Package mermaid reads Mermaid's flowcharts and state diagrams.
package mermaid

import (
	"cmp"
	"errors"
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles/graphfile/internal/network"
)

var (
	frontMatter = lazy.Regexp(`(?s)\A\s*---[ \t]*\n.*?\n[ \t]*---[ \t]*\n`)
	titleLine   = lazy.Regexp(`(?m)^title:\s*(.*)$`)
	// unsaid matches what has no bearing on the graph: directives, comments and descriptions.
	unsaid = lazy.Regexp(`(?s:%%\{.*?\}%%)|(?m:^[ \t]*%%.*$)|(?s:accDescr\s*\{.*?\})|(?m:^[ \t]*acc(Title|Descr)\s*:.*$)`)
	header = lazy.Regexp(`\A\s*(?:(stateDiagram(?:-v2)?)\b|(?:flowchart(?:-elk)?|graph)(?:[ \t]+(?:TB|TD|BT|RL|LR|[<>^v]))?[ \t]*(?:;|\n|\z|%%.*)|(?:flowchart(?:-elk)?|graph)[ \t]+(?:TB|TD|BT|RL|LR)[ \t]+[^{\s])`)
	other  = lazy.Regexp(`\A\s*(\w+Diagram|gantt|journey|gitGraph|mindmap|timeline|kanban|\w+-beta|\w+Chart|C4\w+)(-v2)?[ \t:]*\n`)
)

// blank replaces a text with only its line breaks.
func blank(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

func statementsOf(text string) string {
	text = strings.ReplaceAll(text, "\u00a0", " ") // as a web page indents it
	return unsaid().ReplaceAllStringFunc(frontMatter().ReplaceAllStringFunc(text, blank), blank)
}

// Is reports whether the beginning of a text is that of any Mermaid diagram.
func Is(head string) bool {
	head = statementsOf(head)
	m := header().FindStringIndex(head)
	// "graph" alone on a line may begin DOT or GML too.
	return m != nil && strings.IndexAny(strings.TrimSpace(head[m[1]:]), "{[") != 0 || m != nil && !strings.HasSuffix(strings.TrimSpace(head[:m[1]]), "graph") ||
		other().MatchString(head)
}

// IsGraph reports whether a Mermaid diagram is of a kind that can be read.
func IsGraph(text string) bool { return header().MatchString(statementsOf(text)) }

// Read reads a diagram.
func Read(text string, n *network.Network) error {
	if m := titleLine().FindStringSubmatch(frontMatter().FindString(text)); m != nil {
		n.Title = plain(m[1])
		if quoted, err := strconv.Unquote(m[1]); err == nil { // YAML's escapes are Go's
			n.Title = quoted
		}
	}
	n.IsCost("label")
	statements := statementsOf(text)
	m := header().FindStringSubmatch(statements)
	if kind := other().FindStringSubmatch(statements); m == nil && kind != nil {
		return errors.New("this is Mermaid's " + english.Shorten(kind[1]) + ", and only its flowcharts and state diagrams can be read")
	} else if m == nil {
		return errors.New(`a Mermaid diagram begins with "flowchart" or "stateDiagram-v2"`)
	}
	if way := direction().FindStringSubmatch(statements); way != nil {
		n.Flow = network.Flows[way[1]]
	}
	s := &scanner{rest: statements, line: 1}
	if m[1] == "" && signature().MatchString(text) {
		s.match(flowchartHeader())
		return readExport(text, s, n)
	}
	defer n.NoteTwins()
	if m[1] != "" {
		s.take(len(m[0]))
		return readStates(s, n)
	}
	s.match(flowchartHeader())
	return readFlowchart(s, n, false)
}

// direction matches the way that a whole diagram reads, which is given in its header or straight after.
var direction = lazy.Regexp(`\A\s*[\w-]+\s+(?:direction[ \t]+)?(TB|TD|BT|RL|LR)\b`)

var flowchartHeader = lazy.Regexp(`^\s*[\w-]+([ \t]+(TB|TD|BT|RL|LR|[<>^v]))?`)

// A move is an edge with its label.
type move struct {
	network.Edge
	name, cost string
}

// joinAll adds an edge like e from each source to each target.
func joinAll(n *network.Network, sources, targets []int32, e move) error {
	const mostEdges = 20_000_000
	if int64(len(n.Edges))+int64(len(sources))*int64(len(targets)) > mostEdges {
		return textfile.Errorf(int(e.Line), "the graph has more than %s edges", english.Number(mostEdges))
	}
	for _, e.From = range sources {
		for _, e.To = range targets {
			n.Join(e.Edge, e.name, cmp.Or(e.cost, e.name))
		}
	}
	return nil
}

var (
	lineBreak = lazy.Regexp(`(?i)<br\s*/?>|\\n`)
	markup    = lazy.Regexp(`(?i)</?(b|i|u|em|strong|small|sub|sup|code|span|div|p|font|a|img|center)\b[^>]*>|\bfa[bklrs]?:fa-[\w-]+`)
	entity    = lazy.Regexp(`&?#(\w+);`)
)

// plain returns the text that Mermaid shows for a label.
func plain(label string) string {
	label = strings.TrimSpace(label)
	if len(label) > 1 && label[0] == '"' && label[len(label)-1] == '"' {
		label = label[1 : len(label)-1]
	}
	if len(label) > 1 && label[0] == '`' && label[len(label)-1] == '`' {
		label = strings.ReplaceAll(label[1:len(label)-1], "**", "")
	}
	lines := strings.Split(markup().ReplaceAllString(lineBreak().ReplaceAllString(label, "\n"), ""), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	label = strings.Join(slices.DeleteFunc(lines, func(line string) bool { return line == "" }), "\n")
	return html.UnescapeString(entity().ReplaceAllStringFunc(label, func(code string) string {
		if name := strings.TrimLeft(code, "&#"); strings.Trim(name, "0123456789;") == "" {
			return "&#" + name
		} else if html.UnescapeString("&"+name) != "&"+name {
			return "&" + name
		}
		return code
	}))
}
