// Package lettering writes coordinates round a board, for a player to read the names of moves by.
package lettering

import (
	"strconv"

	"example.com/wend/puzzles/picture"
)

// Margins names the columns above a picture, and the rows to its left, each counting from 0.
func Margins(p picture.Picture, columns, rows int, column, row func(int) string) picture.Picture {
	across, down := p.Width/float64(columns), p.Height/float64(rows)
	size := min(0.45*across, max(p.Width, p.Height)/16)
	for i := range columns {
		p.Add(picture.Text{X: across * (float64(i) + 0.5), Y: -size, Size: size, Text: column(i), Color: picture.Muted})
	}
	for i := range rows {
		p.Add(picture.Text{X: -1.1 * size, Y: down * (float64(i) + 0.5), Size: size, Text: row(i), Color: picture.Muted})
	}
	return p
}

// Letters counts a, b, c.
func Letters(i int) string { return string(rune('a' + i)) }

// Numbers counts 1, 2, 3.
func Numbers(i int) string { return strconv.Itoa(i + 1) }
