package render

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/internal/lazy"
	"example.com/wend/internal/remedy"
	"example.com/wend/render/internal/canvas"
)

// Mermaid refuses more than this, and a file cannot raise its limits.
const (
	mostMermaidEdges   = 500
	mostMermaidLetters = 50_000
)

// writeMermaid writes a flowchart, with comments and classes by which it can be read back.
func (s *Scene) writeMermaid(_ context.Context, w *bufio.Writer) error {
	tooMany := func(most int, noun string) error {
		return remedy.By("view", fmt.Errorf("this graph has more than the %s that Mermaid will draw: show a part", english.Count(most, noun)))
	}
	if len(s.d.Edges) > mostMermaidEdges {
		return tooMany(mostMermaidEdges, "edge")
	}
	var text bytes.Buffer
	s.writeMermaidHead(&text)
	for node := 0; node < len(s.d.Nodes) && text.Len() <= 3*mostMermaidLetters; node++ {
		s.writeMermaidNode(&text, node)
	}
	for _, e := range s.d.Edges {
		fmt.Fprintf(&text, "  n%d %s n%d\n", e.From, s.mermaidLink(e), e.To)
	}
	s.writeMermaidStyles(&text)
	if len(utf16.Encode([]rune(text.String()))) > mostMermaidLetters {
		return tooMany(mostMermaidLetters, "character")
	}
	_, err := text.WriteTo(w)
	return err
}

func (s *Scene) writeMermaidHead(w *bytes.Buffer) {
	const longestRow = 8
	settings := map[Theme]string{Dark: "config: {theme: dark}\n", Print: "config: {theme: neutral}\n"}[s.options.Theme]
	if s.options.Title != "" && !s.options.Bare {
		settings = "title: " + strconv.Quote(english.Visible(s.options.Title)) + "\n" + settings
	}
	if settings != "" {
		fmt.Fprintf(w, "---\n%s---\n", settings)
	}
	flow, costs := "TD", ""
	if s.d.Flow == diagram.Rightwards || s.d.Form == diagram.Chain && len(s.d.Nodes) <= longestRow && s.options.Direction != Down {
		flow = "LR"
	}
	if s.d.EdgeChannels.Named(diagram.Cost) != nil {
		costs = " with costs"
	}
	fmt.Fprintf(w, "flowchart %s\n  %%%% wend %d%s\n", flow, formatVersion, costs)
	if s.d.Caption != "" && !s.options.Bare {
		fmt.Fprintf(w, "  %%%% caption %s\n", mermaidText(s.d.Caption))
	}
}

func (s *Scene) writeMermaidNode(w *bytes.Buffer, node int) {
	label, shape := s.d.Label(node), "(%s)"
	if s.d.Note != nil && s.d.Note(node) != "" {
		label += "\n" + s.d.Note(node)
	}
	if s.d.Nodes[node].Is(diagram.Goal) {
		shape = "[[%s]]"
	} else if s.d.Nodes[node].Is(diagram.Start) {
		shape = "([%s])"
	}
	fmt.Fprintf(w, "  n%d"+shape+"\n", node, mermaidText(label))
	if name := s.key(node); name != label {
		fmt.Fprintf(w, "  %%%% n%d is %s\n", node, mermaidText(name))
	}
}

func (s *Scene) mermaidLink(e diagram.Edge) string {
	const mostNamed = 30
	link, name := "---", ""
	if e.Role.Is(diagram.TwoWay) {
		link = "<-->"
	} else if s.d.Directed {
		link = "-->"
	}
	if e.Role.Is(diagram.Route) {
		link = strings.ReplaceAll(link, "-", "=")
	}
	// The name of a move that can be undone is true one way only.
	if s.d.EdgeWordsMatter || e.Role.Is(diagram.Route) || s.d.Directed && len(s.d.Edges) <= mostNamed {
		name = s.d.EdgeName(e)
	} else if s.d.EdgeName(e) != "" {
		s.warn("the Mermaid names only the moves of the solution; DOT keeps them all")
	}
	if cost, ok := s.d.EdgeChannels.Get(diagram.Cost, e); ok && name != "" && name != formatNumber(cost) {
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
func (s *Scene) writeMermaidStyles(w *bytes.Buffer) {
	define := func(class string, r diagram.Role, tone diagram.Tone) {
		style := s.cardStyle(r, s.palette.tone(tone))
		fmt.Fprintf(w, "  classDef %s fill:%s,stroke:%s,stroke-width:%gpx,color:%s%s\n", class, canvas.Hex(style.Fill), canvas.Hex(style.Color),
			style.Width, canvas.Hex(s.palette.ink), map[diagram.Role]string{diagram.Frontier: ",stroke-dasharray:4"}[r])
	}
	define("default", 0, diagram.Plain)
	tones := map[diagram.Role]diagram.Tone{diagram.Faded: diagram.Grey, diagram.DeadEnd: diagram.Heavy}
	for _, r := range []diagram.Role{diagram.Faded, diagram.DeadEnd, diagram.Frontier, diagram.Route, diagram.Goal, diagram.Start} {
		var members []string
		for node, role := range s.d.Nodes {
			if role.Is(r) {
				members = append(members, "n"+strconv.Itoa(node))
			}
		}
		if class := append(r.Names(), "faded")[0]; members != nil {
			define(class, r, tones[r])
			fmt.Fprintf(w, "  class %s %s\n", strings.Join(members, ","), class)
		}
	}
	var route []string
	for i, e := range s.d.Edges {
		if e.Role.Is(diagram.Route) {
			route = append(route, strconv.Itoa(i))
		}
	}
	if route != nil {
		fmt.Fprintf(w, "  linkStyle %s stroke:%s,stroke-width:3px\n", strings.Join(route, ","), canvas.Hex(s.palette.solution))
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
