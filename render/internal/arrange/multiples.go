package arrange

import (
	"cmp"
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/render/internal/layout"
)

// A Panel is one of several graphs on a sheet, beneath its words and its board.
type Panel struct {
	Title, Caption string
	Board          picture.Picture
	// Diagram is nil if there is no graph to show.
	Diagram *diagram.Diagram
	// cards is nil unless the graph is small. points has the places of its dots, with a typical edge 1 long.
	cards  *Drawing
	points []r2.Vec

	// These are set on a sheet. Origin is the drawing's, and BoardAt the board's top left corner.
	Drawing         *Drawing
	Origin, BoardAt r2.Vec
	Texts           []Text
}

// NewPanel lays a diagram out in the ways that a sheet may need, unless its board is all that it has to show.
func NewPanel(ctx context.Context, d *diagram.Diagram, o Options, isOnlyBoard bool) (p Panel, err error) {
	const mostCards = 30
	if isOnlyBoard {
		return p, nil
	}
	p.Diagram, o.Width, o.Height = d, 0, 0
	j := &job{d, o}
	if o.Detail != Dots && (len(d.Nodes) <= mostCards || o.Detail != "") {
		if p.cards, err = Graph(ctx, d, o, Pictures); err != nil {
			return p, err
		}
	}
	if j.chooseLayout() == PuzzleLayout {
		p.points = j.places()
	} else if p.points, err = j.sketch(ctx, StressLayout); err != nil {
		return p, err
	}
	layout.Scale(p.points, 1/cmp.Or(layout.TypicalLength(p.points, j.edges()), 1))
	return p, d.Err()
}

// MultiplesFigure sets panels in rows. They are of cards if all are small and few, and otherwise of dots with edges of one length.
func MultiplesFigure(common *diagram.Diagram, o Options, panels []Panel) Figure {
	const mostCards = 60
	panels, nodes, detail := slices.Clone(panels), 0, Pictures
	for _, p := range panels {
		if p.Diagram != nil {
			if nodes += len(p.Diagram.Nodes); p.cards == nil || p.cards.Cards == nil || nodes > mostCards && o.Detail == "" {
				detail = Dots
			}
		}
	}
	edge, sizes := edgeLength(panels), make([]r2.Vec, len(panels))
	for i := range panels {
		if p := &panels[i]; p.Diagram != nil && detail == Dots {
			p.Drawing = (&job{p.Diagram, o}).dotsAt(p.points, edge)
		} else if p.Diagram != nil {
			p.Drawing, p.Board = p.cards, picture.Picture{} // which is on a card already
		}
		sizes[i] = panels[i].size(0)
	}
	rows := inRows(sizes, o.Frame())
	figure := Figure{Legend: Legend(common, detail), Panels: panels}
	for _, row := range rows {
		figure.Box.Max = setRow(panels[row[0]:row[1]], figure.Box.Max)
	}
	return figure
}

// edgeLength gives the graphs together as much room as a slide has or, if they are many, a small square each.
func edgeLength(panels []Panel) float64 {
	const longest, slideRoom, roomEach = 36, 700_000, 200 * 200
	area := 1.0
	for _, p := range panels {
		if p.points != nil {
			size := layout.Bounds(p.points...).Size()
			area += (size.X + 1) * (size.Y + 1)
		}
	}
	return min(longest, math.Sqrt(max(slideRoom, roomEach*float64(len(panels)))/area))
}

func (j *job) dotsAt(points []r2.Vec, edge float64) *Drawing {
	const smallest, largest = 1, 6
	a := j.newDrawing(j.newNodeStyle(nodeStyle{Detail: Dots, zoom: 1}), edgeLabels{mode: noneNamed})
	a.Layout, a.At, a.IsPanel = StressLayout, slices.Clone(points), true
	layout.Scale(a.At, edge)
	a.Radius = max(smallest, min(largest, 0.28*edge, 0.3*crowding(a.At)))
	return a
}

// The words of a panel, and the gaps within and between panels.
var (
	panelTitle, panelCaption = canvas.Font{Size: 16, Bold: true, Align: canvas.Centre}, canvas.Font{Size: 14, Align: canvas.Centre}
	panelGap                 = r2.Vec{X: 30, Y: 34}
)

const panelWords, boardGap = 46, 12

// size returns the room that a panel takes, if its board is given at least some height.
func (p *Panel) size(boardHeight float64) r2.Vec {
	var ruler canvas.Ruler
	size := r2.Vec{X: max(p.Board.Width, ruler.Width(p.Title, panelTitle), ruler.Width(p.Caption, panelCaption)), Y: panelWords + max(boardHeight, p.Board.Height)}
	if p.Drawing != nil {
		graph := p.Drawing.bounds().Size()
		size = r2.Vec{X: max(size.X, graph.X), Y: size.Y + boardGap + graph.Y}
	}
	return size
}

// inRows returns the range of panels in each row, for the width that lets the sheet be largest in a frame.
func inRows(sizes []r2.Vec, frame r2.Vec) (best [][2]int) {
	largest, width := 0.0, 0.0
	for _, size := range sizes { // each width that the first row could have
		width += size.X + panelGap.X
		var rows [][2]int
		var whole, row r2.Vec
		for i, size := range sizes {
			if i == 0 || row.X+size.X+panelGap.X > width {
				rows, whole.Y, row = append(rows, [2]int{i, i}), whole.Y+row.Y, r2.Vec{}
			}
			row, rows[len(rows)-1][1] = r2.Vec{X: row.X + size.X + panelGap.X, Y: max(row.Y, size.Y+panelGap.Y)}, i+1
			whole.X = max(whole.X, row.X)
		}
		whole.Y += row.Y
		if scale := Fitting(whole, frame); scale > largest {
			best, largest = rows, scale
		}
		if whole.X*frame.Y > 2*whole.Y*frame.X {
			break
		}
	}
	return best
}

// setRow places a row of panels below what reaches to a corner, and returns the new corner.
func setRow(row []Panel, corner r2.Vec) r2.Vec {
	at, boards := r2.Vec{Y: corner.Y}, 0.0
	if at.Y > 0 {
		at.Y += panelGap.Y
	}
	for _, p := range row {
		boards = max(boards, p.Board.Height)
	}
	for i := range row {
		p := &row[i]
		size := p.size(boards)
		middle := at.X + size.X/2
		p.Texts = []Text{
			{At: r2.Vec{X: middle, Y: at.Y + 9}, Text: p.Title, Font: panelTitle, Color: picture.Ink},
			{At: r2.Vec{X: middle, Y: at.Y + 29}, Text: p.Caption, Font: panelCaption, Color: picture.Muted},
		}
		if p.BoardAt = (r2.Vec{X: middle - p.Board.Width/2, Y: at.Y + panelWords}); p.Drawing != nil {
			box := p.Drawing.bounds()
			p.Origin = r2.Vec{X: middle - box.Center().X, Y: at.Y + panelWords + boards + boardGap - box.Min.Y}
		}
		corner = r2.Vec{X: max(corner.X, at.X+size.X), Y: max(corner.Y, at.Y+size.Y)}
		at.X += size.X + panelGap.X
	}
	return corner
}
