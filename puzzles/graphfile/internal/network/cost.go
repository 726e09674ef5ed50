package network

import (
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
)

// Costs gathers the edges' costs as they are written.
type Costs struct {
	// Cost is the attribute that weighs the edges, or "".
	Cost string
	// AreOdds says that the numbers are not costs after all, but how likely the edges are.
	AreOdds bool
	// Usual is how the rest of the file writes numbers, if that can be told.
	Usual Style

	written    []string
	attributes attributes
}

// attributes remembers the names that a file uses, to suggest in place of one that it does not.
type attributes []string

// match reports whether an attribute is the wanted one, if any is wanted.
func (seen *attributes) match(attribute, wanted string) bool {
	const mostRemembered = 32
	if wanted == "" {
		return false
	}
	same := strings.EqualFold(attribute, wanted)
	if (same || len(*seen) < mostRemembered) && !slices.Contains(*seen, attribute) {
		*seen = append(*seen, attribute)
	}
	return same
}

// check returns an error unless the wanted attribute has been seen.
func (seen attributes) check(kind, wanted string) error {
	if slices.ContainsFunc(seen, func(name string) bool { return strings.EqualFold(name, wanted) }) {
		return nil
	}
	return suggest.Unknown(kind, wanted, slices.Sorted(slices.Values(seen)))
}

// IsCost reports whether an attribute of an edge is its cost.
func (c *Costs) IsCost(attribute string) bool { return c.attributes.match(attribute, c.Cost) }

// CostAmong returns the attribute that is the cost, for a file in which names that differ
// in letter case stay apart: the one that is written as the user typed it, or else the first like it.
func (c *Costs) CostAmong(attributes []string) (name string, found bool) {
	for _, attribute := range attributes {
		if c.IsCost(attribute) && (!found || attribute == c.Cost) {
			name, found = attribute, true
		}
	}
	return name, found
}

// Weigh returns the cost of each edge, or nil if none was asked for.
func (n *Network) Weigh() ([]float64, error) {
	if n.Cost == "" {
		return nil, nil
	}
	if err := n.attributes.check("edge attribute", n.Cost); err != nil && len(n.Edges) > 0 && n.attributes != nil {
		return nil, err
	}
	c := column{n: n, name: n.Cost, written: n.written, usual: n.Usual, owner: n.describe}
	var factors []float64
	if n.AreOdds {
		c.written = slices.Clone(c.written)
		factors = cutDenominators(c.written)
	}
	style, err := c.style()
	costs := make([]float64, len(n.Edges))
	for i := 0; i < len(costs) && err == nil; i++ {
		if costs[i], err = c.number(i, style); factors != nil {
			costs[i] *= factors[i]
		}
	}
	return costs, err
}

func (n *Network) describe(edge int) (text string, line int) {
	e := n.Edges[edge]
	return fmt.Sprintf("the edge from %s to %s", english.Shorten(n.Nodes[e.From].Name), english.Shorten(n.Nodes[e.To].Name)), int(e.Line)
}
