package handout

import (
	"slices"
	"strconv"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/paint"
)

// shown returns what stands for a puzzle on this sheet.
func (p *typesetter) shown(h picture.Handout) picture.Exhibit {
	if p.key && len(h.Answer.Shapes) > 0 {
		return h.Answer
	}
	return h.Question
}

// scales returns the least and the most that the pictures should be enlarged, in points to their unit.
func (p *typesetter) scales() (least, most float64) {
	const smallest, thumbnail = 90, 76 // points, along the longer side
	longest := 0.0
	for _, h := range p.puzzles {
		longest = max(longest, p.shown(h).Width, p.shown(h).Height)
	}
	least = max(0.9, smallest/longest)
	switch {
	case longest == 0:
		return 1, 1
	case p.key && len(p.puzzles[0].Answer.Shapes) == 0: // they only remind the reader which puzzle it was
		least = min(max(0.66, thumbnail/longest), 2*thumbnail/longest)
		return least, max(least, 0.95)
	case p.key:
		return 0.62 * least, 1.1 * least
	}
	return least, max(1.3*least, 1.75)
}

// cells sets a puzzle in a column's space. It takes one cell unless its
// solution runs over a page, and none if it does not fit.
func (p *typesetter) cells(number int, h picture.Handout, scale float64, space r2.Vec) []block {
	const gap, narrowestText = 10, 140
	head := p.cellHead(number, h.Par, space.X)
	space.Y -= head.size.Y + gap
	exhibit := p.shown(h)
	bodies := []block{p.exhibit(exhibit, scale, space.X)}
	switch isText := len(exhibit.Shapes) == 0; {
	case head.size.X > space.X, isText && space.X < narrowestText:
		return nil
	case p.key && len(h.Answer.Shapes) == 0:
		bodies = p.worked(bodies[0], isText, h.Steps, space)
	case !p.key:
		bodies[0] = p.posed(bodies[0], isText, h, scale, space.X)
	}
	for i, body := range bodies {
		if body.size.X > space.X || body.size.Y > space.Y {
			return nil
		}
		bodies[i] = stack(canvas.Centre, gap, head, body)
	}
	return bodies
}

// posed adds to a start its goal, unless that heads the page, and any lines for the answer.
func (p *typesetter) posed(start block, isText bool, h picture.Handout, scale, width float64) block {
	const gap = 6
	var goal, lines block
	if len(p.goal.Shapes) == 0 && p.goal.Text == "" {
		goal = p.goalBlock(h.Goal, scale, r2.Vec{X: width, Y: 0.6 * start.size.Y})
	}
	if (isText || p.lined) && len(h.Answer.Shapes) == 0 {
		lines = p.blankLines(len(h.Steps), scale, width)
	}
	if isText {
		return stack(canvas.Left, gap, start, goal, lines)
	}
	return stack(canvas.Centre, gap, start, goal, lines)
}

// cellHead writes a puzzle's number and par over a rule. It is wider than asked if they do not fit.
func (p *typesetter) cellHead(number int, par string, width float64) block {
	const size, height = 12, 17
	numberFont := canvas.Font{Size: size + 1, Bold: true, Color: p.palette.Ink}
	parFont := canvas.Font{Size: size - 1, Color: p.palette.Ink, Align: canvas.Right}
	name := strconv.Itoa(number)
	width = max(width, p.ruler.Width(name+"  ", numberFont)+p.ruler.Width(par, parFont))
	return stack(canvas.Left, 0, block{r2.Vec{X: width, Y: height}, func(c canvas.Canvas) {
		c.Text(r2.Vec{Y: height/2 - 1}, name, numberFont)
		c.Text(r2.Vec{X: width, Y: height/2 - 0.3}, par, parFont)
	}}, rule(width, 0.5, p.palette.Muted))
}

// exhibit sets a picture at a scale or, if there is none, its text within a width.
func (p *typesetter) exhibit(e picture.Exhibit, scale, width float64) block {
	const mostLines = 12
	if len(e.Shapes) == 0 {
		return p.paragraph(e.Text, canvas.Font{Size: 13 * min(scale, 1), Bold: true, Color: p.palette.Ink}, width, mostLines)
	}
	return block{r2.Scale(scale, r2.Vec{X: e.Width, Y: e.Height}), func(c canvas.Canvas) {
		paint.Picture(canvas.Transform(c, scale, r2.Vec{}), e.Picture, r2.Vec{}, p.palette.Color)
	}}
}

// goalBlock shows a goal, if there is one, in about the given space and at no more than a scale.
func (p *typesetter) goalBlock(goal picture.Exhibit, largest float64, space r2.Vec) block {
	shown := p.exhibit(goal, min(largest, space.X/goal.Width, space.Y/goal.Height), space.X)
	if shown.size.Y == 0 {
		return block{}
	}
	return stack(canvas.Centre, 3, p.paragraph("Goal", canvas.Font{Size: 9, Bold: true, Color: p.palette.Muted}, space.X, 1), shown)
}

const mostBlankLines = 16

// blankLines rules a line for each move, as far as is practical.
func (p *typesetter) blankLines(moves int, scale, width float64) block {
	const pitch = 20
	lines := slices.Repeat([]block{rule(width, 0.5, p.palette.Faint)}, min(moves, mostBlankLines))
	return stack(canvas.Left, pitch*min(scale, 1), append([]block{{size: r2.Vec{X: width, Y: 1}}}, lines...)...)
}

// worked lists a solution's moves in numbered columns, beside a picture of its start
// or below a text. It takes a block for each page, and none if the space is too narrow.
func (p *typesetter) worked(start block, isText bool, steps []string, space r2.Vec) (blocks []block) {
	const gap, size, mostLines = 12, 9.5, 4
	room := r2.Vec{X: space.X - start.size.X - gap, Y: space.Y}
	if isText {
		room = r2.Vec{X: space.X, Y: space.Y - start.size.Y - gap/2}
	}
	font, numberFont := canvas.Font{Size: size, Color: p.palette.Ink}, canvas.Font{Size: size - 1.5, Color: p.palette.Muted, Align: canvas.Right}
	indent, widest := p.ruler.Width(strconv.Itoa(len(steps))+".", numberFont), 0.0
	for _, step := range steps {
		widest = max(widest, p.ruler.Width(step, font)+1)
	}
	widest = min(widest, p.width()/2)
	if indent+gap/3+widest > room.X {
		return nil
	}
	items := make([]block, len(steps))
	for i, step := range steps {
		number := block{r2.Vec{X: indent, Y: size}, func(c canvas.Canvas) {
			c.Text(r2.Vec{X: indent, Y: size*leading/2 + 0.5}, strconv.Itoa(i+1)+".", numberFont)
		}}
		items[i] = beside(gap/3, number, p.paragraph(step, font, widest, mostLines))
		items[i].size.X = indent + gap/3 + widest
	}
	for _, table := range tabulate(items, gap, room, start.size.Y) {
		joined := beside(gap, start, table)
		if isText {
			joined = stack(canvas.Left, gap/2, start, table)
		}
		joined.size.X = space.X
		blocks = append(blocks, joined)
	}
	return blocks
}
