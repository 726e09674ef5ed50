package dotgraph

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

// isTLC reports whether the graph is a dump by TLC, the model checker for TLA+.
func (f *file) isTLC() bool {
	return f.Name == "DiskGraph" || f.Directed && slices.ContainsFunc(f.Children, func(s *dot.Subgraph) bool { return s.Name == "cluster_graph" }) &&
		len(f.Nodes) > 0 && strings.HasPrefix(f.Nodes[0].Value("label"), `/\`)
}

func (f *file) findLegend() {
	for _, s := range f.Children {
		if s.Name == "cluster_legend" && f.isTLC() {
			for _, node := range s.Members {
				f.nodeOf[node] = legend
			}
			f.n.Note("", "left out TLC's legend of %s", english.Count(len(s.Members), "action"))
		}
	}
}

func isInvisible(s *dot.Settings) bool { return strings.Contains(s.Value("style"), "invis") }

// isText reports whether a node is drawn as its label alone, or as a note. Some states are drawn by a table in their labels.
func isText(v *dot.Node) bool {
	return slices.Contains([]string{"none", "plain", "plaintext", "note"}, v.Value("shape")) && !strings.HasPrefix(v.Value("class"), "state ")
}

func hasDoubleBorder(v *dot.Node) bool {
	return strings.HasPrefix(v.Value("shape"), "double") || v.Value("peripheries") == "2"
}

// diameterOf returns a round node's size in inches, which is infinite if it is not given.
func diameterOf(v *dot.Node) float64 {
	if size, err := strconv.ParseFloat(cmp.Or(v.Value("width"), v.Value("height")), 64); err == nil {
		return size
	}
	return math.Inf(1)
}

// classKinds gives the meaning of the classes by which state-machine-cat tells its pseudo-states.
var classKinds = map[string]statechart.Kind{
	"state fork": statechart.Bar, "state join": statechart.Bar, "state forkjoin": statechart.Bar, "state choice": statechart.Choice,
}

func isBar(v dot.Node) bool { return classKinds[v.Value("class")] == statechart.Bar }

func (f *file) hasBlankLabel(v *dot.Node) bool {
	label, _ := f.NodeText(v)
	return strings.TrimSpace(label) == ""
}

// isDot reports whether a node is a small filled circle, with no label or with one that is black on black.
func (f *file) isDot(v *dot.Node) bool {
	const widestDot = 0.35
	if !strings.Contains(v.Value("style"), "filled") || diameterOf(v) > widestDot || hasDoubleBorder(v) {
		return false
	}
	return f.hasBlankLabel(v) || v.Value("fillcolor") == "black" && slices.Contains([]string{"", "black"}, v.Value("fontcolor"))
}

// isBlank reports whether a node is drawn as next to nothing, or is named as a marker.
func (f *file) isBlank(v *dot.Node) bool {
	shape := v.Value("shape")
	if shape == "point" || shape == "circle" && f.isDot(v) || isInvisible(v.Settings) || strings.HasPrefix(v.Name, "__start") {
		return true
	}
	if !slices.Contains([]string{"none", "plain", "plaintext"}, shape) && v.Value("width") != "0" && v.Value("peripheries") != "0" {
		return false
	}
	label, _ := f.NodeText(v)
	return slices.Contains([]string{"", "start", "init", "initial"}, strings.ToLower(strings.TrimSpace(label))) && v.Value("image") == ""
}

// findMarkers finds the blank nodes that are there only so that an arrow can point at a start.
func (f *file) findMarkers() {
	pointing := map[int32]bool{}
	for i := range f.Edges {
		e := &f.Edges[i]
		if !f.blank[e.Tail] && !f.blank[e.Head] || isInvisible(e.Settings) {
			continue
		}
		if f.blank[e.Head] {
			pointing[e.Head] = false
		}
		if only, met := pointing[e.Tail]; f.blank[e.Tail] && (only || !met) {
			dir := e.Value("dir")
			pointing[e.Tail] = !f.blank[e.Head] && (dir == "" || dir == "forward") && e.Value("arrowhead") != "none"
		}
	}
	for node, only := range pointing {
		if only {
			f.nodeOf[node] = marker
		}
	}
}

// isDecoration reports whether an edge of a machine is invisible, or only ties a note or a caption to something.
func (f *file) isDecoration(e *dot.Edge) bool {
	isNote := func(node int32) bool { return f.Nodes[node].Value("shape") == "note" }
	_, isCaption := classKinds[e.Value("class")]
	return isInvisible(e.Settings) || isCaption || e.Value("arrowhead") == "none" && (isNote(e.Tail) || isNote(e.Head))
}

// degrees counts the edges into each node of a machine, and out of it.
func (f *file) degrees() (in, out []int32) {
	in, out = make([]int32, len(f.Nodes)), make([]int32, len(f.Nodes))
	for i := range f.Edges {
		if e := &f.Edges[i]; !f.isDecoration(e) {
			in[e.Head]++
			out[e.Tail]++
		}
	}
	return in, out
}

// colouredDoubles returns those of some nodes that have a double border, and a colour that none with a single one has.
// A double circle needs a coloured outline, since automata often fill their accepting states.
func (f *file) colouredDoubles(isState func(node int) bool) (found []int) {
	type colours struct{ outline, fill string }
	coloursOf := func(v *dot.Node) colours {
		if strings.HasSuffix(v.Value("shape"), "circle") {
			return colours{outline: v.Value("color")}
		}
		return colours{v.Value("color"), v.Value("fillcolor")}
	}
	for i := range f.Nodes {
		if v := &f.Nodes[i]; hasDoubleBorder(v) && isState(i) && coloursOf(v) != (colours{}) {
			found = append(found, i)
		}
	}
	common := map[colours]bool{}
	for i := 0; i < len(f.Nodes) && found != nil; i++ {
		if v := &f.Nodes[i]; !hasDoubleBorder(v) && isState(i) {
			common[coloursOf(v)] = true
		}
	}
	return slices.DeleteFunc(found, func(i int) bool { return common[coloursOf(&f.Nodes[i])] })
}

// findCurrent returns the node that pytransitions or Symfony has drawn as the current state of a machine with no start dot, or -1.
func (f *file) findCurrent() int {
	if !f.Directed || slices.Contains(f.nodeOf, marker) {
		return -1
	}
	found := f.colouredDoubles(func(int) bool { return true })
	if len(found) != 1 || !slices.ContainsFunc(f.Edges, func(e dot.Edge) bool { return int(e.Tail) == found[0] && !isInvisible(e.Settings) }) {
		return -1
	}
	return found[0]
}

func currentNote(name string) string {
	return "began at " + english.Excerpt(name) + ", which is drawn as the current state"
}

// findCaptions finds the text that stands alone beside a machine.
func (f *file) findCaptions() {
	if !slices.ContainsFunc(f.Nodes, func(v dot.Node) bool { return isText(&v) }) {
		return
	}
	in, out := f.degrees()
	for i := range f.Nodes {
		if in[i]+out[i] == 0 && isText(&f.Nodes[i]) {
			f.nodeOf[i] = legend
		}
	}
}

// findEnds marks the starts and the goals that the drawing shows, given the current state or -1.
func (f *file) findEnds(current int) {
	n, tlc := f.n, f.isTLC()
	// If every node has a double border, only a circle's means anything.
	bordersDiffer := f.Directed && slices.ContainsFunc(f.Nodes, func(v dot.Node) bool { return !hasDoubleBorder(&v) })
	for i, node := range f.nodeOf {
		if node < 0 {
			continue
		}
		v := &f.Nodes[i]
		n.Nodes[node].Goal = hasDoubleBorder(v) && (bordersDiffer || strings.HasSuffix(v.Value("shape"), "circle")) && i != current
		// TLC fills the states outside its constraints too, but in a colour.
		n.Nodes[node].Start = i == current || tlc && v.Value("style") == "filled" && v.Value("fillcolor") == ""
	}
	starts := func() string { return n.Names(func(node int) bool { return n.Nodes[node].Start }) }
	if current >= 0 {
		n.StartNote = currentNote(f.Nodes[current].Name)
	} else if tlc && starts() != "" {
		n.StartNote = "began at the nodes that TLC filled in"
	}
	if at := slices.Index(f.nodeOf, marker); at >= 0 {
		for _, e := range f.Edges {
			if f.nodeOf[e.Tail] == marker && f.nodeOf[e.Head] >= 0 && !isInvisible(e.Settings) {
				n.Nodes[f.nodeOf[e.Head]].Start = true
			}
		}
		n.Note("from", "took %s for no state, but a marker of the start at %s", english.Excerpt(f.Nodes[at].Name), starts())
	}
	if goals := n.Names(func(node int) bool { return n.Nodes[node].Goal }); goals != "" {
		n.GoalNote = goalNote + goals
	}
}

const goalNote = "took the double borders for the goals: "
