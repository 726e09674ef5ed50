package hanoi

import (
	"strconv"
	"strings"

	"example.com/wend/puzzles/picture"
	"example.com/wend/stategraph"
)

func (t *towers) handout(solution stategraph.Path[state], h *picture.Handout) {
	where := map[Rule]string{
		Classic:  "to another peg",
		Adjacent: "to a neighbouring peg",
		Cyclic:   "to the next peg on the right, or from the last peg to the first",
	}[t.rule]
	h.Title = "Towers of Hanoi"
	h.Task = "Move one top disk at a time " + where + ", and never onto a smaller disk, until they are as in the goal. Par is the fewest moves that will do it."
	h.Question.Picture, h.Goal.Picture = t.print(solution.States[0]), t.print(t.to)
	h.Notation = "A→B moves the top disk of peg A to peg B."
	for i, step := range h.Steps {
		h.Steps[i] = step[strings.LastIndex(step, " ")+1:] // only the top disk can move
	}
}

// print draws a state with its disks numbered and its pegs lettered.
func (t *towers) print(s state) picture.Picture {
	const narrowest, thickness, gap, base, lettering = 16.0, 9.0, 5.0, 2.0, 13.0
	growth := min(7, 48/float64(t.disks))
	slot := narrowest + growth*float64(t.disks-1) + gap
	floor := thickness*float64(t.disks) + 6
	p := picture.Picture{Width: slot * float64(t.pegs), Height: floor + base + lettering}
	p.Add(picture.Rect{Y: floor, Width: p.Width, Height: base, Radius: 1})
	for peg := range t.pegs {
		x := slot * (float64(peg) + 0.5)
		p.Add(picture.Rect{X: x - 1, Width: 2, Height: floor + 1, Radius: 1},
			picture.Text{X: x, Y: p.Height - 5, Size: 9, Text: string(letter(peg)), Bold: true})
		for level, disk := range t.stack(s, peg) {
			width, top := narrowest+growth*float64(disk), floor-thickness*float64(level+1)
			p.Add(picture.Rect{X: x - width/2, Y: top, Width: width, Height: thickness - 0.6, Radius: 3, Color: picture.Piece(disk)},
				picture.Text{X: x, Y: top + thickness/2 - 0.3, Size: 7, Text: strconv.Itoa(disk + 1), Bold: true, Color: picture.Paper})
		}
	}
	return p
}

// aim is empty unless the goal is one tower.
func (t *towers) aim() string {
	for peg := range t.pegs {
		if len(t.stack(t.to, peg)) == t.disks {
			return "The goal is to stack every disk on peg " + string(letter(peg)) + "."
		}
	}
	return ""
}
