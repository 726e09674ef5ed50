package handout

import (
	"image/color"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/render/internal/canvas"
)

// A block is a part of a sheet, which paints itself from its top left corner. The zero block is nothing.
type block struct {
	size  r2.Vec
	paint func(canvas.Canvas)
}

func (b block) paintAt(c canvas.Canvas, corner r2.Vec) {
	if b.paint != nil {
		b.paint(canvas.Transform(c, 1, corner))
	}
}

// join sets blocks one after another. Given the size so far, place returns where the next one goes.
func join(blocks []block, place func(size r2.Vec, b block) r2.Vec) (joined block) {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return b.size.Y == 0 })
	corners := make([]r2.Vec, len(blocks))
	for i, b := range blocks {
		corners[i] = place(joined.size, b)
		joined.size = r2.Vec{X: max(joined.size.X, corners[i].X+b.size.X), Y: max(joined.size.Y, corners[i].Y+b.size.Y)}
	}
	joined.paint = func(c canvas.Canvas) {
		for i, b := range blocks {
			b.paintAt(c, corners[i])
		}
	}
	return joined
}

// stack sets blocks one below another.
func stack(align canvas.Align, gap float64, blocks ...block) block {
	width := 0.0
	for _, b := range blocks {
		width = max(width, b.size.X)
	}
	return join(blocks, func(size r2.Vec, b block) r2.Vec {
		if size.Y > 0 {
			size.Y += gap
		}
		return r2.Vec{X: float64(align) * (width - b.size.X), Y: size.Y}
	})
}

// beside sets blocks from left to right, with their tops level.
func beside(gap float64, blocks ...block) block {
	return join(blocks, func(size r2.Vec, _ block) r2.Vec {
		if size.Y > 0 {
			size.X += gap
		}
		return r2.Vec{X: size.X}
	})
}

// tabulate runs items of one width down columns, in as many tables as it takes
// for each to fit the room. It uses no more columns than keep a table within a depth.
func tabulate(items []block, gap float64, room r2.Vec, depth float64) (tables []block) {
	if len(items) == 0 {
		return []block{{}}
	}
	tallest := beside(0, items...).size.Y
	across, down := max(1, int((room.X+gap)/(items[0].size.X+gap))), max(1, int(room.Y/tallest))
	for items := range slices.Chunk(items, across*down) {
		const fewestRows = 6
		deepest := min(down, max(fewestRows, int(depth/tallest), (len(items)+across-1)/across))
		used := (len(items) + deepest - 1) / deepest // columns, which are then made level
		rows := (len(items) + used - 1) / used
		var columns []block
		for items := range slices.Chunk(items, rows) {
			columns = append(columns, stack(canvas.Left, 0, items...))
		}
		tables = append(tables, beside(gap, columns...))
	}
	return tables
}

// leading is the distance between lines of text, as a part of their size.
const leading = 1.35

// paragraph wraps a text to a width, and cuts it short after so many lines.
func (p *typesetter) paragraph(text string, font canvas.Font, width float64, most int) (b block) {
	if text == "" {
		return b
	}
	lines := p.ruler.Wrap(text, font, width)
	if len(lines) > most {
		lines = append(lines[:most-1], "…")
	}
	for _, line := range lines {
		b.size = r2.Vec{X: min(width, max(b.size.X, p.ruler.Width(line, font))), Y: b.size.Y + leading*font.Size}
	}
	b.paint = func(c canvas.Canvas) {
		for i, line := range lines {
			c.Text(r2.Vec{Y: (float64(i) + 0.5) * leading * font.Size}, line, font)
		}
	}
	return b
}

func rule(length, thickness float64, ink color.NRGBA) block {
	size := r2.Vec{X: length, Y: thickness}
	return block{size, func(c canvas.Canvas) { c.Box(r2.Box{Max: size}, 0, canvas.Style{Fill: ink}) }}
}
