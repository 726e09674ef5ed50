package picture

import (
	"strings"

	"github.com/rivo/uniseg"
)

// A Cell is one square of a [Grid].
type Cell struct {
	Text string
	// Fill is the colour of the square. The zero value stands for Faint.
	Fill Color
}

// A Grid is rows of squares, the simplest way to show a state.
type Grid [][]Cell

// NewGrid returns a grid whose cells are numbered row by row from 0.
func NewGrid(width, height int, cellAt func(cell int) Cell) Grid {
	g := make(Grid, height)
	for cell := range width * height {
		g[cell/width] = append(g[cell/width], cellAt(cell))
	}
	return g
}

// Picture draws the grid, with squares wide enough for their text.
func (g Grid) Picture() Picture {
	const side, gap, textSize, letterWidth = 20, 2, 12, 7.5
	width := max(side, letterWidth*float64(g.widest())+7)
	p := Picture{Height: float64(len(g))*(side+gap) - gap}
	for row, cells := range g {
		for column, cell := range cells {
			x, y := float64(column)*(width+gap), float64(row)*(side+gap)
			fill, ink := cell.colors()
			if cell != (Cell{Fill: Paper}) { // which is a gap, on whatever the grid lies
				p.Add(Rect{X: x, Y: y, Width: width, Height: side, Radius: 3, Color: fill})
			}
			if cell.Text != "" {
				p.Add(Text{X: x + width/2, Y: y + side/2, Size: textSize, Text: cell.Text, Bold: true, Color: ink})
			}
			p.Width = max(p.Width, x+width)
		}
	}
	return p
}

// Sketch writes the grid in aligned columns.
func (g Grid) Sketch() Sketch {
	var s Sketch
	width := max(g.widest(), 1)
	for row, cells := range g {
		if row > 0 {
			s.Add("\n", Ink)
		}
		for column, cell := range cells {
			text, color := cell.Text, cell.Fill
			if fill, _ := cell.colors(); text == "" && (fill == Faint || fill == Paper) {
				text, color = "·", Faint
			} else if text == "" {
				text = "■"
			} else if fill == Faint || fill == Paper {
				color = Ink
			}
			s.Add(strings.Repeat(" ", min(column, 1)+width-uniseg.StringWidth(text))+text, color)
		}
	}
	return s
}

func (c Cell) colors() (fill, ink Color) {
	switch c.Fill {
	case Ink, Faint:
		return Faint, Ink
	case Paper:
		return Paper, Ink
	}
	return c.Fill, Paper
}

func (g Grid) widest() int {
	widest := 0
	for _, cells := range g {
		for _, cell := range cells {
			widest = max(widest, uniseg.StringWidth(cell.Text))
		}
	}
	return widest
}
