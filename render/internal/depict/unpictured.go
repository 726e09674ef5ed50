package depict

import (
	"unicode/utf8"

	"example.com/wend/internal/variables"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// showUnpictured chooses how to show states that have no pictures of their own.
func (p *depiction) showUnpictured() {
	if p.View == puzzles.GroupsView || p.View == puzzles.LayersView || p.d.Poster != nil || p.d.HasPictures() {
		return
	}
	switch hasParts := p.hasParts(); {
	case hasParts && p.suitsTable():
		p.addSolutionTable(p.partsOf)
	case hasParts:
		p.addCards()
	case p.suitsTable():
		if records := p.variableRecords(); records != nil {
			p.addSolutionTable(func(node int) record { return records[node] })
			return
		}
		fallthrough
	default:
		p.abridge()
	}
}

// abridge writes, in the place of labels that are too long for a card,
// how each differs from the first or, along a solution, from the one before.
func (p *depiction) abridge() {
	const longest = 240
	first := p.State(0).Text()
	if p.Len() < 2 || utf8.RuneCountInString(first) <= longest || !variables.AreIn(first) {
		return
	}
	other, key := func(int) string { return first }, "a label gives only what differs from the first "+p.Noun
	if p.View == puzzles.SolutionView {
		other, key = func(node int) string { return p.State(node - 1).Text() }, "a label gives only what has changed"
	}
	p.d.Text = func(node int) string {
		if node == 0 { // by what the next will change
			return variables.Abridge(p.State(1).Text(), first)
		}
		return variables.Abridge(other(node), p.State(node).Text())
	}
	p.d.Legend = append(p.d.Legend, diagram.Key{Mark: diagram.TextMark, Text: key})
}
