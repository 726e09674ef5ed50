package export

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
	"example.com/wend/internal/graphviz"
	"example.com/wend/internal/lazy"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/arrange"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/style"
)

// mostLabelledEdges is the most edges that DOT labels; more keep their names in tooltips.
const mostLabelledEdges = 150

// WriteDOT writes DOT.
func (g *Graph) WriteDOT(ctx context.Context, w *bufio.Writer) error {
	if g.d.Original != nil {
		var position func(node int) string
		if g.drawing != nil {
			position = func(node int) string { return g.dotPosition(node) }
		}
		return g.d.Original(w, canvas.Hex(g.style.Solution), position)
	}
	keyword, arrow := "digraph", "->"
	if !g.d.Directed {
		keyword, arrow = "graph", "--"
	}
	fmt.Fprintf(w, "%s {\n", keyword)
	g.writeDOTDefaults(w)
	err := each(ctx, len(g.d.Nodes), func(node int) error {
		_, err := fmt.Fprintf(w, "  %d %s\n", node, g.dotNode(node))
		return err
	})
	if err != nil {
		return err
	}
	defer fmt.Fprintln(w, "}")
	if g.d.Nesting != nil {
		g.writeDOTClusters(w, nil, "  ")
	}
	labelled := g.dotEngine() == "dot" && len(g.d.Edges) <= mostLabelledEdges // only dot makes room for labels
	return each(ctx, len(g.d.Edges), func(i int) error {
		e := g.d.Edges[i]
		_, err := fmt.Fprintln(w, strings.TrimRight(fmt.Sprintf("  %d %s %d %s", e.From, arrow, e.To, g.withBorder(g.dotEdge(e, labelled && !g.isImplied(i)), i)), " "))
		return err
	})
}

func (g *Graph) clusterName(box *picture.Box) string {
	return fmt.Sprint("cluster", slices.Index(g.d.Nesting.Boxes, box))
}

// writeDOTClusters writes the boxes within one.
func (g *Graph) writeDOTClusters(w *bufio.Writer, around *picture.Box, indent string) {
	boxes, _ := g.d.Nesting.Inside(around)
	for _, box := range boxes {
		var list dot.Attributes
		list.SetText("label", box.Name)
		list.Set("labeljust", "l", "style", map[bool]string{false: "rounded", true: "rounded,dashed"}[box.IsRegion], "color", canvas.Hex(g.style.Edge))
		fmt.Fprintf(w, "%ssubgraph %s {\n%[1]s  graph %[3]s\n", indent, g.clusterName(box), list)
		_, nodes := g.d.Nesting.Inside(box)
		for _, node := range nodes {
			fmt.Fprintf(w, "%s  %d\n", indent, node)
		}
		g.writeDOTClusters(w, box, indent+"  ")
		fmt.Fprintf(w, "%s}\n", indent)
	}
}

func (g *Graph) isImplied(edge int) bool {
	return g.d.Nesting != nil && g.d.Nesting.Borders[edge].IsImplied
}

// withBorder lets one edge from a box's border stand for those of all its nodes. The rest stay in the file, unseen.
func (g *Graph) withBorder(list dot.Attributes, edge int) dot.Attributes {
	if g.d.Nesting == nil || g.dotEngine() != "dot" {
		return list
	}
	if from := g.d.Nesting.Borders[edge].From; g.isImplied(edge) {
		list.Set("style", "invis", "constraint", "false")
	} else if from != nil {
		list.Set("ltail", g.clusterName(from))
	}
	return list
}

// dotEngine returns the Graphviz engine that suits the exported DOT.
func (g *Graph) dotEngine() string {
	const mostForDot, mostForNeato = 1500, 400
	switch {
	case g.drawing != nil:
		return "nop"
	case len(g.d.Edges) <= mostForDot && (g.d.Original != nil || g.d.Flow != picture.Free || g.d.Directed || g.d.Nesting != nil):
		return "dot"
	case len(g.d.Edges) <= mostForNeato:
		return "neato"
	}
	return "sfdp"
}

// mostBoxes is the most nodes that are not drawn as points.
const mostBoxes = 1500

func (g *Graph) writeDOTDefaults(w *bufio.Writer) {
	const font = "Helvetica"
	p, engine := g.style, g.dotEngine()
	var graph, node, edge dot.Attributes
	graph.Set("wend", strconv.Itoa(formatVersion))
	graph.Set("layout", engine)
	if !g.options.Bare {
		graph.SetText("label", strings.TrimSpace(g.d.Title+"\n"+g.d.Caption))
	}
	graph.Set("labelloc", "t", "fontname", font, "fontcolor", canvas.Hex(p.Ink), "bgcolor", canvas.Hex(p.Paper), "pad", "0.3")
	if g.d.Nesting != nil {
		graph.Set("compound", "true")
	}
	if engine == "dot" && (g.d.Flow == picture.Rightwards || g.d.Form == diagram.Chain && g.options.Direction != arrange.Down) {
		graph.Set("rankdir", "LR")
	} else if engine != "dot" {
		graph.Set("outputorder", "edgesfirst")
	}
	node.Set("shape", "box", "style", "rounded,filled", "fontname", font, "fontsize", "12", "fontcolor", canvas.Hex(p.Ink))
	node.Set("width", "0.4", "height", "0.3", "margin", "0.08,0.04", "color", canvas.Hex(p.Edge))
	edge.Set("color", canvas.Hex(p.Edge), "fontname", font, "fontsize", "10", "fontcolor", canvas.Hex(p.Muted), "arrowsize", "0.7")
	switch {
	case g.drawing != nil && g.drawing.Cards == nil:
		diameter := fmt.Sprintf("%.3f", 2*g.drawing.Radius/graphviz.PointsPerInch)
		node.Set("shape", "point", "width", diameter, "height", diameter, "penwidth", "0")
	case g.drawing == nil && len(g.d.Nodes) > mostBoxes:
		node.Set("shape", "point", "width", "0.06", "height", "0.06", "penwidth", "0")
	case engine == "neato" || engine == "sfdp":
		graph.Set("overlap", "scale")
	}
	fmt.Fprintf(w, "  graph %s\n  node %s\n  edge %s\n", graph, node, edge)
}

func (g *Graph) dotNode(node int) dot.Attributes {
	var list dot.Attributes
	list.SetText("label", g.d.Label(node))
	if name := g.name(node); name != "" {
		list.SetText("name", name)
	}
	r := g.d.Nodes[node]
	if names := g.d.Nodes[node].Names(); names != nil {
		list.Set("class", strings.Join(names, " "))
	}
	for _, c := range g.d.NodeChannels {
		if c.Unlisted || c.Name == diagram.ToGoal {
			continue
		}
		if x, ok := c.Of(node); ok && c.Names != nil {
			list.SetText(c.Name, c.Names[int(x)])
		} else if ok {
			list.Set(c.Name, formatNumber(x))
		}
	}
	if g.d.NotesMatter && g.d.Note(node) != "" {
		list.SetText("xlabel", g.d.Note(node))
	}
	if r.Is(diagram.Frontier | diagram.Removed) {
		list.Set("style", "rounded,filled,dashed")
	}
	if r.Is(diagram.Chance) && (g.drawing == nil && len(g.d.Nodes) <= mostBoxes || g.drawing != nil && g.drawing.Cards != nil) {
		list.Set("shape", "octagon", "style", "filled")
	}
	look := g.style.Card(r, g.style.NodeColor(node))
	if g.drawing != nil && g.drawing.Cards == nil || g.drawing == nil && g.dotEngine() == "sfdp" {
		look.Fill = style.Mix(look.Fill, g.style.NodeColor(node), 0.6)
	}
	list.Set("fillcolor", canvas.Hex(look.Fill))
	if ink, ok := g.style.Emphasis(r); ok {
		list.Set("color", canvas.Hex(ink), "penwidth", "2.5")
	}
	if r.Is(diagram.Highlighted) {
		list.Set("color", canvas.Hex(g.style.Highlight), "penwidth", "3")
	}
	if r.Is(diagram.Goal) {
		list.Set("peripheries", "2")
	}
	if g.drawing != nil {
		list.Set("pos", g.dotPosition(node))
	}
	return list
}

func (g *Graph) dotPosition(node int) string {
	return fmt.Sprintf("%.2f,%.2f", g.drawing.At[node].X+0, 0-g.drawing.At[node].Y)
}

func (g *Graph) dotEdge(e diagram.Edge, labelled bool) dot.Attributes {
	var list dot.Attributes
	if name := g.d.EdgeName(e); name != "" && labelled {
		list.SetText("label", name)
	} else if name != "" {
		list.SetText("tooltip", name)
	}
	if e.Role.Is(diagram.TwoWay) {
		list.Set("dir", "both")
	}
	if cost, ok := g.d.EdgeChannels.Get(diagram.Cost, e); ok {
		list.Set(diagram.Cost, formatNumber(cost))
	}
	if e.Role.Is(diagram.Removed) {
		list.Set("style", "dashed")
	} else if e.Role.Is(diagram.Changed) {
		list.Set("style", "bold")
	} else if gist := g.d.EdgeGist(e); gist != "" {
		list.SetText("taillabel", gist)
	}
	if ink, ok := g.style.EdgeEmphasis(e.Role); ok {
		list.Set("class", e.Role.Names()[0], "color", canvas.Hex(ink))
	}
	if e.Role.Is(diagram.Route) {
		list.Set("penwidth", "2.5")
	}
	if moves, ok := g.d.EdgeChannels.Get(diagram.Moves, e); ok {
		list.Set(diagram.Moves, formatNumber(moves), "penwidth", fmt.Sprintf("%.1f", g.style.EdgeWidth(e, 2.5)))
	}
	return list
}

// WritePlainSVG writes Graphviz's own drawing of the DOT.
func (g *Graph) WritePlainSVG(ctx context.Context, w *bufio.Writer) error {
	var text bytes.Buffer
	buffered := bufio.NewWriter(&text)
	if err := cmp.Or(g.WriteDOT(ctx, buffered), buffered.Flush()); err != nil {
		return err
	}
	svg, err := graphviz.Run(ctx, graphviz.Job{DOT: text.Bytes(), Engine: g.dotEngine(), Format: "svg"})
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
