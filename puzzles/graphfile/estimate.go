package graphfile

import (
	"cmp"
	"io"
	"strings"

	"example.com/wend/internal/textfile"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/jsongraph"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/table"
)

// heuristic returns the estimates that the options ask for, if any. The goals must be known by now.
func (m *walkable) heuristic(o Options) (h puzzles.Heuristic[int], err error) {
	var estimates []float64
	switch {
	case o.EstimateTable != nil:
		name := cmp.Or(o.Estimate, "the table of estimates")
		h.Name = "each node's value in " + name
		estimates, err = m.readEstimates(o.EstimateTable)
		err = textfile.In(name, err)
	case o.Estimate != "":
		h.Name = "each node's attribute " + o.Estimate
		estimates, err = m.NodeEstimates()
	default:
		return h, nil
	}
	h.Of = func(node int) float64 { return estimates[node] }
	return h, err
}

var beginsJSON = begins(`(\{\s*("[^\n]*"\s*:|'|\}\s*$)|\[\s*[\[{])`)

func (m *walkable) readEstimates(r io.Reader) ([]float64, error) {
	const mostBytes = 64 << 20
	text, err := textfile.Read(r, mostBytes)
	if err != nil {
		return nil, err
	}
	read := table.ReadEstimates
	text = unfence(text, m.Network)
	if beginsJSON(text) {
		read = jsongraph.ReadEstimates
	}
	if err := read(text, m.Network, newDirectory(m)); err != nil {
		return nil, err
	}
	return m.NodeEstimates()
}

// A directory finds nodes as a maze does, but seldom has to look at them all.
type directory struct {
	*walkable
	byName, byLikeness map[string]int
}

const several = -1

func newDirectory(m *walkable) directory {
	d := directory{m, map[string]int{}, map[string]int{}}
	add := func(index map[string]int, key string, node int) {
		if other, taken := index[key]; taken && other != node {
			node = several
		}
		index[key] = node
	}
	for node, v := range m.Nodes {
		add(d.byName, v.Name, node)
		for _, name := range []string{v.Name, v.Label, v.Alias} {
			add(d.byLikeness, network.Fold(name), node)
		}
	}
	delete(d.byLikeness, "")
	return d
}

func (d directory) lookUp(name string) (node int, known bool) {
	if node, known = d.byName[name]; !known {
		node, known = d.byLikeness[network.Fold(name)]
	}
	if !known {
		node, known = d.byLikeness[network.Fold(strings.ReplaceAll(name, `\n`, ""))]
	}
	return node, known
}

func (d directory) Has(name string) bool {
	_, known := d.lookUp(name)
	return known
}

func (d directory) Find(name string) (int, error) {
	if node, known := d.lookUp(name); known && node != several {
		return node, nil
	}
	return d.find(name)
}
