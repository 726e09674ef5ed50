package depict

import (
	"cmp"
	"slices"
	"strings"

	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// changeMarks says how each kind of change is shown, besides by its colour.
var changeMarks = []struct {
	role       diagram.Role
	sign, text string
}{
	puzzles.Added: {diagram.Added, "+", "new"}, puzzles.Removed: {diagram.Removed, "−", "gone"}, puzzles.Altered: {diagram.Altered, "~", "changed"},
}

// addChanges marks what one version has and the other lacks. Nothing else has colour or a cross.
func (p *depiction) addChanges() {
	d, present := p.d, diagram.Role(0)
	d.Colouring, d.IsUncoloured, d.Legend, d.EdgeWordsMatter = nil, true, p.endKeys(), true
	for node, change := range p.Changes.Nodes {
		d.Nodes[node] = d.Nodes[node]&(diagram.Start|diagram.Goal) | changeMarks[change].role
		present |= d.Nodes[node]
	}
	for _, e := range d.Edges {
		present |= e.Role
	}
	d.Badge = func(node int) string { return changeMarks[p.Changes.Nodes[node]].sign }
	d.EdgeGist = func(e diagram.Edge) string {
		if change := p.Changes.Of(arcOf(e)); change != puzzles.Kept {
			return strings.TrimSpace(changeMarks[change].sign + " " + p.moveName(arcOf(e)))
		}
		return ""
	}
	d.EdgeText = func(e diagram.Edge) string { return cmp.Or(d.EdgeGist(e), p.moveName(arcOf(e))) }
	for _, mark := range slices.Backward(changeMarks) {
		if present.Is(mark.role) {
			d.Legend = slices.Insert(d.Legend, 0, diagram.Key{Mark: diagram.EdgeMark, Role: mark.role, Text: mark.sign + " " + mark.text})
		}
	}
}

func (p *depiction) changeOf(arc stategraph.Arc) diagram.Role {
	if p.Changes == nil {
		return 0
	}
	return changeMarks[p.Changes.Of(arc)].role
}
