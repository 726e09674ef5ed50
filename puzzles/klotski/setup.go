package klotski

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"

	"example.com/wend/puzzles/note"
)

// A layout is a board and its goal, cut into blocks.
type layout struct {
	drawing
	pieces, goal []piece
	notes        []note.Note
}

func readLayout(o Options) (l layout, err error) {
	drawings, err := readDrawings(o.Board)
	if err != nil {
		return l, err
	}
	if o.Goal != "" {
		given, err := readDrawings(o.Goal)
		if err != nil {
			return l, fmt.Errorf("the goal: %w", err)
		}
		drawings = []drawing{drawings[0], given[0]}
	}
	l.drawing = drawings[0]
	if !slices.Contains(l.symbols, space) {
		return l, errors.New("the board has no space to move into: draw each as a dot")
	}
	hasGoal := len(drawings) > 1
	var shapes legend
	if o.Shapes == "" {
		shapes, l.notes, err = l.guessLegend(hasGoal)
	} else {
		shapes, err = parseLegend(o.Shapes)
	}
	if err != nil {
		return l, err
	}
	if l.pieces, err = l.cut(shapes); err != nil {
		return l, err
	}
	if hasGoal {
		l.goal, err = l.drawnGoal(drawings[1], shapes)
		return l, err
	}
	if l.closeGate() {
		l.notes = append(l.notes, note.Note{Text: "the gap in the border is read as the exit, which no block enters, unless a goal is given", Option: "to BOARD", AboutGoal: true})
	}
	l.goal, err = l.usualGoal()
	return l, err
}

func newTray(l layout, metric Metric) (*tray, state) {
	t := &tray{width: l.width, height: l.height, walls: l.walls(), metric: metric}
	var start []byte
	for pieces := slices.Clone(l.pieces); len(pieces) > 0; {
		model := pieces[0]
		k := &kind{cover: l.covers(model), first: len(t.blocks)}
		named := func(p piece) bool {
			return slices.ContainsFunc(l.goal, func(g piece) bool { return g.symbol == p.symbol })
		}
		isLike := func(p piece) bool {
			return k.cover[p.first()] == p.cells && (p.symbol == model.symbol || !named(p) && !named(model))
		}
		for _, p := range pieces {
			if isLike(p) {
				t.blocks, start = append(t.blocks, block{t.unusedLetter(p.symbol, l.symbols), k}), append(start, p.first())
			}
		}
		for _, g := range l.goal {
			if isLike(g) {
				k.homes = append(k.homes, g.first())
			}
		}
		k.end, pieces = len(t.blocks), slices.DeleteFunc(pieces, isLike)
	}
	return t, state(start)
}

// unusedLetter returns a block's own symbol, or another if that is no letter or an earlier block has it.
func (t *tray) unusedLetter(own string, symbols []string) rune {
	isTaken := func(letter rune) bool {
		return slices.ContainsFunc(t.blocks, func(b block) bool { return b.letter == letter })
	}
	if letter := []rune(own)[0]; isName(own) && !isTaken(letter) {
		return letter
	}
	spares := []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz123456789αβγδ") // one for every cell, and for the v of arrows
	return spares[slices.IndexFunc(spares, func(letter rune) bool { return !isTaken(letter) && !slices.Contains(symbols, string(letter)) })]
}

// drawnGoal returns the blocks that matter, where they must end.
func (l layout) drawnGoal(d drawing, shapes legend) ([]piece, error) {
	goal, err := d.cut(shapes)
	if err != nil {
		return nil, fmt.Errorf("the goal: %w", err)
	}
	if d.width != l.width || d.height != l.height || goal == nil {
		return nil, fmt.Errorf("the goal must be %d by %d like the board, and show at least one block", l.width, l.height)
	}
	for _, g := range goal {
		if !slices.ContainsFunc(l.pieces, func(p piece) bool { return p.symbol == g.symbol && l.covers(p)[g.first()] == g.cells }) {
			return nil, fmt.Errorf("the board has no block %s of the shape that the goal shows", g.symbol)
		}
	}
	return goal, nil
}

func (l layout) usualGoal() ([]piece, error) {
	if p, ok := largest(l.pieces); ok {
		places := slices.DeleteFunc(l.covers(p), func(cells uint64) bool { return cells == 0 || cells&l.walls() != 0 })
		row := func(cells uint64) int { return bits.TrailingZeros64(cells) / l.width }
		lowest := row(places[len(places)-1])
		if places = slices.DeleteFunc(places, func(cells uint64) bool { return row(cells) < lowest }); len(places)%2 == 1 {
			return []piece{{p.symbol, places[len(places)/2]}}, nil
		}
	}
	return nil, note.Hint("to BOARD", errors.New("the board needs a goal, since it has no one largest block that fits the middle of its bottom edge"))
}
