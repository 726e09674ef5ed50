package depict

import (
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// The sizes in a table. A longer text than widestText is wrapped.
const lineHeight, cellPadding, widestText = 17, 4, 300

var plainFont, boldFont = canvas.Font{Size: 13}, canvas.Font{Size: 13, Bold: true}

// A grid holds the widths of the columns in which a field's cells are set. Any more cells go on further lines.
type grid []float64

// newGrid returns the grid that takes some lists of cells in the fewest lines within a width, or else has one column.
func newGrid(ruler *canvas.Ruler, lists [][]string, widest float64) grid {
	var widths []float64 // by place in the list
	measured := map[string]float64{}
	for _, cells := range lists {
		for i, text := range cells {
			if _, ok := measured[text]; !ok {
				measured[text] = wrappedWidth(ruler, text) + 2*cellPadding
			}
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], measured[text])
		}
	}
	for lines := 1; ; lines++ {
		g := make(grid, (len(widths)+lines-1)/lines)
		for i, width := range widths {
			g[i%len(g)] = max(g[i%len(g)], width)
		}
		if len(g) == 1 || g.width() <= widest {
			return g
		}
	}
}

func (g grid) width() (sum float64) {
	for _, width := range g {
		sum += width
	}
	return sum
}

// wrap breaks a text as if it were bold, so that a mark never moves it.
func wrap(ruler *canvas.Ruler, text string) []string { return ruler.Wrap(text, boldFont, widestText) }

func wrappedWidth(ruler *canvas.Ruler, text string) (width float64) {
	for _, line := range wrap(ruler, text) {
		width = max(width, ruler.Width(line, boldFont))
	}
	return width
}

// A typesetter writes in a picture, which grows to hold what is written.
type typesetter struct {
	picture.Picture
	ruler canvas.Ruler
}

// write sets one line of text by its top left corner.
func (t *typesetter) write(text string, left, top float64, font canvas.Font, color picture.Color) {
	if text == "" {
		return
	}
	width := t.ruler.Width(text, font)
	t.Add(picture.Text{X: left + width/2, Y: top + lineHeight/2.0, Size: font.Size, Text: text, Bold: font.Bold, Color: color})
	t.Width, t.Height = max(t.Width, left+width), max(t.Height, top+lineHeight)
}

// cells sets a field's cells in a grid, by its top left corner, and returns their bottom.
func (t *typesetter) cells(g grid, cells []cell, left, top float64) float64 {
	bottom := top
	for i, c := range cells {
		column := i % len(g)
		if column == 0 {
			top = bottom
		}
		x := left + g[:column].width()
		bottom = max(bottom, t.cell(c, x, top))
		t.Width, t.Height = max(t.Width, x+g[column]), max(t.Height, bottom)
	}
	return bottom
}

// cell sets one cell, on a plate if it has changed, and returns its bottom.
func (t *typesetter) cell(c cell, left, top float64) float64 {
	const inset, radius = 0.5, 3 // which part neighbouring plates
	lines, font, color := wrap(&t.ruler, c.text), plainFont, picture.Ink
	height := float64(max(len(lines), 1) * lineHeight)
	if c.changed {
		width := wrappedWidth(&t.ruler, c.text) + 2*cellPadding
		t.Add(picture.Rect{X: left + inset, Y: top + inset, Width: width - 2*inset, Height: height - 2*inset, Radius: radius, Color: picture.Accent})
		font, color = boldFont, picture.Paper
	}
	for i, line := range lines {
		t.write(line, left+cellPadding, top+float64(i*lineHeight), font, color)
	}
	return top + height
}
