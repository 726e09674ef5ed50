package klotski

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/puzzles/picture"
)

// handout takes the options that the board was read with, which its label may be read with too.
func (t *tray) handout(start state, o Options, h *picture.Handout) {
	var goal string
	h.Start, goal = t.write(start)
	o.Board = h.Start
	if !t.isReadFrom(o, goal) {
		h.Options = []string{"to " + goal, "shapes " + t.sharedShapes()}
	}
	move := map[Metric]string{
		Steps:  "Each step of one square is a move",
		Slides: "A slide of any length in a straight line is one move",
		Moves:  "A slide of any length, round corners too, is one move",
	}[t.metric]
	h.Title = "Klotski"
	h.Task = "Slide the blocks, one at a time, until what the goal shows is in its place. " + move + ", and par is the fewest that will do it."
	h.Notation = "Each move takes a block's first square, at its top left, from one place to another."
	h.Question.Picture, h.Goal.Picture = t.print(t.blocks, start), t.print(t.homes())
}

// homes returns the blocks that the goal shows, and their places.
func (t *tray) homes() (blocks []block, places state) {
	var cells []byte
	for i, b := range t.blocks {
		if i-b.first < len(b.homes) {
			blocks, cells = append(blocks, b), append(cells, b.homes[i-b.first])
		}
	}
	return blocks, state(cells)
}

// write draws a position and the goal. Like blocks that the goal names share a letter, so as to stay interchangeable.
func (t *tray) write(s state) (board, goal string) {
	shown := *t
	shown.blocks = slices.Clone(t.blocks)
	for i, b := range t.blocks {
		if b.homes != nil {
			shown.blocks[i].letter = t.blocks[b.first].letter
		}
	}
	board = shown.label(s)
	shown.blocks, s = shown.homes()
	return board, shown.label(s)
}

// isReadFrom reports whether some options give this tray, whose goal is drawn.
func (t *tray) isReadFrom(o Options, goal string) bool {
	l, err := readLayout(o)
	if err != nil {
		return false
	}
	other, start := newTray(l, t.metric)
	board, otherGoal := other.write(start)
	return board == o.Board && otherGoal == goal && len(other.blocks) == len(t.blocks)
}

// sharedShapes returns the legend that keeps apart the blocks that write gives one letter.
func (t *tray) sharedShapes() string {
	l := legend{}
	for i, b := range t.blocks {
		if i != b.first || b.homes == nil || b.end == i+1 {
			continue
		}
		cells := b.cover[b.homes[0]]
		if corners := t.rectangles(cells); len(corners) == 1 {
			width := corners[0][1]%t.width - corners[0][0]%t.width + 1
			l[string(b.letter)] = shape{width, bits.OnesCount64(cells) / width}
		}
	}
	if len(l) == 0 {
		return asDrawn
	}
	return l.String()
}

// print draws some blocks in the tray, with the names of its rows and columns. It does not rely on colour.
func (t *tray) print(blocks []block, places state) picture.Picture {
	const pitch, inset, rim, rule, margin = 20.0, 1.3, 1.6, 0.6, 14.0
	p := picture.Picture{Width: margin + pitch*float64(t.width) + rim, Height: margin + pitch*float64(t.height) + rim}
	span := func(first, last int, inset, radius float64, color picture.Color) {
		x, y := first%t.width, first/t.width
		p.Add(picture.Rect{
			X: margin + pitch*float64(x) + inset, Y: margin + pitch*float64(y) + inset, Radius: radius, Color: color,
			Width: pitch*float64(last%t.width-x+1) - 2*inset, Height: pitch*float64(last/t.width-y+1) - 2*inset,
		})
	}
	cells := t.width * t.height
	span(0, cells-1, -rim, 3, picture.Ink)
	span(0, cells-1, 0, 3-rim, picture.Paper)
	for x := range t.width {
		at := margin + pitch*float64(x)
		p.Add(picture.Text{X: at + pitch/2, Y: 4.5, Size: 10, Text: strings.TrimSuffix(t.cellName(byte(x)), "1"), Color: picture.Muted})
		if x > 0 {
			p.Add(picture.Line{X1: at, Y1: margin + rule, X2: at, Y2: p.Height - rim - rule, Width: rule, Color: picture.Faint})
		}
	}
	for y := range t.height {
		at := margin + pitch*float64(y)
		p.Add(picture.Text{X: 5, Y: at + pitch/2, Size: 10, Text: strconv.Itoa(y + 1), Color: picture.Muted})
		if y > 0 {
			p.Add(picture.Line{X1: margin + rule, Y1: at, X2: p.Width - rim - rule, Y2: at, Width: rule, Color: picture.Faint})
		}
	}
	for cell := range cells {
		if t.isWall(cell) {
			span(cell, cell, -rule/2, 0, picture.Ink)
		}
	}
	for i, b := range blocks {
		fill, parts := picture.Faint, t.rectangles(b.cover[places[i]])
		if b.homes != nil {
			fill = picture.Accent
		}
		for _, r := range parts {
			span(r[0], r[1], inset, 3, picture.Ink)
		}
		for _, r := range parts {
			span(r[0], r[1], inset+rule, 3-rule, fill)
		}
		if b.homes != nil && slices.ContainsFunc(t.blocks, func(other block) bool { return other.homes != nil && other.kind != b.kind }) {
			first := int(places[i])
			p.Add(picture.Text{
				X: margin + pitch*(float64(first%t.width)+0.5), Y: margin + pitch*(float64(first/t.width)+0.5),
				Size: 11, Text: string(t.blocks[b.first].letter), Bold: true, Color: picture.Paper,
			})
		}
	}
	return p
}
