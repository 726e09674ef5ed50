package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/internal/suggest"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// chooseEnds takes the ends that the user names, or else those that the file marks.
func (m *walkable) chooseEnds(sp *stategraph.Space[int], o Options) error {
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
		return needsStart("node")
	case sp.Starts == nil:
		sp.Starts, sp.Goals = sp.Others, nil
		return nil
	case sp.Goals != nil:
		sp.Goal = func(i int) bool { return m.Nodes[i].Goal }
	}
	m.noteEnds(o)
	return nil
}

func needsStart(noun string) error {
	return note.Hint("from", errors.New("a route needs a "+noun+" to start from as well as one to go to"))
}

// noteEnds says how the ends that the user did not name were told.
func (m *walkable) noteEnds(o Options) {
	if o.From == "" && m.StartNote != "" {
		m.Note("from", "%s", m.StartNote)
	}
	if o.To == "" && m.GoalNote != "" {
		m.Notes = append(m.Notes, note.Note{Text: m.GoalNote, Option: "to", AboutGoal: true})
	}
}

// guessStart returns the only node that no other leads to, for a file that marks its goals alone.
func (m *walkable) guessStart() []int {
	entered := make([]bool, len(m.Nodes))
	for _, e := range m.Edges {
		if e.From != e.To {
			entered[e.To] = entered[e.To] || e.TwoWay || !e.Backward
			entered[e.From] = entered[e.From] || e.TwoWay || e.Backward
		}
	}
	return m.onlySource(entered, "node", func(node int) string { return m.Nodes[node].Name })
}

// onlySource returns the one state that is not entered, if just one is not, and notes what it found.
func (m *walkable) onlySource(entered []bool, noun string, name func(int) string) []int {
	first := slices.Index(entered, false)
	if first < 0 || slices.Contains(entered[first+1:], false) {
		m.Note("from", "passed over the file's goals, since it marks no start")
		return nil
	}
	m.StartNote = "began at " + english.Excerpt(name(first)) + ", the only " + noun + " that no other leads to"
	return []int{first}
}

// mark sets a flag on the named node alone, if one is named.
func (m *walkable) mark(name string, flag func(*network.Node) *bool) error {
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

func (m *walkable) where(test func(*network.Node) bool) (found []int) {
	for i := range m.Nodes {
		if test(&m.Nodes[i]) {
			found = append(found, i)
		}
	}
	return found
}

// find returns the node that a name stands for. If there is none, it says where in the file there is.
func (m *walkable) find(name string) (int, error) {
	noun := "node"
	if m.Chart != nil {
		noun = "state"
	}
	switch found := m.called(name); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		names := m.Names(func(node int) bool { _, ok := slices.BinarySearch(found, node); return ok })
		return 0, fmt.Errorf("%s could be any of %s: %s", english.Excerpt(name), english.Count(len(found), noun), names)
	}
	for _, other := range m.later() {
		if other.called(name) != nil {
			return 0, note.Hint(fmt.Sprint("diagram ", other.number), fmt.Errorf("%s is not in the diagram that was read, but in the file's diagram %d", english.Excerpt(name), other.number))
		}
	}
	names := make([]string, len(m.Nodes))
	for i, v := range m.Nodes {
		names[i] = english.OneLine(cmp.Or(v.Label, v.Name))
	}
	return 0, suggest.Unknown(noun, name, names)
}

// called returns the nodes with a name or else a label: exactly, or else whatever
// its letter case, spacing and line breaks, which may be typed as \n.
func (m *walkable) called(name string) []int {
	typed := []string{network.Fold(name), network.Fold(strings.ReplaceAll(name, `\n`, ""))}
	isLike := func(text string) bool { return text != "" && slices.Contains(typed, network.Fold(text)) }
	for _, test := range []func(*network.Node) bool{
		func(v *network.Node) bool { return v.Name == name },
		func(v *network.Node) bool { return v.Label != "" && v.Label == name },
		func(v *network.Node) bool { return v.Alias != "" && v.Alias == name },
		func(v *network.Node) bool { return v.Label != "" && english.OneLine(v.Label) == english.OneLine(name) },
		func(v *network.Node) bool { return isLike(v.Name) || isLike(v.Label) },
	} {
		if found := m.where(test); found != nil {
			return found
		}
	}
	return nil
}
