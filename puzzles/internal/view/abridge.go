package view

import (
	"unicode/utf8"

	"example.com/wend/internal/diagram"
	"example.com/wend/internal/variables"
)

// abridgeLongLabels writes, in the place of labels that are too long for a card,
// how each differs from the first or, along a solution, from the one before.
func (p *depiction) abridgeLongLabels() {
	const longest = 240
	if p.Kind == Groups || p.Kind == Layers || p.Poster != nil || p.Len() < 2 || len(p.Nodes.Picture(0).Shapes) > 0 {
		return
	}
	first := p.Nodes.Text(0)
	if utf8.RuneCountInString(first) <= longest || !variables.AreIn(first) {
		return
	}
	other, key := func(int) string { return first }, "a label gives only what differs from the first "+p.Noun
	if p.Kind == Solution {
		other, key = func(node int) string { return p.Nodes.Text(node - 1) }, "a label gives only what has changed"
	}
	p.d.Text = func(node int) string {
		if node == 0 { // by what the next will change
			return variables.Abridge(p.Nodes.Text(1), first)
		}
		return variables.Abridge(other(node), p.Nodes.Text(node))
	}
	p.d.Legend = append(p.d.Legend, diagram.Key{Mark: diagram.TextMark, Text: key})
}
