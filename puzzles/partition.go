package puzzles

import (
	"context"
	"math"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A Partition says what the nodes of a graph stand for, where each is a block of another's states.
type Partition struct {
	Whole  *Graph
	Blocks []Block
	// Owner gives the block of each of the whole's nodes, or -1.
	Owner []int32
	// Shared names the colouring whose categories the blocks' Shares count.
	Shared string
	// Span is how many moves deep each level of an outline is, and Origin what they are counted from.
	Span   int
	Origin string
}

// A Block is some states taken as one.
type Block struct {
	// Name is empty in an outline.
	Name string
	// Sample is the most telling of them, as a node of the whole.
	Sample                  int
	States, Goals, DeadEnds int
	HasStart                bool
	Shares                  map[string]int
	// Exits holds, by the index of its arc, each way to another block.
	Exits []Exit
}

// merge returns the quotient graph, with a node for each block.
func (g *Graph) merge(ctx context.Context, kind ViewKind, owner []int32, blocks int, coloring *Coloring) (*Graph, error) {
	m := &Partition{Whole: g, Blocks: make([]Block, blocks), Owner: owner}
	g.fill(m)
	g.connect(m, kind == GroupsView)
	merged, err := New(m.rules()).Graph(ctx, stategraph.Limits{})
	if err != nil {
		return nil, err
	}
	merged.Description, merged.View, merged.Partition = g.Description, kind, m
	merged.HasCosts, merged.Flow = false, picture.Free
	merged.Coloring = coloring.merged(m)
	merged.Highlight = g.Highlight.renumbered(func(node int) int { return int(owner[node]) })
	for _, step := range g.Solution {
		for arc := range merged.Arcs(int(owner[step.From])) {
			if arc.To == int(owner[step.To]) {
				merged.Solution = append(merged.Solution, arc)
			}
		}
	}
	return merged, nil
}

// rules returns a puzzle whose states are the blocks, each of which looks like its sample.
func (m *Partition) rules() Rules[standIn] {
	sample := func(i standIn) State { return m.Whole.State(m.Blocks[i].Sample) }
	r := Rules[standIn]{
		Space: stategraph.Space[standIn]{
			Kind: stategraph.Directed, Err: m.Whole.Err,
			Next: func(dst []standIn, from standIn) []standIn {
				return each.Append(dst, m.Blocks[from].Exits, func(e Exit) standIn { return standIn(e.To) })
			},
			Goal: func(i standIn) bool { return m.Blocks[i].Goals > 0 },
		},
		Label:    func(i standIn) string { return sample(i).Label() },
		MoveName: func(move stategraph.Transition[standIn]) string { return m.Blocks[move.From].Exits[move.Index].Name() },
		Picture:  func(i standIn) picture.Picture { return sample(i).Picture() },
	}
	r.Text = func(i standIn) string { return sample(i).Text() }
	r.Parts = func(i standIn) []picture.Part { return sample(i).Parts() }
	r.MovePicture = func(stategraph.Transition[standIn]) picture.Picture { return picture.Picture{} }
	if m.Whole.Reversible() {
		r.Space.Kind = stategraph.Reversible
	}
	for i := range m.Blocks { // all are starts, so that they keep their numbers
		r.Space.Starts = append(r.Space.Starts, standIn(i))
	}
	return r
}

// fill counts what each block holds, and chooses its sample.
func (g *Graph) fill(m *Partition) {
	const (
		plain = iota + 1
		onRoute
		goal
		deadEnd
		highlighted
		routesEnd
	)
	interest := make([]int, len(m.Blocks))
	offer := func(node, level int) {
		if i := m.Owner[node]; i >= 0 && level > interest[i] {
			interest[i], m.Blocks[i].Sample = level, node
		}
	}
	for node, i := range m.Owner {
		if i < 0 {
			continue
		}
		block := &m.Blocks[i]
		block.States++
		offer(node, plain)
		if g.IsGoal(node) {
			block.Goals++
			offer(node, goal)
		}
		if g.IsDeadEnd(node) {
			block.DeadEnds++
			offer(node, deadEnd)
		}
		if node < g.Starts() && g.IsStart(node) {
			block.HasStart = true
			offer(node, routesEnd)
		}
	}
	for i, step := range g.Solution {
		offer(step.To, onRoute)
		if i == len(g.Solution)-1 {
			offer(step.To, routesEnd)
		}
	}
	for _, node := range g.Highlighted() {
		offer(node, highlighted)
	}
}

// connect counts the moves between blocks, and gathers their names if asked.
func (g *Graph) connect(m *Partition, named bool) {
	places := map[[2]int32]int{} // among the exits
	latest, place := [2]int32{-1, -1}, 0
	for node, from := range m.Owner {
		for arc := range g.Arcs(node) {
			ends := [2]int32{from, m.Owner[arc.To]}
			if ends[0] == ends[1] || ends[0] < 0 || ends[1] < 0 {
				continue
			}
			block, known := &m.Blocks[from], true
			if ends != latest {
				latest = ends
				place, known = places[ends]
			}
			if !known {
				place = len(block.Exits)
				places[ends], block.Exits = place, append(block.Exits, Exit{To: int(ends[1])})
			}
			exit := &block.Exits[place]
			exit.Moves++
			if named && exit.isNameable() {
				exit.addName(g.MoveName(arc))
			}
		}
	}
}

// merged gives each block the mean of its numbers, or its commonest category.
func (c *Coloring) merged(m *Partition) *Coloring {
	if c == nil {
		return nil
	}
	merged := &Coloring{Name: c.Name, Missing: c.Missing}
	if c.Categories == nil {
		sums, counts := make([]float64, len(m.Blocks)), make([]float64, len(m.Blocks))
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
	m.Shared, merged.Categories = c.Name, make([]string, len(m.Blocks))
	for node, i := range m.Owner {
		if i < 0 {
			continue
		}
		block, category := &m.Blocks[i], c.Categories[node]
		if block.Shares == nil {
			block.Shares = map[string]int{}
		}
		block.Shares[category]++
		if block.Shares[category] > block.Shares[merged.Categories[i]] {
			merged.Categories[i] = category
		}
	}
	return merged
}
