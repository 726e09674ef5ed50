package stategraph

import (
	"errors"
	"math"
)

// A line is the rest of a play.
type line[S comparable] struct {
	move Transition[S]
	rest *line[S]
}

func (l *textbookSearch[S]) playOut() (path Path[S], value float64, err error) {
	if len(l.space.Starts) == 0 {
		return path, 0, errors.New("the game has no start")
	}
	root := l.root(l.space.Starts[0]).Event
	root.Alpha, root.Beta = math.Inf(-1), math.Inf(1)
	ahead := l.Depth
	if ahead == 0 {
		ahead = math.MaxInt
	}
	value, best, err := l.backUp(root, ahead)
	var moves []Transition[S]
	for ; best != nil; best = best.rest {
		moves = append(moves, best.move)
	}
	return l.space.pathAlong(root.State, moves), value, err
}

// backUp returns a node's value, with so many of the players' moves in hand,
// and the line of the first best moves and the likeliest chances.
func (l *textbookSearch[S]) backUp(node Event[S], ahead int) (value float64, best *line[S], err error) {
	if err := l.take(node, 0); err != nil {
		return 0, nil, err
	}
	game, next := l.space.Game, l.space.Next(nil, node.State)
	switch {
	case len(next) == 0:
		value = game.Payoff(node.State)
	case ahead == 0:
		value = game.Guess(node.State)
	case node.Depth == longestPlay && l.Depth > 0:
		err = errTooFarAhead
	case node.Depth == longestPlay:
		err = errTooLong
	case game.Turn(node.State) == Chance:
		value, best, err = l.average(node, next, ahead)
	default:
		value, best, err = l.choose(node, next, ahead)
	}
	if err == nil {
		node.Value = value
		l.tell(Valued, node)
	}
	return value, best, err
}

func (l *textbookSearch[S]) below(node Event[S], next []S, move int, alpha, beta float64) Event[S] {
	l.nodes++
	return Event[S]{
		Node: l.nodes - 1, Parent: node.Node, Depth: node.Depth + 1, State: next[move],
		Move: Transition[S]{node.State, next[move], move}, Alpha: alpha, Beta: beta,
	}
}

func (l *textbookSearch[S]) choose(node Event[S], next []S, ahead int) (value float64, best *line[S], err error) {
	alpha, beta, isMax := node.Alpha, node.Beta, l.space.Game.Turn(node.State) == Max
	for i := range next {
		child := l.below(node, next, i, alpha, beta)
		if alpha >= beta {
			l.tell(Cut, child)
			continue
		}
		v, rest, err := l.backUp(child, ahead-1)
		if err != nil {
			return 0, nil, err
		}
		if best == nil || isMax && v > value || !isMax && v < value {
			value, best = v, &line[S]{child.Move, rest}
		}
		if l.Method == AlphaBeta && isMax {
			alpha = max(alpha, value)
		} else if l.Method == AlphaBeta {
			beta = min(beta, value)
		}
	}
	return value, best, nil
}

// average needs the true value of every outcome, so it gives each the whole window.
func (l *textbookSearch[S]) average(node Event[S], next []S, ahead int) (value float64, best *line[S], err error) {
	odds := l.space.Odds(node.State, next)
	for i := range next {
		child := l.below(node, next, i, math.Inf(-1), math.Inf(1))
		v, rest, err := l.backUp(child, ahead)
		if err != nil {
			return 0, nil, err
		}
		value += odds[i] * v
		if best == nil || odds[i] > odds[best.move.Index] {
			best = &line[S]{child.Move, rest}
		}
	}
	return value, best, nil
}
