package klotski

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
)

func newTray(o Options) (*tray, state, error) {
	drawings, err := readDrawings(o.Board)
	if err != nil {
		return nil, "", err
	}
	board := drawings[0]
	goal, err := goalOf(drawings, o.Goal)
	if err != nil {
		return nil, "", err
	}
	t := &tray{width: board.width, height: board.height, walls: board.walls, metric: o.Metric}
	var start []byte
	for pieces := slices.Clone(board.pieces); len(pieces) > 0; {
		model := pieces[0]
		k := &kind{cover: board.covers(model), first: len(t.blocks)}
		named := func(p piece) bool {
			return slices.ContainsFunc(goal, func(g piece) bool { return g.letter == p.letter })
		}
		isLike := func(p piece) bool {
			return k.cover[p.first()] == p.cells && (p.letter == model.letter || !named(p) && !named(model))
		}
		for _, p := range pieces {
			if isLike(p) {
				t.blocks, start = append(t.blocks, block{t.unusedLetter(p.letter, board), k}), append(start, p.first())
			}
		}
		for _, g := range goal {
			if isLike(g) {
				k.homes = append(k.homes, g.first())
			}
		}
		k.end, pieces = len(t.blocks), slices.DeleteFunc(pieces, isLike)
	}
	return t, state(start), nil
}

// unusedLetter returns a block's own letter, or another if an earlier block has it.
func (t *tray) unusedLetter(own rune, board drawing) rune {
	isTaken := func(letter rune) bool {
		return slices.ContainsFunc(t.blocks, func(b block) bool { return b.letter == letter })
	}
	if !isTaken(own) {
		return own
	}
	const spares = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789αβγ" // one for every cell
	for _, letter := range spares {
		if !isTaken(letter) && !slices.ContainsFunc(board.pieces, func(p piece) bool { return p.letter == letter }) {
			return letter
		}
	}
	return own
}

// goalOf returns the blocks that matter, where they must end.
func goalOf(drawings []drawing, text string) ([]piece, error) {
	board := drawings[0]
	if text != "" {
		given, err := readDrawings(text)
		if err != nil {
			return nil, fmt.Errorf("the goal: %w", err)
		}
		drawings = []drawing{board, given[0]}
	}
	if len(drawings) == 1 {
		return usualGoal(board)
	}
	goal := drawings[1]
	if goal.width != board.width || goal.height != board.height || goal.pieces == nil {
		return nil, fmt.Errorf("the goal must be %d by %d like the board, and show at least one block", board.width, board.height)
	}
	for _, g := range goal.pieces {
		if !slices.ContainsFunc(board.pieces, func(p piece) bool { return p.letter == g.letter && board.covers(p)[g.first()] == g.cells }) {
			return nil, fmt.Errorf("the board has no block %c of the shape that the goal shows", g.letter)
		}
	}
	return goal.pieces, nil
}

func usualGoal(board drawing) ([]piece, error) {
	size := func(p piece) int { return bits.OnesCount64(p.cells) }
	pieces := slices.SortedFunc(slices.Values(board.pieces), func(p, q piece) int { return size(q) - size(p) })
	if len(pieces) == 1 || len(pieces) > 1 && size(pieces[0]) > size(pieces[1]) {
		places := slices.DeleteFunc(board.covers(pieces[0]), func(cells uint64) bool { return cells == 0 || cells&board.walls != 0 })
		row := func(cells uint64) int { return bits.TrailingZeros64(cells) / board.width }
		lowest := row(places[len(places)-1])
		if places = slices.DeleteFunc(places, func(cells uint64) bool { return row(cells) < lowest }); len(places)%2 == 1 {
			return []piece{{pieces[0].letter, places[len(places)/2]}}, nil
		}
	}
	return nil, errors.New("the board needs a goal, since it has no one largest block that fits the middle of its bottom edge")
}
