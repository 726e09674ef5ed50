package jsongraph

import (
	"errors"
	"maps"
	"slices"

	"example.com/wend/puzzles/graphfile/internal/network"
)

// ReadEstimates reads an object that gives values to a network's nodes.
func ReadEstimates(text string, n *network.Network, nodes network.Directory) error {
	value, err := decode(text)
	if err != nil {
		return err
	}
	values := objectOf(value)
	if values == nil || values["nodes"] != nil && !nodes.Has("nodes") {
		return errors.New(`estimates in JSON are one object of nodes and values, such as {"A": 3, "B": 0}`)
	}
	for _, name := range slices.Sorted(maps.Keys(values)) {
		if err := n.AddEstimate(nodes, name, values.text(name), 0); err != nil {
			return err
		}
	}
	return nil
}
