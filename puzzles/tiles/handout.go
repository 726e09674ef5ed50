package tiles

import (
	"strconv"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/picture"
)

func (f *frame) handout(start board, h *picture.Handout) {
	if f.height == 1 { // or its cells might be taken for a square's
		h.Start += "/"
	}
	if f.drawnGoal {
		h.Options = []string{"to " + f.label(f.goal)}
	}
	h.Title = "Sliding tiles"
	h.Task = "Slide one tile at a time into the gap, until the tiles are as in the goal. Par is the fewest moves that will do it."
	h.Question.Picture, h.Goal.Picture = f.print(start), f.print(f.goal)
	h.Notation = "3 ↑ slides tile 3 up."
	for i, step := range h.Steps {
		h.Steps[i] = english.Arrows(step)
	}
}

// print draws a board in a frame, with little ink.
func (f *frame) print(b board) picture.Picture {
	const side, gap, rim, rule = 24.0, 2.0, 1.2, 0.6
	p := picture.Picture{Width: float64(f.width)*(side+gap) + gap + 2*rim, Height: float64(f.height)*(side+gap) + gap + 2*rim}
	p.Add(picture.Rect{Width: p.Width, Height: p.Height, Radius: 5},
		picture.Rect{X: rim, Y: rim, Width: p.Width - 2*rim, Height: p.Height - 2*rim, Radius: 5 - rim, Color: picture.Faint})
	size := min(14, 33/float64(len(strconv.Itoa(len(b)-1))))
	for cell, tile := range b {
		x, y := rim+gap+float64(cell%f.width)*(side+gap), rim+gap+float64(cell/f.width)*(side+gap)
		if tile != 0 {
			p.Add(picture.Rect{X: x, Y: y, Width: side, Height: side, Radius: 2.6},
				picture.Rect{X: x + rule, Y: y + rule, Width: side - 2*rule, Height: side - 2*rule, Radius: 2.6 - rule, Color: picture.Paper},
				picture.Text{X: x + side/2, Y: y + side/2, Size: size, Text: strconv.Itoa(int(tile)), Bold: true})
		}
	}
	return p
}
