package program

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
)

// addFixedPitch shows labels of several lines as they are in the terminal. If the start's is a board, diagrams keep its columns too.
func addFixedPitch(rules *puzzles.Rules[state]) {
	label := rules.Label
	first := rowsOf(label(rules.Space.Starts[0]))
	if len(first) == 1 {
		return
	}
	rules.Sketch = func(s state) picture.Sketch { return picture.Sketch{{Text: english.Visible(label(s))}} }
	if isBoard(first) {
		rules.Picture = func(s state) picture.Picture { return inFixedPitch(rowsOf(label(s))) }
	}
}

func rowsOf(label string) []string { return strings.Split(strings.Trim(label, "\n"), "\n") }

// isBoard reports whether rows are equally wide, or all end in a wall.
func isBoard(rows []string) bool {
	all := func(holds func(row string) bool) bool {
		return !slices.ContainsFunc(rows, func(row string) bool { return !holds(row) })
	}
	return all(func(row string) bool { return uniseg.StringWidth(row) == uniseg.StringWidth(rows[0]) }) ||
		all(func(row string) bool { return strings.HasSuffix(strings.TrimSpace(row), "#") })
}

// inFixedPitch gives every letter the same width, and draws each run of # as a wall.
func inFixedPitch(rows []string) picture.Picture {
	const pitch, height, size = 10.0, 13.0, 12.0
	p := picture.Picture{Height: height * float64(len(rows))}
	for i, row := range rows {
		x, y := 0.0, height*float64(i)
		for letters := lettersOf(row); len(letters) > 0; {
			letter, run := letters[0], 1
			for letter == "#" && run < len(letters) && letters[run] == "#" {
				run++
			}
			width := pitch * float64(run*uniseg.StringWidth(letter))
			if letter == "#" {
				p.Add(picture.Rect{X: x, Y: y, Width: width, Height: height, Color: picture.Faint})
			} else if letter != " " {
				p.Add(picture.Text{X: x + width/2, Y: y + height/2, Size: size, Text: letter, Bold: true})
			}
			x, letters = x+width, letters[run:]
		}
		p.Width = max(p.Width, x)
	}
	return p
}
