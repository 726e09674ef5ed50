package arrange

import (
	"context"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles/note"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
)

// A Text is a line or more of text among the nodes.
type Text struct {
	At   r2.Vec
	Text string
	Font canvas.Font
	// Color is a role, which the painter gives its colour.
	Color  picture.Color
	Backed bool // it may lie on a line, which must not show through
}

// TextSpacing is the height of a text's line, as a part of its size.
const TextSpacing = 1.15

// Box returns the room that the text takes, with a small margin.
func (n Text) Box(ruler *canvas.Ruler) r2.Box {
	size := r2.Vec{Y: 2}
	for line := range strings.SplitSeq(n.Text, "\n") {
		size = r2.Vec{X: max(size.X, ruler.Width(line, n.Font)), Y: size.Y + TextSpacing*n.Font.Size}
	}
	return canvas.Around(r2.Add(n.At, r2.Vec{X: size.X * float64(canvas.Centre-n.Font.Align)}), r2.Add(size, r2.Vec{X: 6}))
}

// EdgeLabel returns the text that names an edge which has a spot for one.
func (a *Drawing) EdgeLabel(edge int) Text {
	return Text{At: a.Spots[edge], Text: a.texts[edge], Font: edgeFont(a.Diagram.Edges[edge]), Backed: a.Clusters == nil}
}

func edgeFont(e diagram.Edge) canvas.Font {
	return canvas.Font{Size: LeastType, Bold: e.Role.Is(diagram.Route), Align: canvas.Centre}
}

// omissions says what of the diagram's words a drawing leaves out.
func (j *job) omissions(a *Drawing) (remarks []string) {
	unsaid := a.unnamed
	if a.Spots != nil {
		unsaid += len(a.texts) - len(a.Spots)
	}
	switch {
	case unsaid == 0:
	case len(a.Hues) == 0 && len(a.Spots) == 0:
		remarks = append(remarks, "the moves' names are left out")
	case a.mode == coloured:
		remarks = append(remarks, "the rarer actions have no colour")
	case a.mode == routeNamed:
		remarks = append(remarks, "only the route's moves are named")
	default:
		remarks = append(remarks, "names are left off "+english.Count(unsaid, "move"))
	}
	if a.brief {
		remarks = append(remarks, "moves are known by the first part of their names")
	}
	if cut := a.nodeStyle.cut + a.edgeLabels.cut; cut > 0 {
		remarks = append(remarks, "text is cut from "+english.Count(cut, "label"))
	}
	return remarks
}

// tellLosses says what a drawing leaves out, or shows too small to be read.
func (j *job) tellLosses(ctx context.Context, a *Drawing) {
	for _, remark := range j.omissions(a) {
		note.Tellf(ctx, "to fit the picture, %s", remark)
	}
	switch {
	case a.Cards != nil && j.isFramed() && j.scaleOf(a) < 1:
		note.Tellf(ctx, "some text is under %d pixels high: a larger picture or fewer %ss would be easier to read", LeastType, j.d.Noun)
	case a.Cards == nil && j.options.Detail == "" && j.d.NodeWordsMatter && !j.d.HasPictures() && len(j.d.Nodes) <= j.mostCards(a.Layout):
		note.Tellf(ctx, "to fit the picture, the %ss are dots: a larger picture would name them", j.d.Noun)
	}
}
