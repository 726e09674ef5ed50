// Package diff says what changed between two versions of a puzzle or a graph.
// States are matched by their labels, and moves by their ends and their names.
package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/stategraph"
)

// The two versions, as indices.
const (
	Old = iota
	New
)

// A Diff is two graphs laid one over the other.
type Diff struct {
	// States has those of the new version, nearest first, and then those that are gone. Moves are in the order of their states.
	States []State
	Moves  []Move
	// Graphs are the versions, with their solutions.
	Graphs [2]*puzzles.Graph
	// Run is a shortest one that only one version allows, or nil if they allow the same.
	Run *Run
	// RunErr, if not nil, says why that is not known.
	RunErr error

	first []int // the moves from state i are Moves[first[i]:first[i+1]]
}

// A State is one of either version.
type State struct {
	Label string
	// Nodes has its node in each version, or -1.
	Nodes [2]int
}

// A Move is one of either version, between two of the States.
type Move struct {
	From, To int
	Name     string
	// In says which versions have it, and Costs what it costs there.
	In    [2]bool
	Costs [2]float64
	// IsReturn says that it only undoes another move that changed in the same way, so that the two count as one edge.
	IsReturn bool
}

// Change says what became of the state.
func (s State) Change() puzzles.Change { return changeOf(s.Nodes[Old] >= 0, s.Nodes[New] >= 0) }

// Change says what became of the move.
func (m Move) Change() puzzles.Change {
	if m.In[Old] && m.In[New] && m.Costs[Old] != m.Costs[New] {
		return puzzles.Altered
	}
	return changeOf(m.In[Old], m.In[New])
}

func changeOf(inOld, inNew bool) puzzles.Change {
	switch {
	case !inOld:
		return puzzles.Added
	case !inNew:
		return puzzles.Removed
	}
	return puzzles.Kept
}

// Compare builds both graphs, and matches them.
func Compare(ctx context.Context, older, newer *puzzles.Puzzle, limits stategraph.Limits) (*Diff, error) {
	d := &Diff{}
	for version, p := range []*puzzles.Puzzle{older, newer} {
		var err error
		if d.Graphs[version], err = p.Show(ctx, puzzles.View{Kind: puzzles.WholeView, Use: puzzles.Use{Export: true}}, limits); err != nil {
			return nil, err
		}
	}
	places, err := d.matchStates(ctx, (*puzzles.Graph).Label)
	if errors.Is(err, errSharedLabel) && (d.Graphs[Old].Labelled || d.Graphs[New].Labelled) { // a file's nodes have names too
		places, err = d.matchStates(ctx, func(g *puzzles.Graph, node int) string { return g.State(node).Label() })
	}
	if err == nil {
		err = d.matchMoves(ctx, places)
	}
	if err = cmp.Or(older.Err(), newer.Err(), err); err != nil {
		return nil, err
	}
	if d.HasStarts() && !d.IsEmpty() {
		d.Run, d.RunErr = d.shortestRun(ctx, limits)
	}
	return d, context.Cause(ctx)
}

var errSharedLabel = errors.New("states are matched by their labels, and two share one")

// matchStates returns the place among the States of each node of each version.
func (d *Diff) matchStates(ctx context.Context, labelOf func(*puzzles.Graph, int) string) (places [2][]int, err error) {
	d.States = nil
	known := map[string]int{}
	for _, version := range []int{New, Old} {
		g := d.Graphs[version]
		for node := 0; node < g.Len() && ctx.Err() == nil; node++ {
			label := labelOf(g, node)
			place, isKnown := known[label]
			if !isKnown {
				place, known[label], d.States = len(d.States), len(d.States), append(d.States, State{label, [2]int{-1, -1}})
			}
			if d.States[place].Nodes[version] >= 0 {
				return places, fmt.Errorf("%s: %w: %s", g.Title, errSharedLabel, english.Excerpt(label))
			}
			d.States[place].Nodes[version], places[version] = node, append(places[version], place)
		}
	}
	return places, context.Cause(ctx)
}

func (d *Diff) matchMoves(ctx context.Context, places [2][]int) error {
	type key struct {
		to   int
		name string
	}
	d.first = []int{0}
	for from := 0; from < len(d.States) && ctx.Err() == nil; from++ {
		unmatched := map[key][]int{} // the new version's moves, cheapest first
		for _, version := range []int{New, Old} {
			for _, arc := range d.arcsFrom(from, version) {
				k := key{places[version][arc.To], d.Graphs[version].MoveName(arc)}
				at := len(d.Moves)
				if twins := unmatched[k]; version == Old && len(twins) > 0 {
					at, unmatched[k] = twins[0], twins[1:]
				} else if d.Moves = append(d.Moves, Move{From: from, To: k.to, Name: k.name}); version == New {
					unmatched[k] = append(twins, at)
				}
				d.Moves[at].In[version], d.Moves[at].Costs[version] = true, arc.Cost
			}
		}
		d.first = append(d.first, len(d.Moves))
	}
	if d.Graphs[Old].Reversible() && d.Graphs[New].Reversible() {
		d.pairUp()
	}
	return context.Cause(ctx)
}

// arcsFrom returns a state's arcs in one version, the cheapest first.
func (d *Diff) arcsFrom(state, version int) []stategraph.Arc {
	node := d.States[state].Nodes[version]
	if node < 0 {
		return nil
	}
	return slices.SortedStableFunc(d.Graphs[version].Arcs(node), func(a, b stategraph.Arc) int { return cmp.Compare(a.Cost, b.Cost) })
}

func (d *Diff) pairUp() {
	type edge struct {
		from, to int
		change   puzzles.Change
	}
	waiting := map[edge]int{}
	for i, m := range d.Moves {
		if back := (edge{m.To, m.From, m.Change()}); m.Change() == puzzles.Kept || m.From == m.To {
			continue
		} else if d.Moves[i].IsReturn = waiting[back] > 0; d.Moves[i].IsReturn {
			waiting[back]--
		} else {
			waiting[edge{m.From, m.To, m.Change()}]++
		}
	}
}

func (d *Diff) movesFrom(state int) []Move { return d.Moves[d.first[state]:d.first[state+1]] }

// StatesThat returns the labels of the states that changed in one way.
func (d *Diff) StatesThat(c puzzles.Change) (labels []string) {
	for _, s := range d.States {
		if s.Change() == c {
			labels = append(labels, s.Label)
		}
	}
	return labels
}

// MovesThat returns the moves that changed in one way. An undirected edge is one.
func (d *Diff) MovesThat(c puzzles.Change) (moves []Move) {
	for _, m := range d.Moves {
		if m.Change() == c && !m.IsReturn {
			moves = append(moves, m)
		}
	}
	return moves
}

// An Alteration is a state that both versions have, but not in the same part.
type Alteration struct {
	State int
	// How completes a sentence about it, as in "is now a goal".
	How string
}

// Alterations lists the states that became or ceased to be starts or goals, or whose value in a game changed.
func (d *Diff) Alterations() (all []Alteration) {
	older, newer := d.Graphs[Old], d.Graphs[New]
	for i, s := range d.States {
		if s.Change() != puzzles.Kept {
			continue
		}
		was, is := s.Nodes[Old], s.Nodes[New]
		part := func(name string, before, after bool) {
			if before != after {
				all = append(all, Alteration{i, map[bool]string{true: "is now ", false: "is no longer "}[after] + name})
			}
		}
		part("a start", d.HasStarts() && was < older.Starts(), d.HasStarts() && is < newer.Starts())
		part("a goal", older.IsGoal(was), newer.IsGoal(is))
		if older.Values != nil && newer.Values != nil && (stategraph.Value{Float: older.Values[was]}).Compare(stategraph.Value{Float: newer.Values[is]}) != 0 {
			all = append(all, Alteration{i, fmt.Sprintf("is worth %.9g, and was worth %.9g", newer.Values[is], older.Values[was])})
		}
	}
	return all
}

// HasStarts reports whether both versions say where play begins.
func (d *Diff) HasStarts() bool { return d.Graphs[Old].HasStart() && d.Graphs[New].HasStart() }

// IsEmpty reports whether nothing changed.
func (d *Diff) IsEmpty() bool {
	return !slices.ContainsFunc(d.States, func(s State) bool { return s.Change() != puzzles.Kept }) &&
		!slices.ContainsFunc(d.Moves, func(m Move) bool { return m.Change() != puzzles.Kept }) && d.Alterations() == nil
}
