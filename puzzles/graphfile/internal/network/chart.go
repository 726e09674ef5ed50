package network

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/wend/puzzles/graphfile/internal/statechart"
)

// SetChart makes the network that of a state machine. Each named state becomes a node, with the
// state around it as its cluster. Each arrow between two becomes an edge, which may have a cost.
func (n *Network) SetChart(c *statechart.Chart, costOf func(*statechart.Transition) string) {
	n.Chart, n.arrows = c, map[*statechart.Transition]int32{}
	for _, s := range c.States {
		if s.ID == "" {
			continue
		}
		node := n.Node(s.ID)
		n.Nodes[node].Label, n.Nodes[node].Alias = s.Label, s.FirstLine()
		if around := s.Parent.Named(); around.ID != "" {
			n.SetAttribute(node, "cluster", cmp.Or(around.FirstLine(), around.ID), s.Line)
		}
	}
	for i, t := range c.Transitions {
		to := t.Source
		if t.Targets != nil {
			to = t.Targets[0]
		}
		if t.Source.ID == "" || t.Source.Kind.IsPseudo() && t.Source.Kind != statechart.Bar || to.Kind == statechart.FinalMarker {
			continue // it is part of no move
		}
		n.arrows[t] = int32(len(n.Edges))
		n.Join(Edge{From: n.Node(t.Source.ID), To: n.Node(cmp.Or(to.Named().ID, t.Source.ID)), Line: int32(t.Line)}, t.Label, costOf(t))
		if strings.EqualFold(n.Cost, "label") && t.Events != nil {
			t.Events = []string{strconv.Itoa(i)} // arrows of one cost are not one event
		}
	}
	if c.HasGuards() {
		n.NoteGuards()
	}
	if c.IsFlat() && n.Nodes != nil {
		n.dropChart()
	}
}

// dropChart leaves a flat drawing as the plain graph that it is. Its states are then numbers,
// which take half the time and memory, and are what its census on disk holds.
func (n *Network) dropChart() {
	for _, t := range n.Chart.Transitions {
		if t.Source.Kind == statechart.Initial {
			n.Nodes[n.Node(t.Targets[0].ID)].Start = true
		} else if t.Targets != nil && t.Targets[0].Kind == statechart.FinalMarker {
			n.Nodes[n.Node(t.Source.ID)].Goal = true
		}
	}
	n.Chart = nil
}

// LabelOf gives [Network.SetChart] the costs of a drawing whose arrows have only labels.
func LabelOf(t *statechart.Transition) string { return t.Label }

// NoteGuards says that they are not evaluated.
func (n *Network) NoteGuards() {
	n.Note("", "guards are not evaluated, so a guarded move is always open")
}

// EdgeOf returns the edge that stands for one of the chart's transitions, if any does.
func (n *Network) EdgeOf(t *statechart.Transition) (edge int32, ok bool) {
	edge, ok = n.arrows[t]
	return edge, ok
}
