package render

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
	"example.com/wend/internal/graphviz"
	"example.com/wend/internal/lazy"
	"example.com/wend/render/internal/canvas"
)

// mostLabelledLinks is the most edges that DOT labels; more keep their names in tooltips.
const mostLabelledLinks = 150

func (s *Scene) writeDOT(ctx context.Context, w *bufio.Writer) error {
	a, err := s.dotPositions(ctx)
	if err != nil {
		return err
	}
	if s.d.Original != nil {
		var position func(node int) string
		if a != nil {
			position = func(node int) string { return dotPosition(a, node) }
		}
		return s.d.Original(w, canvas.Hex(s.palette.solution), position)
	}
	keyword, arrow := "digraph", "->"
	if !s.d.Directed {
		keyword, arrow = "graph", "--"
	}
	fmt.Fprintf(w, "%s {\n", keyword)
	s.writeDOTDefaults(w, a)
	err = each(ctx, len(s.d.Nodes), func(node int) error {
		_, err := fmt.Fprintf(w, "  %d %s\n", node, s.dotNode(node, a))
		return err
	})
	if err != nil {
		return err
	}
	defer fmt.Fprintln(w, "}")
	labelled := s.dotEngine(a) == "dot" && len(s.d.Edges) <= mostLabelledLinks // only dot makes room for labels
	return each(ctx, len(s.d.Edges), func(i int) error {
		e := s.d.Edges[i]
		_, err := fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %d %s %d %s", e.From, arrow, e.To, s.dotLink(e, labelled)), " "))
		return err
	})
}

// dotPositions returns the layout that DOT carries: the one asked for, or the
// diagram's own, which no engine would find. Otherwise it returns nil.
func (s *Scene) dotPositions(ctx context.Context) (*arrangement, error) {
	if s.options.Layout == "" && (s.chooseLayout() != PuzzleLayout || s.d.Original != nil) {
		return nil, nil
	}
	return s.arrange(ctx, Labels)
}

// dotEngine returns the Graphviz engine that suits the exported DOT.
func (s *Scene) dotEngine(a *arrangement) string {
	const mostForDot, mostForNeato = 1500, 400
	switch {
	case a != nil:
		return "nop"
	case len(s.d.Edges) <= mostForDot && (s.d.Original != nil || s.hasDirection()):
		return "dot"
	case len(s.d.Edges) <= mostForNeato:
		return "neato"
	}
	return "sfdp"
}

func (s *Scene) writeDOTDefaults(w *bufio.Writer, a *arrangement) {
	const font, mostBoxes = "Helvetica", 1500
	p, engine := s.palette, s.dotEngine(a)
	var graph, node, edge dot.Attributes
	graph.Set("wend", strconv.Itoa(formatVersion))
	graph.Set("layout", engine)
	if !s.options.Bare {
		graph.SetText("label", strings.TrimSpace(s.options.Title+"\n"+s.d.Caption))
	}
	graph.Set("labelloc", "t", "fontname", font, "fontcolor", canvas.Hex(p.ink), "bgcolor", canvas.Hex(p.paper), "pad", "0.3")
	if engine == "dot" && (s.d.Flow == diagram.Rightwards || s.d.Form == diagram.Chain && s.options.Direction != Down) {
		graph.Set("rankdir", "LR")
	} else if engine != "dot" {
		graph.Set("outputorder", "edgesfirst")
	}
	node.Set("shape", "box", "style", "rounded,filled", "fontname", font, "fontsize", "12", "fontcolor", canvas.Hex(p.ink))
	node.Set("width", "0.4", "height", "0.3", "margin", "0.08,0.04", "color", canvas.Hex(p.edge))
	edge.Set("color", canvas.Hex(p.edge), "fontname", font, "fontsize", "10", "fontcolor", canvas.Hex(p.muted), "arrowsize", "0.7")
	switch {
	case a != nil && a.faces == nil:
		diameter := fmt.Sprintf("%.3f", 2*a.radius/perInch)
		node.Set("shape", "point", "width", diameter, "height", diameter, "penwidth", "0")
	case a == nil && len(s.d.Nodes) > mostBoxes:
		node.Set("shape", "point", "width", "0.06", "height", "0.06", "penwidth", "0")
	case engine == "neato" || engine == "sfdp":
		graph.Set("overlap", "scale")
	}
	fmt.Fprintf(w, "  graph %s\n  node %s\n  edge %s\n", graph, node, edge)
}

func (s *Scene) dotNode(node int, a *arrangement) dot.Attributes {
	var list dot.Attributes
	list.SetText("label", s.d.Label(node))
	if name := s.name(node); name != "" {
		list.SetText("name", name)
	}
	r := s.d.Nodes[node]
	if names := s.d.Nodes[node].Names(); names != nil {
		list.Set("class", strings.Join(names, " "))
	}
	for _, c := range s.d.NodeChannels {
		if c.Unlisted || c.Name == diagram.ToGoal {
			continue
		}
		if x, ok := c.Of(node); ok && c.Names != nil {
			list.SetText(c.Name, c.Names[int(x)])
		} else if ok {
			list.Set(c.Name, formatNumber(x))
		}
	}
	if s.d.NotesMatter && s.d.Note(node) != "" {
		list.SetText("xlabel", s.d.Note(node))
	}
	if r.Is(diagram.Frontier) {
		list.Set("style", "rounded,filled,dashed")
	}
	style := s.cardStyle(r, s.nodeColor(node))
	if a != nil && a.faces == nil || a == nil && s.dotEngine(a) == "sfdp" {
		style.Fill = mix(style.Fill, s.nodeColor(node), 0.6)
	}
	list.Set("fillcolor", canvas.Hex(style.Fill))
	if ink, ok := s.emphasis(r); ok {
		list.Set("color", canvas.Hex(ink), "penwidth", "2.5")
	}
	if r.Is(diagram.Highlighted) {
		list.Set("color", canvas.Hex(s.palette.highlight), "penwidth", "3")
	}
	if r.Is(diagram.Goal) {
		list.Set("peripheries", "2")
	}
	if a != nil {
		list.Set("pos", dotPosition(a, node))
	}
	return list
}

func dotPosition(a *arrangement, node int) string {
	return fmt.Sprintf("%.2f,%.2f", a.at[node].X+0, 0-a.at[node].Y)
}

func (s *Scene) dotLink(e diagram.Edge, labelled bool) dot.Attributes {
	var list dot.Attributes
	if name := s.d.EdgeName(e); name != "" && labelled {
		list.SetText("label", name)
	} else if name != "" {
		list.SetText("tooltip", name)
	}
	if e.Role.Is(diagram.TwoWay) {
		list.Set("dir", "both")
	}
	if cost, ok := s.d.EdgeChannels.Get(diagram.Cost, e); ok {
		list.Set(diagram.Cost, formatNumber(cost))
	}
	if gist := s.d.EdgeGist(e); gist != "" {
		list.SetText("taillabel", gist)
	}
	if ink, ok := s.edgeEmphasis(e.Role); ok {
		list.Set("class", e.Role.Names()[0], "color", canvas.Hex(ink))
	}
	if e.Role.Is(diagram.Route) {
		list.Set("penwidth", "2.5")
	}
	if moves, ok := s.d.EdgeChannels.Get(diagram.Moves, e); ok {
		list.Set(diagram.Moves, formatNumber(moves), "penwidth", fmt.Sprintf("%.1f", s.weightedWidth(e, 2.5)))
	}
	return list
}

func (s *Scene) writePlainSVG(ctx context.Context, w *bufio.Writer) error {
	var text bytes.Buffer
	buffered := bufio.NewWriter(&text)
	if err := cmp.Or(s.writeDOT(ctx, buffered), buffered.Flush()); err != nil {
		return err
	}
	a, _ := s.dotPositions(ctx) // already made
	svg, err := graphviz.Run(ctx, graphviz.Job{DOT: text.Bytes(), Engine: s.dotEngine(a), Format: "svg"})
	_, written := w.WriteString(english.Visible(numberedLetter().ReplaceAllStringFunc(string(svg), spellOutControl)))
	return cmp.Or(err, written)
}

// numberedLetter matches an entity such as &#27;, which Graphviz passes on from a label.
var numberedLetter = lazy.Regexp(`&#([xX][[:xdigit:]]*|\d*);`)

func spellOutControl(entity string) string {
	digits, base := strings.Trim(entity, "&#;xX"), 10
	if strings.ContainsAny(entity, "xX") {
		base = 16
	}
	code, err := strconv.ParseInt(digits, base, 32)
	if err != nil || !utf8.ValidRune(rune(code)) {
		return canvas.EscapeXML(entity)
	}
	if letter := string(rune(code)); english.Visible(letter) != letter {
		return english.Visible(letter)
	}
	return entity
}
