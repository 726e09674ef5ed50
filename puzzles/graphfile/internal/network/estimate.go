package network

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/note"
)

// Estimates gathers what each node is said to cost from a goal, as it is written.
type Estimates struct {
	// Estimate is the attribute of the nodes that says so, or "".
	Estimate string
	// UsualEstimate is how their file writes numbers, if that can be told.
	UsualEstimate Style

	given map[int32]given
}

func (e *Estimates) setEstimate(g given) {
	if e.given == nil {
		e.given = map[int32]given{}
	}
	e.given[g.node] = g
}

// A Directory finds nodes by what a user calls them.
type Directory interface {
	Has(name string) bool
	Find(name string) (node int, err error)
}

// AddEstimate keeps a row of a table, which names each node, and must not give it two values.
func (n *Network) AddEstimate(nodes Directory, name, text string, line int) error {
	if name == "" && !nodes.Has(name) {
		return at(line, fmt.Errorf("the estimate %s has no node beside it", english.Shorten(text)))
	}
	node, err := nodes.Find(name)
	if err != nil {
		return at(line, err)
	}
	if earlier, twice := n.given[int32(node)]; twice && earlier.text != strings.TrimSpace(text) {
		return at(line, fmt.Errorf("the node %s has two estimates, %s and %s", english.Excerpt(name), english.Excerpt(earlier.text), english.Excerpt(text)))
	}
	n.setEstimate(given{int32(node), int32(line), strings.TrimSpace(text)})
	return nil
}

// IsInfinity reports whether a text is one of the ways to write it.
func IsInfinity(text string) bool {
	return slices.Contains([]string{"inf", "infinity", "infinite", "∞"}, strings.ToLower(strings.TrimPrefix(text, "+")))
}

// NodeEstimates returns the estimate of each node. Only a goal may go without, and then has 0.
func (n *Network) NodeEstimates() ([]float64, error) {
	if err := n.takeEstimates(); err != nil {
		return nil, err
	}
	c := column{n: n, name: cmp.Or(n.Estimate, "estimate"), written: make([]string, len(n.Nodes)), usual: n.UsualEstimate}
	c.owner = func(node int) (string, int) {
		return "the node " + english.Excerpt(n.Nodes[node].Name), int(n.given[int32(node)].line)
	}
	for node, g := range n.given {
		c.written[node] = g.text
	}
	style, err := c.style()
	estimates := make([]float64, len(n.Nodes))
	for node := 0; node < len(estimates) && err == nil; node++ {
		if text := c.written[node]; IsInfinity(text) {
			estimates[node] = math.Inf(1)
		} else if text != "" || !n.Nodes[node].Goal {
			estimates[node], err = c.number(node, style)
		}
	}
	return estimates, err
}

// takeEstimates takes them from the attribute that is said to hold them, if any is.
func (n *Network) takeEstimates() error {
	if n.Estimate == "" {
		return nil
	}
	values := n.spellings(n.Estimate)
	switch names := n.AttributeNames(); {
	case names == nil:
		return note.Hint("estimate FILE", fmt.Errorf("the nodes have no attributes, so none is %s: give a table of node and value", english.Excerpt(n.Estimate)))
	case values == nil:
		return suggest.Unknown("node attribute", n.Estimate, names)
	}
	if exact := n.byName[n.Estimate]; exact != nil {
		values = exact // an attribute that differs in letter case is another one
	}
	for _, g := range values {
		n.setEstimate(g)
	}
	return nil
}
