package fibs

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// highest is the largest tile that a position may be given.
const highest tile = 40

func (t tile) String() string {
	if t == 0 {
		return "."
	}
	value, following := 1, 2
	for range t.rank() {
		value, following = following, value+following
	}
	return strconv.Itoa(value)
}

func parseTile(text string) (tile, error) {
	for t := range highest + 1 {
		if t.String() == text || t == 0 && slices.Contains([]string{"", "0", "_", "-"}, text) {
			return t, nil
		}
	}
	return 0, fmt.Errorf("%s is not a tile: use 1, 2, 3, 5, 8 and so on, and a dot for an empty cell", english.Excerpt(text))
}

func (b *board) label(p position) string {
	var rows []string
	for row := range slices.Chunk(p.cells[:b.size*b.size], b.size) {
		var cells []string
		for _, t := range row {
			cells = append(cells, t.String())
		}
		rows = append(rows, strings.Join(cells, ","))
	}
	return strings.TrimSuffix(strings.Join(rows, "/")+"+"+p.drawn.String(), "+.")
}

// sizeOf returns the number of rows in a label, or 0 if it does not show them.
func sizeOf(label string) int {
	if !strings.Contains(label, "/") {
		return 0
	}
	return strings.Count(label, "/") + 1
}

func (b *board) parse(label string) (p position, err error) {
	grid, drawn, _ := strings.Cut(label, "+")
	cells := strings.FieldsFunc(grid, func(r rune) bool { return strings.ContainsRune("/, ", r) })
	if len(cells) != b.size*b.size {
		return p, fmt.Errorf("position %s has %s, not %d: write it like 1,2/.,5+1", english.Excerpt(label), english.Count(len(cells), "cell"), b.size*b.size)
	}
	for i := 0; i < len(cells) && err == nil; i++ {
		p.cells[i], err = parseTile(cells[i])
	}
	if err == nil {
		p.drawn, err = parseTile(strings.TrimSpace(drawn))
	}
	return p, err
}

func (b *board) moveName(m stategraph.Transition[position]) string {
	if m.From.drawn == 0 {
		return "draw " + m.To.drawn.String()
	}
	var legal []string
	for direction, name := range directions {
		if _, ok := b.slide(m.From, direction); ok {
			legal = append(legal, name)
		}
	}
	return legal[m.Index]
}

func (b *board) aliases(m stategraph.Transition[position]) []string {
	if m.From.drawn == 0 {
		return nil
	}
	return []string{b.moveName(m)[:1]}
}

func (b *board) status(p position) string {
	switch total := english.Number(int64(score(p))); {
	case b.isOver(p):
		return "the final score is " + total
	case p.drawn != 0:
		return fmt.Sprintf("the score is %s, and the next tile is %v", total, p.drawn)
	default:
		return "the score is " + total
	}
}

// grid shows the board, and beside it the tile that has been drawn.
func (b *board) grid(p position) picture.Grid {
	cellOf := func(t tile) picture.Cell {
		if t == 0 {
			return picture.Cell{}
		}
		return picture.Cell{Text: t.String(), Fill: picture.Piece(t.rank())}
	}
	grid := picture.NewGrid(b.size, b.size, func(cell int) picture.Cell { return cellOf(p.cells[cell]) })
	if p.drawn != 0 {
		grid[0] = append(grid[0], picture.Cell{Text: "+" + p.drawn.String(), Fill: picture.Accent})
	}
	return grid
}

func (b *board) picture(p position) picture.Picture { return b.grid(p).Picture() }

func (b *board) sketch(p position) picture.Sketch { return b.grid(p).Sketch() }
