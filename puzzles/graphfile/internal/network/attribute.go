package network

import (
	"maps"
	"slices"
	"strings"
)

// NodeAttributes gathers whatever else a file says of its nodes.
type NodeAttributes struct {
	// ReadAttributes, if set, sets them when they are first wanted, which is seldom.
	ReadAttributes func()

	byName map[string][]given // a later value overrules an earlier
}

// A given is the text that a line, or 0, gives for a node.
type given struct {
	node, line int32
	text       string
}

// SetAttribute keeps one of a node's attributes.
func (a *NodeAttributes) SetAttribute(node int32, name, text string, line int) {
	if a.byName == nil {
		a.byName = map[string][]given{}
	}
	a.byName[name] = append(a.byName[name], given{node, int32(line), strings.TrimSpace(text)})
}

// AttributeNames lists, in order, the attributes that any node has.
func (a *NodeAttributes) AttributeNames() []string {
	if read := a.ReadAttributes; read != nil {
		a.ReadAttributes = nil
		read()
	}
	return slices.Sorted(maps.Keys(a.byName))
}

// Attribute returns each node's value of one of those, or "" where it has none.
func (n *Network) Attribute(name string) []string {
	values := make([]string, len(n.Nodes))
	for _, g := range n.byName[name] {
		values[g.node] = g.text
	}
	return values
}

// spellings returns the values of the attributes that have a name in any letter case, the exact one's last.
func (a *NodeAttributes) spellings(wanted string) (values []given) {
	for _, name := range a.AttributeNames() {
		if name != wanted && strings.EqualFold(name, wanted) {
			values = append(values, a.byName[name]...)
		}
	}
	return append(values, a.byName[wanted]...)
}
