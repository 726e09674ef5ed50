package depict

import (
	"slices"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// Detached returns a diagram that, once it is laid out, can be painted without its puzzle. So it has no tooltips.
func Detached(d *diagram.Diagram) *diagram.Diagram {
	d.About, d.EdgeAbout = func(int) string { return "" }, func(diagram.Edge) string { return "" }
	return d
}

// PanelCaption gives a graph's main figures.
func PanelCaption(g *puzzles.Graph) string {
	switch size := english.Count(g.Len(), g.Noun); {
	case g.View == puzzles.StateView:
		return ""
	case g.Values != nil:
		return size + ", value " + english.Rounded(g.Values[0])
	case g.Solution != nil:
		return size + ", par " + english.Number(len(g.Solution))
	case g.HasGoal && g.View == puzzles.WholeView && len(g.Goals()) == 0:
		return size + ", no solution"
	default:
		return size
	}
}

// Common makes colour mean the same in several diagrams, of which some may be nil. It returns one without nodes, whose legend is for all.
func Common(all []*diagram.Diagram) *diagram.Diagram {
	all = slices.DeleteFunc(slices.Clone(all), func(d *diagram.Diagram) bool { return d == nil })
	common := &diagram.Diagram{}
	for _, d := range all {
		switch c, widest := d.Colouring, common.Colouring; {
		case c == nil, widest != nil && widest.Name == outcomes:
		case widest == nil || c.Name == outcomes: // where some states are lost, that matters more than distances
			common.Colouring = new(*c)
		default:
			widest.Least, widest.Most = min(widest.Least, c.Least), max(widest.Most, c.Most)
		}
	}
	for _, d := range all {
		switch c := common.Colouring; {
		case d.Colouring == nil:
		case c.Name != d.Colouring.Name:
			d.Colouring = &diagram.Colouring{Categories: outcomeTones, Channel: diagram.Channel[int]{Name: outcomes, Of: func(int) (float64, bool) { return winnable, true }}}
		default:
			d.Colouring.Least, d.Colouring.Most = c.Least, c.Most
		}
		for _, key := range d.Legend {
			if key, ok := commonKey(key, common.Colouring); ok && !slices.Contains(common.Legend, key) {
				common.Legend = append(common.Legend, key)
			}
		}
	}
	return common
}

// commonKey returns a key without what is true of only one diagram, and whether anything is left.
func commonKey(key diagram.Key, c *diagram.Colouring) (diagram.Key, bool) {
	switch {
	case key.Role.Is(diagram.Route):
		key.Text, _, _ = strings.Cut(key.Text, ":")
	case key.Mark == diagram.ScaleMark && c.Categories == nil:
		return scaleKey(c, puzzles.WholeView.Origin()), true
	case key.Mark == diagram.ScaleMark:
		return key, false
	}
	return key, true
}
