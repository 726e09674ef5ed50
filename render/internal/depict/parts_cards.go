package depict

import (
	"slices"
	"sync"

	"example.com/wend/internal/each"
	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/canvas"
	"example.com/wend/render/internal/diagram"
	"example.com/wend/stategraph"
)

// mostRows is the most named parts that a card gives in full.
const mostRows = 12

// StatePicture returns a state's own picture, or else the table of its parts, or has no shapes.
func StatePicture(s puzzles.State) picture.Picture {
	if own := s.Picture(); len(own.Shapes) > 0 {
		return own
	}
	r := newRecord(s.Parts())
	return newCardLayout([]record{r}).draw(r, nil)
}

// addCards draws each node as a table of its parts, or of those that differ from the first node's if they are many.
func (p *depiction) addCards() {
	recordOf, arrivals := p.partsOf, p.soleArrivals()
	if first := p.partsOf(0); len(first) > mostRows && first[0].key.name != "" && p.Len() > 1 && p.Partition == nil {
		recordOf = func(node int) record {
			// The first is known by what the next will change.
			varying, _ := keysOf(first, p.partsOf(max(node, 1)))
			if varying == nil { // a search tree may come back to it
				return first
			}
			return p.partsOf(node).only(varying)
		}
		arrivals = nil // a part that changes back would leave nothing to mark
		p.d.Legend = append(p.d.Legend, diagram.Key{Mark: diagram.TextMark, Text: "a card gives only what differs from the first " + p.Noun})
	}
	p.setCards(recordOf, arrivals)
}

// setCards gives the diagram its pictures and texts, with what each of some moves changes marked in the card that it leads to.
func (p *depiction) setCards(recordOf func(node int) record, arrivals map[int]stategraph.Arc) {
	const mostAligned = 1500 // more are never all on cards
	isAligned := func(node int) bool { return p.Len() <= mostAligned || p.d.Nodes[node].Is(diagram.Route) }
	shared := sync.OnceValue(func() cardLayout {
		var records []record
		for node := range p.Len() {
			if isAligned(node) {
				records = append(records, recordOf(node))
			}
		}
		return newCardLayout(records)
	})
	card := func(node int, before record) picture.Picture {
		r := recordOf(node)
		if isAligned(node) {
			return shared().draw(r, before)
		}
		return newCardLayout([]record{r, before}).draw(r, before)
	}
	p.d.Text = func(node int) string { return recordOf(node).text() }
	p.d.Picture = func(node int) picture.Picture { return card(node, nil) }
	p.d.Arrival = func(node int) picture.Picture {
		if arc, ok := arrivals[node]; ok && p.Result(arc) == p.State(node) { // and not a mirror image of it
			return card(node, recordOf(arc.From))
		}
		return card(node, nil)
	}
	if len(arrivals) > 0 {
		text := "what the move changed"
		if len(arrivals) < len(p.d.Edges) && !p.isTree() {
			text = "what a move on the route changed"
		}
		p.d.Legend = append(p.d.Legend, diagram.Key{Mark: diagram.PictureMark, Color: picture.Accent, Text: text})
	}
}

// soleArrivals returns the move into each node where a reader can tell which is meant: in a tree, or on the route.
func (p *depiction) soleArrivals() map[int]stategraph.Arc {
	if p.Partition != nil { // whose nodes only hold samples
		return nil
	}
	arcs := p.Solution
	if p.isTree() {
		arcs = slices.Collect(p.Links())
	}
	arrivals := map[int]stategraph.Arc{}
	for _, arc := range arcs {
		if p.Trace == nil || !p.Trace.Visits[arc.To].Backward { // there the move runs the other way
			arrivals[arc.To] = arc
		}
	}
	return arrivals
}

// isTree reports whether no node has two moves into it. An edge with no direction is taken to lead away from the start.
func (p *depiction) isTree() bool {
	if p.form == diagram.Tree {
		return true
	} else if len(p.d.Edges) >= p.Len() {
		return false
	}
	isReached := make([]bool, p.Len())
	for arc := range p.Links() {
		isTwoWay := p.Reversible() || p.IsTwoWay(arc)
		if isReached[arc.To] || isTwoWay && (p.depth(arc.To) <= p.depth(arc.From) || p.View == puzzles.BackwardView) {
			return false
		}
		isReached[arc.To] = true
	}
	return true
}

// A cardLayout sets a part in the same place on every card.
type cardLayout struct {
	nameWidth float64
	grids     map[fieldKey]grid
}

// newCardLayout gives one grid to the fields that have as many cells, which often speak of the same things.
func newCardLayout(records []record) cardLayout {
	const widest = 330
	var ruler canvas.Ruler
	fields := slices.Concat(records...)
	l, lengths := cardLayout{grids: map[fieldKey]grid{}}, map[fieldKey]int{}
	for _, f := range fields {
		lengths[f.key] = max(lengths[f.key], len(f.cells))
	}
	byLength := map[int][]field{}
	for _, f := range fields {
		byLength[lengths[f.key]] = append(byLength[lengths[f.key]], f)
	}
	grids := map[int]grid{}
	for length, alike := range byLength {
		grids[length] = newGrid(&ruler, each.Of(alike, func(f field) []string { return f.cells }), widest)
	}
	for key, length := range lengths {
		l.grids[key] = grids[length]
		if key.name != "" {
			l.nameWidth = max(l.nameWidth, ruler.Width(key.name, plainFont)+1.5*cellPadding)
		}
	}
	return l
}

func (l cardLayout) draw(r, before record) picture.Picture {
	var t typesetter
	for _, f := range r {
		top := t.Height
		t.write(f.key.name, 0, top, plainFont, picture.Ink) // a card may be too dark for a muted one
		t.cells(l.grids[f.key], f.since(before), l.nameWidth, top)
	}
	if rule := l.nameWidth - cellPadding/2; l.nameWidth > 0 {
		t.Add(picture.Line{X1: rule, Y1: 1, X2: rule, Y2: t.Height - 1, Width: 0.6, Color: picture.Muted})
	}
	return t.Picture
}
