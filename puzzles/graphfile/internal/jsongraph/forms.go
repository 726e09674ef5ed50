package jsongraph

import (
	"errors"
	"maps"
	"slices"
)

// A document is any of the forms, as lists of nodes and edges.
type document struct {
	about        object // the graph's own fields
	nodes, edges []object
	// listsNodes says that no edge may name a node that is not among the nodes.
	listsNodes bool
	// directed is true, false or, if the file does not say, nil. arrows is the likelier answer then.
	directed any
	arrows   bool
	// bothWays says that an undirected edge is listed under each of its ends.
	bothWays bool
}

var errNoGraph = errors.New(`this JSON is not a graph, which has lists of "nodes" and "links" (or "edges", or "elements")`)

// recognise finds the nodes and edges in a value.
func recognise(value any) (*document, error) {
	if list, ok := value.([]any); ok {
		return fromElements(list, nil)
	}
	top := objectOf(value)
	if graphs, ok := top["graphs"].([]any); ok && len(graphs) == 1 {
		top = objectOf(graphs[0])
	} else if inner := objectOf(top["graph"]); top["nodes"] == nil && inner["nodes"] != nil {
		top = inner
	}
	switch elements := top["elements"]; {
	case top["states"] != nil && (top["initial"] != nil || top["type"] == "parallel") && objectOf(top["states"]) != nil:
		return nil, errors.New("this is an XState machine, which wend does not read: export it as a Mermaid state diagram")
	case top["StartAt"] != nil:
		return nil, errors.New("this is an AWS Step Functions machine, which wend does not read")
	case objectOf(elements) != nil:
		d := fromLists(objectOf(elements))
		d.about, d.directed, d.arrows = top.flattened(), top["directed"], true
		return d, nil
	case elements != nil:
		list, _ := elements.([]any)
		return fromElements(list, top)
	case top.first("nodes", "links", "edges") != nil:
		return fromLists(top), nil
	}
	return fromNeighbours(top)
}

// fromLists reads networkx's node-link and adjacency forms, and those of d3, vis.js, graphology and sigma.js.
func fromLists(top object) *document {
	d := &document{about: top, directed: top["directed"], listsNodes: top["nodes"] != nil}
	nodes, _ := top["nodes"].([]any)
	for _, node := range nodes {
		if objectOf(node) == nil {
			node = map[string]any{"id": node}
		}
		// Only cytoscape keeps an id a level down, and its edges have a direction.
		d.nodes, d.arrows = append(d.nodes, objectOf(node).flattened()), objectOf(objectOf(node)["data"])["id"] != nil
	}
	byID := objectOf(top["nodes"])
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		d.nodes = append(d.nodes, with(objectOf(byID[id]).flattened(), "id", id))
	}
	edges, _ := top["edges"].([]any)
	if links, _ := top["links"].([]any); len(links) > 0 { // wend's exports have both, alike
		edges = links
	}
	for _, edge := range edges {
		d.edges = append(d.edges, edgeOf(edge))
	}
	adjacency, _ := top["adjacency"].([]any)
	for i, neighbours := range adjacency[:min(len(adjacency), len(d.nodes))] {
		list, _ := neighbours.([]any)
		d.bothWays = true
		for _, neighbour := range list {
			edge := objectOf(neighbour)
			d.edges = append(d.edges, with(with(edge, "source", d.nodes[i]["id"]), "target", edge["id"]))
		}
	}
	if kind := objectOf(top["options"]).text("type"); kind != "" || len(d.nodes) > 0 && d.nodes[0]["key"] != nil && d.nodes[0]["id"] == nil {
		d.directed = kind != "undirected" // graphology's edges say so if they are not
	}
	return d
}

// fromElements reads cytoscape's one list of nodes and edges, or a list of edges alone.
func fromElements(list []any, top object) (*document, error) {
	d := &document{about: top.flattened(), directed: top["directed"], arrows: true}
	for _, value := range list {
		if element := edgeOf(value); element.first(sourceKeys...) != nil && element["group"] != "nodes" {
			d.edges = append(d.edges, element)
		} else if element["id"] != nil {
			d.nodes = append(d.nodes, element)
		} else {
			return nil, errNoGraph
		}
	}
	if d.edges == nil && top == nil {
		return nil, errNoGraph
	}
	return d, nil
}

// fromNeighbours reads an object that gives each node a list of its neighbours, or an object of their weights.
func fromNeighbours(top object) (*document, error) {
	d := &document{arrows: true, bothWays: true}
	for _, id := range slices.Sorted(maps.Keys(top)) {
		d.nodes = append(d.nodes, object{"id": id})
		list, isList := top[id].([]any)
		weights := objectOf(top[id])
		if !isList && weights == nil {
			return nil, errNoGraph
		}
		for _, to := range list {
			row, isRow := to.([]any)
			if !isRow {
				row = []any{to}
			}
			if len(row) == 0 || len(row) > 2 || objectOf(row[0]) != nil {
				return nil, errNoGraph
			}
			d.edges = append(d.edges, edgeOf(append([]any{id, textOf(row[0])}, row[1:]...)))
		}
		for _, to := range slices.Sorted(maps.Keys(weights)) {
			d.edges = append(d.edges, edgeOf([]any{id, to, weights[to]}))
		}
	}
	if !slices.ContainsFunc(d.edges, func(e object) bool { return top[e.text("target")] != nil }) {
		return nil, errNoGraph
	}
	return d, nil
}

// edgeOf reads an object, or a list of two ends and perhaps a weight or attributes.
func edgeOf(value any) object {
	row, _ := value.([]any)
	if len(row) < 2 || len(row) > 3 {
		return objectOf(value).flattened()
	}
	var edge object
	if len(row) == 3 {
		if edge = objectOf(row[2]); edge == nil {
			edge = object{"weight": row[2]}
		}
	}
	return with(with(edge, "source", row[0]), "target", row[1])
}

func with(o object, key string, value any) object {
	changed := object{}
	maps.Copy(changed, o)
	changed[key] = value
	return changed
}
