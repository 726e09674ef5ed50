package export

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// Mermaid refuses more than this, and a file cannot raise its limits.
const (
	mostMermaidEdges   = 500
	mostMermaidLetters = 50_000
)

// WriteMermaid writes a flowchart, with comments and classes by which it can be read back.
func (g *Graph) WriteMermaid(ctx context.Context, w *bufio.Writer) error {
	tooMany := func(most int, noun string) error {
		return note.Hint("view", fmt.Errorf("this graph has more than the %s that Mermaid will draw: show a part", english.Count(most, noun)))
	}
	if len(g.d.Edges) > mostMermaidEdges {
		return tooMany(mostMermaidEdges, "edge")
	}
	var text bytes.Buffer
	g.writeMermaidHead(&text)
	for node := 0; node < len(g.d.Nodes) && text.Len() <= 3*mostMermaidLetters; node++ {
		g.writeMermaidNode(&text, node)
	}
	if g.d.Nesting != nil {
		g.writeMermaidSubgraphs(&text, nil, "  ")
	}
	for _, e := range g.d.Edges {
		fmt.Fprintf(&text, "  n%d %s n%d\n", e.From, g.mermaidLink(ctx, e), e.To)
	}
	g.writeMermaidStyles(&text)
	if len(utf16.Encode([]rune(text.String()))) > mostMermaidLetters {
		return tooMany(mostMermaidLetters, "character")
	}
	_, err := text.WriteTo(w)
	return err
}

func (g *Graph) writeMermaidHead(w *bytes.Buffer) {
	const longestRow = 8
	settings := map[style.Theme]string{style.Dark: "config: {theme: dark}\n", style.Print: "config: {theme: neutral}\n"}[g.theme]
	if g.d.Title != "" && !g.options.Bare {
		settings = "title: " + strconv.Quote(english.Visible(g.d.Title)) + "\n" + settings
	}
	if settings != "" {
		fmt.Fprintf(w, "---\n%s---\n", settings)
	}
	flow, costs := "TD", ""
	if g.d.Flow == picture.Rightwards || g.d.Form == diagram.Chain && len(g.d.Nodes) <= longestRow && g.options.Direction != arrange.Down {
		flow = "LR"
	}
	if g.d.EdgeChannels.Named(diagram.Cost) != nil {
		costs = " with costs"
	}
	fmt.Fprintf(w, "flowchart %s\n  %%%% wend %d%s\n", flow, formatVersion, costs)
	if g.d.Caption != "" && !g.options.Bare {
		fmt.Fprintf(w, "  %%%% caption %s\n", mermaidText(g.d.Caption))
	}
}

func (g *Graph) writeMermaidNode(w *bytes.Buffer, node int) {
	label, shape := g.d.Label(node), "(%s)"
	if g.d.Note != nil && g.d.Note(node) != "" {
		label += "\n" + g.d.Note(node)
	}
	switch role := g.d.Nodes[node]; {
	case role.Is(diagram.Goal):
		shape = "[[%s]]"
	case role.Is(diagram.Start):
		shape = "([%s])"
	case role.Is(diagram.Chance):
		shape = "{{%s}}"
	}
	fmt.Fprintf(w, "  n%d"+shape+"\n", node, mermaidText(label))
	if name := g.key(node); name != label {
		fmt.Fprintf(w, "  %%%% n%d is %s\n", node, mermaidText(name))
	}
}

// writeMermaidSubgraphs writes the boxes within one.
func (g *Graph) writeMermaidSubgraphs(w *bytes.Buffer, around *picture.Box, indent string) {
	boxes, _ := g.d.Nesting.Inside(around)
	for _, box := range boxes {
		fmt.Fprintf(w, "%ssubgraph %s [%s]\n", indent, g.clusterName(box), mermaidText(cmp.Or(box.Name, " ")))
		_, nodes := g.d.Nesting.Inside(box)
		for _, node := range nodes {
			fmt.Fprintf(w, "%s  n%d\n", indent, node)
		}
		g.writeMermaidSubgraphs(w, box, indent+"  ")
		fmt.Fprintf(w, "%send\n", indent)
	}
}

func (g *Graph) mermaidLink(ctx context.Context, e diagram.Edge) string {
	const mostNamed = 30
	link, name := "---", ""
	if e.Role.Is(diagram.TwoWay) {
		link = "<-->"
	} else if g.d.Directed {
		link = "-->"
	}
	if e.Role.Is(diagram.Route | diagram.Added) {
		link = strings.ReplaceAll(link, "-", "=")
	} else if e.Role.Is(diagram.Removed) {
		link = strings.Replace(strings.Replace(link, "---", "--", 1), "--", "-.-", 1)
	}
	// The name of a move that can be undone is true one way only.
	if g.d.EdgeWordsMatter || e.Role.Is(diagram.Route) || g.d.Directed && len(g.d.Edges) <= mostNamed {
		name = g.d.EdgeName(e)
	} else if g.d.EdgeName(e) != "" {
		note.Tellf(ctx, "the Mermaid names only the moves of the solution; DOT keeps them all")
	}
	if cost, ok := g.d.EdgeChannels.Get(diagram.Cost, e); ok && name != "" && name != formatNumber(cost) {
		name += " (" + formatNumber(cost) + ")"
	} else if ok {
		name = formatNumber(cost)
	}
	if name == "" {
		return link
	}
	return link + "|" + mermaidText(name) + "|"
}

// writeMermaidStyles gives each role a class. Text has a colour as well as its card, so that it reads on a light page or a dark one.
func (g *Graph) writeMermaidStyles(w *bytes.Buffer) {
	define := func(class string, r diagram.Role, tone diagram.Tone) {
		look := g.style.Card(r, g.style.Tone(tone))
		fmt.Fprintf(w, "  classDef %s fill:%s,stroke:%s,stroke-width:%gpx,color:%s%s\n", class, canvas.Hex(look.Fill), canvas.Hex(look.Color),
			look.Width, canvas.Hex(g.style.Ink), map[diagram.Role]string{diagram.Frontier: ",stroke-dasharray:4", diagram.Removed: ",stroke-dasharray:4"}[r])
	}
	define("default", 0, diagram.Plain)
	tones := map[diagram.Role]diagram.Tone{diagram.Faded: diagram.Grey, diagram.DeadEnd: diagram.Heavy}
	for _, r := range []diagram.Role{diagram.Faded, diagram.DeadEnd, diagram.Frontier, diagram.Route, diagram.Added, diagram.Removed, diagram.Altered, diagram.Goal, diagram.Start} {
		var members []string
		for node, role := range g.d.Nodes {
			if role.Is(r) || r == diagram.DeadEnd && role.Is(diagram.Ending) {
				members = append(members, "n"+strconv.Itoa(node))
			}
		}
		if class := append(r.Names(), "faded")[0]; members != nil {
			define(class, r, tones[r])
			fmt.Fprintf(w, "  class %s %s\n", strings.Join(members, ","), class)
		}
	}
	var route []string
	for i, e := range g.d.Edges {
		if e.Role.Is(diagram.Route) {
			route = append(route, strconv.Itoa(i))
		}
	}
	if route != nil {
		fmt.Fprintf(w, "  linkStyle %s stroke:%s,stroke-width:3px\n", strings.Join(route, ","), canvas.Hex(g.style.Solution))
	}
}

// mermaidSyntax matches the characters that Mermaid would take for Markdown, HTML, mathematics, an icon or a
// statement even between quotes, or would trim.
var mermaidSyntax = lazy.Regexp(`(?m)\A\n+|\n+\z|\n\n+|^ *\d+[.)]( |$)|^ *[-+=]+| +$|^ +|  +|direction\s|www\.|:\S|` +
	"[\"#$%&*<>@\\[\\]\\\\_`|~¶ﬂ]" + `|[^\pL\pM\pN\pP\pS \n]`)

// mermaidText quotes a text, and writes the marks that need it as numbered characters.
func mermaidText(text string) string {
	text = mermaidSyntax().ReplaceAllStringFunc(english.Visible(text), func(syntax string) (escaped string) {
		for _, c := range syntax {
			if 'a' <= c && c <= 'z' || '0' <= c && c <= '9' {
				escaped += string(c)
			} else {
				escaped += fmt.Sprintf("#%d;", c)
			}
		}
		return escaped
	})
	return `"` + cmp.Or(strings.ReplaceAll(text, "\n", "<br>"), " ") + `"`
}
