package puzzles

import (
	"cmp"
	"math"
	"slices"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/each"
	"example.com/wend/puzzles/internal/view"
	"example.com/wend/stategraph"
)

// play returns what it takes to play on the graph, or nil if its nodes are no states.
func (g *Graph) play() *diagram.Play {
	if n, ok := g.states.(interface{ play(*Graph) *diagram.Play }); ok {
		return n.play(g)
	}
	return nil
}

func (n *typedNodes[S]) play(g *Graph) *diagram.Play {
	t := &n.rules
	p := &diagram.Play{
		Position: func(node int) diagram.Position { return position[S]{t, n.states[node]} },
		Result: func(e diagram.Edge) diagram.Position {
			if m := n.move(stategraph.Arc{From: e.From, To: e.To, Move: e.Index}); t.reduced && m.To != n.states[e.To] {
				return position[S]{t, m.To}
			}
			return nil
		},
		IsMeasured: g.measured(t.space.Kind == stategraph.Graded),
		IsFolded:   t.reduced && g.View == WholeView,
		HasGoal:    g.HasGoal, HasCosts: g.HasCosts, Players: g.Players, Stake: g.Stake, Even: t.Play.Even,
		MovesAreTargets: t.Imported || t.Sketch == nil && t.MovePicture != nil,
	}
	if len(t.space.Goals) == 1 {
		p.Goal = position[S]{t, t.space.Goals[0]}
	}
	if prev := t.space.Prev; prev != nil && len(t.space.Goals) > 0 {
		p.UndoRank = func(e diagram.Edge) int { return slices.Index(prev(nil, n.states[e.To]), n.states[e.From]) }
	}
	if t.estimator() != nil {
		p.Heuristic = cmp.Or(t.Heuristic.Name, "the puzzle's estimate")
	}
	return p
}

// measured returns the test for a node whose best way on, or whose true value, is in the graph.
func (g *Graph) measured(isGraded bool) func(node int) bool {
	isSearch := view.Kind(g.View) == view.Search || g.trace != nil
	onRoute := map[int]bool{}
	for _, arc := range g.Solution {
		onRoute[arc.From] = true
	}
	return func(node int) bool {
		if g.IsGame() {
			return g.Values != nil && g.appraisal.Depth == 0
		}
		return !isSearch && g.ToGoal != nil || onRoute[node] && (!isSearch || isGraded)
	}
}

// estimator returns the estimate that the textbook searches go by, or nil.
func (t typed[S]) estimator() func(S) float64 {
	if t.game != nil || !t.space.HasGoal() {
		return nil
	}
	return t.plan("").EstimateFor(t.space)
}

// A position is a state as a [diagram.Position].
type position[S comparable] struct {
	rules *typed[S]
	value S
}

func (p position[S]) Look() diagram.Look {
	t, s := p.rules, p.rules.state(p.value)
	playable := t.Playable
	if playable == nil {
		playable = t.space.Next
	}
	next := playable(nil, p.value)
	look := diagram.Look{
		Label: s.Label(), Status: s.Status(), Picture: s.Picture(), Turn: s.Turn(), Payoff: math.NaN(),
		IsGoal: t.game == nil && t.space.IsGoal(p.value), Moves: len(next), IsStuck: t.game == nil && isStuck(next, p.value),
	}
	if look.Picture.Shapes == nil || t.labelled {
		look.Text = s.Text()
	}
	if t.labelled {
		look.Label = look.Text
	}
	if t.Board != nil {
		look.Board = t.Board(p.value)
	}
	if estimate := t.estimator(); estimate != nil {
		look.Estimate = estimate(p.value)
	}
	if t.game != nil && look.Moves == 0 {
		look.Payoff = t.space.Game.Payoff(p.value)
	}
	return look
}

func (p position[S]) Moves() []diagram.Move {
	moves := each.Of(p.rules.state(p.value).Moves(), p.move)
	if p.rules.Playable != nil {
		searched := p.rules.space.Next(nil, p.value)
		for i, m := range moves {
			moves[i].IsAside = !slices.Contains(searched, m.To.(position[S]).value)
		}
	}
	return moves
}

func (p position[S]) move(m Move) diagram.Move {
	return diagram.Move{Name: m.Name, To: position[S]{p.rules, m.To.(state[S]).value}, Cost: m.Cost, Odds: m.Odds}
}
