package depict

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/wend/internal/english"
	"example.com/wend/puzzles"
	"example.com/wend/render/internal/diagram"
)

// steps yields a frame for how a search begins, and then one for each step that changes a node.
func (p *depiction) steps(yield func(diagram.Frame) bool) {
	frames := map[int]*diagram.Frame{}
	// change makes a node look, from a step on, as it does after a visit.
	change := func(step, node int, v puzzles.Visit) {
		if frames[step] == nil {
			frames[step] = &diagram.Frame{Node: node, Caption: fmt.Sprintf("%d.", step)}
		}
		if v.Status == puzzles.Taken && v.Order == step {
			frames[step].Node, frames[step].Caption = node, fmt.Sprintf("%d. %s", step, english.OneLine(p.Label(node)))
		}
		frames[step].Changes = append(frames[step].Changes, p.change(node, v))
	}
	var blank []diagram.Change
	for node, v := range p.Trace.Visits {
		blank = append(blank, p.change(node, puzzles.Visit{Status: puzzles.Unseen}))
		blank[node].Role |= when(p.Trace.IsTree, diagram.Hidden)
		for _, visit := range append(slices.Clone(p.Trace.Earlier[node]), v) {
			if visit.Status == puzzles.Waiting || visit.Made < max(visit.Order, visit.Ended) && !p.IsGame() {
				change(visit.Made, node, puzzles.Visit{Status: puzzles.Waiting, Made: visit.Made, G: visit.G, H: visit.H})
			}
			if visit.IsTaken() && visit != v {
				change(visit.Order, node, visit)
			}
		}
		switch {
		case v.Status == puzzles.Taken && v.Ended > v.Order: // a game's state has its value only once all beneath it have theirs
			change(v.Order, node, puzzles.Visit{Status: puzzles.Taken, Order: v.Order})
			change(v.Ended, node, v)
		case v.Status == puzzles.Taken:
			change(v.Order, node, v)
		case v.Status != puzzles.Waiting && v.Status != puzzles.Unseen:
			change(v.Ended, node, v)
		}
	}
	for i, step := range slices.Sorted(maps.Keys(frames)) {
		frame := *frames[step]
		if i == 0 {
			frame.Changes = append(blank, frame.Changes...)
		}
		if i == 0 && !p.IsGame() {
			frame.Caption = "" // nothing has been taken yet
		}
		if !yield(frame) {
			return
		}
	}
}

// change returns how a node is shown after a visit.
func (p *depiction) change(node int, v puzzles.Visit) diagram.Change {
	return diagram.Change{Node: node, Role: p.tracedRole(node, v.Status), Value: float64(v.Status), Note: p.figures(v), Badge: p.badge(node, v)}
}

// badge lists the steps that have taken a node, up to a visit.
func (p *depiction) badge(node int, v puzzles.Visit) string {
	var orders []string
	for _, earlier := range p.Trace.Earlier[node] {
		if earlier.IsTaken() && earlier.Order <= v.Made {
			orders = append(orders, strconv.Itoa(earlier.Order))
		}
	}
	if v.Order > 0 {
		orders = append(orders, strconv.Itoa(v.Order))
	}
	return strings.Join(orders, ", ")
}
