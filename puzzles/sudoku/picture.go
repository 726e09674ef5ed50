package sudoku

import (
	"context"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/internal/lettering"
	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (p *puzzle) colorOf(cell int) picture.Color {
	if p.givens[cell] != 0 {
		return picture.Ink
	}
	return picture.Piece(0)
}

// A ruling is the side of a cell, the colours of the lines between cells and between boxes, and the width of the latter.
type ruling struct {
	side         float64
	cells, boxes picture.Color
	width        float64
}

func (p *puzzle) picture(g grid) picture.Picture {
	return p.draw(g, ruling{14, picture.Faint, picture.Muted, 0.9})
}

func (p *puzzle) handout(solved grid) picture.Handout {
	inPrint := ruling{19, picture.Muted, picture.Ink, 1.6}
	symbols := map[int]string{4: "1 to 4", 9: "1 to 9", 16: "1 to 9 and A to G"}[p.side]
	return picture.Handout{
		Start: p.label(p.givens), Title: "Sudoku", Task: "Fill in the grid so that every row, every column and every box holds " + symbols + ", each once.",
		Question: picture.Exhibit{Picture: p.draw(p.givens, inPrint)}, Answer: picture.Exhibit{Picture: p.draw(solved, inPrint)},
	}
}

func (p *puzzle) draw(g grid, lines ruling) picture.Picture {
	side := lines.side
	size := side * float64(p.side)
	d := picture.Picture{Width: size, Height: size}
	for _, every := range []int{1, p.box} { // thin lines, and then the boxes' over them
		width, color := 0.4, lines.cells
		if every > 1 {
			width, color = lines.width, lines.boxes
		}
		for i := 0; i <= p.side; i += every {
			at := side * float64(i)
			d.Add(picture.Line{X1: at, X2: at, Y2: size, Width: width, Color: color}, picture.Line{Y1: at, X2: size, Y2: at, Width: width, Color: color})
		}
	}
	for cell, symbol := range p.label(g) {
		if g[cell] != 0 {
			x, y := side*(float64(cell%p.side)+0.5), side*(float64(cell/p.side)+0.5)
			d.Add(picture.Text{X: x, Y: y, Size: side * 10 / 14, Text: string(symbol), Bold: p.givens[cell] != 0, Color: p.colorOf(cell)})
		}
	}
	return d
}

func (p *puzzle) board(g grid) picture.Picture {
	after := func(letter string) func(int) string {
		return func(i int) string { return letter + lettering.Numbers(i) }
	}
	return lettering.Margins(p.picture(g), p.side, p.side, after("c"), after("r"))
}

func (p *puzzle) poster(ctx context.Context, limits stategraph.Limits) (puzzles.Poster, error) {
	found, err := p.search(ctx, p.givens, 1, limits)
	solved := found.first
	if solved == "" {
		return puzzles.Poster{}, err // the view finds the reason
	}
	return puzzles.Poster{
		Picture: p.picture(solved), Caption: "A solution; the search for it is left out",
		Legend: []picture.Span{{Text: "given", Color: picture.Ink}, {Text: "filled in", Color: picture.Piece(0)}},
	}, nil
}

func (p *puzzle) sketch(g grid) (s picture.Sketch) {
	rule := strings.Repeat(strings.Repeat("-", 2*p.box+1)+"+", p.box)
	for cell, symbol := range p.label(g) {
		switch {
		case cell == 0:
		case cell%(p.side*p.box) == 0:
			s.Add("\n"+rule[1:len(rule)-2]+"\n", picture.Muted)
		case cell%p.side == 0:
			s.Add("\n", picture.Muted)
		case cell%p.box == 0:
			s.Add(" | ", picture.Muted)
		default:
			s.Add(" ", picture.Muted)
		}
		s.Add(string(symbol), p.colorOf(cell))
	}
	return s
}
