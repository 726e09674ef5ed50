package diff

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// Graph returns both versions as one graph, with what changed marked. Unless it is wanted whole, a large one is cut down to where they begin to differ.
func (d *Diff) Graph(ctx context.Context, isWhole bool) (*puzzles.Graph, error) {
	const mostStates, mostMoves = 40, 70
	var shown []int
	for state := range d.States {
		shown = append(shown, state)
	}
	caption := d.Summary()
	if !isWhole && (len(d.States) > mostStates || len(d.Moves) > mostMoves) {
		shown = d.nearBeginning()
		caption += fmt.Sprintf("; these are %d of the %s, near where that begins", len(shown), english.Count(len(d.States), d.Graphs[New].Noun))
	}
	u := union{d, map[int][]Move{}}
	for _, state := range shown {
		u.moves[state] = nil
	}
	for _, state := range shown {
		u.moves[state] = slices.DeleteFunc(slices.Clone(d.movesFrom(state)), func(m Move) bool {
			_, isShown := u.moves[m.To]
			return !isShown
		})
	}
	g, err := puzzles.New(u.rules(shown)).Graph(ctx, stategraph.Limits{})
	if err != nil {
		return nil, err
	}
	g.Caption, g.Changes = english.Sentence(caption), &puzzles.Changes{Of: func(arc stategraph.Arc) puzzles.Change {
		return u.moves[g.State(arc.From).Value().(int)][arc.Move].Change()
	}}
	isAltered := map[int]bool{}
	for _, a := range d.Alterations() {
		isAltered[a.State] = true
	}
	for node := range g.Len() {
		state := g.State(node).Value().(int)
		if g.Changes.Nodes = append(g.Changes.Nodes, d.States[state].Change()); isAltered[state] {
			g.Changes.Nodes[node] = puzzles.Altered
		}
	}
	return g, nil
}

// Summary counts what changed.
func (d *Diff) Summary() string {
	noun := d.Graphs[New].Noun
	var parts []string
	add := func(states, moves int, verb string) {
		var counts []string
		if states > 0 {
			counts = append(counts, english.Count(states, noun))
		}
		if moves > 0 {
			counts = append(counts, english.Count(moves, "move"))
		}
		if counts != nil {
			parts = append(parts, english.And(counts)+" "+verb)
		}
	}
	add(len(d.StatesThat(puzzles.Added)), len(d.MovesThat(puzzles.Added)), "added")
	add(len(d.StatesThat(puzzles.Removed)), len(d.MovesThat(puzzles.Removed)), "removed")
	add(len(slices.CompactFunc(d.Alterations(), func(a, b Alteration) bool { return a.State == b.State })), len(d.MovesThat(puzzles.Altered)), "changed")
	if parts == nil {
		return "nothing changed"
	}
	return strings.Join(parts, ", ")
}

// nearBeginning returns some states round the first difference. Those that changed are taken sooner than others as near.
func (d *Diff) nearBeginning() []int {
	const mostStates, mostMoves = 20, 36
	around := make([][]int, len(d.States))
	for _, isChanged := range []bool{true, false} {
		for _, m := range d.Moves {
			if (m.Change() != puzzles.Kept) == isChanged {
				around[m.From], around[m.To] = append(around[m.From], m.To), append(around[m.To], m.From)
			}
		}
	}
	near, moves := []int{d.beginning()}, 0
	for head := 0; head < len(near); head++ {
		for _, state := range around[near[head]] {
			if len(near) == mostStates || moves >= mostMoves || slices.Contains(near, state) {
				continue
			}
			near = append(near, state)
			for _, other := range around[state] {
				if slices.Contains(near, other) {
					moves++
				}
			}
		}
	}
	slices.Sort(near)
	return near
}

func (d *Diff) beginning() int {
	if d.Run != nil {
		return d.Run.parting
	} else if i := slices.IndexFunc(d.Moves, func(m Move) bool { return m.Change() != puzzles.Kept }); i >= 0 {
		return d.Moves[i].From
	} else if altered := d.Alterations(); altered != nil {
		return altered[0].State
	}
	return max(0, slices.IndexFunc(d.States, func(s State) bool { return s.Change() != puzzles.Kept }))
}

// A union is the puzzle of some states, with the moves of both versions between them.
type union struct {
	*Diff
	moves map[int][]Move
}

// latest returns a state as the newest version that has it knows it.
func (u union) latest(state int) (*puzzles.Graph, int) {
	nodes := u.States[state].Nodes
	if nodes[New] >= 0 {
		return u.Graphs[New], nodes[New]
	}
	return u.Graphs[Old], nodes[Old]
}

func (u union) state(state int) puzzles.State {
	g, node := u.latest(state)
	return g.State(node)
}

func (u union) rules(shown []int) puzzles.Rules[int] {
	newer := u.Graphs[New]
	r := puzzles.Rules[int]{
		Space: stategraph.Space[int]{Others: shown, Kind: stategraph.Directed, Err: newer.Err, Next: func(dst []int, state int) []int {
			for _, m := range u.moves[state] {
				dst = append(dst, m.To)
			}
			return dst
		}},
		Label: func(state int) string { return u.States[state].Label }, MoveName: u.moveName,
		Picture:    func(state int) picture.Picture { return u.state(state).Picture() },
		Notation:   puzzles.Notation[int]{Noun: newer.Noun, Parts: func(state int) []picture.Part { return u.state(state).Parts() }},
		Appearance: puzzles.Appearance[int]{Flow: newer.Flow},
		Source:     puzzles.Source[int]{Imported: newer.Imported},
	}
	if u.Graphs[Old].Reversible() && newer.Reversible() {
		r.Space.Kind = stategraph.Unknown
	}
	for _, state := range shown {
		g, node := u.latest(state)
		if u.HasStarts() && node < g.Starts() {
			r.Space.Starts = append(r.Space.Starts, state)
		}
		if g.IsGoal(node) {
			r.Space.Goals = append(r.Space.Goals, state)
		}
	}
	return r
}

func (u union) moveName(made stategraph.Transition[int]) string {
	m := u.moves[made.From][made.Index]
	if m.Change() != puzzles.Altered {
		return m.Name
	}
	if m.Costs[Old] == m.Costs[New] {
		return strings.TrimSpace(fmt.Sprintf("%s %.3g%% → %.3g%%", m.Name, 100*m.Odds[Old], 100*m.Odds[New]))
	}
	return strings.TrimSpace(fmt.Sprint(m.Name, " ", m.Costs[Old], " → ", m.Costs[New]))
}
