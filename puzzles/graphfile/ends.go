package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/remedy"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/stategraph"
)

// chooseEnds takes the ends that the user names, or else those that the file marks.
func (m *maze) chooseEnds(sp *stategraph.Space[int], o Options) error {
	err := cmp.Or(
		m.mark(o.From, func(v *network.Node) *bool { return &v.Start }),
		m.mark(o.To, func(v *network.Node) *bool { return &v.Goal }))
	if err != nil {
		return err
	}
	sp.Starts = m.where(func(v *network.Node) bool { return v.Start })
	sp.Goals = m.where(func(v *network.Node) bool { return v.Goal })
	if sp.Starts == nil && o.Anywhere {
		sp.Starts, sp.Others = sp.Others, nil
	}
	if sp.Starts == nil && sp.Goals != nil && o.To == "" {
		sp.Starts = m.guessStart()
	}
	switch {
	case sp.Starts == nil && o.To != "":
		return remedy.By("from", errors.New("a route needs a node to start from as well as one to go to"))
	case sp.Starts == nil:
		sp.Starts, sp.Goals = sp.Others, nil
		return nil
	case sp.Goals != nil:
		sp.Goal = func(i int) bool { return m.Nodes[i].Goal }
	}
	if o.From == "" && m.StartNote != "" {
		m.Note("from", "%s", m.StartNote)
	}
	if o.To == "" && m.GoalNote != "" {
		m.Note("to", "%s", m.GoalNote)
	}
	return nil
}

// guessStart returns the only node that no other leads to, for a file that marks its goals alone.
func (m *maze) guessStart() []int {
	entered := make([]bool, len(m.Nodes))
	for _, e := range m.Edges {
		if e.From != e.To {
			entered[e.To] = entered[e.To] || e.TwoWay || !e.Backward
			entered[e.From] = entered[e.From] || e.TwoWay || e.Backward
		}
	}
	first := slices.Index(entered, false)
	if first < 0 || slices.Contains(entered[first+1:], false) {
		m.Note("from", "passed over the file's goals, since it marks no start")
		return nil
	}
	m.Nodes[first].Start = true
	m.StartNote = "began at " + english.Excerpt(m.Nodes[first].Name) + ", the only node that no other leads to"
	return []int{first}
}

// mark sets a flag on the named node alone, if one is named.
func (m *maze) mark(name string, flag func(*network.Node) *bool) error {
	if name == "" {
		return nil
	}
	chosen, err := m.find(name)
	if err != nil {
		return err
	}
	for i := range m.Nodes {
		v := &m.Nodes[i]
		*flag(v) = i == chosen
		if v.Label == name && m.Nodes[chosen].Label != name {
			m.Note("", "took %s for a node's name, though it is also the label of %s", english.Excerpt(name), english.Excerpt(v.Name))
		}
	}
	return nil
}

func (m *maze) where(test func(*network.Node) bool) (found []int) {
	for i := range m.Nodes {
		if test(&m.Nodes[i]) {
			found = append(found, i)
		}
	}
	return found
}

// find returns a node by its name or else its label: exactly, or else whatever
// its letter case, spacing and line breaks, which may be typed as \n.
func (m *maze) find(name string) (int, error) {
	typed := []string{network.Fold(name), network.Fold(strings.ReplaceAll(name, `\n`, ""))}
	isLike := func(text string) bool { return text != "" && slices.Contains(typed, network.Fold(text)) }
	for _, test := range []func(*network.Node) bool{
		func(v *network.Node) bool { return v.Name == name },
		func(v *network.Node) bool { return v.Label == name },
		func(v *network.Node) bool { return v.Alias == name },
		func(v *network.Node) bool { return v.Label != "" && english.OneLine(v.Label) == english.OneLine(name) },
		func(v *network.Node) bool { return isLike(v.Name) || isLike(v.Label) },
	} {
		if found := m.where(test); len(found) == 1 {
			return found[0], nil
		} else if len(found) > 1 {
			names := m.Names(func(node int) bool { _, ok := slices.BinarySearch(found, node); return ok })
			return 0, fmt.Errorf("%s could be any of %s nodes: %s", english.Excerpt(name), english.Number(len(found)), names)
		}
	}
	names := make([]string, len(m.Nodes))
	for i, v := range m.Nodes {
		names[i] = english.OneLine(cmp.Or(v.Label, v.Name))
	}
	return 0, suggest.Unknown("node", name, names)
}
