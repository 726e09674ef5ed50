package klotski

import (
	"math/bits"
	"slices"

	"example.com/wend/puzzles/internal/lettering"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

// color tells the kinds of block apart, and picks out those that the goal names.
func (t *tray) color(b block) picture.Color {
	if b.homes != nil {
		return picture.Accent
	}
	kinds := 0
	for i, other := range t.blocks[:b.first] {
		if i == other.first && other.homes == nil {
			kinds++
		}
	}
	return picture.Piece([]int{0, 2, 5, 4, 3, 6}[kinds%6])
}

const side, gap = 14, 1.6 // of a cell, and between blocks

func (t *tray) picture(s state) picture.Picture {
	p := picture.Picture{Width: side*float64(t.width) - gap, Height: side*float64(t.height) - gap}
	span := func(first, last int, color picture.Color) {
		x, y := first%t.width, first/t.width
		p.Add(picture.Rect{
			X: side * float64(x), Y: side * float64(y), Radius: 2.5, Color: color,
			Width: side*float64(last%t.width-x+1) - gap, Height: side*float64(last/t.width-y+1) - gap,
		})
	}
	occupants := t.occupants(s)
	for cell := range occupants {
		if t.isWall(cell) {
			span(cell, cell, picture.Muted)
		}
	}
	for i, b := range t.blocks {
		for _, r := range t.rectangles(b.cover[s[i]]) {
			span(r[0], r[1], t.color(b))
		}
	}
	return p
}

func (t *tray) board(s state) picture.Picture {
	return lettering.Margins(t.picture(s), t.width, t.height, lettering.Letters, lettering.Numbers)
}

// rectangles returns the first and last cells of the largest rectangles within a shape, which together cover it.
func (t *tray) rectangles(shape uint64) (corners [][2]int) {
	var found []uint64
	for firsts := shape; firsts != 0; firsts &= firsts - 1 {
		first := bits.TrailingZeros64(firsts)
		for last := bits.Len64(shape) - 1; last >= first; last-- {
			var cells uint64
			for left := first; left/t.width <= last/t.width && first%t.width <= last%t.width; left += t.width {
				cells |= (1<<(last%t.width-first%t.width+1) - 1) << left
			}
			if cells != 0 && cells&^shape == 0 && !slices.ContainsFunc(found, func(other uint64) bool { return cells&^other == 0 }) {
				found, corners = append(found, cells), append(corners, [2]int{first, last})
			}
		}
	}
	return corners
}

// movePicture puts a spot on the block that moved.
func (t *tray) movePicture(m stategraph.Transition[state]) picture.Picture {
	p := t.picture(m.To)
	i, _ := t.moved(m)
	r := t.rectangles(t.blocks[i].cover[m.To[i]])[0]
	middle := func(a, b int) float64 { return (side*float64(a+b+1) - gap) / 2 }
	p.Add(picture.Disc{X: middle(r[0]%t.width, r[1]%t.width), Y: middle(r[0]/t.width, r[1]/t.width), Radius: 2.6, Color: picture.Paper})
	return p
}

func (t *tray) sketch(s state) picture.Sketch {
	occupants := t.occupants(s)
	return t.grid(func(cell int) picture.Cell {
		if i := occupants[cell]; i >= 0 {
			return picture.Cell{Text: string(t.blocks[i].letter), Fill: t.color(t.blocks[i])}
		} else if t.isWall(cell) {
			return picture.Cell{Text: "#", Fill: picture.Muted}
		}
		return picture.Cell{}
	})
}

func (t *tray) key() picture.Sketch {
	return t.grid(func(cell int) picture.Cell { return picture.Cell{Text: t.cellName(byte(cell)), Fill: picture.Muted} })
}

func (t *tray) grid(cellAt func(int) picture.Cell) picture.Sketch {
	return picture.NewGrid(t.width, t.height, cellAt).Sketch()
}
