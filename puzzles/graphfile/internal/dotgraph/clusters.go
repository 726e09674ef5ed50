package dotgraph

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/dot"
	"example.com/wend/internal/lazy"
)

// A cluster is a box round some nodes, or the whole graph.
type cluster struct {
	*dot.Subgraph
	outer     *cluster
	inner     []*cluster
	id, label string
	// isState says that the drawing treats it as one, and not as a mere group.
	isState bool
	// own is the node that has its name and stands for it, or nil.
	own *dot.Node
	// hasDot says that a start dot is directly within it, and holdsDot that one is at any depth.
	hasDot, holdsDot bool
}

func (c *cluster) holds(other *cluster) bool {
	for other != nil && other != c {
		other = other.outer
	}
	return other == c
}

// innermost returns the first cluster, from c outwards, that passes a test, or else the whole graph.
func (c *cluster) innermost(test func(*cluster) bool) *cluster {
	for c.outer != nil && !test(c) {
		c = c.outer
	}
	return c
}

func (c *cluster) setting(name string) string {
	a, _ := c.Attributes.Get(name)
	return a.Value
}

// substatesOf begins the label of a cluster that stateless draws beside its state.
const substatesOf = "Substates of\n"

// nesting is how a graph's clusters make states of a machine.
type nesting struct {
	*file
	top      *cluster
	clusters []*cluster // each after the one around it
	byName   map[string]*cluster
	// home is the innermost cluster round each node.
	home []*cluster
	// standsFor gives the cluster that a node is the anchor or the name of, and startOf the one that it is the start dot of.
	standsFor, startOf map[int32]*cluster
}

// findNesting returns nil unless the graph is more than its edges: some cluster is a state, or some node a fork or a join.
func (f *file) findNesting() *nesting {
	hasBars := slices.ContainsFunc(f.Nodes, isBar)
	if !f.Directed || len(f.Children) == 0 && !hasBars || f.isTLC() {
		return nil
	}
	s := &nesting{
		file: f, top: &cluster{Subgraph: &f.Subgraph}, byName: map[string]*cluster{},
		standsFor: map[int32]*cluster{}, startOf: map[int32]*cluster{},
	}
	s.home = slices.Repeat([]*cluster{s.top}, len(f.Nodes))
	if s.addClusters(&f.Subgraph, s.top); s.clusters == nil && !hasBars {
		return nil
	}
	s.findAnchors()
	s.findDots()
	s.findStates()
	if !hasBars && !slices.ContainsFunc(s.clusters, func(c *cluster) bool { return c.isState }) {
		return nil
	}
	return s
}

func (s *nesting) addClusters(within *dot.Subgraph, around *cluster) {
	for _, sub := range within.Children {
		c := around
		if id, isCluster := strings.CutPrefix(sub.Name, "cluster"); isCluster {
			c = &cluster{Subgraph: sub, outer: around, id: strings.TrimPrefix(id, "_"), label: s.SubgraphText(sub, within)}
			s.clusters, around.inner, s.byName[sub.Name] = append(s.clusters, c), append(around.inner, c), c
		}
		for _, node := range sub.Members {
			if s.home[node].holds(c) {
				s.home[node] = c
			}
		}
		s.addClusters(sub, c)
	}
}

// border returns the cluster at which Graphviz cuts off one end of an edge, or nil.
func (s *nesting) border(e *dot.Edge, attribute string, node int32) *cluster {
	if c := s.byName[e.Value(attribute)]; c != nil && c.holds(s.home[node]) {
		return c
	}
	return nil
}

var anchorName = lazy.Regexp(`^(.+)_anchor(_in|_out)?$`) // as python-statemachine writes it

func (s *nesting) findAnchors() {
	for i := range s.Nodes {
		v, node := &s.Nodes[i], int32(i)
		if c := s.byName["cluster_"+v.Name]; c != nil && (s.blank[node] && c.holds(s.home[node]) || strings.HasPrefix(c.label, substatesOf)) {
			s.standsFor[node], c.own = c, v
		} else if strings.Contains(v.Name, "_anchor") {
			if m := anchorName().FindStringSubmatch(v.Name); m != nil && s.byName["cluster_"+m[1]] != nil {
				s.standsFor[node] = s.byName["cluster_"+m[1]]
			}
		}
	}
	for i := range s.Edges {
		e := &s.Edges[i]
		s.findAnchor(e, "ltail", e.Tail)
		s.findAnchor(e, "lhead", e.Head)
	}
}

// findAnchor takes a blank node at which an edge is cut off for the cluster's anchor.
func (s *nesting) findAnchor(e *dot.Edge, attribute string, node int32) {
	if s.blank[node] && s.standsFor[node] == nil && !isInvisible(e.Settings) {
		if c := s.border(e, attribute, node); c != nil {
			s.standsFor[node] = c
		}
	}
}

// findDots finds the blank nodes with arrows only out of them. Each starts the innermost box that holds it and its targets.
func (s *nesting) findDots() {
	entered := map[int32]bool{}
	for i := range s.Edges {
		e := &s.Edges[i]
		if !s.blank[e.Tail] && !s.blank[e.Head] || s.isDecoration(e) {
			continue
		}
		entered[e.Head] = true
		if s.blank[e.Tail] && s.standsFor[e.Tail] == nil {
			target := s.home[e.Head]
			if c := s.standsFor[e.Head]; c != nil {
				target = c.outer
			}
			s.startOf[e.Tail] = cmp.Or(s.startOf[e.Tail], s.home[e.Tail]).innermost(func(c *cluster) bool { return c.holds(target) })
		}
	}
	maps.DeleteFunc(s.startOf, func(node int32, _ *cluster) bool { return entered[node] })
}

// findStates decides which clusters are states: those that an arrow or a node stands for,
// and those with a start dot that is not the whole machine's.
func (s *nesting) findStates() {
	for _, c := range s.standsFor {
		c.isState = true
	}
	for _, c := range s.startOf {
		c.innermost((*cluster).isSeen).hasDot = true
		for ; c != nil; c = c.outer {
			c.holdsDot = true
		}
	}
	s.findBorders()
	for i := range s.Nodes {
		if c := s.byName["cluster_"+s.Nodes[i].Name]; c != nil && c.hasDot && c.own == nil && s.home[i] == c.outer && !s.blank[i] {
			s.standsFor[int32(i)], c.own, c.isState = c, &s.Nodes[i], true
		}
	}
	for _, c := range s.clusters {
		around := c.outer.innermost(func(c *cluster) bool { return c.isState || c.hasDot })
		isEntered := around.isState || around.hasDot
		c.isState = c.isState || c.isSeen() && (c.holdsDot && isEntered || c.hasRegions())
	}
}

// findBorders makes states of the clusters that an arrow leaves as a whole, or enters by their start dots.
func (s *nesting) findBorders() {
	for i := 0; i < len(s.Edges) && s.clipsEdges(); i++ {
		e := &s.Edges[i]
		if isInvisible(e.Settings) {
			continue
		}
		if c := s.border(e, "ltail", e.Tail); c != nil && !c.holds(s.home[e.Head]) {
			c.isState = true
		}
		if c := s.border(e, "lhead", e.Head); c != nil && c.holdsDot {
			c.isState = true
		}
	}
}

// clipsEdges reports whether Graphviz heeds lhead and ltail.
func (s *nesting) clipsEdges() bool {
	return slices.Contains([]string{"true", "yes", "1"}, strings.ToLower(s.top.setting("compound")))
}

// isSeen reports whether a cluster is more than an aid to the layout.
func (c *cluster) isSeen() bool {
	return c.isState || c.label != "" || c.setting("peripheries") != "0" && !strings.Contains(c.setting("style"), "invis") &&
		!slices.Contains([]string{"none", "transparent", "white"}, strings.ToLower(c.setting("color")))
}

// hasRegions reports whether a cluster is divided as UML divides a parallel state: into dashed boxes, each with its own start.
func (c *cluster) hasRegions() bool {
	isRegion := func(inner *cluster) bool {
		style := inner.setting("style")
		return inner.hasDot && (strings.Contains(style, "dashed") || strings.Contains(style, "dotted")) && !strings.HasPrefix(inner.label, substatesOf)
	}
	return !c.hasDot && len(c.inner) > 1 && !slices.ContainsFunc(c.inner, func(inner *cluster) bool { return !isRegion(inner) })
}

// parallelSign follows the name of a parallel state, as python-statemachine draws it.
const parallelSign = "☷"

// isParallel reports whether all that is in a cluster is active at once. pytransitions shows that by a start dot of no size.
func (c *cluster) isParallel() bool {
	return strings.HasSuffix(c.label, parallelSign) || c.setting("class") == "state parallel" ||
		c.hasRegions() || c.hasOwnPoint() && diameterOf(c.own) == 0
}

// hasOwnPoint reports whether a cluster is drawn as pytransitions draws one, with a point of its name for both its anchor and its start.
func (c *cluster) hasOwnPoint() bool {
	return c.own != nil && c.own.Value("shape") == "point" && !isInvisible(c.own.Settings)
}
