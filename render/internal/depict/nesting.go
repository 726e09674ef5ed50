package depict

import (
	"slices"

	"example.com/wend/puzzles"
	"example.com/wend/puzzles/picture"
	"example.com/wend/render/internal/diagram"
)

// nesting returns the boxes round the nodes, or nil if there are none, or too many nodes to draw so.
func (p *depiction) nesting() *diagram.Nesting {
	if !p.IsNested() || p.form == diagram.Chain || p.Len() > puzzles.MostNested || len(p.d.Edges) > 2*puzzles.MostNested {
		return nil
	}
	n := &diagram.Nesting{Borders: map[int]diagram.Border{}}
	var add func(*picture.Box)
	add = func(box *picture.Box) {
		if box != nil && !slices.Contains(n.Boxes, box) {
			add(box.Parent)
			n.Boxes = append(n.Boxes, box)
		}
	}
	for node := range p.Len() {
		box, isInitial := p.Within(node)
		n.Within, n.IsInitial = append(n.Within, box), append(n.IsInitial, isInitial && box != nil)
		add(box)
	}
	if n.Boxes == nil || len(n.Boxes) == 1 && n.Boxes[0].Name == "" && !slices.Contains(n.Within, nil) { // which is only a frame
		return nil
	}
	for i, e := range p.d.Edges {
		if from, to := p.Borders(arcOf(e)); from != nil || to != nil {
			n.Borders[i] = diagram.Border{From: from, To: to}
		}
	}
	if p.View == puzzles.StatechartView || !p.d.Directed {
		return n
	}
	for _, box := range n.Boxes {
		p.gatherExits(n, box)
	}
	// A move to where a box is entered stops at its border.
	for i, e := range p.d.Edges {
		border, isInitial := n.Borders[i], n.IsInitial[e.To]
		for box := n.Within[e.To]; box != nil && isInitial && !box.Holds(n.Within[e.From]) && !e.Role.Is(diagram.TwoWay); box = box.Parent {
			border.To, isInitial = box, box.IsInitial
			n.Borders[i] = border
		}
	}
	return n
}

// gatherExits makes one arrow from a box's border of each move that every node in it has to the same place.
func (p *depiction) gatherExits(n *diagram.Nesting, box *picture.Box) {
	type exit struct {
		to   int
		name string
		cost float64
	}
	inside := len(slices.DeleteFunc(slices.Clone(n.Within), func(b *picture.Box) bool { return !box.Holds(b) }))
	exits := map[exit][]int{}
	for i, e := range p.d.Edges {
		if _, taken := n.Borders[i]; taken || !box.Holds(n.Within[e.From]) || box.Holds(n.Within[e.To]) || e.Role.Is(diagram.TwoWay) {
			continue
		}
		key := exit{e.To, p.d.EdgeName(e), e.Cost}
		if !slices.ContainsFunc(exits[key], func(other int) bool { return p.d.Edges[other].From == e.From }) {
			exits[key] = append(exits[key], i)
		}
	}
	for _, edges := range exits {
		if inside < 2 || len(edges) < inside {
			continue
		}
		shown := max(slices.IndexFunc(edges, func(i int) bool { return p.d.Edges[i].Role.Is(diagram.Route | diagram.Attempt) }), 0)
		for k, i := range edges {
			n.Borders[i] = diagram.Border{From: box, IsImplied: k != shown}
		}
	}
}
