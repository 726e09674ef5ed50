package graphfile

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/graphfile/internal/network"
	"example.com/wend/puzzles/graphfile/internal/statechart"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// A figure is a chart as its author drew it: a box for each state that holds others, and a card for each that does not.
type figure struct {
	*machine
	boxes     map[*statechart.State]*picture.Box
	isInitial map[*statechart.State]bool
	// cards lists the states that have one, and cardOf gives each state its own or the first within it.
	cards  []*statechart.State
	cardOf map[*statechart.State]int
	// arrows holds, by card, those that begin at it or at a box that it stands for.
	arrows [][]arrow
}

// An arrow is one branch of a transition.
type arrow struct {
	*statechart.Transition
	target *statechart.State
}

func (m *machine) nesting(sp stategraph.Space[configuration]) (n puzzles.Nesting[configuration]) {
	f := newFigure(m)
	if len(f.boxes) == 0 {
		return n
	}
	n.Within = f.within
	if m.file.Direction != network.TwoWay {
		n.Statechart = func(route stategraph.Path[configuration]) (puzzles.Rules[int], func(stategraph.Transition[int]) bool) {
			return f.rules(sp, route), f.followedBy(route)
		}
	}
	return n
}

func newFigure(m *machine) *figure {
	f := &figure{machine: m, boxes: map[*statechart.State]*picture.Box{}, isInitial: map[*statechart.State]bool{}, cardOf: map[*statechart.State]int{}}
	// A start dot that leads straight to a sibling is only a mark on that, and the outermost is the start.
	isMark := map[*statechart.State]bool{}
	for _, t := range m.Transitions {
		if s := t.Source; s.Kind == statechart.Initial && (s.Parent == m.Root() || len(t.Targets) == 1 && t.Targets[0].Parent == s.Parent) {
			isMark[s], f.isInitial[t.Targets[0]] = true, f.isInitial[t.Targets[0]] || s.Parent != m.Root()
		}
	}
	holdsOthers := map[*statechart.State]bool{}
	for _, s := range m.States {
		holdsOthers[s.Parent] = holdsOthers[s.Parent] || !isMark[s]
	}
	for _, s := range m.States[1:] {
		if holdsOthers[s] || isMark[s] {
			continue
		}
		for around := s; around != nil; around = around.Parent {
			if _, known := f.cardOf[around]; !known || f.isInitial[s] && around == s.Parent {
				f.cardOf[around] = len(f.cards)
			}
		}
		f.cards = append(f.cards, s)
		f.boxOf(s.Parent)
	}
	f.arrows = make([][]arrow, len(f.cards))
	for _, t := range m.Transitions {
		targets := t.Targets
		if targets == nil {
			targets = []*statechart.State{t.Source}
		}
		for i := 0; i < len(targets) && !isMark[t.Source]; i++ {
			f.arrows[f.cardOf[t.Source]] = append(f.arrows[f.cardOf[t.Source]], arrow{t, targets[i]})
		}
	}
	return f
}

// boxOf returns the box of a state that holds others. The root has none.
func (f *figure) boxOf(s *statechart.State) *picture.Box {
	if f.boxes[s] == nil && s.Parent != nil {
		f.boxes[s] = &picture.Box{
			Name: cmp.Or(s.Label, s.ID), Parent: f.boxOf(s.Parent), IsRegion: s.Parent.Kind == statechart.Parallel, IsInitial: f.isInitial[s],
		}
	}
	return f.boxes[s]
}

// within returns the box that holds all of a configuration.
func (f *figure) within(c configuration) (box *picture.Box, isInitial bool) {
	active := f.Innermost(c)
	around := active[0].Parent
	if f.boxes[active[0]] != nil { // which is active by itself
		around = active[0]
	}
	for slices.ContainsFunc(active, func(s *statechart.State) bool { return !around.Holds(s) }) {
		around = around.Parent
	}
	return f.boxes[around], len(active) == 1 && f.isInitial[active[0]] && !f.Remembers()
}

var pseudoLabels = map[statechart.Kind]string{
	statechart.Initial: "entry", statechart.ShallowHistory: "H", statechart.DeepHistory: "H*", statechart.FinalMarker: "done", statechart.Final: "done",
}

func (f *figure) label(card int) string {
	switch s := f.cards[card]; {
	case s.Kind == statechart.Bar && len(f.arrows[card]) > 1:
		return "fork"
	case s.Kind == statechart.Bar:
		return "join"
	case s.Kind.IsPseudo():
		return pseudoLabels[s.Kind]
	default:
		return cmp.Or(s.Label, s.ID, pseudoLabels[s.Kind])
	}
}

func (a arrow) name() string {
	if a.Label != "" || a.Guard == "" {
		return cmp.Or(a.Label, strings.Join(a.Events, " "))
	}
	return strings.TrimSpace(strings.Join(a.Events, " ") + " [" + a.Guard + "]")
}

// rules returns the puzzle of the cards and arrows, whose ends are those of the machine's space and route.
func (f *figure) rules(sp stategraph.Space[configuration], route stategraph.Path[configuration]) puzzles.Rules[int] {
	arrowOf := func(m stategraph.Transition[int]) arrow { return f.arrows[m.From][m.Index] }
	r := puzzles.Rules[int]{
		Space: stategraph.Space[int]{Kind: stategraph.Directed, Next: func(dst []int, card int) []int {
			return each.Append(dst, f.arrows[card], func(a arrow) int { return f.cardOf[a.target] })
		}},
		Label:      f.label,
		MoveName:   func(m stategraph.Transition[int]) string { return arrowOf(m).name() },
		Appearance: puzzles.Appearance[int]{Flow: f.file.Flow},
		Source: puzzles.Source[int]{Imported: true, Nesting: puzzles.Nesting[int]{
			Within: func(card int) (*picture.Box, bool) { return f.boxes[f.cards[card].Parent], f.isInitial[f.cards[card]] },
			Borders: func(m stategraph.Transition[int]) (from, to *picture.Box) {
				return f.boxes[arrowOf(m).Source], f.boxes[arrowOf(m).target]
			},
		}},
	}
	for card := range f.cards {
		r.Space.Others = append(r.Space.Others, card)
	}
	if r.Space.Starts = r.Space.Others; len(sp.Starts) < len(sp.Others) {
		r.Space.Starts = f.cardsIn(sp.Starts)
	}
	if last := len(route.Moves); route.States != nil {
		r.Space.Goals = f.cardsIn(route.States[last:])
	}
	if costs, _ := f.file.Weigh(); costs != nil && !f.file.AreOdds { // any error has been reported
		r.Space.Cost = func(m stategraph.Transition[int]) float64 {
			if edge, ok := f.file.EdgeOf(arrowOf(m).Transition); ok {
				return costs[edge]
			}
			return 0
		}
	}
	return r
}

// cardsIn returns the cards of the innermost states of some configurations.
func (f *figure) cardsIn(configurations []configuration) (cards []int) {
	for _, c := range configurations {
		for _, s := range f.Innermost(c) {
			if f.boxes[s] == nil && !slices.Contains(cards, f.cardOf[s]) {
				cards = append(cards, f.cardOf[s])
			}
		}
	}
	return cards
}

func (f *figure) followedBy(route stategraph.Path[configuration]) func(stategraph.Transition[int]) bool {
	var followed []*statechart.Transition
	for i := range route.Moves {
		followed = append(followed, f.move(route.Move(i)).Transitions()...)
	}
	return func(m stategraph.Transition[int]) bool {
		return slices.Contains(followed, f.arrows[m.From][m.Index].Transition)
	}
}
