// Package diff says what changed between two versions of a puzzle or a graph.
// States are matched by their labels, and moves by their ends and their names.
package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/wend/internal/each"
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
	// In says which versions have it, and Costs what it costs there. Odds are its chances in random play,
	// unless its state has gained or lost a move, which changes them all.
	In          [2]bool
	Costs, Odds [2]float64
	// IsReturn says that it only undoes another move that changed in the same way, so that the two count as one edge.
	IsReturn bool
}

// Change says what became of the state.
func (s State) Change() puzzles.Change { return changeOf(s.Nodes[Old] >= 0, s.Nodes[New] >= 0) }

// Change says what became of the move.
func (m Move) Change() puzzles.Change {
	if m.In[Old] && m.In[New] && (m.Costs[Old] != m.Costs[New] || m.Odds[Old] != m.Odds[New]) {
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
	d.first = []int{0}
	for from := 0; from < len(d.States) && ctx.Err() == nil; from++ {
		moves, gone := d.movesIn(New, from, places[New]), d.movesIn(Old, from, places[Old])
		// Of parallel moves, those that are most alike are paired first.
		gone = match(moves, gone, func(m Move, version int) likeness { return likeness{m.To, m.Name, m.Costs[version], m.Odds[version]} })
		gone = match(moves, gone, func(m Move, version int) likeness { return likeness{m.To, m.Name, m.Costs[version], 0} })
		gone = match(moves, gone, func(m Move, _ int) likeness { return likeness{to: m.To, name: m.Name} })
		if len(gone) > 0 || slices.ContainsFunc(moves, func(m Move) bool { return !m.In[Old] }) {
			for i := range moves {
				moves[i].Odds = [2]float64{}
			}
		}
		d.Moves = append(append(d.Moves, moves...), gone...)
		d.first = append(d.first, len(d.Moves))
	}
	if d.Graphs[Old].Reversible() && d.Graphs[New].Reversible() {
		d.pairUp()
	}
	return context.Cause(ctx)
}

type likeness struct {
	to         int
	name       string
	cost, odds float64
}

// match merges each old move into the first new one that is like it and has no match yet. It returns the old ones that are left.
func match(newer, older []Move, likenessOf func(m Move, version int) likeness) (left []Move) {
	if len(older) == 0 {
		return nil
	}
	unmatched := map[likeness][]int{}
	for i, m := range newer {
		if like := likenessOf(m, New); !m.In[Old] {
			unmatched[like] = append(unmatched[like], i)
		}
	}
	for _, m := range older {
		if like := likenessOf(m, Old); len(unmatched[like]) == 0 {
			left = append(left, m)
		} else {
			twin := &newer[unmatched[like][0]]
			twin.In[Old], twin.Costs[Old], twin.Odds[Old], unmatched[like] = true, m.Costs[Old], m.Odds[Old], unmatched[like][1:]
		}
	}
	return left
}

// movesIn returns a state's moves in one version, the cheapest first.
func (d *Diff) movesIn(version, state int, places []int) []Move {
	g, node := d.Graphs[version], d.States[state].Nodes[version]
	if node < 0 {
		return nil
	}
	arcs := slices.SortedStableFunc(g.Arcs(node), func(a, b stategraph.Arc) int { return cmp.Compare(a.Cost, b.Cost) })
	odds := g.RandomOdds(node)
	return each.Of(arcs, func(arc stategraph.Arc) Move {
		m := Move{From: state, To: places[arc.To], Name: g.MoveName(arc)}
		m.In[version], m.Costs[version] = true, arc.Cost
		if m.Odds[version] = rounded(1 / float64(len(arcs))); arc.Move < len(odds) {
			m.Odds[version] = rounded(odds[arc.Move])
		}
		return m
	})
}

// rounded keeps 40 bits, so that weights in the same ratio give the same odds.
func rounded(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	return math.Ldexp(math.Round(math.Ldexp(fraction, 40)), exponent-40)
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
