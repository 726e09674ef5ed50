package puzzles

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"example.com/wend/stategraph"
)

// A valuation is the value of a state, and of each move from it.
type valuation struct {
	Value stategraph.Value
	Moves []stategraph.Value
	// Best lists the moves that their player cannot better. Chance has none.
	Best []int
}

// Analyse values a state, looking so many moves ahead or, with a depth of 0, to the end.
func (g *gameRules[S]) Analyse(ctx context.Context, s S, depth int, limits stategraph.Limits) (a valuation, err error) {
	before := g.before(ctx, depth, limits)
	a.Value, err = before(s)
	next := g.space.Next(nil, s)
	if err != nil || len(next) == 0 {
		return a, err
	}
	if g.space.Game.Turn(s) == stategraph.Chance {
		a.Moves, _, err = before.rate(next, 1)
	} else {
		a.Moves, a.Best, err = g.bestMoves(ctx, s, next, depth, limits)
	}
	return a, err
}

// Line returns a line of best play from a state: to the end, until a state recurs, or for as many moves
// as it looks ahead. Chance's moves are drawn from random or, if that is nil, are the likeliest that lead somewhere new.
func (g *gameRules[S]) Line(ctx context.Context, s S, depth int, random *rand.Rand, limits stategraph.Limits) (stategraph.Path[S], error) {
	path, recurs, err := g.playLine(ctx, s, depth, random, limits)
	if err != nil || !recurs || depth > 0 || g.Value != nil {
		return path, err
	}
	if err := g.judge().Survey(ctx, s, limits); err != nil { // the judge may not have known of the cycle
		return path, err
	}
	path, _, err = g.playLine(ctx, s, depth, random, limits)
	return path, err
}

func (g *gameRules[S]) playLine(ctx context.Context, s S, depth int, random *rand.Rand, limits stategraph.Limits) (path stategraph.Path[S], recurs bool, err error) {
	path.States = []S{s}
	met := map[S]bool{}
	for next := g.space.Next(nil, s); len(next) > 0; next = g.space.Next(nil, s) {
		if met[s] {
			return path, true, nil
		}
		met[s] = true
		turn, move := g.space.Game.Turn(s), 0
		if turn == stategraph.Chance {
			odds := g.space.Odds(s, next)
			for i, to := range next {
				if met[to] && random == nil {
					odds[i]--
				}
			}
			move = drawIndex(odds, random)
		} else {
			_, best, err := g.bestMoves(ctx, s, next, depth, limits)
			if err != nil {
				return path, false, err
			}
			move = g.keenest(next, best, signOf(turn))
		}
		s = next[move]
		path.States, path.Moves, path.Cost = append(path.States, s), append(path.Moves, move), path.Cost+1
		if turn != stategraph.Chance && depth == 1 {
			break
		} else if turn != stategraph.Chance && depth > 1 {
			depth--
		}
	}
	return path, false, nil
}

// keenest returns the one of some equally good moves that looks best, so that a won game is not dragged out.
func (g *gameRules[S]) keenest(next []S, moves []int, sign int) int {
	guess := g.space.Game.Guess
	if guess == nil {
		return moves[0]
	}
	return slices.MaxFunc(moves, func(a, b int) int { return sign * cmp.Compare(guess(next[a]), guess(next[b])) })
}

// drawIndex picks by the odds or, without a source of randomness, picks the likeliest.
func drawIndex(odds []float64, random *rand.Rand) int {
	if random == nil {
		return slices.Index(odds, slices.Max(odds))
	}
	left := random.Float64()
	for i, chance := range odds {
		left -= chance
		if left < 0 {
			return i
		}
	}
	return len(odds) - 1
}

// An appraisal is what is known of each node and move of a part of a game's graph. The zero value knows nothing.
type appraisal struct {
	Values []float64
	// Depth is how many moves were looked ahead, or 0 if the values are the true ones.
	Depth int

	best [][]int     // by node
	odds [][]float64 // by node and then move
}

// Appraise values a graph whose nodes have the given states.
func (g *gameRules[S]) Appraise(ctx context.Context, graph *stategraph.Digraph, states []S, limits stategraph.Limits) (a appraisal, err error) {
	const deepestEach = 2 // a look-ahead from every node must be quick
	a = appraisal{make([]float64, len(states)), min(g.Depth, deepestEach), make([][]int, len(states)), make([][]float64, len(states))}
	before := g.before(ctx, a.Depth, limits)
	if a.Depth == 0 && len(states) > 0 { // if states recur, its survey serves for the rest
		_, err = before(states[0])
	}
	for node := len(states) - 1; node >= 0 && err == nil; node-- {
		s := states[node]
		if a.Depth > 0 && g.backUp(&a, graph, node, s) {
			continue
		}
		var value stategraph.Value
		value, err = before(s)
		a.Values[node] = value.Float
		if err != nil || graph.Degree(node) == 0 {
			continue
		}
		if next := g.space.Next(nil, s); g.space.Game.Turn(s) == stategraph.Chance {
			a.odds[node] = g.space.Odds(s, next)
		} else {
			_, a.best[node], err = g.bestMoves(ctx, s, next, a.Depth, limits)
		}
	}
	return a, err
}

// backUp values a node by the later ones, and reports whether all its moves lead to those.
// Estimates that each looked equally far ahead would not agree with their successors'.
func (g *gameRules[S]) backUp(a *appraisal, graph *stategraph.Digraph, node int, s S) bool {
	next, arcs := g.space.Next(nil, s), slices.Collect(graph.Arcs(node))
	if len(arcs) == 0 || len(arcs) != len(next) || slices.ContainsFunc(arcs, func(arc stategraph.Arc) bool { return arc.To <= node }) {
		return false
	}
	turn := g.space.Game.Turn(s)
	if turn == stategraph.Chance {
		a.odds[node] = g.space.Odds(s, next)
		for _, arc := range arcs {
			a.Values[node] += a.Odds(arc) * a.Values[arc.To]
		}
		return true
	}
	best := slices.MaxFunc(arcs, func(x, y stategraph.Arc) int { return signOf(turn) * cmp.Compare(a.Values[x.To], a.Values[y.To]) })
	a.Values[node] = a.Values[best.To]
	for _, arc := range arcs {
		if a.Values[arc.To] == a.Values[node] {
			a.best[node] = append(a.best[node], arc.Move)
		}
	}
	return true
}

// chances appraises only the odds, in a graph whose moves are numbered as the rules' are.
func chances[S comparable](sp stategraph.Space[S], graph *stategraph.Digraph, states []S) appraisal {
	a := appraisal{odds: make([][]float64, len(states))}
	for node, s := range states {
		if graph.Degree(node) > 0 && (sp.Game == nil || sp.Game.Turn(s) == stategraph.Chance) {
			a.odds[node] = sp.Odds(s, sp.Next(nil, s))
		}
	}
	return a
}

// Pick returns what is known of some nodes, by their places in the list.
func (a *appraisal) Pick(nodes []int) appraisal {
	return appraisal{pick(a.Values, nodes, 0), a.Depth, pick(a.best, nodes, nil), pick(a.odds, nodes, nil)}
}

// IsBest reports whether an arc is one of a player's best moves.
func (a *appraisal) IsBest(arc stategraph.Arc) bool {
	return a.best != nil && isAmong(a.best[arc.From], arc.Move)
}

// isAmong looks for a move in a list of the best, which are in order.
func isAmong(best []int, move int) bool {
	_, found := slices.BinarySearch(best, move)
	return found
}

// Odds returns the probability of an arc that chance takes, and otherwise 0.
func (a *appraisal) Odds(arc stategraph.Arc) float64 {
	if a.odds == nil || a.odds[arc.From] == nil {
		return 0
	}
	return a.odds[arc.From][arc.Move]
}

// MainLine follows best moves and the likeliest chances from the first node, as far as the graph goes or until a node must recur.
func (a *appraisal) MainLine(graph *stategraph.Digraph) (line []stategraph.Arc) {
	isMet := make([]bool, graph.Len())
	appeal := func(arc stategraph.Arc) float64 {
		if isMet[arc.To] {
			return a.Odds(arc) - 2
		}
		return a.Odds(arc)
	}
	for node := 0; !isMet[node]; node = line[len(line)-1].To {
		isMet[node] = true
		arcs := slices.DeleteFunc(slices.Collect(graph.Arcs(node)), func(arc stategraph.Arc) bool { return !a.IsBest(arc) && a.Odds(arc) == 0 })
		if len(arcs) == 0 {
			break
		}
		line = append(line, slices.MaxFunc(arcs, func(x, y stategraph.Arc) int { return cmp.Compare(appeal(x), appeal(y)) }))
	}
	return line
}
