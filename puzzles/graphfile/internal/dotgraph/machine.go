package dotgraph

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/each"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
)

// A machine is a graph whose clusters are states, on its way to being a chart.
type machine struct {
	*nesting
	chart *statechart.Chart
	// ofCluster and ofNode give the state that each is, or stands for. A node that is only decoration has none.
	ofCluster map[*cluster]*statechart.State
	ofNode    []*statechart.State
	edgeOf    map[*statechart.Transition]*dot.Edge
	// taken holds the IDs that a cluster cannot have.
	taken map[string]bool
	// listsTriggers says that each line of an arrow's label is a transition.
	listsTriggers bool
}

func (s *nesting) readMachine() error {
	m := &machine{
		nesting: s, chart: statechart.New(), ofNode: make([]*statechart.State, len(s.Nodes)),
		edgeOf: map[*statechart.Transition]*dot.Edge{}, taken: map[string]bool{},
	}
	m.ofCluster = map[*cluster]*statechart.State{s.top: m.chart.Root()}
	m.listsTriggers = slices.ContainsFunc(m.clusters, func(c *cluster) bool { return strings.HasPrefix(c.label, substatesOf) })
	m.addStates()
	for i := range m.Edges {
		m.addTransitions(&m.Edges[i])
	}
	if err := m.chart.FinishDrawing(); err != nil {
		return err
	}
	m.findStart()
	m.n.SetChart(m.chart, func(t *statechart.Transition) string { return m.costOf(m.edgeOf[t]) })
	for i, state := range m.ofNode {
		m.nodeOf[i] = legend
		if state != nil && state.ID != "" && !m.blank[i] {
			m.nodeOf[i] = m.n.Node(state.ID)
		}
	}
	m.noteGoals()
	m.n.ReadAttributes, m.n.WriteBack = m.readAttributes, m.writeBack
	return nil
}

func (m *machine) noteGoals() {
	isGoal := map[string]bool{}
	for _, s := range m.chart.States {
		isGoal[s.ID] = s.Kind == statechart.Final && s.Parent == m.chart.Root()
	}
	if goals := m.n.Names(func(node int) bool { return isGoal[m.n.Nodes[node].Name] }); goals != "" {
		m.n.GoalNote = goalNote + goals
	}
}

func (m *machine) addStates() {
	in, out := m.degrees()
	for i, v := range m.Nodes {
		m.taken[v.Name] = m.standsFor[int32(i)] == nil
		// A word such as "start" is a mere mark only if nothing leads to it.
		if in[i] > 0 && v.Value("shape") != "point" && !isInvisible(v.Settings) && !m.isDot(&v) && !m.hasBlankLabel(&v) {
			m.blank[i] = false
		}
	}
	for i := range m.Nodes {
		v, node := &m.Nodes[i], int32(i)
		if c := m.standsFor[node]; c != nil {
			m.ofNode[i] = m.stateOf(c)
			continue
		}
		if in[i]+out[i] == 0 && (m.blank[i] || isText(v)) {
			continue
		}
		around := cmp.Or(m.startOf[node], m.home[i])
		s := statechart.State{ID: v.Name, Label: m.labelOf(v), Parent: m.stateOf(around)}
		switch history, isHistory := statechart.HistoryLabels[s.Label]; {
		case m.startOf[node] != nil:
			s.ID, s.Label, s.Kind = "", "", statechart.Initial
		case out[i] == 0 && (m.blank[i] || hasDoubleBorder(v) && m.hasBlankLabel(v)):
			s.ID, s.Label, s.Kind = "", "", statechart.FinalMarker
		case m.blank[i] && in[i] == 1 && out[i] == 1: // a bend in one arrow
			s.Kind = statechart.Bar
		case m.blank[i] && isInvisible(v.Settings) && s.Parent != m.chart.Root(): // an anchor
			m.ofNode[i] = s.Parent
			continue
		case m.blank[i]: // a junction
			s.Kind = statechart.Choice
		case classKinds[v.Value("class")] != statechart.Atomic:
			s.Kind = classKinds[v.Value("class")]
		case isHistory && s.ID != s.Label && s.Parent != m.chart.Root():
			s.Kind = history
		case hasDoubleBorder(v):
			s.Kind = statechart.Final
		}
		m.ofNode[i] = m.add(s, around)
	}
}

// add adds a state that is drawn within a cluster.
func (m *machine) add(s statechart.State, around *cluster) *statechart.State {
	around = around.innermost(func(c *cluster) bool { return c.isState })
	switch parent := s.Parent; {
	case s.Kind.IsPseudo():
	case parent.Kind == statechart.Atomic:
		parent.Kind = statechart.Compound
	case parent.Kind == statechart.Parallel && around.hasOwnPoint():
		// In pytransitions, to leave one of the parts that run side by side does not disturb the rest.
		s.Parent = m.chart.Add(statechart.State{Kind: statechart.Compound, Parent: parent})
	}
	return m.chart.Add(s)
}

// stateOf returns the state that a cluster is, or else the innermost that holds it.
func (m *machine) stateOf(c *cluster) *statechart.State {
	c = c.innermost(func(c *cluster) bool { return c.isState })
	if m.ofCluster[c] != nil {
		return m.ofCluster[c]
	}
	s := statechart.State{ID: c.id, Label: strings.TrimSpace(strings.TrimSuffix(c.label, parallelSign)), Parent: m.stateOf(c.outer)}
	s.Standalone = c.own != nil && !isInvisible(c.own.Settings)
	if c.own != nil && strings.HasPrefix(c.label, substatesOf) || c.own != nil && c.label == "" {
		s.Label = m.labelOf(c.own)
	}
	for s.ID == "" || m.taken[s.ID] {
		s.ID = "cluster_" + s.ID
	}
	if m.taken[s.ID] = true; c.isParallel() {
		s.Kind = statechart.Parallel
	}
	m.ofCluster[c] = m.add(s, c.outer)
	return m.ofCluster[c]
}

// ends returns the states that an edge joins, as it is written.
func (m *machine) ends(e *dot.Edge) (tail, head *statechart.State) {
	tail, head = m.ofNode[e.Tail], m.ofNode[e.Head]
	if c := m.border(e, "ltail", e.Tail); c != nil && c.isState && (m.blank[e.Tail] || m.clipsEdges() && !c.holds(m.home[e.Head])) {
		tail = m.stateOf(c)
	}
	if c := m.border(e, "lhead", e.Head); c != nil && c.isState && (m.blank[e.Head] || m.clipsEdges() && c.holdsDot && !c.holds(m.home[e.Tail])) {
		head = m.stateOf(c)
	}
	return tail, head
}

func (m *machine) addTransitions(e *dot.Edge) {
	if m.isDecoration(e) {
		return
	}
	from, to := m.ends(e)
	var way network.Edge
	if m.n.Direction != network.OneWay {
		followArrows(&way, e.Value("dir"))
	}
	if way.Backward {
		from, to = to, from
	}
	first := len(m.chart.Transitions)
	m.addArrow(e, from, to)
	if way.TwoWay && from != to && !from.Kind.IsPseudo() && !to.Kind.IsPseudo() {
		m.addArrow(e, to, from)
	}
	for _, t := range m.chart.Transitions[first:] {
		m.edgeOf[t] = e
		locate(t)
		// python-statemachine, which gives every edge a minlen, labels only the first of a transition's arrows.
		if first > 0 && t.Label == "" && e.Value("minlen") != "" && m.chart.Transitions[first-1].CouldFork(t) {
			t.Label = m.chart.Transitions[first-1].Label
		}
		// An anchor that is a point is its cluster's start dot too.
		if m.blank[e.Tail] && t.Label == "" && t.Source != to && t.Source.Holds(to) {
			t.Source = m.chart.Add(statechart.State{Kind: statechart.Initial, Parent: t.Source})
		}
	}
}

// locate gives the states at a transition's ends, and those around them, its line if they have none. DOT's nodes keep none of their own.
func locate(t *statechart.Transition) {
	for _, s := range append([]*statechart.State{t.Source}, t.Targets...) {
		for ; s != nil && s.Line == 0; s = s.Parent {
			s.Line = t.Line
		}
	}
}

// The headings and signs with which stateless lists several triggers on one arrow, and whether those after them stay where they are.
var (
	headings = map[string]bool{"Reentry": false, "Internal": true, "Ignored": true}
	signs    = map[string]bool{"🔄": false, "🔒": true, "🚫": true}
)

func (m *machine) addArrow(e *dot.Edge, from, to *statechart.State) {
	label := m.nameOf(e)
	if !m.listsTriggers {
		m.chart.AddArrow(from, to, label, int(e.Line))
		return
	}
	section := false
	for line := range strings.SplitSeq(strings.TrimSpace(label), "\n") {
		if stays, isHeading := headings[line]; isHeading && strings.Contains(e.Value("label"), "<B>"+line) {
			section = stays
			continue
		}
		sign, rest, _ := strings.Cut(line, " ")
		stays, isSign := signs[sign]
		if isSign {
			line = rest
		}
		for _, t := range m.chart.AddArrow(from, to, line, int(e.Line)) {
			if section || stays {
				t.Targets = nil
			}
		}
	}
}

// findStart gives the machine a start if it has no dot: the states that are drawn as
// current, or else the outermost that have dots, if no arrow leads into them.
func (m *machine) findStart() {
	root := m.chart.Root()
	if slices.ContainsFunc(m.chart.States, func(s *statechart.State) bool { return s.Kind == statechart.Initial && s.Parent == root }) {
		return
	}
	if current := m.current(); current != nil {
		for _, s := range current {
			if s.Kind == statechart.Final {
				s.Kind = statechart.Atomic
			}
		}
		m.chart.AddInitial(root, 0, current...)
		m.n.StartNote = currentNote(strings.Join(each.Of(current, func(s *statechart.State) string { return s.ID }), ", "))
		return
	}
	entered := map[*statechart.State]bool{}
	for _, t := range m.chart.Transitions {
		for _, target := range t.Targets {
			for s := target; !s.Holds(t.Source); s = s.Parent {
				entered[s] = true
			}
		}
	}
	for _, c := range m.clusters {
		if s := m.ofCluster[c]; s != nil && s.Parent == root && c.holdsDot && !entered[s] {
			m.chart.AddInitial(root, 0, s)
		}
	}
}

// current returns the states that are drawn as active, or nil.
func (m *machine) current() []*statechart.State {
	isState := func(node int) bool { return m.ofNode[node] != nil && !m.blank[node] && m.standsFor[int32(node)] == nil }
	current := each.Of(m.colouredDoubles(isState), func(node int) *statechart.State { return m.ofNode[node] })
	// pytransitions draws no state as final, and can only colour a cluster.
	byPytransitions := false
	for _, c := range m.clusters {
		if c.hasOwnPoint() {
			if byPytransitions = true; c.setting("fillcolor") == "darksalmon" {
				current = append(current, m.stateOf(c))
			}
		}
	}
	if !statechart.CanCoexist(current...) || !byPytransitions && !slices.ContainsFunc(current, m.hasMoveOut) {
		return nil
	}
	return current
}

func (m *machine) hasMoveOut(s *statechart.State) bool {
	return slices.ContainsFunc(m.chart.Transitions, func(t *statechart.Transition) bool { return t.Source.Holds(s) })
}

// writeBack writes the author's drawing without the states that a view leaves out, and with its route marked.
// It gives no positions, since a view's states are not the drawing's.
func (m *machine) writeBack(w io.Writer, part network.Part) {
	whole := m.copyToWrite()
	keepNode, keepEdge := make([]bool, len(m.Nodes)), make([]bool, len(m.Edges))
	for i, node := range m.nodeOf {
		keepNode[i] = true
		if node >= 0 {
			isLeaf := m.standsFor[int32(i)] == nil && !m.ofNode[i].Kind.IsPseudo()
			keepNode[i] = part.Nodes[node].Shown || !isLeaf
			whole.Nodes[i].Settings = marked(whole.Nodes[i].Settings, part.Nodes[node], part.Color)
		}
	}
	onRoute := map[*dot.Edge]bool{}
	for t, e := range m.edgeOf {
		if edge, ok := m.n.EdgeOf(t); ok && part.Edges[edge].OnRoute {
			onRoute[e] = true
		}
	}
	for i := range whole.Edges {
		e := &whole.Edges[i]
		keepEdge[i], e.Settings = keepNode[e.Tail] && keepNode[e.Head], marked(e.Settings, network.Showing{OnRoute: onRoute[&m.Edges[i]]}, part.Color)
	}
	whole.Part(keepNode, keepEdge).Write(w)
}
