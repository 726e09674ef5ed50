package graphfile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/wend/internal/textfile"
)

type object map[string]any

// text returns a string or number as text, and anything else as JSON.
func (o object) text(key string) string {
	switch value := o[key].(type) {
	case nil:
		return ""
	case string:
		return value
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	default:
		encoded, _ := json.Marshal(value) // it came from JSON
		return string(encoded)
	}
}

func readJSON(text string, o Options) (*network, error) {
	var file struct {
		Directed            bool
		Graph               object
		Nodes, Links, Edges []object // newer versions of networkx say "edges"
	}
	err := json.Unmarshal([]byte(text), &file)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, textfile.Errorf(1+strings.Count(text[:syntax.Offset], "\n"), "bad JSON: %w", err)
	} else if err != nil || file.Nodes == nil {
		return nil, errors.New(`this is not a node-link graph, which has lists of "nodes" and "links"`)
	}
	version, exported := file.Graph["wend"].(float64)
	n := &network{directed: file.Directed, title: cmp.Or(file.Graph.text("title"), file.Graph.text("name"))}
	ids := map[string]int{}
	for i, v := range file.Nodes {
		id := cmp.Or(v.text("id"), strconv.Itoa(i))
		ids[id] = i
		n.nodes = append(n.nodes, node{id, cmp.Or(v.text("label"), v.text("name"), id), v["start"] == true, v["goal"] == true})
		if exported {
			n.nodes[i].name, n.nodes[i].text = v.text("label"), v.text("label")
		}
	}
	for i, link := range append(file.Links, file.Edges...) {
		from, hasFrom := ids[link.text("source")]
		to, hasTo := ids[link.text("target")]
		if !hasFrom || !hasTo {
			return nil, fmt.Errorf("link %d joins %q and %q, which are not both among the nodes", i+1, link.text("source"), link.text("target"))
		}
		if n.edges = append(n.edges, edge{from: from, to: to, name: cmp.Or(link.text("move"), link.text("label"))}); o.Cost != "" {
			if err := n.weigh(o.Cost, link.text(o.Cost)); err != nil {
				return nil, err
			}
		}
	}
	return n, checkVersion(int(version))
}
