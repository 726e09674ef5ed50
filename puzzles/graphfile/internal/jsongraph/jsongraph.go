// Package jsongraph reads the forms in which networkx, d3, cytoscape, vis.js and graphology write a graph as JSON.
package jsongraph

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/graphfile/internal/network"
)

var (
	sourceKeys = []string{"source", "from", "src"}
	targetKeys = []string{"target", "to", "dst"}
)

type reader struct {
	*document
	n        *network.Network
	exported bool
}

// Read reads a graph in any of the forms.
func Read(text string, n *network.Network) error {
	value, err := decode(text)
	if err != nil {
		return err
	}
	d, err := recognise(value)
	if err != nil {
		return err
	}
	graph := objectOf(d.about["graph"])
	r := &reader{document: d, n: n, exported: graph["wend"] != nil}
	if r.exported {
		if err := network.CheckVersion(graph.text("wend")); err != nil {
			return err
		}
	}
	n.Title = cmp.Or(graph.text("title", "name"), objectOf(d.about["attributes"]).text("name", "title"))
	r.addNodes()
	if err := r.addEdges(); err != nil {
		return err
	}
	if d.about["multigraph"] == false && !r.exported && !d.bothWays {
		n.MergeRepeats()
	}
	r.separateNames()
	return nil
}

func (r *reader) addNodes() {
	for i, v := range r.nodes {
		id := v.first("id", "key", "name")
		if id == nil {
			id = json.Number(strconv.Itoa(i))
		}
		node := network.Node{Name: textOf(id), Label: v.text("label", "name")}
		if r.exported {
			node = network.Marks{Name: v.text("name"), Label: v.text("label")}.Node()
		}
		node.Start, node.Goal = v["start"] == true, v["goal"] == true
		key := idOf(id)
		if _, repeated := r.n.Find(key); repeated && v.first("id", "key") == nil {
			key += strconv.Itoa(i) // links by place can tell apart nodes with one name
		}
		at := r.n.Node(key)
		r.n.Nodes[at] = node
		for name, value := range v {
			if name != "id" && value != nil {
				r.n.SetAttribute(at, name, textOf(value), 0)
			}
		}
	}
}

// A naming is a way in which edges may refer to nodes.
type naming func(end any) (node int32, known bool)

func (r *reader) byID(end any) (int32, bool) { return r.n.Find(idOf(end)) }

// byText finds 1 by "1" and the reverse, as JavaScript does.
func (r *reader) byText(end any) (int32, bool) {
	if id := objectOf(end).first("id", "name"); id != nil {
		end = id // d3 replaces an edge's ends with the nodes themselves
	}
	for _, key := range []string{idOf(end), textOf(end), idOf(textOf(end))} {
		if node, known := r.n.Find(key); known {
			return node, true
		}
	}
	return 0, false
}

// byPlace counts through the list of nodes, as networkx 1 and d3 do.
func (r *reader) byPlace(end any) (int32, bool) {
	at, err := strconv.Atoi(idOf(end))
	return int32(at), err == nil && 0 <= at && at < len(r.nodes) && len(r.nodes) == len(r.n.Nodes)
}

// byMention makes a node of whatever an edge names.
func (r *reader) byMention(end any) (int32, bool) {
	node, known := r.byText(end)
	if !known && end != nil {
		node = r.n.Node(idOf(end))
		r.n.Nodes[node].Name = textOf(end)
	}
	return node, end != nil
}

func (r *reader) ends(edge object, find naming) (from, to int32, known bool) {
	from, hasFrom := find(edge.first(sourceKeys...))
	to, hasTo := find(edge.first(targetKeys...))
	return from, to, hasFrom && hasTo
}

// naming returns the likeliest way that finds the ends of every edge.
func (r *reader) naming() naming {
	fits := func(find naming) bool {
		return !slices.ContainsFunc(r.edges, func(edge object) bool { _, _, known := r.ends(edge, find); return !known })
	}
	_, isNetworkx1 := r.about["graph"].([]any)
	switch {
	case !r.listsNodes:
		return r.byMention
	case !isNetworkx1 && (fits(r.byID) || r.about["multigraph"] == nil && fits(r.byText)), !fits(r.byPlace):
		return r.byText
	}
	for i, v := range r.nodes {
		if id := v.text("id"); id != "" && id != strconv.Itoa(i) {
			r.n.Note("", "took the links to give places in the list of nodes, as networkx 1 does, and not ids")
		}
	}
	return r.byPlace
}

func (r *reader) addEdges() error {
	find, directed := r.naming(), r.isDirected()
	r.n.Undirected = !directed
	var costs []string
	costKey, hasCost := r.costKey()
	for i, edge := range r.edges {
		from, to, known := r.ends(edge, find)
		if !known {
			return fmt.Errorf("edge %d joins %s and %s, which are not both among the nodes",
				i+1, english.Excerpt(edge.text(sourceKeys...)), english.Excerpt(edge.text(targetKeys...)))
		}
		e := network.Edge{From: from, To: to, TwoWay: !directed && !r.bothWays}
		followArrows(&e, edge)
		if !r.exported || e.Rejoin(edge["two_way"] == true) {
			cost := ""
			if hasCost {
				cost = edge.text(costKey)
			}
			costs = append(costs, cost)
			r.n.Join(e, edge.text("move", "label", "relation"), cost)
		}
	}
	if r.bothWays && r.directed != true {
		r.n.PairUp(func(edge int) string { return costs[edge] })
	}
	return nil
}

func (r *reader) isDirected() bool {
	switch {
	case r.directed != nil:
		return slices.Contains([]string{"true", "1"}, strings.ToLower(textOf(r.directed)))
	case len(r.edges) == 0 || r.bothWays || slices.ContainsFunc(r.edges, func(e object) bool { return e["arrows"] != nil || e["directed"] != nil }):
	case r.arrows:
		r.n.Note("undirected", "took the edges as directed, since the file does not say")
	default:
		r.n.Note("directed", "took the edges as undirected, since the file does not say")
	}
	return r.arrows
}

// followArrows lets an edge say which way it runs, as those of graphology and vis.js do.
func followArrows(e *network.Edge, edge object) {
	has := func(arrow string) bool {
		if text, ok := edge["arrows"].(string); ok {
			return strings.Contains(text, arrow)
		}
		given := objectOf(edge["arrows"])[arrow]
		return given == true || objectOf(given) != nil && objectOf(given)["enabled"] != false
	}
	switch forward, backward := has("to") || has("middle"), has("from"); {
	case forward || backward:
		e.TwoWay, e.Backward = forward && backward, !forward
	case edge["undirected"] == true || edge["directed"] == false:
		e.TwoWay = true
	case edge["directed"] == true:
		e.TwoWay = false
	}
}

// costKey returns the field that weighs the edges, if there is one.
func (r *reader) costKey() (key string, found bool) {
	if r.n.Cost == "" {
		return "", false
	}
	keys := map[string]bool{}
	for _, edge := range r.edges {
		for key := range edge {
			keys[key] = true
		}
	}
	for _, end := range slices.Concat(sourceKeys, targetKeys) {
		delete(keys, end)
	}
	return r.n.CostAmong(slices.Sorted(maps.Keys(keys)))
}

// separateNames puts quotes round the name of a node such as "1", if there is a node 1 too.
func (r *reader) separateNames() {
	for i, v := range r.n.Nodes {
		quoted, isString := r.n.Find(idOf(v.Name))
		if _, twinned := r.n.Find(v.Name); isString && twinned && int(quoted) == i && !r.exported {
			r.n.Nodes[i].Name = idOf(v.Name)
			r.n.Note("", "some ids are both a number and a string, which are different nodes: the strings keep their quotes")
		}
	}
}
