package depict

import (
	"strconv"
	"strings"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
)

// A shorter solution reads well as a strip of cards, and a longer one is not read at all.
const fewestTableMoves, mostTableMoves = 5, 1000

// The room on a slide of 1920 by 1080 between the heading and the legend.
const slideWidth, slideHeight = 1860, 930

// The gaps in a solution's table.
const rowPadding, columnGap, blockGap = 2, 12, 36

// suitsTable reports whether the graph is a long solution, with no colours that a table would lose.
func (p *depiction) suitsTable() bool {
	moves := len(p.Solution)
	return p.View == puzzles.SolutionView && fewestTableMoves <= moves && moves <= mostTableMoves && p.Coloring == nil && p.Highlight == nil
}

// addSolutionTable makes the solution a poster, with a row for each move and a column for each part that changes.
func (p *depiction) addSolutionTable(recordOf func(node int) record) {
	t := solutionTable{records: []record{recordOf(p.Solution[0].From)}, moves: []string{"start"}}
	for _, arc := range p.Solution {
		t.records, t.moves = append(t.records, recordOf(arc.To)), append(t.moves, p.edgeText(p.edge(arc)))
	}
	t.varying, t.constant = keysOf(t.records...)
	t.measure(p.Noun)
	poster := t.draw()
	p.d.Poster = &poster
	p.setCards(func(node int) record { // for an animation
		if t.varying != nil && len(t.varying)+len(t.constant) > mostRows {
			return recordOf(node).only(t.varying)
		}
		return recordOf(node)
	}, p.soleArrivals())
}

// A solutionTable has a row for the start, and one for each move.
type solutionTable struct {
	records           []record
	moves             []string
	varying, constant []fieldKey

	numberWidth, width float64
	columns            []column // one for each varying field
}

type column struct {
	heading string
	left    float64
	grid    grid
}

func (t *solutionTable) measure(noun string) {
	const widestColumn = 520
	var ruler canvas.Ruler
	t.numberWidth = ruler.Width(strconv.Itoa(len(t.moves)-1), plainFont)
	names := each.Of(append([]string{"move"}, t.moves...), func(name string) []string { return []string{name} })
	t.width = t.numberWidth + cellPadding + newGrid(&ruler, names, widestColumn).width()
	for _, key := range t.varying {
		c := column{heading: key.heading(), left: t.width + columnGap}
		if key.name == "" && len(t.varying)+len(t.constant) == 1 {
			c.heading = noun
		}
		c.grid = newGrid(&ruler, each.Of(t.records, func(r record) []string { return r.get(key).cells }), widestColumn)
		t.columns = append(t.columns, c)
		t.width = c.left + max(c.grid.width(), ruler.Width(c.heading, boldFont)+2*cellPadding)
	}
}

// draw folds the table into the fewest blocks that fit a slide or, if none do, into those that come nearest.
func (t *solutionTable) draw() picture.Picture {
	fit := func(p picture.Picture) float64 { return min(slideWidth/p.Width, slideHeight/p.Height) }
	best := t.inBlocks(1)
	for blocks := 2; fit(best) < 1 && slideWidth/(float64(blocks)*t.width) > fit(best); blocks++ {
		if folded := t.inBlocks(blocks); fit(folded) > fit(best) {
			best = folded
		}
	}
	return best
}

// inBlocks sets the rows in so many blocks, side by side.
func (t *solutionTable) inBlocks(blocks int) picture.Picture {
	var page typesetter
	rows := (len(t.records) + blocks - 1) / blocks
	for first, left := 0, 0.0; first < len(t.records); first, left = first+rows, left+t.width+blockGap {
		top := t.addHeadings(&page, left)
		for row := first; row < min(first+rows, len(t.records)); row++ {
			top = t.addRow(&page, row, left, top)
		}
		page.Width, page.Height = max(page.Width, left+t.width), max(page.Height, top)
	}
	t.addConstants(&page)
	return page.Picture
}

// addHeadings returns their bottom.
func (t *solutionTable) addHeadings(page *typesetter, left float64) float64 {
	const bottom = lineHeight + 2*rowPadding
	page.write("move", left+t.numberWidth+2*cellPadding, 0, boldFont, picture.Ink)
	for _, c := range t.columns {
		page.write(c.heading, left+c.left+cellPadding, 0, boldFont, picture.Ink)
	}
	page.Add(picture.Line{X1: left, Y1: bottom, X2: left + t.width, Y2: bottom, Width: 1.2, Color: picture.Ink})
	return bottom
}

// addRow returns its bottom.
func (t *solutionTable) addRow(page *typesetter, row int, left, top float64) float64 {
	var before record
	top += rowPadding
	if row > 0 {
		number := strconv.Itoa(row)
		page.write(number, left+t.numberWidth-page.ruler.Width(number, plainFont), top, plainFont, picture.Muted)
		before = t.records[row-1]
	}
	bottom := page.cell(cell{text: t.moves[row]}, left+t.numberWidth+cellPadding, top)
	for i, c := range t.columns {
		f := t.records[row].get(t.varying[i])
		bottom = max(bottom, page.cells(c.grid, f.since(before), left+c.left, top))
	}
	bottom += rowPadding
	page.Add(picture.Line{X1: left, Y1: bottom, X2: left + t.width, Y2: bottom, Width: 0.6, Color: picture.Faint})
	return bottom
}

// addConstants states the parts that never change, beneath the table.
func (t *solutionTable) addConstants(page *typesetter) {
	const narrowest = 400
	if t.constant == nil {
		return
	}
	facts := each.Of(t.records[0].only(t.constant), func(f field) string { return f.key.heading() + " = " + strings.Join(f.cells, " ") })
	page.Height += lineHeight / 2.0
	for _, line := range page.ruler.Wrap("Throughout: "+strings.Join(facts, "; "), plainFont, max(page.Width, narrowest)) {
		page.write(line, 0, page.Height, plainFont, picture.Ink)
	}
}
