package puzzles

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/internal/english"
	"example.com/wend/internal/option"
	"example.com/wend/puzzles/internal/label"
	"example.com/wend/puzzles/note"
	"example.com/wend/stategraph"
)

// A marker colours and highlights the states of a graph, before any are merged.
type marker[S comparable] struct {
	viewer[S]
	g *Graph
	// whole is the whole graph, once it has been needed, and places gives each node's number in it, or -1.
	whole  *Graph
	places []int
}

func (m *marker[S]) apply(v View) error {
	switch {
	case m.g.View == LayersView || m.g.View == StateView || m.g.View == BoardView:
		return fmt.Errorf("the %s view has no states to colour or highlight", m.g.View)
	case v.Color != "" && m.g.Trace != nil:
		return errors.New("in the picture of a search, colour shows what the search did")
	case v.Color != "":
		if err := m.colour(v.Color, v.Seed); err != nil {
			return err
		}
	}
	if v.Highlight == nil {
		return nil
	}
	return m.highlight(v.Highlight)
}

func (m *marker[S]) isWhole() bool { return m.g.View == WholeView || m.g.View.IsSummary() }

// explore finds the whole graph, since a part cannot tell what is lost, or what cannot be avoided.
func (m *marker[S]) explore() (err error) {
	if m.whole != nil {
		return nil
	}
	m.whole, m.places = m.g, make([]int, m.g.Len())
	if m.isWhole() {
		for node := range m.places {
			m.places[node] = node
		}
		return nil
	}
	if m.whole, err = m.typed.explore(m.ctx, m.limits); err != nil {
		return err
	}
	m.places = placesOf(m.valuesOf(m.g), m.valuesOf(m.whole), m.key)
	return nil
}

func (m *marker[S]) colour(what string, seed uint64) error {
	measure, err := m.g.findMeasure(what)
	if err != nil {
		return err
	}
	if measure.hides {
		text := fmt.Sprintf("coloured by the %ss' own %s, and not by the one that wend works out", m.Noun, what)
		note.Tell(m.ctx, note.Note{Text: text, Option: "colour " + ownPrefix + what})
	}
	var c *Coloring
	if !measure.needsWhole() || measure.isOfRandomPlay() { // which explores for itself
		c, err = m.g.colour(m.ctx, measure, seed, m.limits)
	} else if err = m.explore(); err == nil {
		c, err = m.whole.colour(m.ctx, measure, seed, m.limits)
		c = c.pick(m.places)
	}
	m.g.Coloring = c
	return err
}

func (m *marker[S]) highlight(items []string) error {
	h := &Highlight{Name: english.Or(items)}
	for _, item := range items {
		nodes, err := m.pick(item)
		if err != nil {
			return note.Hint("highlight", err)
		}
		if nodes == nil {
			m.tellAbsent(item)
		}
		h.Nodes = append(h.Nodes, nodes...)
	}
	m.g.Highlight = h
	return nil
}

func (m *marker[S]) tellAbsent(item string) {
	note.Tellf(m.ctx, "there is nothing in this picture to highlight as %s", english.Excerpt(item))
}

// pick returns the nodes that are the bottlenecks, or a state, or a list of states, or else match a pattern.
func (m *marker[S]) pick(item string) ([]int, error) {
	if strings.EqualFold(item, "bottlenecks") {
		return m.bottlenecks()
	}
	if nodes := m.named(item); nodes != nil {
		return nodes, nil
	}
	// A list is told from a pattern by holding a name.
	names := each.Of(strings.Split(item, ","), strings.TrimSpace)
	lists := each.Of(names, m.named)
	if nodes := slices.Concat(lists...); nodes != nil {
		for i, name := range names {
			if lists[i] == nil && name != "" {
				m.tellAbsent(name)
			}
		}
		return nodes, nil
	}
	pattern, err := option.ParsePattern(item)
	if err != nil {
		return nil, fmt.Errorf("what to highlight is no %s, so it %w, not %s", m.Noun, err, english.Excerpt(item))
	}
	nodes := m.where(func(_ int, s S) bool { return label.Matches(pattern, m.shownLabel(s)) })
	if nodes == nil && m.isWhole() {
		return nil, fmt.Errorf("no %s is called %s, and no label matches it%s", m.Noun, english.Excerpt(item), m.hint(item, m.valuesOf(m.g)))
	}
	return nodes, nil
}

func (m *marker[S]) named(text string) []int {
	if c, err := m.condition(text); err == nil {
		return m.where(func(_ int, s S) bool { return c.holds(s) || c.state != nil && m.key(s) == m.key(*c.state) })
	}
	return m.where(func(_ int, s S) bool { return label.Is(text, m.shownLabel(s)) })
}

func (m *marker[S]) bottlenecks() ([]int, error) {
	if !m.space.HasGoal() {
		return nil, stategraph.ErrNoGoal
	}
	if err := m.explore(); err != nil {
		return nil, err
	}
	found := m.whole.Bottlenecks()
	slices.Sort(found)
	return m.where(func(node int, _ S) bool {
		_, is := slices.BinarySearch(found, m.places[node])
		return is
	}), nil
}

func (m *marker[S]) where(test func(node int, s S) bool) (nodes []int) {
	for node, s := range m.valuesOf(m.g) {
		if test(node, s) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}
