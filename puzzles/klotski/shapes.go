package klotski

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
)

// A shape is a rectangle's width and height.
type shape struct{ width, height int }

var single, tall, wide, square = shape{1, 1}, shape{1, 2}, shape{2, 1}, shape{2, 2}

// A legend gives the shape of the blocks that a symbol stands for. Touching
// cells of any other symbol are one block.
type legend map[string]shape

const asDrawn = "drawn"

func parseLegend(text string) (legend, error) {
	l := legend{}
	if text == asDrawn {
		return l, nil
	}
	for item := range strings.SplitSeq(text, ",") {
		symbol, size, _ := strings.Cut(strings.TrimSpace(item), "=")
		var s shape
		if _, err := fmt.Sscanf(size, "%dx%d", &s.width, &s.height); err != nil || min(s.width, s.height) < 1 || max(s.width, s.height) > mostCells {
			return nil, fmt.Errorf("shapes must be %s, or symbols with widths and heights as in 7=1x1,2=1x2, not %s", asDrawn, english.Excerpt(text))
		}
		l[symbol] = s
	}
	return l, nil
}

func (l legend) String() string {
	var items []string
	for _, symbol := range slices.Sorted(maps.Keys(l)) {
		items = append(items, fmt.Sprintf("%s=%dx%d", symbol, l[symbol].width, l[symbol].height))
	}
	return strings.Join(items, ",")
}

// A guess is a legend with the blocks that it gives, and how well they fit custom.
type guess struct {
	legend
	pieces []piece
	score  int
}

// guessLegend decides whether a symbol stands for one block or for a kind of
// block. Many notations have one digit for all single blocks, or one for each
// shape, and there touching cells must not fuse.
func (d drawing) guessLegend(hasGoal bool) (legend, []note.Note, error) {
	drawn, err := d.cut(nil)
	if err != nil {
		return nil, nil, err
	}
	sizes := sizesBySymbol(drawn)
	reused, uneven := false, false
	for _, regions := range sizes {
		reused, uneven = reused || len(regions) > 1, uneven || slices.Min(regions) != slices.Max(regions)
	}
	guesses := d.guesses(sizes)
	if len(guesses) == 0 || !reused && d.isUsualSet(drawn) {
		return nil, nil, nil
	}
	best := guesses[0]
	rivals := slices.DeleteFunc(guesses[1:], func(g guess) bool { return g.score < best.score || slices.Equal(g.pieces, best.pieces) })
	if slices.ContainsFunc(append(rivals, best), func(g guess) bool { return slices.Equal(g.pieces, drawn) }) {
		return nil, nil, nil
	}
	big, hasLargest := largest(drawn)
	numbered := !slices.ContainsFunc(slices.Collect(maps.Keys(sizes)), func(symbol string) bool { return !isNumber(symbol) })
	customary := numbered && (singles(best.pieces) == usualSingles || big.size() > square.width*square.height)
	if !uneven && !customary && (hasLargest || hasGoal) {
		if !reused && !numbered && singles(best.pieces) != usualSingles {
			return nil, nil, nil // a letter for each block, and no sign of another notation
		}
		return nil, nil, note.Hint(note.Either("shapes "+asDrawn, "shapes "+best.String()), errors.New("touching cells with one symbol may be one block or several"))
	}
	if len(rivals) > 0 {
		return nil, nil, note.Hint(note.Either("shapes "+best.String(), "shapes "+rivals[0].String()),
			errors.New("a symbol seems to stand for several blocks, which can be cut apart in two ways"))
	}
	text := "a symbol is read as a kind of block, so touching cells are cut apart as " + best.String()
	if symbols := slices.Collect(maps.Keys(best.legend)); len(symbols) == 1 {
		text = "each " + symbols[0] + " is read as a single block, and those that touch are not joined"
	}
	return best.legend, []note.Note{{Text: text, Option: "shapes " + asDrawn}}, nil
}

// sizesBySymbol returns the number of cells in each of a symbol's blocks. Arrows leave no doubt, and are left out.
func sizesBySymbol(pieces []piece) map[string][]int {
	sizes := map[string][]int{}
	for _, p := range pieces {
		if p.symbol != "^" && p.symbol != "<" {
			sizes[p.symbol] = append(sizes[p.symbol], p.size())
		}
	}
	return sizes
}

const usualSingles = 4

// guesses returns the legends that fit the drawing, the likeliest first.
func (d drawing) guesses(sizes map[string][]int) (guesses []guess) {
	symbols := slices.Sorted(maps.Keys(sizes))
	try := func(l legend, evident, customary bool) {
		pieces, err := d.cut(l)
		usual := d.width*d.height == usualWidth*usualHeight && d.isUsualSet(pieces)
		if err != nil || !usual && !evident {
			return
		}
		g := guess{legend: l, pieces: pieces}
		for _, merit := range []bool{usual, singles(pieces) == usualSingles, customary} { // the weightiest first
			if g.score *= 2; merit {
				g.score++
			}
		}
		guesses = append(guesses, g)
	}
	for _, symbol := range symbols {
		isOneLargerBlock := func(other string) bool { return len(sizes[other]) == 1 && sizes[other][0] > 1 }
		if !slices.ContainsFunc(symbols, func(other string) bool { return other != symbol && !isOneLargerBlock(other) }) {
			try(legend{symbol: single}, slices.Contains(sizes[symbol], 1), symbol != "1" && slices.Equal(sizes["1"], []int{4}))
		}
	}
	var assign func(l legend, symbols []string, shapes []shape)
	assign = func(l legend, symbols []string, shapes []shape) {
		if len(symbols) == 0 {
			try(maps.Clone(l), false, l["1"] == single && l["4"] == square)
			return
		}
		for i, s := range shapes {
			l[symbols[0]] = s
			assign(l, symbols[1:], slices.Delete(slices.Clone(shapes), i, i+1))
		}
	}
	assign(legend{}, symbols, []shape{single, tall, wide, square})
	slices.SortStableFunc(guesses, func(a, b guess) int { return b.score - a.score })
	return guesses
}

// isUsualSet reports whether there is one block of 2 by 2, and no other of more than two cells.
func (d drawing) isUsualSet(pieces []piece) bool {
	large := slices.DeleteFunc(slices.Clone(pieces), func(p piece) bool { return p.size() <= 2 })
	return len(large) == 1 && large[0].cells == d.rectangle(int(large[0].first()), square)
}

func singles(pieces []piece) (count int) {
	for _, p := range pieces {
		if p.size() == 1 {
			count++
		}
	}
	return count
}

func isNumber(symbol string) bool { return strings.Trim(symbol, "0123456789") == "" }
