package render

import (
	"maps"
	"slices"
	"strings"

	"gonum.org/v1/gonum/spatial/r2"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/english"
	"example.com/wend/render/internal/canvas"
)

// A note is a line or more of text among the nodes.
type note struct {
	at    r2.Vec
	text  string
	font  canvas.Font
	plate bool // it may lie on a line, which must not show through
}

// noteSpacing is the height of a note's line, as a part of its size.
const noteSpacing = 1.15

// box returns the room that the note takes, with a small margin.
func (n note) box(ruler *canvas.Ruler) r2.Box {
	size := r2.Vec{Y: 2}
	for line := range strings.SplitSeq(n.text, "\n") {
		size = r2.Vec{X: max(size.X, ruler.Width(line, n.font)), Y: size.Y + noteSpacing*n.font.Size}
	}
	return canvas.Around(r2.Add(n.at, r2.Vec{X: size.X * float64(canvas.Centre-n.font.Align)}), r2.Add(size, r2.Vec{X: 6}))
}

func (s *Scene) paintNote(c canvas.Canvas, n note) {
	if n.plate && !s.options.Transparent {
		c.Box(n.box(new(canvas.Ruler)), 3, canvas.Style{Fill: s.palette.paper})
	}
	lines := strings.Split(n.text, "\n")
	for i, line := range lines {
		c.Text(r2.Add(n.at, r2.Vec{Y: noteSpacing * n.font.Size * (float64(i) - float64(len(lines)-1)/2)}), line, n.font)
	}
}

// nameOn returns the note that names an edge which has a spot for one.
func (s *Scene) nameOn(a *arrangement, edge int) note {
	return note{at: a.spots[edge], text: a.texts[edge], font: s.nameFont(s.d.Edges[edge]), plate: true}
}

func (s *Scene) paintNames(c canvas.Canvas, a *arrangement) {
	for _, edge := range slices.Sorted(maps.Keys(a.spots)) {
		s.paintNote(c, s.nameOn(a, edge))
	}
}

func (s *Scene) nameFont(e diagram.Edge) canvas.Font {
	font := canvas.Font{Size: leastType, Color: mix(s.palette.muted, s.palette.ink, 0.35), Align: canvas.Centre}
	if e.Role.Is(diagram.Route) {
		font.Bold, font.Color = true, s.palette.solution
	}
	return font
}

// omissions says what of the diagram's words an arrangement leaves out.
func (s *Scene) omissions(a *arrangement) (remarks []string) {
	unsaid := a.unsaid
	if a.spots != nil {
		unsaid += len(a.texts) - len(a.spots)
	}
	switch {
	case unsaid == 0:
	case len(a.hues) == 0 && len(a.spots) == 0:
		remarks = append(remarks, "the moves' names are left out")
	case a.manner == coloured:
		remarks = append(remarks, "the rarer actions have no colour")
	case a.manner == routeNamed:
		remarks = append(remarks, "only the route's moves are named")
	default:
		remarks = append(remarks, "names are left off "+english.Count(unsaid, "move"))
	}
	if a.brief {
		remarks = append(remarks, "moves are known by the first part of their names")
	}
	if cut := a.cast.cut + a.wording.cut; cut > 0 {
		remarks = append(remarks, "text is cut from "+english.Count(cut, "label"))
	}
	return remarks
}

// warnOfLosses says what an arrangement leaves out, or shows too small to be read.
func (s *Scene) warnOfLosses(a *arrangement) {
	for _, remark := range s.omissions(a) {
		s.warn("to fit the picture, %s", remark)
	}
	switch {
	case a.faces != nil && s.isFramed() && s.scaleOf(a) < 1:
		s.warn("some text is under %d pixels high: a larger picture or fewer %ss would be easier to read", leastType, s.d.Noun)
	case a.faces == nil && s.options.Detail == "" && s.d.NodeWordsMatter && !s.hasPictures() && len(s.d.Nodes) <= s.mostCards(a.layout):
		s.warn("to fit the picture, the %ss are dots: a larger picture would name them", s.d.Noun)
	}
}

// keys returns an arrangement's legend: the diagram's own, the colours of actions, and what is left out.
func (s *Scene) keys(a *arrangement) []legendItem {
	items := s.legend(a.detail)
	for hue, action := range a.actions {
		items = append(items, lineItem(action, s.palette.tone(diagram.Hue(hue))))
	}
	for _, remark := range s.omissions(a) {
		items = append(items, legendItem{"(" + remark + ")", -swatchGap, func(canvas.Canvas) {}})
	}
	return items
}
