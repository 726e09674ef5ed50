package view

import (
	"context"
	"math"

	"example.com/wend/internal/diagram"
	"example.com/wend/stategraph"
)

// A Merger says what the nodes of a cut stand for, where each is many states of another.
type Merger struct {
	Lumps []Lump
	// Owner gives the lump of each of the other's nodes, or -1.
	Owner []int32
	// Shared names the colouring whose categories the lumps' Shares count.
	Shared string
	// Route describes the solution, of which only the moves between lumps are left.
	Route string
	// Span is how many moves deep each level of an outline is, and Origin what they are counted from.
	Span   int
	Origin string
}

// A Lump is some states taken as one.
type Lump struct {
	// Name is empty in an outline.
	Name string
	// Sample is the most telling of them, as a node of the other cut.
	Sample int
	// SampleRole is what is true of that state itself.
	SampleRole              diagram.Role
	States, Goals, DeadEnds int
	HasStart                bool
	Shares                  map[string]int
	// Exits holds, by the index of its arc, each way to another lump.
	Exits []Exit
}

// merge returns the cut with a node for each lump.
func (s Source) merge(ctx context.Context, kind Kind, owner []int32, lumps int) (Cut, error) {
	m := &Merger{Lumps: make([]Lump, lumps), Owner: owner, Route: s.describeSolution()}
	s.fill(m)
	s.connect(m, kind == Groups)
	space := stategraph.Space[int]{Kind: stategraph.Directed, Goal: func(i int) bool { return m.Lumps[i].Goals > 0 }}
	if s.Reversible() {
		space.Kind = stategraph.Reversible
	}
	space.Next = func(dst []int, from int) []int {
		for _, exit := range m.Lumps[from].Exits {
			dst = append(dst, exit.To)
		}
		return dst
	}
	for i := range lumps { // all are starts, so that they keep their numbers
		space.Starts = append(space.Starts, i)
	}
	graph, _, err := stategraph.Explore(ctx, space, stategraph.Limits{})
	if err != nil {
		return Cut{}, err
	}
	c := Cut{Graph: graph, Kind: kind, Merger: m, Coloring: s.Coloring.merged(m), Highlight: s.Highlight.merged(m)}
	for _, step := range s.Solution {
		for arc := range graph.Arcs(int(owner[step.From])) {
			if arc.To == int(owner[step.To]) {
				c.Solution = append(c.Solution, arc)
			}
		}
	}
	return c, nil
}

// fill counts what each lump holds, and chooses its sample.
func (s Source) fill(m *Merger) {
	const (
		plain = iota + 1
		onRoute
		goal
		deadEnd
		highlighted
		routesEnd
	)
	interest := make([]int, len(m.Lumps))
	offer := func(node, level int) {
		if i := m.Owner[node]; i >= 0 && level > interest[i] {
			interest[i], m.Lumps[i].Sample = level, node
		}
	}
	for node, i := range m.Owner {
		if i < 0 {
			continue
		}
		lump := &m.Lumps[i]
		lump.States++
		offer(node, plain)
		if s.IsGoal(node) {
			lump.Goals++
			offer(node, goal)
		}
		if s.isDeadEnd(node) {
			lump.DeadEnds++
			offer(node, deadEnd)
		}
		if node < s.Starts() && s.Nodes.IsStart(node) {
			lump.HasStart = true
			offer(node, routesEnd)
		}
	}
	for i, step := range s.Solution {
		offer(step.To, onRoute)
		if i == len(s.Solution)-1 {
			offer(step.To, routesEnd)
		}
	}
	for _, node := range s.Highlight.nodes() {
		offer(node, highlighted)
	}
	for i := range m.Lumps {
		node := m.Lumps[i].Sample
		m.Lumps[i].SampleRole = when(node < s.Starts() && s.Nodes.IsStart(node), diagram.Start) | when(s.IsGoal(node), diagram.Goal) | when(s.isDeadEnd(node), diagram.DeadEnd)
	}
	for _, node := range s.Highlight.nodes() {
		if i := m.Owner[node]; i >= 0 && m.Lumps[i].Sample == node {
			m.Lumps[i].SampleRole |= diagram.Highlighted
		}
	}
}

// connect counts the moves between lumps, and gathers their names if asked.
func (s Source) connect(m *Merger, named bool) {
	places := map[[2]int32]int{} // among the exits
	latest, place := [2]int32{-1, -1}, 0
	for node, from := range m.Owner {
		for arc := range s.Arcs(node) {
			ends := [2]int32{from, m.Owner[arc.To]}
			if ends[0] == ends[1] || ends[0] < 0 || ends[1] < 0 {
				continue
			}
			lump, known := &m.Lumps[from], true
			if ends != latest {
				latest = ends
				place, known = places[ends]
			}
			if !known {
				place = len(lump.Exits)
				places[ends], lump.Exits = place, append(lump.Exits, Exit{To: int(ends[1])})
			}
			exit := &lump.Exits[place]
			exit.Moves++
			if named && exit.isNameable() {
				exit.addName(s.Nodes.MoveName(arc))
			}
		}
	}
}

// merged gives each lump the mean of its numbers, or its commonest category.
func (c *Coloring) merged(m *Merger) *Coloring {
	if c == nil {
		return nil
	}
	merged := &Coloring{Name: c.Name, Missing: c.Missing}
	if c.Categories == nil {
		sums, counts := make([]float64, len(m.Lumps)), make([]float64, len(m.Lumps))
		for node, i := range m.Owner {
			if x := c.Numbers[node]; i >= 0 && !math.IsNaN(x) {
				sums[i], counts[i] = sums[i]+x, counts[i]+1
			}
		}
		for i := range sums {
			sums[i] /= counts[i] // NaN if there are none
		}
		merged.Name, merged.Numbers = c.Name+", on average", sums
		return merged
	}
	m.Shared, merged.Categories = c.Name, make([]string, len(m.Lumps))
	for node, i := range m.Owner {
		if i < 0 {
			continue
		}
		lump, category := &m.Lumps[i], c.Categories[node]
		if lump.Shares == nil {
			lump.Shares = map[string]int{}
		}
		lump.Shares[category]++
		if lump.Shares[category] > lump.Shares[merged.Categories[i]] {
			merged.Categories[i] = category
		}
	}
	return merged
}

func (h *Highlight) merged(m *Merger) *Highlight {
	return h.renumbered(func(node int) int { return int(m.Owner[node]) })
}
